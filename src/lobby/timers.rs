//! Warning players, ending games on time, retrying failed writes, and evicting ended games from memory.

use std::time::Duration;

use futures_util::{StreamExt, stream};

use super::Lobby;
use super::channel::{ChannelGames, PendingWrite};
use super::commit::WriteContext;
use super::events::LobbyEvent;
use super::plan::Plan;
use crate::model::{ChannelId, GameId, GameKey, Job, Place, Timestamp};
use crate::runtime::Runtime;
use crate::store::StoreError;

/// So few channels' timers run at once that the store stays free for players.
const CONCURRENCY: usize = 4;

const RETRY_AFTER: Duration = Duration::from_secs(3);

/// How soon to look again at a game that is overdue, but whose board is owed.
const RECHECK_PAUSED_AFTER: Duration = Duration::from_secs(1);

pub async fn run_due_timers(lobby: &Lobby) {
    let shards = lobby.runtime.shards.ids();
    let due = shards.flat_map(|shard| std::iter::from_fn(move || pop_due(&lobby.runtime, shard)));
    let run = |(channel, moment)| run_due(lobby, channel, moment);
    stream::iter(due).for_each_concurrent(CONCURRENCY, run).await;
}

/// A deadline counts only once the shard is known to have been up after it, since any move sent
/// in time has then arrived. Returns a channel, and how far that is known.
fn pop_due(runtime: &Runtime, shard: u32) -> Option<(ChannelId, Timestamp)> {
    let moment = runtime.uptime.confirmed_until(shard)?;
    Some((runtime.deadlines.pop_due(shard, moment)?, moment))
}

/// Does what was due in a channel by `moment`.
pub(super) async fn run_due(lobby: &Lobby, id: ChannelId, moment: Timestamp) {
    let place = Place { guild: lobby.live.read(id, |channel| channel.guild), channel: id };
    ask_for_pings(lobby, place, moment).await;
    if !lobby.live.update(place, |channel| begin(lobby, channel, moment)) {
        // Evicting many channels in a row would otherwise never yield.
        return tokio::task::consume_budget().await;
    }
    let result = refresh_and_retry(lobby, place, moment).await;
    lobby.live.update(place, |channel| match result {
        Ok(()) => {
            channel.timers_paused_until = Timestamp::default();
            lobby.live.events.send_all(channel.awaiting_computer().map(LobbyEvent::GameChanged));
        }
        Err(_) => channel.reload_by(moment),
    });
}

async fn ask_for_pings(lobby: &Lobby, place: Place, moment: Timestamp) {
    let job = |game| Job::SendPing(game).due(place.guild, moment);
    let jobs: Vec<_> =
        lobby.live.update(place, |games| games.take_due_pings(moment).map(job).collect());
    // A fault has been logged, and a ping that has not been sent comes due again.
    let _ = lobby.runtime.store().ask(&jobs).await;
}

/// Evicts ended games. Returns true if there is also work for the store.
fn begin(lobby: &Lobby, channel: &mut ChannelGames, moment: Timestamp) -> bool {
    lobby.live.events.send_all(channel.evict(moment).into_iter().map(LobbyEvent::GameEvicted));
    let needs_store = channel.reload_at.take_if(|at| *at <= moment).is_some()
        || !channel.pending_writes.is_empty()
        || channel.needs_reload
        || lobby.live.overdue(channel, moment).next().is_some();
    if needs_store {
        channel.timers_paused_until = lobby.runtime.now() + RETRY_AFTER;
    } else if !channel.is_up_to_date(moment) {
        channel.timers_paused_until = lobby.runtime.now() + RECHECK_PAUSED_AFTER;
    }
    needs_store
}

async fn refresh_and_retry(
    lobby: &Lobby,
    place: Place,
    moment: Timestamp,
) -> Result<(), StoreError> {
    lobby.committer.refresh(&WriteContext::internal(place, None), moment).await?;
    for write in lobby.live.read(place.channel, |channel| channel.pending_writes.clone()) {
        match write {
            PendingWrite::Stalled(id, _) => resume(lobby, place, id).await?,
            PendingWrite::Message(id) => save_message(lobby, place, id).await?,
        }
    }
    Ok(())
}

/// Commits a stalled game with the lost time given back, and has it redrawn. This also raises
/// its version, so that the commit which was given up on cannot land later.
async fn resume(lobby: &Lobby, place: Place, id: GameId) -> Result<(), StoreError> {
    let now = lobby.runtime.now();
    let next = lobby.live.read(place.channel, |channel| {
        let game = channel.game(id).filter(|game| game.has_deadline())?;
        Some(game.with_downtime(lobby.live.downtime(channel, game, now), now))
    });
    let ctx = WriteContext::internal(place, None);
    if let Some(next) = next
        && lobby.committer.commit(&ctx, Plan::single(next), None).await?.is_none()
    {
        lobby.live.update(place, |channel| channel.reload_by(now));
        return Ok(());
    }
    lobby.live.update(place, |channel| channel.unstall(id));
    lobby.redraw(GameKey { channel: place.channel, id });
    Ok(())
}

async fn save_message(lobby: &Lobby, place: Place, id: GameId) -> Result<(), StoreError> {
    let saved = lobby.live.read(place.channel, |channel| channel.game(id)?.message);
    if let Some(saved) = saved {
        lobby.runtime.store().set_message(id, saved).await?;
    }
    lobby.live.update(place, |channel| channel.message_saved(id, saved, lobby.runtime.now()));
    Ok(())
}
