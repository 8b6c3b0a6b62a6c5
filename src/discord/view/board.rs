//! A game's message: who plays, the grid, and what happens next.

use super::facts::{kind, last_move, name, reference};
use super::{View, board_title, clock, controls, grid, link, mention, relative, small, stakes};
use crate::game::{Ending, Game, OfferKind, Phase, Player, Rematch};
use crate::rules::{Outcome, Position, Side, Variant};
use crate::words::{Words, say};

/// Gives the message that shows a game.
pub fn board(game: &Game, words: &Words) -> View {
    let text = Text { game, words };
    let lines = match game.phase {
        Phase::Over { ending, .. } if !ending.was_played() => vec![text.ending(ending)],
        _ => text.lines(),
    };
    View::public(lines.join("\n")).with(controls::rows(game, words))
}

/// Gives what an old copy of the board becomes: the position that it showed, if that is known,
/// and the way to the current one.
pub fn superseded(game: &Game, shown: Option<&Position>, words: &Words) -> View {
    let mut lines = vec![Text { game, words }.heading()];
    lines.extend(shown.into_iter().flat_map(grid::lines));
    lines.push(small(&say!(words, "go-to-newer", link = link(game))));
    View::public(lines.join("\n"))
}

/// Gives who played which colour.
pub(super) fn heading(game: &Game, words: &Words) -> String {
    Text { game, words }.heading()
}

/// Writes the lines of one game in one language.
struct Text<'a> {
    game: &'a Game,
    words: &'a Words,
}

impl Text<'_> {
    /// Gives every line, from the top. A challenge comes first, where a notification shows it.
    fn lines(&self) -> Vec<String> {
        let mut lines: Vec<String> = self
            .challenge()
            .or_else(|| stakes::fixture(self.game, self.words))
            .into_iter()
            .collect();
        lines.push(self.heading());
        lines.extend(grid::lines(&self.game.position));
        lines.push(small(&self.last_move()));
        lines.push(self.status());
        lines.extend(self.offer().or_else(|| self.rematch()));
        lines.extend(stakes::line(self.game, self.words));
        lines.extend(clock::line(self.game, self.words));
        lines.extend(
            (!self.game.is_live())
                .then(|| small(&reference(&self.game.position, Some(self.game), self.words))),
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
            self.words,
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
        let board = board_title(self.game.variant(), self.words);
        say!(
            self.words,
            key,
            red = self.player(Side::Red),
            yellow = self.player(Side::Yellow),
            board = board
        )
    }

    /// Gives the last move in words, or how to make the first.
    fn last_move(&self) -> String {
        let length = self.game.variant().line_length();
        let first = || say!(self.words, "no-move-yet", game = self.kind(), length = length);
        last_move(&self.game.position, self.words).unwrap_or_else(first)
    }

    /// Gives whose turn it is, or how the game ended.
    fn status(&self) -> String {
        let turn = self.game.position.turn();
        match (self.game.phase, self.game.seats[turn]) {
            (Phase::Over { ending, .. }, _) => self.ending(ending),
            (_, None) => say!(self.words, "turn-anyone", piece = self.piece(turn)),
            (_, Some(Player::Person(_) | Player::Departed)) => {
                say!(self.words, "turn", player = self.player(turn))
            }
            (_, Some(Player::Computer(_))) => {
                say!(self.words, "turn-computer", player = self.player(turn))
            }
        }
    }

    /// Gives the words for an ending.
    fn ending(&self, ending: Ending) -> String {
        let (words, starter) = (self.words, self.name(self.game.starter()));
        match ending {
            Ending::Board(Outcome::Win(winner)) => self.win(winner),
            Ending::Board(Outcome::Draw) => say!(words, "ended-full"),
            Ending::Resigned { loser } => self.loss("ended-resigned", loser),
            Ending::OutOfTime { loser } => self.loss("ended-out-of-time", loser),
            Ending::Unstarted { absent } if self.game.stakes.fixture.is_some() => {
                self.loss("ended-forfeit", absent)
            }
            Ending::Unstarted { absent } => {
                say!(words, "ended-unstarted", player = self.name(absent))
            }
            Ending::Abandoned => say!(words, "ended-abandoned"),
            Ending::DrawAgreed => say!(words, "ended-agreed"),
            Ending::Stopped { by } => say!(
                words,
                "ended-stopped",
                moderator = by.map_or_else(|| say!(words, "a-moderator"), mention)
            ),
            Ending::CalledOff => say!(words, "ended-called-off"),
            Ending::Declined => {
                say!(
                    words,
                    "ended-declined",
                    starter = starter,
                    opponent = self.name(self.game.starter().other())
                )
            }
            Ending::Cancelled => say!(words, "ended-cancelled", starter = starter),
            Ending::Replaced => say!(words, "ended-replaced", starter = starter),
            Ending::Expired => say!(words, "ended-expired", starter = starter),
        }
    }

    /// Gives how a side lost off the board, and who won by it.
    fn loss(&self, key: &str, loser: Side) -> String {
        say!(self.words, key, loser = self.name(loser), win = self.win(loser.other()))
    }

    /// Gives the congratulation, or the consolation if the computer won.
    fn win(&self, winner: Side) -> String {
        let key = if matches!(self.game.seats[winner], Some(Player::Computer(_))) {
            "ended-computer-wins"
        } else {
            "ended-win"
        };
        say!(self.words, key, winner = self.name(winner), loser = self.name(winner.other()))
    }

    /// Gives what has become of this turn's offers, if there were any.
    fn offer(&self) -> Option<String> {
        let offers = self.game.offers();
        let Some(offer) = offers.open else {
            return (offers.made.red || offers.made.yellow)
                .then(|| say!(self.words, "offer-declined"));
        };
        let key = match offer.kind {
            OfferKind::Draw => "offer-draw",
            OfferKind::Undo => "offer-undo",
        };
        Some(say!(self.words, key, player = self.name(offer.by)))
    }

    /// Gives how far a rematch has got, once someone has asked for one.
    fn rematch(&self) -> Option<String> {
        match self.game.rematch_state()? {
            Rematch::Unasked => None,
            Rematch::Wanted { by, at } => Some(say!(
                self.words,
                "rematch-wanted",
                player = self.name(by),
                when = relative(at)
            )),
            Rematch::Agreed => Some(say!(self.words, "rematch-agreed")),
        }
    }

    /// Gives a side's piece and name.
    fn player(&self, side: Side) -> String {
        format!("{} {}", self.piece(side), self.name(side))
    }

    /// Gives the name of whoever plays a side.
    fn name(&self, side: Side) -> String {
        name(self.game, side, self.words)
    }

    /// Gives the emoji of a side's pieces.
    fn piece(&self, side: Side) -> &'static str {
        grid::piece(self.game.variant(), side)
    }

    /// Gives the word by which the locale file tells the two games apart.
    fn kind(&self) -> &'static str {
        kind(self.game.variant())
    }
}
