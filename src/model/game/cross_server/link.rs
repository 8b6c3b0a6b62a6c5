//! Two linked games: making them from two searches, and keeping one in step with the other.

use serde::{Deserialize, Serialize};

use super::CrossServer;
use crate::model::game::{Game, Player, swapped};
use crate::model::{GameId, ShownRating, Timestamp};
use crate::rules::{BySide, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Link {
    /// The game in the opponent's channel.
    pub game: GameId,
    /// The opponent's, when the game began.
    pub rating: ShownRating,
}

impl Game {
    pub fn link(&self) -> Option<Link> {
        match self.terms.cross_server? {
            CrossServer::Link(link) => Some(link),
            CrossServer::Search(_) => None,
        }
    }

    /// The side of the player from another server.
    pub fn stranger(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seats[side] == Some(Player::Stranger))
    }

    /// The linked game then runs the clock, since only its process knows when its player could move.
    pub fn is_strangers_turn(&self) -> bool {
        self.seats[self.position.turn()] == Some(Player::Stranger)
    }

    /// Returns two searches as linked games. Red goes to whoever has had it less, and failing that
    /// to whoever has waited longer.
    pub fn paired_with(&self, other: &Self, now: Timestamp) -> Option<[Self; 2]> {
        let claim = |game: &Self| (game.search().map(|it| it.extra_reds), game.searching_since());
        let side = if claim(self) < claim(other) { Side::Red } else { Side::Yellow };
        let own = self.linked_to(other, side, now)?;
        let mut theirs = other.linked_to(self, side.other(), now)?;
        theirs.take_opening(&own, false);
        Some([own, theirs])
    }

    /// Returns this game brought into step with its linked one, or `None` if it is in step.
    pub fn following(&self, linked: &Self) -> Option<Self> {
        let mut next = Self {
            position: linked.position.clone(),
            phase: linked.phase,
            revision: linked.revision,
            ..self.clone()
        };
        next.clock.set_times(&linked.clock);
        if next == *self {
            return None;
        }
        next.update_pings_after(self);
        Some(next.next_version())
    }

    /// Returns the rematch of this ended game that goes with `linked`, the opponent's new game.
    pub fn rematch_linked_to(&self, linked: &Self) -> Option<Self> {
        let mut next = self.rematch(linked.link()?.game, linked.clock.adjusted_at);
        next.link_rematch(self, linked.id);
        next.terms.mode = linked.terms.mode;
        next.take_opening(linked, self.repeats_opening());
        next.owe_ping();
        Some(next)
    }

    /// Links this rematch to the opponent's, if the game `before` it was linked.
    pub fn link_rematch(&mut self, before: &Self, game: GameId) {
        let Some((link, side)) = before.link().zip(before.stranger()) else { return };
        let change = before.terms.rating_changes.map(|changes| changes[side]);
        let rating = change.map(|it| ShownRating { points: it.to, provisional: it.provisional });
        let link = Link { game, rating: rating.unwrap_or(link.rating) };
        self.terms.cross_server = Some(CrossServer::Link(link));
        self.set_rated(before.was_meant_as_rated());
    }

    /// It is rated only if both searches were.
    fn linked_to(&self, other: &Self, side: Side, now: Timestamp) -> Option<Self> {
        let mut next = self.next_version();
        let link = Link { game: other.id, rating: other.search()?.rating };
        next.terms.cross_server = Some(CrossServer::Link(link));
        next.set_rated(self.is_rated() && other.is_rated());
        next.seats.yellow = Some(Player::Stranger);
        if side == Side::Yellow {
            next.swap_sides();
        }
        let own_language = next.appearance.starter_language.take();
        next.appearance.language = own_language.unwrap_or(self.appearance.language);
        next.revision = self.revision.max(other.revision);
        next.begin_by_consent(now);
        next.owe_ping();
        Some(next)
    }

    fn swap_sides(&mut self) {
        self.seats = swapped(self.seats);
        self.appearance.prefs = swapped(self.appearance.prefs);
        self.clock.pings = swapped(self.clock.pings);
        self.clock.touched_at = swapped(self.clock.touched_at);
        self.terms.swapped = !self.terms.swapped;
    }

    fn owe_ping(&mut self) {
        let is_wanted = self.seated().any(|user| self.may_ping(user));
        self.clock.owes_ping = is_wanted;
    }

    /// Does to the pings what the stranger's action would have done in this game.
    fn update_pings_after(&mut self, before: &Self) {
        let turn = self.position.turn();
        self.clock.warned &= self.revision == before.revision;
        self.clock.owes_ping |= turn != before.position.turn() && self.clock.pings[turn];
        if !self.is_live() || self.position.played() < before.position.played() {
            self.clock.ping_messages = BySide::default();
        }
    }
}
