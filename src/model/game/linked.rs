//! Two linked games: making them from two searches, and keeping one in step with the other.

use super::{CrossServer, Game, Link, Player, Rematch, rematches};
use crate::model::Timestamp;
use crate::rules::{BySide, Side};

/// Returns two searches as linked games. Red goes to whoever has had it less, and failing that to
/// whoever has waited longer.
pub fn pair(one: &Game, other: &Game, now: Timestamp) -> Option<[Game; 2]> {
    let claim = |game: &Game| Some((game.terms.search()?.extra_reds, game.searching_since()));
    let side = if claim(one) < claim(other) { Side::Red } else { Side::Yellow };
    let first = link(one, other, side, now)?;
    let mut second = link(other, one, side.other(), now)?;
    second.take_opening(&first, false);
    Some([first, second])
}

/// Returns `game` brought into step with its `linked` one, or `None` if it is in step.
pub fn synced(game: &Game, linked: &Game) -> Option<Game> {
    let Game { phase, revision, .. } = *linked;
    let mut next = Game { position: linked.position.clone(), phase, revision, ..game.clone() };
    next.clock.set_times(&linked.clock);
    if next == *game {
        return None;
    }
    update_pings(&mut next, game);
    Some(next.next_version())
}

/// Returns the rematch of `ended` that goes with `linked`, the opponent's new game.
pub fn rematch(ended: &Game, linked: &Game) -> Option<Game> {
    let mut next =
        rematches::rematch(ended, linked.link()?.game, linked.id, linked.clock.adjusted_at);
    next.terms.mode = linked.terms.mode;
    next.take_opening(linked, rematches::repeats_opening(ended));
    owe_ping(&mut next);
    Some(next)
}

/// Begins the game that `search` becomes, with its player on `side`. It is rated only if both
/// searches were.
fn link(search: &Game, other: &Game, side: Side, now: Timestamp) -> Option<Game> {
    let mut next = search.next_version();
    let link = Link { game: other.id, rating: other.terms.search()?.rating };
    next.terms.cross_server = Some(CrossServer::Link(link));
    next.set_rated(search.terms.is_rated() && other.terms.is_rated());
    next.seats.yellow = Some(Player::Stranger);
    if side == Side::Yellow {
        swap_sides(&mut next);
    }
    let own_language = next.appearance.starter_language.take();
    next.appearance.language = own_language.unwrap_or(search.appearance.language);
    next.revision = search.revision.max(other.revision);
    next.begin_by_consent(now);
    owe_ping(&mut next);
    Some(next)
}

fn swap_sides(game: &mut Game) {
    game.seats = game.seats.swapped();
    game.appearance.prefs = game.appearance.prefs.swapped();
    game.clock.pings = game.clock.pings.swapped();
    game.clock.touched_at = game.clock.touched_at.swapped();
    game.terms.swap_starter();
}

fn owe_ping(game: &mut Game) {
    game.clock.owes_ping = wants_pings(game);
}

fn wants_pings(game: &Game) -> bool {
    Side::BOTH.into_iter().filter_map(|side| game.person(side)).any(|user| game.may_ping(user))
}

/// Does to the pings what the stranger's action would have done in this game.
fn update_pings(game: &mut Game, before: &Game) {
    let turn = game.position.turn();
    game.clock.warned &= game.revision == before.revision;
    game.clock.owes_ping |= turn != before.position.turn() && game.clock.pings[turn];
    // Only the first request pings, so that a stranger cannot keep calling.
    if game.stranger_wants_rematch() {
        game.clock.owes_ping =
            before.rematch_state() == Some(Rematch::Unasked) && wants_pings(game);
    } else if !game.is_live() || game.position.played() < before.position.played() {
        game.clock.ping_messages = BySide::default();
    }
}
