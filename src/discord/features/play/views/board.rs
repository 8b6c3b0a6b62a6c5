//! A game's message: who plays, the grid, and what happens next.
//!
//! It must fit a phone with its buttons: 11 lines while the game is played, and 12 before and after.

use super::{controls, matches, terms};
use crate::discord::features::play::button::GameButton;
use crate::discord::http::View;
use crate::discord::render::{
    RenderContext, button, dotted, facts, grid, link, mention, relative, sentence, small,
};
use crate::model::{Ending, Game, MatchState, Phase, Player, Rematch, TurnEvent};
use crate::rules::{Outcome, Position, Side, Variant};
use crate::words::say;

pub fn board(game: &Game, render: RenderContext) -> View {
    View::public(BoardText { game, render }.lines().join("\n"))
        .with_rows(controls::moves(game))
        .with_row(controls::others(game, render))
}

/// An old copy of the board keeps the position that it showed.
///
/// A link would lead only to the next copy, so a button finds the current one when it is pressed.
pub fn superseded(game: &Game, shown: Option<&Position>, render: RenderContext) -> View {
    let mut lines = vec![facts::heading(game, render)];
    lines.extend(shown.into_iter().flat_map(|position| grid::lines(position, render)));
    lines.push(small(&say!(render, "newer-board")));
    let current = button(GameButton::Current.id(game.id), say!(render, "button-current"));
    View::public(lines.join("\n")).with_row([current])
}

/// The board as it stands, with a link to where it is played.
pub fn private_copy(game: &Game, render: RenderContext) -> View {
    let text = BoardText { game, render: render.themed(game.theme()) };
    text.with_link(text.lines())
}

/// What an action did, for someone who is not looking at the board: its words without its grid.
pub fn summary(game: &Game, render: RenderContext) -> View {
    let text = BoardText { game, render: render.themed(game.theme()) };
    text.with_link(text.lines_around(Vec::new()))
}

/// A challenge's first line, which is the one that a notification shows.
pub fn challenge(game: &Game, render: RenderContext) -> String {
    let key = if game.is_open() { "challenge-open" } else { "challenge" };
    let starter = facts::piece_and_name(game, game.terms.starter(), render);
    let opponent = facts::piece_and_name(game, game.terms.starter().other(), render);
    let line = say!(render, key, starter, opponent, game = facts::kind(game.variant()));
    let is_usual = matches!(game.variant(), Variant::Classic | Variant::TicTacToe);
    dotted([Some(line), (!is_usual).then(|| facts::variant_title(game.variant(), render))])
}

#[derive(Clone, Copy)]
struct BoardText<'a> {
    game: &'a Game,
    render: RenderContext,
}

impl BoardText<'_> {
    fn lines(self) -> Vec<String> {
        self.lines_around(grid::rows(&self.game.position, self.render))
    }

    fn with_link(self, mut lines: Vec<String>) -> View {
        lines.push(say!(self.render, "go-to-board", link = link(self.game)));
        View::private(lines.join("\n"))
    }

    fn lines_around(self, grid: Vec<String>) -> Vec<String> {
        let (top, bottom) = match self.game.phase {
            Phase::Challenge { .. } if self.game.is_searching() => return self.search(),
            Phase::Challenge { .. } => (challenge(self.game, self.render), self.under_challenge()),
            Phase::Playing(_) => (self.heading(), self.under_game()),
            Phase::Over { ending, .. } if ending.was_played() => {
                (self.heading(), self.under_finished(ending))
            }
            Phase::Over { ending, .. } => return vec![sentence(&self.ending(ending))],
        };
        [vec![top], grid, bottom].concat()
    }

    /// A search has no grid, since nobody can move until the colours are chosen.
    fn search(self) -> Vec<String> {
        let Self { game, render } = self;
        let title = say!(render, "search", starter = self.name(game.terms.starter()));
        let size = facts::variant_title(game.variant(), render);
        let count = game.terms.search().map(|search| search.looking);
        let how_to_join = game.place.guild.map(|_| say!(render, "search-join"));
        vec![
            dotted([Some(title), (game.variant() != Variant::Classic).then_some(size)]),
            spaced([Some(say!(render, "search-count", count)), how_to_join]),
            small(&terms::of_challenge(game, render)),
        ]
    }

    fn heading(self) -> String {
        let Self { game, render } = self;
        let labels = [matches::label(game, render), terms::label(game, render)];
        dotted([Some(facts::heading(game, render))].into_iter().chain(labels))
    }

    fn under_challenge(self) -> Vec<String> {
        let Self { game, render } = self;
        let is_starters_turn = game.position.turn() == game.terms.starter();
        let invitation = match game.invitee() {
            None => say!(render, "how-to-join"),
            Some(user) if is_starters_turn || game.awaits_opening() => {
                say!(render, "how-to-accept", opponent = mention(user))
            }
            Some(_) => say!(render, "how-to-accept-by-moving"),
        };
        let status = spaced([self.turn().filter(|_| !game.awaits_opening()), Some(invitation)]);
        vec![status, small(&self.last_move()), small(&terms::of_challenge(game, render))]
    }

    fn under_game(self) -> Vec<String> {
        let Self { game, render } = self;
        let facts =
            [Some(self.last_move()), terms::capped(game, render), terms::clock(game, render)];
        vec![spaced([self.turn(), self.offer()]), small(&dotted(facts))]
    }

    fn under_finished(self, ending: Ending) -> Vec<String> {
        let Self { game, render } = self;
        let status = [Some(self.ending(ending)), matches::status(game, render), self.rematch()];
        let mut lines = vec![spaced(status)];
        lines.extend(terms::result(game, render));
        // An arena's standings replace the small print, to keep within 12 lines.
        lines.push(terms::standing(game, render).unwrap_or_else(|| self.small_print()));
        lines
    }

    fn small_print(self) -> String {
        let Self { game, render } = self;
        let reference = facts::reference(&game.position, Some(game), render);
        small(&dotted([facts::last_move(&game.position, render), Some(reference)]))
    }

    /// Before the first move, this says how to make one, or tells of the balanced opening.
    fn last_move(self) -> String {
        if self.game.awaits_opening() {
            return say!(self.render, "opening-to-come");
        }
        if self.game.terms.is_balanced() && self.game.own_moves() == 0 {
            return say!(self.render, "opening-dealt", count = self.game.terms.dealt());
        }
        let game = facts::kind(self.game.variant());
        let length = self.game.variant().line_length();
        let how_to_move = || say!(self.render, "no-move-yet", game, length);
        facts::last_move(&self.game.position, self.render).unwrap_or_else(how_to_move)
    }

    /// `None` if the seat to move is free.
    fn turn(self) -> Option<String> {
        let Self { game, render } = self;
        let turn = game.position.turn();
        let key = match game.seats[turn]? {
            Player::Computer(_) => "turn-computer",
            Player::Stranger => "turn-stranger",
            Player::Person(_) | Player::Deleted => "turn",
        };
        let piece = render.piece(game.variant(), turn);
        Some(say!(render, key, piece, player = facts::piece_and_name(game, turn, render)))
    }

    fn ending(self, ending: Ending) -> String {
        let Self { game, render } = self;
        let starter = self.name(game.terms.starter());
        match ending {
            Ending::ByMove(Outcome::Win(winner)) => self.win(winner),
            Ending::ByMove(Outcome::Draw) => say!(render, "ended-full"),
            Ending::Resigned { loser } => self.loss("ended-resigned", loser),
            Ending::OutOfTime { loser } => self.loss("ended-out-of-time", loser),
            Ending::Unstarted { absent } if game.is_in_arena() => {
                self.loss("ended-forfeit-arena", absent)
            }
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
            Ending::ChannelDeleted => say!(render, "ended-channel-deleted"),
            Ending::OtherChannelDeleted => say!(render, "ended-other-channel-deleted"),
            Ending::Declined => {
                let opponent = self.name(game.terms.starter().other());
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
        let is_absent =
            matches!(self.game.seats[winner], Some(Player::Computer(_) | Player::Stranger));
        let key = if is_absent { "ended-opponent-wins" } else { "ended-win" };
        let (winner, loser) = (self.name(winner), self.name(winner.other()));
        sentence(&say!(self.render, key, winner, loser))
    }

    /// What has become of this turn's offers, if there were any.
    fn offer(self) -> Option<String> {
        let offers = self.game.phase.offers();
        Some(match (offers.open, offers.last_event()) {
            (Some(it), _) => {
                say!(self.render, &format!("offer-{}", it.kind), player = self.name(it.by))
            }
            (_, Some(TurnEvent::Declined)) => say!(self.render, "offer-declined"),
            (_, Some(TurnEvent::Withdrawn)) => say!(self.render, "offer-withdrawn"),
            (_, Some(TurnEvent::Undone)) => say!(self.render, "offer-undone"),
            _ => return None,
        })
    }

    fn rematch(self) -> Option<String> {
        match self.game.rematch_state()? {
            _ if self.game.match_state().is_some_and(MatchState::goes_on) => None,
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

fn spaced(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    sentences.into_iter().flatten().map(|text| sentence(&text)).collect::<Vec<_>>().join(" ")
}
