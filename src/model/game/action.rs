//! What a person can do to a game, and the checks that decide whether they may.

use super::{Ending, Game, OfferKind, Phase, Rematch};
use crate::model::{Refusal, Timestamp, UserId};
use crate::rules::{Move, Side};

/// A typed command or a click, after parsing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// A typed column number, which applies to the current board.
    Drop(i64),
    /// A clicked move, which applies only to this revision of the board.
    Play {
        choice: Move,
        revision: u32,
    },
    /// Answer that this is the game meant, which changes nothing else.
    Pick,
    Accept,
    Join,
    Decline,
    Cancel,
    /// Have one's own open challenge look for an opponent in every server.
    Search,
    Resign,
    /// Give up a match between two of its games.
    Concede,
    /// `revision` is set for a click and `None` for a typed command.
    Offer {
        kind: OfferKind,
        revision: Option<u32>,
    },
    Answer {
        kind: OfferKind,
        revision: u32,
        accept: bool,
    },
    /// Take back one's own offer.
    Withdraw {
        revision: u32,
    },
    Rematch,
    /// Start the next game of a match.
    NextGame,
    /// Make an expired challenge again.
    ChallengeAgain,
    /// Turn one's own turn pings on or off.
    Pings(bool),
    /// End the game for its players. The caller has checked that this is a moderator.
    Stop,
}

impl Action {
    /// Whether it counts as touching its game, which decides where the player's typed moves go.
    fn touches(self) -> bool {
        use Action::{Accept, Concede, Drop, Join, Pick, Play, Search};
        matches!(self, Drop(_) | Play { .. } | Pick | Accept | Join | Search | Concede)
    }
}

impl Game {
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
        next.apply(user, action, now)?;
        if action.touches() || self.is_live() && !next.is_live() {
            next.touch(user, now);
        }
        Ok(next)
    }

    /// Applies an action in place. A refusal may leave the game half changed.
    fn apply(&mut self, user: UserId, action: Action, now: Timestamp) -> Result<(), Refusal> {
        match action {
            Action::Drop(column) => self.play(self.live_side(user)?, self.column(column)?, now),
            Action::Play { choice, revision } => self.play_clicked(user, choice, revision, now),
            Action::Join => self.join(user, now),
            Action::Decline => self.decline(user, now),
            Action::Cancel => self.cancel(user, now),
            Action::Search => self.ask_search(user, now),
            Action::Resign => self.resign(user, now),
            Action::Offer { kind, revision } => self.offer(user, kind, revision, now),
            Action::Accept => self.accept(user, now),
            Action::Pick => self.side_of(user).map(drop).ok_or(Refusal::NotYourGame),
            Action::Concede => self.concede(user, now),
            Action::Withdraw { revision } => self.withdraw(user, revision),
            Action::ChallengeAgain => self.ask_again(user),
            Action::Answer { kind, revision, accept } => {
                self.answer(user, kind, revision, accept, now)
            }
            Action::Rematch => self.ask_rematch(user, now),
            Action::NextGame => self.ask_next_game(user, now),
            Action::Pings(on) => self.set_pings(user, on),
            Action::Stop => self.stop(user, now),
        }
    }

    fn resign(&mut self, user: UserId, now: Timestamp) -> Result<(), Refusal> {
        self.finish(Ending::Resigned { loser: self.playing_side(user)? }, now);
        Ok(())
    }

    /// A moderator may not use this to escape their own loss.
    fn stop(&mut self, by: UserId, now: Timestamp) -> Result<(), Refusal> {
        self.check_live()?;
        if self.has_stakes() && self.side_of(by).is_some() {
            return Err(Refusal::OwnGameWithStakes);
        }
        self.finish(Ending::Stopped { by: Some(by) }, now);
        Ok(())
    }

    /// Records that `user` wants a rematch. The computer always agrees.
    fn ask_rematch(&mut self, user: UserId, now: Timestamp) -> Result<(), Refusal> {
        let side = self.side_to_play_again(user)?;
        let next = match self.rematch_state().ok_or(Refusal::NoRematch)? {
            Rematch::Agreed => return Err(Refusal::RematchStarted),
            state if self.computer().is_some() || state.awaits(side, now) => Rematch::Agreed,
            _ => Rematch::Wanted { by: side, at: now },
        };
        self.set_rematch(next);
        Ok(())
    }

    /// The side of someone who asks for another game. Both players must still be there.
    pub(super) fn side_to_play_again(&self, user: UserId) -> Result<Side, Refusal> {
        let side = self.side_of(user).ok_or(Refusal::NotYourGame)?;
        if self.has_deleted_player() {
            return Err(Refusal::OpponentDeleted);
        }
        Ok(side)
    }

    pub(super) fn set_rematch(&mut self, state: Rematch) {
        if let Phase::Over { rematch, .. } = &mut self.phase {
            *rematch = state;
        }
    }

    /// A hint is allowed only against the computer, on one's own turn.
    pub fn check_hint(&self, user: UserId) -> Result<(), Refusal> {
        let side = self.playing_side(user)?;
        if self.computer().is_none() {
            return Err(Refusal::HintAgainstPerson);
        }
        self.check_turn(side)
    }

    /// Returns the side of `user` in a game that has been accepted and has not ended.
    pub fn playing_side(&self, user: UserId) -> Result<Side, Refusal> {
        let side = self.live_side(user)?;
        if self.is_challenge() {
            return Err(Refusal::NotAccepted);
        }
        Ok(side)
    }

    /// Returns the side of `user` in a challenge or game that has not ended.
    pub(super) fn live_side(&self, user: UserId) -> Result<Side, Refusal> {
        self.check_live()?;
        self.side_of(user).ok_or(match self.seats.yellow {
            None => Refusal::JoinFirst,
            Some(_) => Refusal::NotYourGame,
        })
    }

    pub(super) fn check_live(&self) -> Result<(), Refusal> {
        match self.phase {
            _ if self.break_until().is_some() => Err(Refusal::BetweenGames),
            Phase::Over { ending, .. } if ending.was_played() => Err(Refusal::GameOver),
            Phase::Over { .. } => Err(Refusal::ChallengeOver),
            _ => Ok(()),
        }
    }

    pub(super) fn check_turn(&self, side: Side) -> Result<(), Refusal> {
        if self.position.turn() != side {
            return Err(Refusal::NotYourTurn);
        }
        Ok(())
    }
}
