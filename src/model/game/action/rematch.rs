//! What can be done after a game: asking for a rematch, and going on with its match or conceding it.

use crate::model::game::{Game, MatchState, Rematch};
use crate::model::{Refusal, Timestamp, UserId};
use crate::rules::{BySide, Side};

/// One of a game's players, both of whom are still there.
pub struct Rematcher<'a> {
    game: &'a mut Game,
    side: Side,
    now: Timestamp,
}

impl<'a> Rematcher<'a> {
    pub fn new(game: &'a mut Game, user: UserId, now: Timestamp) -> Result<Self, Refusal> {
        let side = game.participant(user).side()?;
        if game.seats.has_deleted_player() {
            return Err(Refusal::OpponentDeleted);
        }
        Ok(Self { game, side, now })
    }

    /// Records that the player wants a rematch. The computer always agrees.
    pub fn ask(self) -> Result<(), Refusal> {
        let Self { game, side, now } = self;
        let next = match game.rematch_state().ok_or(Refusal::NoRematch)? {
            Rematch::Agreed => return Err(Refusal::RematchStarted),
            state if game.seats.computer().is_some() || state.awaits(side, now) => Rematch::Agreed,
            _ => Rematch::Wanted { by: side, at: now },
        };
        game.phase.set_rematch(next);
        game.clock.ping_messages = BySide::default();
        Ok(())
    }

    /// One press starts a match's next game. One that comes too late ends the match.
    pub fn start_next_game(self) -> Result<(), Refusal> {
        let until = self.check_break()?;
        let Self { game, now, .. } = self;
        if now > until {
            game.terms.lapse_match(now);
        } else {
            game.phase.set_rematch(Rematch::Agreed);
        }
        Ok(())
    }

    pub fn concede(self) -> Result<(), Refusal> {
        self.check_break()?;
        let Self { game, side, now } = self;
        game.terms.in_match = game.terms.in_match.map(|this| this.conceded(side, now));
        Ok(())
    }

    /// Refuses unless the match waits for its next game, and returns until when it waits.
    fn check_break(&self) -> Result<Timestamp, Refusal> {
        if !self.game.match_state().is_some_and(MatchState::goes_on) {
            return Err(Refusal::MatchOver);
        }
        self.game.break_until().ok_or(Refusal::NextGameStarted)
    }
}
