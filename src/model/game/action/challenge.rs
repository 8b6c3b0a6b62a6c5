//! What can be done with a challenge: accepting, joining, ending it, and making it again.

use crate::model::game::{Ending, Game, Participant, Player, Rematch, searches};
use crate::model::{Refusal, Timestamp, UserId};

pub struct ChallengeActions<'a> {
    game: &'a mut Game,
    user: UserId,
    now: Timestamp,
}

impl<'a> ChallengeActions<'a> {
    pub fn new(game: &'a mut Game, user: UserId, now: Timestamp) -> Self {
        Self { game, user, now }
    }

    pub fn accept(self) -> Result<(), Refusal> {
        self.caller().check_challenge(Participant::is_invited, Refusal::OnlyChallenged)?;
        self.game.begin_by_consent(self.now);
        Ok(())
    }

    pub fn decline(self) -> Result<(), Refusal> {
        self.caller().check_challenge(Participant::is_invited, Refusal::OnlyChallenged)?;
        self.game.finish(Ending::Declined, self.now);
        Ok(())
    }

    pub fn cancel(self) -> Result<(), Refusal> {
        self.caller().check_challenge(Participant::is_challenger, Refusal::OnlyStarter)?;
        self.game.finish(Ending::Cancelled, self.now);
        Ok(())
    }

    pub fn join(self) -> Result<(), Refusal> {
        let Self { game, user, now } = self;
        game.check_live()?;
        match (game.seats.yellow, game.side_of(user)) {
            (None, None) => game.seats.yellow = Some(Player::Person(user)),
            (None, Some(_)) => return Err(Refusal::OwnChallenge),
            (Some(_), None) => return Err(Refusal::SeatTaken),
            (Some(_), Some(_)) => return Err(Refusal::AlreadyStarted),
        }
        game.begin_by_consent(now);
        Ok(())
    }

    pub fn search(self) -> Result<(), Refusal> {
        self.caller().check_own_open()?;
        if self.game.is_searching() {
            return Err(Refusal::Searching);
        }
        searches::begin(self.game, self.game.terms.is_rated(), self.now);
        Ok(())
    }

    /// Notes that an expired challenge is being made again, which can be done only once.
    pub fn repeat(self) -> Result<(), Refusal> {
        self.caller().side()?;
        if !self.game.phase.can_challenge_again() {
            return Err(Refusal::ChallengedAgain);
        }
        self.game.phase.set_rematch(Rematch::Agreed);
        Ok(())
    }

    fn caller(&self) -> Participant<'_> {
        self.game.participant(self.user)
    }
}
