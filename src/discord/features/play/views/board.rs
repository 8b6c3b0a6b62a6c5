//! A game's message: who plays, the grid, and what happens next.

use super::{controls, endings, matches, terms};
use crate::discord::features::play::together::view as teams;
use crate::discord::http::View;
use crate::discord::render::{
    Grid, RenderContext, dotted, facts, link, mention, relative, sentence, small,
};
use crate::model::{Ending, Game, Phase, Player, TurnEvent};
use crate::rules::Variant;
use crate::words::say;

pub fn board(game: &Game, render: RenderContext) -> View {
    View::public(BoardText { game, render }.with_grid(None))
        .with_rows(controls::moves(game))
        .with_row(controls::others(game, render))
}

/// An old copy of the board, in one line.
pub fn superseded(game: &Game, render: RenderContext) -> View {
    let newer = say!(render, "newer-board", link = link(game));
    View::public(small(&dotted([Some(facts::heading(game, render)), Some(newer)])))
}

/// The board as it stands, with a link to where it is played.
pub fn private_copy(game: &Game, render: RenderContext) -> View {
    let text = BoardText { game, render: render.themed(game.theme()) };
    View::private(text.with_grid(Some(text.link())))
}

/// The same with its columns, so that a move can be made without finding the board.
pub fn playable_copy(game: &Game, render: RenderContext) -> View {
    private_copy(game, render).with_rows(controls::moves_in_hint(game))
}

/// What an action did, for someone who is not looking at the board: its words without its grid.
pub fn summary(game: &Game, render: RenderContext) -> View {
    let text = BoardText { game, render: render.themed(game.theme()) };
    let (top, mut below) = text.parts();
    below.insert(0, top);
    below.extend(facts::last_move(&game.position, text.render).map(|line| small(&line)));
    below.push(text.link());
    View::private(below.join("\n"))
}

/// A challenge's first line, which is the one that a notification shows.
pub fn challenge(game: &Game, render: RenderContext) -> String {
    let key = if game.is_open() { "challenge-open" } else { "challenge" };
    let starter = facts::piece_and_name(game, game.terms.starter(), render);
    let opponent = facts::piece_and_name(game, game.terms.starter().other(), render);
    let line = say!(render, key, starter, opponent, game = facts::kind(game.variant()));
    dotted([Some(line), facts::unusual_board(game.variant(), render)])
}

#[derive(Clone, Copy)]
struct BoardText<'a> {
    game: &'a Game,
    render: RenderContext,
}

impl BoardText<'_> {
    /// A search has no grid, since nobody can move until the colours are chosen.
    fn with_grid(self, last_line: Option<String>) -> String {
        let Self { game, render } = self;
        let (top, mut below) = self.parts();
        below.extend(last_line);
        if game.is_searching() || game.phase.ending().is_some_and(|it| !it.was_played()) {
            return [vec![top], below].concat().join("\n");
        }
        Grid::new(&game.position, render).between(&[top], &below)
    }

    /// The line over the grid, and those under it.
    fn parts(self) -> (String, Vec<String>) {
        let Self { game, render } = self;
        let (top, below) = match game.phase {
            Phase::Challenge { .. } if game.is_searching() => self.search(),
            Phase::Challenge { .. } => (challenge(game, render), self.under_challenge()),
            Phase::Playing(_) if game.is_teams_turn() => {
                (self.heading(), teams::turn(game, render))
            }
            Phase::Playing(_) => (self.heading(), self.under_game()),
            Phase::Over { ending, .. } if ending.was_played() => {
                (self.heading(), self.under_finished(ending))
            }
            Phase::Over { ending, .. } => (endings::line(game, ending, render), Vec::new()),
        };
        (top, below.into_iter().flatten().collect())
    }

    fn search(self) -> (String, Vec<Option<String>>) {
        let Self { game, render } = self;
        let title =
            say!(render, "search", starter = facts::name(game, game.terms.starter(), render));
        let size = facts::variant_title(game.variant(), render);
        let count = game.terms.search().map(|search| search.looking.saturating_sub(1));
        let how_to_join = game.place.guild.map(|_| say!(render, "search-join"));
        let status = spaced([Some(say!(render, "search-count", count)), how_to_join]);
        let top = dotted([Some(title), (game.variant() != Variant::Classic).then_some(size)]);
        (top, vec![Some(status), Some(small(&terms::of_challenge(game, render)))])
    }

    fn heading(self) -> String {
        let Self { game, render } = self;
        dotted([
            Some(facts::heading(game, render)),
            matches::label(game, render),
            terms::label(game, render),
        ])
    }

    fn under_challenge(self) -> Vec<Option<String>> {
        let Self { game, render } = self;
        let is_starters_turn = game.position.turn() == game.terms.starter();
        let invitation = match game.invitee() {
            None => say!(render, "how-to-join"),
            Some(user) if is_starters_turn || game.awaits_opening() => {
                say!(render, "how-to-accept", opponent = mention(user))
            }
            Some(_) => say!(render, "how-to-accept-by-moving"),
        };
        let turn =
            if game.awaits_opening() { Some(say!(render, "opening-to-come")) } else { self.turn() };
        vec![
            Some(spaced([turn, Some(invitation)])),
            Some(small(&terms::of_challenge(game, render))),
        ]
    }

    /// Most turns have only the last of these.
    fn under_game(self) -> Vec<Option<String>> {
        let Self { game, render } = self;
        let status =
            dotted([self.turn().map(|turn| sentence(&turn)), terms::beside_turn(game, render)]);
        vec![
            matches::standing(game, render),
            terms::at_start(game, render),
            self.news(),
            Some(status),
        ]
    }

    fn under_finished(self, ending: Ending) -> Vec<Option<String>> {
        let Self { game, render } = self;
        vec![
            Some(endings::line(game, ending, render)),
            endings::streak(game, render),
            teams::summary(game, render),
            terms::result(game, render),
            terms::standing(game, render),
            matches::standing(game, render),
            matches::next(game, render),
            endings::rematch(game, render),
        ]
    }

    /// `None` if the seat to move is free. Where no clock takes the room, a first turn says how to move.
    fn turn(self) -> Option<String> {
        let Self { game, render } = self;
        let turn = game.position.turn();
        let is_untimed = game.is_challenge() || game.seats.computer().is_some();
        let is_invited = game.is_challenge() && turn != game.terms.starter();
        let key = match game.seats[turn]? {
            Player::Computer(_) => "turn-computer",
            Player::Stranger => "turn-stranger",
            _ if is_untimed && !is_invited && !game.has_moved(turn) => "turn-first",
            _ if is_untimed || game.awaits_board() => "turn",
            Player::Person(_) | Player::Team | Player::Deleted => "turn-timed",
        };
        let piece = render.piece(game.variant(), turn);
        Some(say!(
            render,
            key,
            piece,
            player = facts::piece_and_name(game, turn, render),
            due = relative(game.clock.due)
        ))
    }

    /// What has just happened, if the grid does not show it.
    fn news(self) -> Option<String> {
        let Self { game, render } = self;
        let (offers, name) = (game.phase.offers(), |side| facts::name(game, side, render));
        let text = match (offers.open, offers.last_event()) {
            (Some(it), _) => {
                let (player, opponent) = (name(it.by), name(it.by.other()));
                say!(render, &format!("offer-{}", it.kind), player, opponent)
            }
            (_, Some(TurnEvent::Declined)) => say!(render, "offer-declined"),
            (_, Some(TurnEvent::Lapsed)) => say!(render, "offer-lapsed"),
            (_, Some(TurnEvent::Withdrawn)) => say!(render, "offer-withdrawn"),
            (_, Some(TurnEvent::Undone)) => say!(render, "offer-undone"),
            (_, Some(TurnEvent::BeganWithoutMove)) => {
                say!(render, "accepted-only", player = name(game.terms.starter().other()))
            }
            _ => return None,
        };
        Some(sentence(&text))
    }

    fn link(self) -> String {
        say!(self.render, "go-to-board", link = link(self.game))
    }
}

fn spaced(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    sentences.into_iter().flatten().map(|text| sentence(&text)).collect::<Vec<_>>().join(" ")
}
