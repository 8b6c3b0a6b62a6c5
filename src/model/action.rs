//! What a person can do to a game, and the one way in which a game ends.

use super::{
    Ending, Game, OfferKind, Phase, Player, RatingMode, Refusal, Rematch, TimeControl, Timestamp,
    UserId,
};
use crate::engine::Level;
use crate::rules::{Move, Side};

/// A typed command or a click, reduced to its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// A typed column number, meant for the board as it is now.
    Drop(i64),
    /// A clicked move, meant for one revision of the board.
    Play {
        choice: Move,
        revision: u32,
    },
    /// A typed move, once the person has said which challenge it accepts.
    Accept(Move),
    Join,
    Decline,
    Cancel,
    /// Give the empty seat of one's own challenge to the computer.
    SeatComputer,
    Resign,
    /// A clicked offer names the revision that it was meant for; a typed one does not.
    Offer {
        kind: OfferKind,
        revision: Option<u32>,
    },
    Answer {
        kind: OfferKind,
        revision: u32,
        accept: bool,
    },
    Rematch,
    /// Ask to be pinged on one's turn, or no longer to be.
    TogglePings,
    /// End the game with no result. The caller has checked that this is a moderator.
    Stop,
}

impl Game {
    /// Gives the game as it is after `user` has acted, or why they may not.
    pub fn after(&self, user: UserId, action: Action, now: Timestamp) -> Result<Self, Refusal> {
        let mut next = self.next_version();
        match action {
            // A click proves that the board is there, and the rest can wait for it.
            Action::Play { .. } | Action::Offer { revision: Some(_), .. } => {
                next.mark_board_posted(now)
            }
            Action::Drop(_) | Action::Offer { .. } | Action::Resign if self.awaits_board() => {
                return Err(Refusal::BoardComing);
            }
            _ => {}
        }
        next.apply(user, action, now).map(|()| next)
    }

    /// Carries out an action. If it is refused, this game may have been changed.
    fn apply(&mut self, user: UserId, action: Action, now: Timestamp) -> Result<(), Refusal> {
        match action {
            Action::Drop(column) => self.drop_typed(user, column, now),
            Action::Play { choice, revision } => self.play_clicked(user, choice, revision, now),
            Action::Join => self.join(user, now),
            Action::Decline => self.decline(user, now),
            Action::Cancel => self.cancel(user, now),
            Action::SeatComputer => self.seat_computer(user, now),
            Action::Resign => self.resign(user, now),
            Action::Offer { kind, revision } => self.offer(user, kind, revision, now),
            Action::Accept(choice) => self.accept(user, choice, now),
            Action::Answer { kind, revision, accept } => {
                self.answer(user, kind, revision, accept, now)
            }
            Action::Rematch => self.ask_rematch(user, now),
            Action::TogglePings => self.toggle_pings(user),
            Action::Stop => self.stop(user, now),
        }
    }

    /// Gives this game as it is once it has ended for a reason of the lobby's.
    pub fn ended(&self, ending: Ending, now: Timestamp) -> Self {
        let mut next = self.next_version();
        next.finish(ending, now);
        next
    }

    /// Gives a copy to apply one change to, so that a refusal leaves the game untouched.
    pub(super) fn next_version(&self) -> Self {
        Self { version: self.version.wrapping_add(1), ..self.clone() }
    }

    /// Ends the game. Every ending comes through here.
    pub(super) fn finish(&mut self, ending: Ending, at: Timestamp) {
        let rematch = Rematch::Unasked;
        self.phase = Phase::Over { ending, at, rematch };
    }

    /// Seats `user` as Yellow in an open challenge.
    fn join(&mut self, user: UserId, now: Timestamp) -> Result<(), Refusal> {
        self.check_live()?;
        match (self.seats.yellow, self.side_of(user)) {
            (None, None) => self.begin_with(Player::Person(user), now),
            (None, Some(_)) => return Err(Refusal::OwnChallenge),
            (Some(_), None) => return Err(Refusal::SeatTaken),
            (Some(_), Some(_)) => return Err(Refusal::AlreadyStarted),
        }
        Ok(())
    }

    /// Seats the computer as Yellow, at the starter's wish.
    fn seat_computer(&mut self, user: UserId, now: Timestamp) -> Result<(), Refusal> {
        self.check_challenge(user, self.starter())?;
        self.begin_with(Player::Computer(Level::default()), now);
        Ok(())
    }

    /// Turns the challenge into a game against `yellow`.
    fn begin_with(&mut self, yellow: Player, now: Timestamp) {
        self.seats.yellow = Some(yellow);
        self.begin(now);
    }

    /// Turns the challenge into a game, and starts the clock.
    pub(super) fn begin(&mut self, now: Timestamp) {
        if self.computer().is_some() {
            (self.clock.time_control, self.terms.mode, self.terms.unaided) =
                (TimeControl::OneDay, RatingMode::Casual, true);
        }
        self.phase = Phase::playing();
        self.clock.start(now);
    }

    /// Ends the challenge at the wish of the person challenged.
    fn decline(&mut self, user: UserId, now: Timestamp) -> Result<(), Refusal> {
        self.check_challenge(user, self.starter().other())?;
        self.finish(Ending::Declined, now);
        Ok(())
    }

    /// Ends the challenge at its starter's wish.
    fn cancel(&mut self, user: UserId, now: Timestamp) -> Result<(), Refusal> {
        self.check_challenge(user, self.starter())?;
        self.finish(Ending::Cancelled, now);
        Ok(())
    }

    /// Gives the game to the other player. A starter cannot lose a mere challenge, so that just ends.
    fn resign(&mut self, user: UserId, now: Timestamp) -> Result<(), Refusal> {
        let ending = match (self.live_side(user)?, self.is_challenge()) {
            (side, true) if side == self.starter() => Ending::Cancelled,
            (_, true) => return Err(Refusal::NotAccepted),
            (loser, false) => Ending::Resigned { loser },
        };
        self.finish(ending, now);
        Ok(())
    }

    /// Ends the game with no result, unless that would spare the moderator a loss of their own.
    fn stop(&mut self, by: UserId, now: Timestamp) -> Result<(), Refusal> {
        self.check_live()?;
        if self.counts_for_rating() && self.side_of(by).is_some() {
            return Err(Refusal::OwnRatedGame);
        }
        self.finish(Ending::Stopped { by: Some(by) }, now);
        Ok(())
    }

    /// Refuses unless this is still a challenge, with `user` on `side`.
    pub(super) fn check_challenge(&self, user: UserId, side: Side) -> Result<(), Refusal> {
        self.check_live()?;
        match (self.is_challenge(), self.person(side) == Some(user), side == self.starter()) {
            (true, true, _) => Ok(()),
            (false, ..) => Err(Refusal::AlreadyStarted),
            (_, false, true) => Err(Refusal::OnlyStarter),
            (_, false, false) => Err(Refusal::OnlyChallenged),
        }
    }
}
