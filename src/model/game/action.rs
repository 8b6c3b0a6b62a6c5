//! What a person can do to a game, and the one way in which a game ends.

use super::{Ending, Game, OfferKind, Phase, Player, Rematch};
use crate::engine::Level;
use crate::model::{Refusal, Timestamp, UserId};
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
                next.mark_board_posted(now);
            }
            Action::Drop(_) | Action::Offer { .. } | Action::Resign if self.awaits_board() => {
                return Err(Refusal::BoardComing);
            }
            _ => {}
        }
        next.apply(user, action, now)?;
        Ok(next)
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
        let ending = match self.live_side(user)? {
            loser if !self.is_challenge() => Ending::Resigned { loser },
            side if side == self.starter() => Ending::Cancelled,
            _ => return Err(Refusal::NotAccepted),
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
        if !self.is_challenge() {
            return Err(Refusal::AlreadyStarted);
        }
        if self.person(side) == Some(user) {
            return Ok(());
        }
        Err(if side == self.starter() { Refusal::OnlyStarter } else { Refusal::OnlyChallenged })
    }

    /// Notes that `user` wants a rematch. The computer always does.
    fn ask_rematch(&mut self, user: UserId, now: Timestamp) -> Result<(), Refusal> {
        let side = self.side_of(user).ok_or(Refusal::NotYourGame)?;
        let next = match self.rematch_state().ok_or(Refusal::UnknownButton)? {
            Rematch::Agreed => return Err(Refusal::RematchStarted),
            state if self.computer().is_some() || state.awaits(side, now) => Rematch::Agreed,
            _ => Rematch::Wanted { by: side, at: now },
        };
        if let Phase::Over { rematch, .. } = &mut self.phase {
            *rematch = next;
        }
        Ok(())
    }

    /// Refuses unless `user` may have a hint now.
    pub fn check_hint(&self, user: UserId) -> Result<(), Refusal> {
        let side = self.playing_side(user)?;
        self.computer().ok_or(Refusal::HintAgainstPerson)?;
        self.check_turn(side)
    }

    /// Gives the side of `user` in a game that has been accepted and has not ended.
    pub fn playing_side(&self, user: UserId) -> Result<Side, Refusal> {
        let side = self.live_side(user)?;
        if self.is_challenge() {
            return Err(Refusal::NotAccepted);
        }
        Ok(side)
    }

    /// Gives the side of `user` in a challenge or game that has not ended.
    pub(super) fn live_side(&self, user: UserId) -> Result<Side, Refusal> {
        self.check_live()?;
        self.side_of(user).ok_or(match self.seats.yellow {
            None => Refusal::JoinFirst,
            Some(_) => Refusal::NotYourGame,
        })
    }

    /// Refuses once the game has ended.
    pub(super) fn check_live(&self) -> Result<(), Refusal> {
        match self.phase {
            Phase::Over { ending, .. } if ending.was_played() => Err(Refusal::GameOver),
            Phase::Over { .. } => Err(Refusal::ChallengeOver),
            _ => Ok(()),
        }
    }

    /// Refuses unless `side` is to move.
    pub(super) fn check_turn(&self, side: Side) -> Result<(), Refusal> {
        if self.position.turn() == side {
            return Ok(());
        }
        if self.is_challenge() && side != self.starter() {
            return Err(Refusal::StarterMovesFirst);
        }
        Err(Refusal::NotYourTurn)
    }
}
