//! One game, from its challenge to its end.
//!
//! A rule about one part of a game is with that part's type. `Game` has what needs several of them,
//! and the public modules have the rules between two games.

mod action;
mod appearance;
pub mod challenges;
mod changes;
mod clock;
mod cross_server;
pub mod linked;
mod matches;
mod offers;
mod opening;
mod participant;
mod phase;
mod pings;
pub mod rematches;
mod scoring;
pub mod searches;
mod seats;
mod slot;
mod teams;
mod terms;
#[cfg(test)]
mod tests;

use std::mem::discriminant;
use std::time::Duration;

pub use action::{Action, move_in_column};
pub use appearance::Appearance;
pub use clock::Clock;
pub use cross_server::{CrossServer, Link, Search};
pub use matches::{MATCH_LENGTHS, Match, MatchState};
pub use offers::{Offer, OfferKind, Offers, REMATCH_WINDOW, Rematch, TurnEvent};
pub use opening::Opening;
pub use participant::Participant;
pub use phase::{Ending, Phase};
pub use pings::SentPing;
pub use scoring::Scoring;
pub use searches::{ANYONE_AFTER, SEARCH_LASTS};
pub use seats::{Player, Seats};
pub use slot::{ArenaStanding, TournamentSlot};
pub use teams::{Against, Teams, Vote};
pub use terms::{GameTerms, MAX_RATED_PER_DAY, RATED_DAY, RatingMode};

use super::{GameId, GameKey, MessageId, Place, Refusal, Theme, TimeControl, Timestamp, UserId};
use crate::engine::Level;
use crate::rules::{Outcome, Position, Side, Variant};
use crate::words::Language;

/// A second tap on a button comes within this time.
pub const SECOND_TAP: Duration = Duration::from_millis(1500);

#[derive(Clone, Copy)]
pub struct GameSetup {
    pub seats: Seats,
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
    pub seats: Seats,
    pub position: Position,
    pub phase: Phase,
    pub clock: Clock,
    pub terms: GameTerms,
    pub appearance: Appearance,
    /// Set if a team holds a seat. Few games have one, so it is boxed.
    pub teams: Option<Box<Teams>>,
    /// Incremented by each move or undo. Buttons carry it, so a click on an old board is refused.
    pub revision: u32,
    /// Incremented by every change, to detect conflicting writes and outdated pictures.
    pub version: u32,
    /// The message that currently shows the game.
    pub message: Option<MessageId>,
}

impl Game {
    pub fn key(&self) -> GameKey {
        GameKey { channel: self.place.channel, id: self.id }
    }

    pub fn variant(&self) -> Variant {
        self.position.variant()
    }

    pub fn participant(&self, user: UserId) -> Participant<'_> {
        Participant::new(self, user)
    }

    pub fn scoring(&self) -> Scoring<'_> {
        Scoring(self)
    }

    /// True for a challenge or a game in progress.
    pub fn is_live(&self) -> bool {
        !matches!(self.phase, Phase::Over { .. })
    }

    pub fn is_challenge(&self) -> bool {
        matches!(self.phase, Phase::Challenge { .. })
    }

    /// True for a challenge that anyone may join.
    pub fn is_open(&self) -> bool {
        self.is_challenge() && self.seats.yellow.is_none()
    }

    /// True for a challenge in which nobody can move, since its opening is yet to be dealt.
    pub fn awaits_opening(&self) -> bool {
        self.terms.is_balanced() && self.is_challenge()
    }

    /// True if a press on this challenge is likely a second tap on **Challenge again**.
    pub fn was_just_repeated(&self, now: Timestamp) -> bool {
        self.appearance.is_repeat && self.is_challenge() && now < self.clock.began_at + SECOND_TAP
    }

    pub fn is_searching(&self) -> bool {
        self.searching_since().is_some()
    }

    pub fn searching_since(&self) -> Option<Timestamp> {
        let Phase::Challenge { since } = self.phase else { return None };
        self.terms.search().map(|_| since)
    }

    pub fn link(&self) -> Option<Link> {
        if let CrossServer::Link(link) = self.terms.cross_server? { Some(link) } else { None }
    }

    pub fn person(&self, side: Side) -> Option<UserId> {
        self.seats.person(side)
    }

    /// Returns the side that a person plays, or is invited to play.
    pub fn side_of(&self, user: UserId) -> Option<Side> {
        self.seats.side_of(Player::Person(user))
    }

    /// The people who have a seat: the players, or whoever made the challenge.
    pub fn seated(&self) -> impl Iterator<Item = UserId> {
        let people = Side::BOTH.into_iter().filter_map(|side| self.person(side));
        people.filter(|&user| self.is_live() && self.invitee() != Some(user))
    }

    /// The person invited, while this is a challenge that names one.
    pub fn invitee(&self) -> Option<UserId> {
        self.person(self.terms.starter().other()).filter(|_| self.is_challenge())
    }

    /// If the computer is to move, returns its level.
    pub fn computer_to_move(&self) -> Option<Level> {
        let Player::Computer(level) = self.seats[self.position.turn()]? else { return None };
        self.is_live().then_some(level)
    }

    /// Whose place in the engine's queues work for this game takes. A team has its channel's.
    pub fn engine_user(&self) -> UserId {
        let person = Side::BOTH.into_iter().find_map(|side| self.person(side));
        person.unwrap_or(UserId(self.place.channel.0))
    }

    /// The person who won, if this was a game between two people who are named here.
    pub fn winner_of_two(&self) -> Option<UserId> {
        let Outcome::Win(side) = self.phase.result()? else { return None };
        Some(self.seats.people()?[side])
    }

    /// The linked game then runs the clock, since only its process knows when its player could move.
    pub fn is_strangers_turn(&self) -> bool {
        self.seats.stranger() == Some(self.position.turn())
    }

    /// Shapes or plain if either player needs that. Otherwise the starter's theme, or the opponent's
    /// if the starter is not a person.
    pub fn theme(&self) -> Theme {
        let theme = |side| self.appearance.prefs[side].private_theme();
        let is_needed = |it: &Theme| Side::BOTH.map(theme).contains(it);
        let starter = self.terms.starter();
        let chosen = theme(self.person(starter).map_or(starter.other(), |_| starter));
        [Theme::Shapes, Theme::Plain].into_iter().find(is_needed).unwrap_or(chosen)
    }

    /// How many moves the players have made, which is all but the dealt ones.
    pub fn own_moves(&self) -> u8 {
        self.position.played().saturating_sub(self.terms.dealt())
    }

    pub fn has_moved(&self, side: Side) -> bool {
        self.own_moves() > u8::from(side != self.terms.first_to_move())
    }

    /// True once the game has ended with at least one move played.
    pub fn is_replayable(&self) -> bool {
        self.phase.ending().is_some_and(Ending::was_played) && self.own_moves() > 0
    }

    /// Returns `None` unless the game has ended in a way that allows a rematch.
    pub fn rematch_state(&self) -> Option<Rematch> {
        match self.phase {
            _ if self.terms.tournament.is_some() || self.seats.has_deleted_player() => None,
            _ if self.has_team() => None,
            Phase::Over { ending, rematch, .. } if ending.result().is_some() => Some(rematch),
            _ => None,
        }
    }

    pub fn match_state(&self) -> Option<MatchState> {
        let this = self.terms.in_match?;
        let Some(ending) = self.phase.ending() else { return Some(MatchState::Playing) };
        let break_until = (!self.seats.has_deleted_player()).then_some(self.clock.due);
        Some(this.state_after(ending, break_until))
    }

    /// By when the match's next game must start, unless it has started or there is none.
    pub fn break_until(&self) -> Option<Timestamp> {
        let MatchState::Break(until) = self.match_state()? else { return None };
        (self.rematch_state() != Some(Rematch::Agreed)).then_some(until)
    }

    /// When the game ended, or later its match.
    pub fn last_ended_at(&self) -> Option<Timestamp> {
        self.terms.in_match.and_then(|this| this.cut_short_at).or(self.phase.ended_at())
    }

    /// Whether its players have a deadline, in this game or for starting the next.
    pub fn has_deadline(&self) -> bool {
        self.is_live() || self.break_until().is_some()
    }

    /// True if the game is live and its deadline has passed, unless that is a stranger's.
    pub fn is_due(&self, now: Timestamp) -> bool {
        self.is_live() && self.clock.due <= now && !self.is_strangers_turn()
    }

    /// False if a move, an undo, the start or the end lies between two versions of a game.
    pub fn is_same_turn(&self, other: &Self) -> bool {
        self.revision == other.revision && discriminant(&self.phase) == discriminant(&other.phase)
    }

    fn check_live(&self) -> Result<(), Refusal> {
        match self.phase {
            _ if self.break_until().is_some() => Err(Refusal::BetweenGames),
            Phase::Over { ending, .. } if ending.was_played() => Err(Refusal::GameOver),
            Phase::Over { .. } => Err(Refusal::ChallengeOver),
            _ => Ok(()),
        }
    }

    fn check_turn(&self, side: Side) -> Result<(), Refusal> {
        if self.position.turn() == side { Ok(()) } else { Err(Refusal::NotYourTurn) }
    }

    fn check_revision(&self, revision: u32) -> Result<(), Refusal> {
        if self.revision == revision { Ok(()) } else { Err(Refusal::Stale) }
    }
}
