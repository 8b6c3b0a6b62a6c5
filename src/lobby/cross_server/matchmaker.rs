//! Pairing searches: each as it begins, and then every second as its range of ratings widens.

use crate::lobby::Lobby;
use crate::lobby::commit::WriteContext;
use crate::lobby::plan::Plan;
use crate::model::{Ending, Game, GameKey, Ladder, RATED_DAY, linked, searches};
use crate::runtime::{Runtime, request_deadline};
use crate::store::{Store, StoreError};

/// Pairs a search that has just begun. Its request draws the board, and sends the ping.
pub(in crate::lobby) async fn pair_arrival(lobby: &Lobby, key: GameKey) -> Option<Game> {
    // A fault has been logged, and the search stands.
    pair(lobby, key, true).await.ok()?
}

pub async fn pair_searches(lobby: &Lobby) -> Result<(), StoreError> {
    let keys = lobby.runtime.store().searches(lobby.runtime.shards).await?;
    for key in keys {
        if pair(lobby, key, false).await?.is_some() {
            lobby.redraw(key);
        }
    }
    Ok(())
}

/// Returns the game that this search has become, if it has found an opponent.
async fn pair(lobby: &Lobby, key: GameKey, is_arrival: bool) -> Result<Option<Game>, StoreError> {
    let _turn =
        lobby.runtime.db.wait_in_queue(request_deadline(), lobby.pairing_turn.lock()).await?;
    let store = lobby.runtime.store();
    while let Some(mut games) = plan_pair(lobby, key, store).await? {
        games[0].clock.owes_ping &= !is_arrival;
        let own = games[0].clone();
        let plan = Plan { games: games.into(), ..Plan::default() };
        let ctx = WriteContext::internal(own.place, None);
        if lobby.committer.commit(&ctx, plan, None).await?.is_some() {
            return Ok(Some(own));
        }
    }
    Ok(None)
}

/// Reads a search and its best match, and returns them as linked games.
async fn plan_pair(
    lobby: &Lobby,
    key: GameKey,
    store: Store<'_>,
) -> Result<Option<[Game; 2]>, StoreError> {
    let now = lobby.runtime.now();
    let own = store.game(key).await?;
    let Some(own) = own.filter(|own| own.is_searching() && !own.is_due(now)) else {
        return Ok(None);
    };
    if stop_if_unfit(lobby, &own, store).await? {
        return Ok(None);
    }
    while let Some(other) = store.best_match(&own, lobby.runtime.shards, now).await? {
        if !stop_if_unfit(lobby, &other, store).await? {
            return link(&lobby.runtime, &own, &other, store).await;
        }
    }
    Ok(None)
}

async fn link(
    runtime: &Runtime,
    own: &Game,
    other: &Game,
    store: Store<'_>,
) -> Result<Option<[Game; 2]>, StoreError> {
    let Some(people) = own.seated().zip(other.seated()).next() else { return Ok(None) };
    let now = runtime.now();
    let since = now.minus(RATED_DAY);
    let recent = store.recent_rated_games(Ladder::CROSS_SERVER, people.into(), since).await?;
    let mut games = linked::pair(own, other, now);
    for game in games.iter_mut().flatten() {
        game.terms.apply_daily_limit(recent);
    }
    Ok(games)
}

/// Takes a search out of the queue if it may no longer be paired. Returns whether it did.
async fn stop_if_unfit(lobby: &Lobby, search: &Game, store: Store<'_>) -> Result<bool, StoreError> {
    let settings = lobby.runtime.settings.get_anywhere(search.place.guild, store).await?;
    let stopped = if has_begun_quick_game(search, store).await? {
        search.ended(Ending::Replaced, lobby.runtime.now())
    } else if settings.cross_server_off {
        searches::stopped(search)
    } else {
        return Ok(false);
    };
    update(lobby, stopped).await.map(|()| true)
}

/// Whether the player of a quick search has since begun a quick game, in any way and anywhere.
async fn has_begun_quick_game(search: &Game, store: Store<'_>) -> Result<bool, StoreError> {
    let Some(user) = search.seated().find(|_| search.clock.is_quick()) else {
        return Ok(false);
    };
    let games = store.live_games_of(user).await?;
    let is_newer = |game: &Game| Some(game.clock.began_at) > search.searching_since();
    Ok(games.iter().any(|game| game.clock.is_quick() && !game.is_challenge() && is_newer(game)))
}

/// Tells those who are still waiting how many they could meet now.
pub async fn recount_searches(lobby: &Lobby) -> Result<(), StoreError> {
    let (runtime, now) = (&lobby.runtime, lobby.runtime.now());
    let keys = runtime.store().searches(runtime.shards).await?;
    for game in keys.into_iter().filter_map(|key| lobby.cached(key)) {
        let looking = runtime.store().count_looking(&game, runtime.shards, now).await?;
        if let Some(recounted) = searches::recounted(&game, looking, now) {
            update(lobby, recounted).await?;
        }
    }
    Ok(())
}

/// Commits a search and has it redrawn. On a conflict it does nothing.
async fn update(lobby: &Lobby, game: Game) -> Result<(), StoreError> {
    let (key, place) = (game.key(), game.place);
    let ctx = WriteContext::internal(place, None);
    let committed = lobby.committer.commit(&ctx, Plan::single(game), None).await?;
    if committed.is_some() && lobby.runtime.shards.carries(place.guild) {
        lobby.redraw(key);
    }
    Ok(())
}
