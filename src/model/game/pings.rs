//! A game's pings: who wants them, when a warning is due, and the messages to delete after a move.

use super::{Game, Phase, Rematch};
use crate::model::{MessageId, PingLevel, Refusal, TimeControl, Timestamp, UserId};
use crate::rules::Side;

/// A ping that has been sent, or given up.
#[derive(Clone, Copy)]
pub struct SentPing {
    side: Side,
    /// From this revision on, the player has moved and the ping is out of date.
    outdated_at: u32,
    is_warning: bool,
    message: Option<MessageId>,
}

impl SentPing {
    /// `game` is as it was when the ping was written.
    pub fn new(game: &Game, side: Side, is_warning: bool, message: Option<MessageId>) -> Self {
        let moves = if game.position.turn() == side { 1 } else { 2 };
        Self { side, outdated_at: game.revision.saturating_add(moves), is_warning, message }
    }
}

impl Game {
    /// True if `user` is a player who has not turned all pings off.
    pub fn may_ping(&self, user: UserId) -> bool {
        self.side_of(user).is_some_and(|side| self.appearance.prefs[side].pings != PingLevel::Never)
    }

    /// True if the players may ask to be pinged on their turn.
    pub fn offers_pings(&self) -> bool {
        self.clock.time_control == TimeControl::OneDay && self.seats.computer().is_none()
    }

    /// True if a job is to ping a player now. The ping waits for a board to link to.
    pub fn owes_ping(&self) -> bool {
        self.clock.owes_ping && self.can_be_pinged_for() && self.message.is_some()
    }

    pub fn stranger_wants_rematch(&self) -> bool {
        matches!(self.rematch_state(), Some(Rematch::Wanted { by, .. }) if self.seats.stranger() == Some(by))
    }

    fn can_be_pinged_for(&self) -> bool {
        self.is_live() || self.stranger_wants_rematch()
    }

    /// When the next ping is due that no request will send.
    pub fn ping_due_at(&self) -> Option<Timestamp> {
        if self.owes_ping() { Some(self.clock.adjusted_at) } else { self.warning_at() }
    }

    /// When to warn the player to move that their time is nearly up, if that is still to be done.
    /// A first move that has only a minute gets no warning, since its board has just pinged.
    pub fn warning_at(&self) -> Option<Timestamp> {
        let is_timed = matches!(self.phase, Phase::Playing(_))
            && self.seats.computer().is_none()
            && !self.awaits_board()
            && self.time_withheld().is_zero();
        let player = self.person(self.position.turn())?;
        let is_wanted = is_timed && !self.clock.warned && self.may_ping(player);
        Some(self.clock.due.minus(self.clock.time_control.warning()?)).filter(|_| is_wanted)
    }

    /// Returns the game with a ping noted. Refuses if its player has moved or been pinged since.
    pub fn with_ping(&self, ping: SentPing) -> Result<Self, Refusal> {
        let noted = self.clock.ping_messages[ping.side];
        let is_overtaken = ping.message.is_some() && ping.message < noted;
        if !self.can_be_pinged_for() || self.revision >= ping.outdated_at || is_overtaken {
            return Err(Refusal::Stale);
        }
        let mut next = self.next_version();
        next.clock.warned |= ping.is_warning;
        next.clock.owes_ping = false;
        let message = &mut next.clock.ping_messages[ping.side];
        *message = ping.message.or(*message);
        Ok(next)
    }

    /// Returns the game with a ping owed to `user`. Refuses unless it is their turn.
    pub fn owing_ping(&self, user: UserId) -> Result<Self, Refusal> {
        if !self.is_live() || self.person(self.position.turn()) != Some(user) {
            return Err(Refusal::Stale);
        }
        Ok(self.changed(|next| next.clock.owes_ping = true))
    }

    /// Turns a player's turn pings on or off.
    pub(super) fn set_pings(&mut self, user: UserId, on: bool) -> Result<(), Refusal> {
        let side = self.participant(user).playing_side()?;
        if !self.offers_pings() {
            return Err(Refusal::UnknownButton);
        }
        self.clock.pings[side] = on;
        Ok(())
    }
}
