//! What a search, or a rematch against a stranger, needs before it is committed.

use crate::lobby::channel::ChannelGames;
use crate::lobby::plan::Plan;
use crate::model::{
    Game, Ladder, PlayerRating, RATED_DAY, Refusal, Search, UserId, linked, searches,
};
use crate::runtime::{Caller, RequestError, Runtime};
use crate::store::Store;

/// Completes a plan that takes a seat. One within a server needs nothing.
pub(in crate::lobby) async fn complete_plan(
    runtime: &Runtime,
    plan: &mut Plan,
    caller: Caller,
    store: Store<'_>,
) -> Result<(), RequestError> {
    match plan.games.first_mut() {
        Some(game) if game.is_searching() => {
            caller.may_search?;
            let search = new_search(runtime, store, game, caller.user).await?;
            game.terms.set_search(search);
            Ok(())
        }
        Some(game) if game.link().is_some() => add_rematch(runtime, plan, caller.user, store).await,
        _ => Ok(()),
    }
}

/// Refuses someone who has lately missed their first moves.
async fn new_search(
    runtime: &Runtime,
    store: Store<'_>,
    game: &Game,
    user: UserId,
) -> Result<Search, RequestError> {
    let games = store.last_linked_games(user).await?;
    if let Some(until) = searches::barred_until(&games).filter(|&until| runtime.now() < until) {
        return Err(Refusal::MissedFirstMoves(until).into());
    }
    let (ladder, now) = (Ladder::CROSS_SERVER, runtime.now());
    store.restore_exclusions(user).await?;
    let stored = store.ratings(ladder, [user; 2]).await?.pop();
    let own = stored.unwrap_or_else(|| PlayerRating::new(ladder, user, now));
    Ok(Search {
        rating: own.rating.shown(now),
        extra_reds: store.extra_reds(user).await?,
        looking: store.count_looking(game, runtime.shards, now).await?,
        counted_at: now,
    })
}

/// Adds the stranger's half of a rematch. The plan begins with the caller's half, and has the
/// game before it too.
async fn add_rematch(
    runtime: &Runtime,
    plan: &mut Plan,
    user: UserId,
    store: Store<'_>,
) -> Result<(), RequestError> {
    let before = plan.games.iter().rfind(|game| game.link().is_some()).ok_or(Refusal::NoRematch)?;
    let linked = store.linked_game(before).await?;
    let (stranger, linked) = linked
        .and_then(|game| Some((game.person(game.seats.stranger()?.other())?, game)))
        .ok_or(Refusal::StrangerUnavailable)?;
    if store.has_block([user, stranger]).await? {
        return Err(Refusal::StrangerUnavailable.into());
    }
    let since = runtime.now().minus(RATED_DAY);
    let own = plan.games.first_mut().ok_or(Refusal::NoRematch)?;
    own.terms.apply_daily_limit(
        store.recent_rated_games(Ladder::CROSS_SERVER, [user, stranger], since).await?,
    );
    let theirs = linked::rematch(&linked, own).ok_or(Refusal::NoRematch)?;
    seat_stranger(runtime, plan, theirs, stranger, store).await
}

/// Holds the stranger's new game to the rules of its own channel.
async fn seat_stranger(
    runtime: &Runtime,
    plan: &mut Plan,
    game: Game,
    stranger: UserId,
    store: Store<'_>,
) -> Result<(), RequestError> {
    let now = runtime.now();
    let (version, games) = store.channel(game.place.channel, &[]).await?;
    let mut channel = ChannelGames::new(game.place.guild);
    channel.merge(&[], games, now);
    let settings = runtime.settings.get_anywhere(game.place.guild, store).await?;
    let seated = Plan::start(&channel, game, stranger, settings.max_games, now).ok();
    let seated = seated.filter(|_| !settings.cross_server_off);
    plan.games.extend(seated.ok_or(Refusal::StrangerUnavailable)?.games);
    plan.linked_channel = Some(version);
    Ok(())
}
