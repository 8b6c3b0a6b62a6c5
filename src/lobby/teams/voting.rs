//! Casting a vote.

use std::time::Duration;

use crate::engine::Level;
use crate::lobby::{Lobby, fair_play};
use crate::model::{Action, Game, GameId, GameKey, Job, Refusal, Vote};
use crate::runtime::{Caller, RequestError};

/// A turn's first vote is counted at once, and the others this often. Each count edits the board.
const COUNT_EVERY: Duration = Duration::from_secs(1);

/// Stores a move as the caller's vote. As with a move, only a fresh read can refuse it.
pub async fn vote(
    lobby: &Lobby,
    caller: Caller,
    id: GameId,
    action: Action,
) -> Result<Vote, RequestError> {
    caller.check_may_play(lobby.runtime.store()).await?;
    let _before_count = lobby.vote_turns.share(id).await;
    if let Some(game) = lobby.cached(GameKey { channel: caller.place.channel, id }) {
        match cast(lobby, caller, &game, action).await {
            Err(RequestError::Refused(_)) => {}
            cast => return cast,
        }
    }
    caller.check_not_applied(lobby.runtime.store()).await?;
    cast(lobby, caller, &lobby.find(caller, id).await?, action).await
}

async fn cast(
    lobby: &Lobby,
    caller: Caller,
    game: &Game,
    action: Action,
) -> Result<Vote, RequestError> {
    let store = lobby.runtime.store();
    let last = store.last_vote(game.id, caller.user).await?;
    let vote = Vote::new(game, caller.user, action, caller.interaction)?;
    // Anyone may change to a side that has nobody, or the game could not go on.
    if last.is_some_and(|last| last.side() != vote.side())
        && store.has_voters(game.id, vote.side()).await?
    {
        return Err(Refusal::OtherTeam.into());
    }
    if let Some(later) = last.filter(|last| last.turn == vote.turn && last.cast_by > vote.cast_by) {
        return Ok(later);
    }
    if game.seats.computer().is_some_and(Level::is_strong) {
        fair_play::check(&store.live_games_of(caller.user).await?, &game.position)?;
    }
    let wait = game.poll().map_or(Duration::ZERO, |_| COUNT_EVERY);
    let count = Job::CountVotes(game.key()).due(game.place.guild, lobby.runtime.now() + wait);
    Ok(store.save_vote(vote, count).await?.then_some(vote).ok_or(Refusal::VoteTooLate)?)
}
