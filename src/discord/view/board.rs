//! A game's message: who plays, the grid, and what happens next.

use super::facts::{kind, name, reference};
use super::{
    RenderContext, View, board_title, clock, controls, grid, link, mention, relative, small, terms,
};
use crate::model::{Ending, Game, OfferKind, Phase, Player, Rematch};
use crate::rules::{Outcome, Position, Side, Variant};
use crate::words::say;

/// Gives the message that shows a game.
pub fn board(game: &Game, render: RenderContext) -> View {
    let text = Text { game, render };
    let lines = match game.phase {
        Phase::Over { ending, .. } if !ending.was_played() => vec![text.ending(ending)],
        _ => text.lines(),
    };
    View::public(lines.join("\n")).with(controls::rows(game, render))
}

/// Gives what an old copy of the board becomes: the position that it showed, if that is known,
/// and the way to the current one.
pub fn superseded(game: &Game, shown: Option<&Position>, render: RenderContext) -> View {
    let mut lines = vec![Text { game, render }.heading()];
    lines.extend(shown.into_iter().flat_map(|position| grid::lines(position, render)));
    lines.push(small(&say!(render, "go-to-newer", link = link(game))));
    View::public(lines.join("\n"))
}

/// Gives who played which colour.
pub(super) fn heading(game: &Game, render: RenderContext) -> String {
    Text { game, render }.heading()
}

/// Writes the lines of one game in one language.
struct Text<'a> {
    game: &'a Game,
    render: RenderContext,
}

impl Text<'_> {
    /// Gives every line, from the top. A challenge comes first, where a notification shows it.
    fn lines(&self) -> Vec<String> {
        let mut lines: Vec<String> =
            self.challenge().or_else(|| terms::round(self.game, self.render)).into_iter().collect();
        lines.push(self.heading());
        lines.extend(grid::lines(&self.game.position, self.render));
        lines.extend(self.first_move());
        lines.push(self.status());
        lines.extend(self.offer().or_else(|| self.rematch()));
        lines.extend(terms::line(self.game, self.render));
        lines.extend(clock::line(self.game, self.render));
        lines.extend(
            (!self.game.is_live())
                .then(|| small(&reference(&self.game.position, Some(self.game), self.render))),
        );
        lines
    }

    /// Gives the invitation, while the game is a challenge.
    fn challenge(&self) -> Option<String> {
        self.game.is_challenge().then_some(())?;
        let key = self.game.seats.yellow.map_or("challenge-open", |_| "challenge");
        let (starter, opponent) =
            (self.name(self.game.starter()), self.name(self.game.starter().other()));
        let expiry = relative(self.game.clock.due);
        Some(say!(
            self.render,
            key,
            starter = starter,
            opponent = opponent,
            game = self.kind(),
            expiry = expiry
        ))
    }

    /// Gives who plays which colour, and the board if it is not the usual one.
    fn heading(&self) -> String {
        let key = match self.game.variant() {
            Variant::Classic | Variant::TicTacToe => "heading",
            _ => "heading-with-board",
        };
        let board = board_title(self.game.variant(), self.render);
        say!(
            self.render,
            key,
            red = self.player(Side::Red),
            yellow = self.player(Side::Yellow),
            board = board
        )
    }

    /// Gives how to make the first move, until it has been made.
    fn first_move(&self) -> Option<String> {
        let (length, is_blank) =
            (self.game.variant().line_length(), self.game.position.moves().is_empty());
        is_blank
            .then(|| small(&say!(self.render, "no-move-yet", game = self.kind(), length = length)))
    }

    /// Gives whose turn it is, or how the game ended.
    fn status(&self) -> String {
        let turn = self.game.position.turn();
        match (self.game.phase, self.game.seats[turn]) {
            (Phase::Over { ending, .. }, _) => self.ending(ending),
            (_, None) => say!(self.render, "turn-anyone", piece = self.piece(turn)),
            (_, Some(Player::Person(_) | Player::Deleted)) => {
                say!(self.render, "turn", player = self.player(turn))
            }
            (_, Some(Player::Computer(_))) => {
                say!(self.render, "turn-computer", player = self.player(turn))
            }
        }
    }

    /// Gives the words for an ending.
    fn ending(&self, ending: Ending) -> String {
        let (render, starter) = (self.render, self.name(self.game.starter()));
        match ending {
            Ending::Board(Outcome::Win(winner)) => self.win(winner),
            Ending::Board(Outcome::Draw) => say!(render, "ended-full"),
            Ending::Resigned { loser } => self.loss("ended-resigned", loser),
            Ending::OutOfTime { loser } => self.loss("ended-out-of-time", loser),
            Ending::Unstarted { absent } if self.game.terms.tournament.is_some() => {
                self.loss("ended-forfeit", absent)
            }
            Ending::Unstarted { absent } => {
                say!(render, "ended-unstarted", player = self.name(absent))
            }
            Ending::Abandoned => say!(render, "ended-abandoned"),
            Ending::DrawAgreed => say!(render, "ended-agreed"),
            Ending::Stopped { by } => say!(
                render,
                "ended-stopped",
                moderator = by.map_or_else(|| say!(render, "a-moderator"), mention)
            ),
            Ending::CalledOff => say!(render, "ended-called-off"),
            Ending::Declined => {
                say!(
                    render,
                    "ended-declined",
                    starter = starter,
                    opponent = self.name(self.game.starter().other())
                )
            }
            Ending::Cancelled => say!(render, "ended-cancelled", starter = starter),
            Ending::Replaced => say!(render, "ended-replaced", starter = starter),
            Ending::Expired => say!(render, "ended-expired", starter = starter),
        }
    }

    /// Gives how a side lost off the board, and who won by it.
    fn loss(&self, key: &str, loser: Side) -> String {
        say!(self.render, key, loser = self.name(loser), win = self.win(loser.other()))
    }

    /// Gives the congratulation, or the consolation if the computer won.
    fn win(&self, winner: Side) -> String {
        let key = if matches!(self.game.seats[winner], Some(Player::Computer(_))) {
            "ended-computer-wins"
        } else {
            "ended-win"
        };
        say!(self.render, key, winner = self.name(winner), loser = self.name(winner.other()))
    }

    /// Gives what has become of this turn's offers, if there were any.
    fn offer(&self) -> Option<String> {
        let offers = self.game.offers();
        let Some(offer) = offers.open else {
            return (offers.made.red || offers.made.yellow)
                .then(|| say!(self.render, "offer-declined"));
        };
        let key = match offer.kind {
            OfferKind::Draw => "offer-draw",
            OfferKind::Undo => "offer-undo",
        };
        Some(say!(self.render, key, player = self.name(offer.by)))
    }

    /// Gives how far a rematch has got, once someone has asked for one.
    fn rematch(&self) -> Option<String> {
        match self.game.rematch_state()? {
            Rematch::Unasked => None,
            Rematch::Wanted { by, at } => Some(say!(
                self.render,
                "rematch-wanted",
                player = self.name(by),
                when = relative(at)
            )),
            Rematch::Agreed => Some(say!(self.render, "rematch-agreed")),
        }
    }

    /// Gives a side's piece and name.
    fn player(&self, side: Side) -> String {
        format!("{} {}", self.piece(side), self.name(side))
    }

    /// Gives the name of whoever plays a side.
    fn name(&self, side: Side) -> String {
        name(self.game, side, self.render)
    }

    /// Gives the emoji of a side's pieces.
    fn piece(&self, side: Side) -> &'static str {
        self.render.piece(self.game.variant(), side)
    }

    /// Gives the word by which the locale file tells the two games apart.
    fn kind(&self) -> &'static str {
        kind(self.game.variant())
    }
}
