//! One game, from its challenge to its end.

mod action;
mod appearance;
mod challenge;
mod clock;
mod cross_server;
mod matches;
mod offers;
mod opening;
mod phase;
mod pings;
mod play;
mod players;
mod slot;
mod terms;
#[cfg(test)]
mod tests;

use std::mem::discriminant;
use std::time::Duration;

pub use action::Action;
pub use appearance::Appearance;
pub use clock::Clock;
pub use cross_server::{ANYONE_AFTER, CrossServer, SEARCH_LASTS, Search, searches_barred_until};
pub use matches::{MATCH_LENGTHS, Match, MatchState};
pub use offers::{Offer, OfferKind, Offers, REMATCH_WINDOW, Rematch, TurnEvent};
pub use opening::Opening;
pub use phase::{Ending, Phase};
pub use pings::SentPing;
pub use slot::{ArenaStanding, TournamentSlot};
pub use terms::{GameTerms, MAX_RATED_PER_DAY, RATED_DAY, RatingMode};

use super::{GameId, GameKey, MessageId, Place, TimeControl, Timestamp, UserId};
use crate::engine::Level;
use crate::rules::{BySide, Position, Side, Variant};
use crate::words::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Person(UserId),
    Computer(Level),
    /// A player from another server. Only the linked game knows who.
    Stranger,
    /// Someone who has deleted their data since the game ended.
    Deleted,
}

#[derive(Clone, Copy)]
pub struct GameSetup {
    pub seats: BySide<Option<Player>>,
    /// The side of whoever makes the challenge.
    pub starter: Side,
    pub variant: Variant,
    pub time_control: TimeControl,
    /// Ignored if the game cannot be rated.
    pub rated: bool,
    pub language: Language,
    pub is_without_bot: bool,
    pub is_balanced: bool,
    /// The length of the match that the game begins, if any.
    pub games: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub id: GameId,
    pub place: Place,
    /// In a challenge, the opponent's seat is empty or holds the person invited.
    pub seats: BySide<Option<Player>>,
    pub position: Position,
    pub phase: Phase,
    pub clock: Clock,
    pub terms: GameTerms,
    pub appearance: Appearance,
    /// Incremented by each move or undo. Buttons carry it, so a click on an old board is refused.
    pub revision: u32,
    /// Incremented by every change, to detect conflicting writes and outdated pictures.
    pub version: u32,
    /// The message that currently shows the game.
    pub message: Option<MessageId>,
}

impl Game {
    /// Creates a challenge, or starts the game at once if the computer has a seat.
    pub fn new(place: Place, id: GameId, setup: GameSetup, now: Timestamp) -> Self {
        let mut game = Self {
            id,
            place,
            seats: setup.seats,
            position: Position::new(setup.variant),
            phase: Phase::Challenge { since: now },
            clock: Clock::for_challenge(setup.time_control, now),
            terms: GameTerms { is_without_bot: setup.is_without_bot, ..GameTerms::default() },
            appearance: Appearance { language: setup.language, ..Appearance::default() },
            revision: 0,
            version: 0,
            message: None,
        };
        game.terms.swapped = setup.starter == Side::Yellow;
        game.terms.opening = setup.is_balanced.then(Opening::default);
        game.terms.in_match = setup.games.map(Match::new);
        game.set_rated(setup.rated);
        if game.computer().is_some() {
            game.begin(now);
        }
        game
    }

    /// Starts a new game on the same terms, with the colours swapped. In a match it is the next.
    pub fn rematch(&self, id: GameId, now: Timestamp) -> Self {
        let setup = GameSetup { seats: swapped(self.seats), starter: Side::Red, ..self.setup() };
        let mut next = Self::new(self.place, id, setup, now);
        next.clock.pings = swapped(self.clock.pings);
        next.appearance.prefs = swapped(self.appearance.prefs);
        next.terms.in_match = self.next_in_match().or(next.terms.in_match);
        if self.repeats_opening() {
            next.take_opening(self, true);
        }
        next.begin_by_consent(now);
        next
    }

    fn setup(&self) -> GameSetup {
        GameSetup {
            seats: self.seats,
            starter: self.starter(),
            variant: self.variant(),
            time_control: self.clock.time_control,
            rated: self.was_meant_as_rated(),
            language: self.appearance.language,
            is_without_bot: self.terms.is_without_bot,
            is_balanced: self.is_balanced(),
            games: self.terms.in_match.map(|it| it.games),
        }
    }

    pub fn key(&self) -> GameKey {
        GameKey { channel: self.place.channel, id: self.id }
    }

    pub fn variant(&self) -> Variant {
        self.position.variant()
    }

    /// True for a challenge or a game in progress.
    pub fn is_live(&self) -> bool {
        !matches!(self.phase, Phase::Over { .. })
    }

    /// True once the game has ended with at least one move played.
    pub fn is_replayable(&self) -> bool {
        self.ending().is_some_and(Ending::was_played) && self.own_moves() > 0
    }

    pub fn ended_at(&self) -> Option<Timestamp> {
        if let Phase::Over { at, .. } = self.phase { Some(at) } else { None }
    }

    pub fn ending(&self) -> Option<Ending> {
        if let Phase::Over { ending, .. } = self.phase { Some(ending) } else { None }
    }

    pub fn is_challenge(&self) -> bool {
        matches!(self.phase, Phase::Challenge { .. })
    }

    /// True between people with less than a day a move. A person has one such seat in a channel.
    pub fn is_quick(&self) -> bool {
        self.clock.time_control != TimeControl::OneDay
    }

    pub fn offers(&self) -> Offers {
        match self.phase {
            Phase::Playing(offers) => offers,
            _ => Offers::default(),
        }
    }

    /// Returns `None` unless the game has ended in a way that allows a rematch.
    pub fn rematch_state(&self) -> Option<Rematch> {
        match self.phase {
            _ if self.terms.tournament.is_some() || self.has_deleted_player() => None,
            Phase::Over { ending, rematch, .. } if ending.result().is_some() => Some(rematch),
            _ => None,
        }
    }

    /// False if a move, an undo, the start or the end lies between two versions of a game.
    pub fn is_same_turn(&self, other: &Self) -> bool {
        self.revision == other.revision && discriminant(&self.phase) == discriminant(&other.phase)
    }

    /// True if the game is live and its deadline has passed, unless that is a stranger's.
    pub fn is_due(&self, now: Timestamp) -> bool {
        self.is_live() && self.clock.due <= now && !self.is_strangers_turn()
    }

    pub fn with_downtime(&self, downtime: Duration, now: Timestamp) -> Self {
        let mut next = self.next_version();
        next.clock.add_downtime(downtime, now);
        next
    }

    /// Extends an overdue game by `downtime`, and ends it if it is still overdue. Returns `None` if
    /// it was not overdue.
    ///
    /// After any downtime, a game with stakes gets at least another second. Its board is then drawn
    /// first, which shows whether its channel was deleted unseen.
    pub fn at_deadline(&self, downtime: Duration, now: Timestamp) -> Option<Self> {
        if !self.is_due(now) {
            return None;
        }
        let mut next = self.with_downtime(downtime, now);
        if self.has_stakes() && !downtime.is_zero() {
            next.clock.due = next.clock.due.max(now + Duration::from_secs(1));
        }
        if next.is_due(now) {
            next.finish(self.timeout_ending(), now);
        }
        Some(next)
    }

    fn timeout_ending(&self) -> Ending {
        let late = self.position.turn();
        let both_moved = self.own_moves() >= 2;
        match self.phase {
            Phase::Challenge { .. } => Ending::Expired,
            _ if self.computer().is_some() => Ending::Abandoned,
            _ if both_moved => Ending::OutOfTime { loser: late },
            _ => Ending::Unstarted { absent: late },
        }
    }

    /// Returns the game ended for a reason other than a player's action or a timeout.
    pub fn ended(&self, ending: Ending, now: Timestamp) -> Self {
        let mut next = self.next_version();
        next.finish(ending, now);
        next
    }

    /// Returns a copy with the next version. Changing a copy lets a refusal leave the game untouched.
    fn next_version(&self) -> Self {
        Self { version: self.version.wrapping_add(1), ..self.clone() }
    }

    /// Turns the challenge into a game, and starts the clock.
    pub(in crate::model) fn begin(&mut self, now: Timestamp) {
        if self.computer().is_some() {
            self.clock.time_control = TimeControl::OneDay;
            self.terms.mode = RatingMode::Casual;
            self.terms.unaided = true;
        }
        self.terms.cross_server.take_if(|it| matches!(it, CrossServer::Search(_)));
        self.deal(now);
        self.phase = Phase::playing();
        self.clock.began_at = now;
        self.clock.start(now);
        self.extend_first_move(now);
    }

    /// Begins a game that someone has just accepted, joined or agreed to.
    pub fn begin_by_consent(&mut self, now: Timestamp) {
        self.begin(now);
        self.phase = Phase::Playing(Offers::after(TurnEvent::Began));
    }

    /// Ends the game. Every ending comes through here.
    fn finish(&mut self, ending: Ending, at: Timestamp) {
        let ending = match (ending, self.stranger()) {
            // Otherwise whoever is losing could escape through their own server.
            (Ending::ChannelDeleted | Ending::Stopped { .. }, Some(stranger)) => {
                Ending::Resigned { loser: stranger.other() }
            }
            _ => ending,
        };
        self.phase = Phase::Over { ending, at, rematch: Rematch::Unasked };
        self.clock.ping_messages = BySide::default();
        self.appearance.starter_language = None;
        self.start_break(at);
    }
}

fn swapped<T>(BySide { red, yellow }: BySide<T>) -> BySide<T> {
    BySide { red: yellow, yellow: red }
}
