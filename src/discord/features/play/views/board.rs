//! A game's message: who plays, the grid, and what happens next.

use super::{controls, terms};
use crate::discord::http::View;
use crate::discord::render::{RenderContext, facts, grid, link, mention, relative, small};
use crate::model::{Ending, Game, Phase, Player, Rematch};
use crate::rules::{Outcome, Position, Side};
use crate::words::say;

pub fn board(game: &Game, render: RenderContext) -> View {
    let text = BoardText { game, render };
    let lines = match game.phase {
        Phase::Over { ending, .. } if !ending.was_played() => vec![text.ending(ending)],
        _ => text.lines(),
    };
    View::public(lines.join("\n"))
        .with_rows(controls::moves(game))
        .with_row(controls::others(game, render))
}

/// An old copy of the board keeps the position that it showed, and links to the current one.
pub fn superseded(game: &Game, shown: Option<&Position>, render: RenderContext) -> View {
    let mut lines = vec![facts::heading(game, render)];
    lines.extend(shown.into_iter().flat_map(|position| grid::lines(position, render)));
    lines.push(small(&say!(render, "go-to-newer", link = link(game))));
    View::public(lines.join("\n"))
}

#[derive(Clone, Copy)]
struct BoardText<'a> {
    game: &'a Game,
    render: RenderContext,
}

impl BoardText<'_> {
    /// A challenge comes first, where a notification shows it.
    fn lines(self) -> Vec<String> {
        let Self { game, render } = self;
        let mut lines = Vec::from_iter(self.challenge().or_else(|| terms::round(game, render)));
        lines.push(facts::heading(game, render));
        lines.extend(grid::lines(&game.position, render));
        lines.extend(self.how_to_move());
        lines.push(self.status());
        lines.extend(self.offer().or_else(|| self.rematch()));
        lines.extend(terms::rating(game, render));
        lines.extend(terms::clock(game, render));
        if !game.is_live() {
            lines.push(small(&facts::reference(&game.position, Some(game), render)));
        }
        lines
    }

    fn challenge(self) -> Option<String> {
        if !self.game.is_challenge() {
            return None;
        }
        let key = self.game.seats.yellow.map_or("challenge-open", |_| "challenge");
        let starter = self.name(self.game.starter());
        let opponent = self.name(self.game.starter().other());
        let game = facts::kind(self.game.variant());
        Some(say!(
            self.render,
            key,
            starter,
            opponent,
            game,
            expiry = relative(self.game.clock.due)
        ))
    }

    /// Shown until the first move.
    fn how_to_move(self) -> Option<String> {
        let game = facts::kind(self.game.variant());
        let length = self.game.variant().line_length();
        let is_empty = self.game.position.moves().is_empty();
        is_empty.then(|| small(&say!(self.render, "no-move-yet", game, length)))
    }

    /// Whose turn it is, or how the game ended.
    fn status(self) -> String {
        let Self { game, render } = self;
        let turn = game.position.turn();
        let player = || facts::piece_and_name(game, turn, render);
        match (game.phase, game.seats[turn]) {
            (Phase::Over { ending, .. }, _) => self.ending(ending),
            (_, None) => say!(render, "turn-anyone", piece = render.piece(game.variant(), turn)),
            (_, Some(Player::Computer(_))) => say!(render, "turn-computer", player = player()),
            (_, Some(_)) => say!(render, "turn", player = player()),
        }
    }

    fn ending(self, ending: Ending) -> String {
        let Self { game, render } = self;
        let starter = self.name(game.starter());
        match ending {
            Ending::Board(Outcome::Win(winner)) => self.win(winner),
            Ending::Board(Outcome::Draw) => say!(render, "ended-full"),
            Ending::Resigned { loser } => self.loss("ended-resigned", loser),
            Ending::OutOfTime { loser } => self.loss("ended-out-of-time", loser),
            Ending::Unstarted { absent } if game.terms.tournament.is_some() => {
                self.loss("ended-forfeit", absent)
            }
            Ending::Unstarted { absent } => {
                say!(render, "ended-unstarted", player = self.name(absent))
            }
            Ending::Abandoned => say!(render, "ended-abandoned"),
            Ending::DrawAgreed => say!(render, "ended-agreed"),
            Ending::Stopped { by } => {
                let moderator = by.map_or_else(|| say!(render, "a-moderator"), mention);
                say!(render, "ended-stopped", moderator)
            }
            Ending::CalledOff => say!(render, "ended-called-off"),
            Ending::Declined => {
                let opponent = self.name(game.starter().other());
                say!(render, "ended-declined", starter, opponent)
            }
            Ending::Cancelled => say!(render, "ended-cancelled", starter),
            Ending::Replaced => say!(render, "ended-replaced", starter),
            Ending::Expired => say!(render, "ended-expired", starter),
        }
    }

    fn loss(self, key: &str, loser: Side) -> String {
        say!(self.render, key, loser = self.name(loser), win = self.win(loser.other()))
    }

    fn win(self, winner: Side) -> String {
        let is_computer = matches!(self.game.seats[winner], Some(Player::Computer(_)));
        let key = if is_computer { "ended-computer-wins" } else { "ended-win" };
        say!(self.render, key, winner = self.name(winner), loser = self.name(winner.other()))
    }

    /// What has become of this turn's offers, if there were any.
    fn offer(self) -> Option<String> {
        let offers = self.game.offers();
        let Some(offer) = offers.open else {
            let was_made = offers.made.red || offers.made.yellow;
            return was_made.then(|| say!(self.render, "offer-declined"));
        };
        Some(say!(self.render, &format!("offer-{}", offer.kind), player = self.name(offer.by)))
    }

    fn rematch(self) -> Option<String> {
        match self.game.rematch_state()? {
            Rematch::Unasked => None,
            Rematch::Wanted { by, at } => {
                let player = self.name(by);
                Some(say!(self.render, "rematch-wanted", player, when = relative(at)))
            }
            Rematch::Agreed => Some(say!(self.render, "rematch-agreed")),
        }
    }

    fn name(self, side: Side) -> String {
        facts::name(self.game, side, self.render)
    }
}
