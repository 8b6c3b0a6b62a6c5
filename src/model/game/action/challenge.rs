//! What can be done with a challenge: accepting, joining, ending it, and making it again.

use crate::model::game::{Ending, Game, Player, Rematch, searches};
use crate::model::{Refusal, Timestamp, UserId};

pub fn accept(game: &mut Game, user: UserId, now: Timestamp) -> Result<(), Refusal> {
    game.participant(user).check_invited()?;
    game.begin_by_consent(now);
    Ok(())
}

pub fn decline(game: &mut Game, user: UserId, now: Timestamp) -> Result<(), Refusal> {
    game.participant(user).check_invited()?;
    game.finish(Ending::Declined, now);
    Ok(())
}

pub fn cancel(game: &mut Game, user: UserId, now: Timestamp) -> Result<(), Refusal> {
    game.participant(user).check_challenger()?;
    game.finish(Ending::Cancelled, now);
    Ok(())
}

pub fn join(game: &mut Game, user: UserId, now: Timestamp) -> Result<(), Refusal> {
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

pub fn search(game: &mut Game, user: UserId, now: Timestamp) -> Result<(), Refusal> {
    game.participant(user).check_own_open()?;
    if game.is_searching() {
        return Err(Refusal::Searching);
    }
    searches::begin(game, game.terms.is_rated(), now);
    Ok(())
}

/// Notes that an expired challenge is being made again, which can be done only once.
pub fn repeat(game: &mut Game, user: UserId) -> Result<(), Refusal> {
    game.participant(user).side()?;
    if !game.phase.can_challenge_again() {
        return Err(Refusal::ChallengedAgain);
    }
    game.phase.set_rematch(Rematch::Agreed);
    Ok(())
}
