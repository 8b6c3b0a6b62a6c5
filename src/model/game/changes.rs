//! The life of a game: how it is made, begins, changes and ends.

use std::time::Duration;

use super::action::{MovePlayer, Rematcher};
use super::{
    Action, Appearance, Clock, Ending, Game, GameSetup, GameTerms, Offers, Opening, Phase,
    RatingMode, Rematch, Teams, TurnEvent,
};
use crate::model::{GameId, PingLevel, Place, Prefs, Refusal, TimeControl, Timestamp, UserId};
use crate::rules::{BySide, Move, Position, Side};

/// Each of these returns a new game, so that a refusal or a failed commit leaves the old one as it was.
impl Game {
    /// Creates a challenge, or starts the game at once if the computer or a team has a seat.
    pub fn new(place: Place, id: GameId, setup: GameSetup, now: Timestamp) -> Self {
        let mut game = Self {
            id,
            place,
            seats: setup.seats,
            position: Position::new(setup.variant),
            phase: Phase::Challenge { since: now },
            clock: Clock::for_challenge(setup.time_control, now),
            terms: GameTerms::new(setup),
            appearance: Appearance { language: setup.language, ..Appearance::default() },
            teams: Teams::of(setup.seats),
            revision: 0,
            version: 0,
            message: None,
        };
        game.set_rated(setup.rated);
        if game.seats.computer().is_some() || game.has_team() {
            game.begin(now);
        }
        game
    }

    /// Returns the game after `user`'s action, or why it is refused.
    pub fn after(&self, user: UserId, action: Action, now: Timestamp) -> Result<Self, Refusal> {
        let mut next = self.next_version();
        match action {
            // A click proves that the board was posted. A typed action must wait until it is.
            Action::Play { .. } | Action::Offer { revision: Some(_), .. } => {
                next.mark_board_posted(now);
            }
            Action::Drop(_) | Action::Offer { .. } | Action::Resign if self.awaits_board() => {
                return Err(Refusal::BoardComing);
            }
            _ => {}
        }
        action.apply(&mut next, user, now)?;
        if action.touches() || self.is_live() && !next.is_live() {
            next.touch(user, now);
        }
        Ok(next)
    }

    /// Returns the game after the computer's move. Refuses a move computed for an older revision.
    pub fn after_computer(
        &self,
        choice: Move,
        revision: u32,
        now: Timestamp,
    ) -> Result<Self, Refusal> {
        self.check_live()?;
        self.check_revision(revision)?;
        let mut next = self.next_version();
        MovePlayer::new(&mut next, now).play(self.position.turn(), choice)?;
        // The person's turn comes at once, so what they last did is still the latest event.
        if next.is_live() {
            next.phase = self.phase;
        }
        Ok(next)
    }

    pub fn with_downtime(&self, downtime: Duration, now: Timestamp) -> Self {
        self.changed(|next| next.clock.add_downtime(downtime, now))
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
        if self.scoring().has_stakes() && !downtime.is_zero() {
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
            _ if self.seats.computer().is_some() || self.is_teams_turn() => Ending::Abandoned,
            _ if both_moved => Ending::OutOfTime { loser: late },
            _ => Ending::Unstarted { absent: late },
        }
    }

    /// Extends the break after this game by `downtime`, and ends the match if time is still up.
    pub fn at_end_of_break(&self, downtime: Duration, now: Timestamp) -> Self {
        let mut next = self.with_downtime(downtime, now);
        if next.break_until().is_some_and(|until| until <= now) {
            next.terms.lapse_match(now);
        }
        next
    }

    pub fn with_rematch_lapsed(&self) -> Self {
        self.changed(|next| {
            next.phase.set_rematch(Rematch::Lapsed);
            next.clock.ping_messages = BySide::default();
        })
    }

    pub fn with_match_ended(&self, now: Timestamp) -> Self {
        self.changed(|next| next.terms.lapse_match(now))
    }

    /// Returns the game ended for a reason other than a player's action or a timeout.
    pub fn ended(&self, ending: Ending, now: Timestamp) -> Self {
        self.changed(|next| next.finish(ending, now))
    }

    /// Gives up the game, if it is live, and its match, for a player who will not be back.
    pub fn left_by(&self, user: UserId, now: Timestamp) -> Self {
        let mut next = self.next_version();
        if self.is_live() {
            next.finish(self.participant(user).ending_if_left(), now);
        }
        // A refusal means that no match is left to give up.
        let _ = Rematcher::new(&mut next, user, now).and_then(Rematcher::concede);
        next
    }

    /// Returns the game marked as having had help, so a win over the computer will not count.
    pub fn with_help(&self) -> Self {
        self.changed(|next| next.terms.unaided = false)
    }

    pub(super) fn changed(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut next = self.next_version();
        change(&mut next);
        next
    }

    pub(super) fn next_version(&self) -> Self {
        Self { version: self.version.wrapping_add(1), ..self.clone() }
    }
}

/// These change a game in place, before it is committed.
impl Game {
    /// Turns the challenge into a game, and starts the clock.
    pub(in crate::model) fn begin(&mut self, now: Timestamp) {
        if self.seats.computer().is_some() && !self.has_team() {
            self.clock.time_control = TimeControl::OneDay;
        }
        if self.seats.computer().is_some() {
            self.terms.mode = RatingMode::Casual;
            self.terms.unaided = true;
        }
        self.terms.end_search();
        self.deal_opening(self.id.0, now);
        self.phase = Phase::playing();
        self.clock.began_at = now;
        self.clock.start(now);
        self.extend_first_move(now);
        self.extend_teams_turn(now);
    }

    /// Deals a balanced opening, if the game is to have one and has none yet.
    pub(in crate::model) fn deal_opening(&mut self, id: u64, now: Timestamp) {
        if let Some(opening) = self.terms.opening.as_mut().filter(|opening| opening.dealt == 0) {
            self.position = opening.deal(id, now);
        }
    }

    /// Begins a game that someone has just accepted, joined or agreed to.
    pub fn begin_by_consent(&mut self, now: Timestamp) {
        self.begin(now);
        self.phase = Phase::Playing(Offers::after(TurnEvent::Began));
    }

    /// Ends the game. Every ending comes through here.
    pub(super) fn finish(&mut self, ending: Ending, at: Timestamp) {
        let ending = match (ending, self.seats.stranger()) {
            // Otherwise whoever is losing could escape through their own server.
            (Ending::ChannelDeleted | Ending::Stopped { .. }, Some(stranger)) => {
                Ending::Resigned { loser: stranger.other() }
            }
            _ => ending,
        };
        self.phase = Phase::Over { ending, at, rematch: Rematch::Unasked };
        self.clock.ping_messages = BySide::default();
        self.appearance.starter_language = None;
        self.set_poll(None);
        if self.break_until().is_some() {
            self.clock.start_break(at);
        }
    }

    /// One player can start a match's next game alone, so the other gets more than 30 seconds to
    /// come back.
    pub(super) fn extend_first_move(&mut self, now: Timestamp) {
        let is_short = self.clock.time_control == TimeControl::ThirtySeconds;
        if self.terms.continues_match() && is_short && self.own_moves() < 2 {
            self.clock.due = now + TimeControl::FiveMinutes.allowance();
        }
    }

    /// Begins from the moves that another game was dealt.
    pub(super) fn take_opening(&mut self, other: &Self, is_repeat: bool) {
        self.position = other.position.up_to(other.terms.dealt());
        self.terms.opening = other.terms.opening.map(|opening| Opening { is_repeat, ..opening });
    }

    /// A game that cannot be rated is casual either way.
    pub(super) fn set_rated(&mut self, rated: bool) {
        let is_rated = rated && self.scoring().can_be_rated();
        self.terms.mode = if is_rated { RatingMode::Rated } else { RatingMode::Casual };
    }

    /// Stores a player's preferences. Changing the ping level also resets their turn pings in this game.
    pub fn set_prefs(&mut self, side: Side, prefs: Prefs) {
        if std::mem::replace(&mut self.appearance.prefs[side], prefs).pings != prefs.pings {
            self.clock.pings[side] = prefs.pings == PingLevel::Turns && self.offers_pings();
        }
    }

    /// Makes this the game that `user`'s typed moves go to.
    pub fn touch(&mut self, user: UserId, now: Timestamp) {
        if let Some(side) = self.side_of(user) {
            self.clock.touched_at[side] = now;
        }
    }
}
