//! Loading the live games at the start, and again when another process may have changed them.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

use super::Lobby;
use super::events::LobbyEvent;
use super::live::LiveGames;
use crate::model::{DueJob, Game, Job, Timestamp};
use crate::runtime::Runtime;
use crate::store::{Store, StoreError};

/// How long uptime is stored. Any older time counts as downtime.
pub const UPTIME_KEPT: Duration = Duration::from_hours(30 * 24);

/// How long after its stored uptime ends another process may still have changed a game.
const OTHER_PROCESS_LAG: Duration = Duration::from_secs(8);

const RELOAD_TIMEOUT: Duration = Duration::from_mins(1);

/// No board waits longer than this for its next try.
const MAX_WAIT: Duration = Duration::from_hours(1);

pub struct Loader {
    runtime: Runtime,
    live: Arc<LiveGames>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    loaded_at: Timestamp,
    /// When another process last served these shards, until its last boards have been redrawn.
    other_process_ended: Option<Timestamp>,
    /// The rows of `erasures` that have been acted on.
    erasures: HashSet<i64>,
}

impl Loader {
    /// Loads the lobby's games, and returns the loader that keeps them current.
    pub async fn load(lobby: &Lobby) -> Result<Self, StoreError> {
        let Lobby { runtime, live, .. } = lobby;
        let loader = Self { runtime: runtime.clone(), live: live.clone(), state: Mutex::default() };
        let store = runtime.db.without_deadline();
        loader.load_all(store).await?;
        loader.load_owed_boards(store).await?;
        loader.owe_last_boards(store).await?;
        Ok(loader)
    }

    /// Invalidates the channels in which another process has deleted someone's data.
    pub async fn apply_erasures(&self, store: Store<'_>) -> Result<(), StoreError> {
        let rows = store.erasures(self.runtime.shards).await?;
        let ids = rows.iter().map(|(id, _)| *id).collect();
        let known = std::mem::replace(&mut self.state.lock().erasures, ids);
        for (_, place) in rows.into_iter().filter(|(id, _)| !known.contains(id)) {
            self.live.invalidate(place);
        }
        Ok(())
    }

    /// Reloads everything while another process serves these shards too. Once it has gone, this
    /// redraws the boards of its last seconds, which it may have committed and never drawn.
    pub async fn follow_other_process(&self, store: Store<'_>) -> Result<(), StoreError> {
        let since = self.state.lock().loaded_at.minus(OTHER_PROCESS_LAG);
        let spans = store.spans_after(since).await?;
        let store = self.runtime.db.until(Instant::now() + RELOAD_TIMEOUT);
        if self.runtime.uptime.merge(spans, self.runtime.now().minus(UPTIME_KEPT)).is_some() {
            self.live.events.send(LobbyEvent::OtherProcessSeen);
            return self.load_all(store).await;
        }
        self.take_over(store).await
    }

    /// Takes on the boards that another process has left undrawn, if one has just ended.
    async fn take_over(&self, store: Store<'_>) -> Result<(), StoreError> {
        if self.state.lock().other_process_ended.is_none() {
            return Ok(());
        }
        self.load_owed_boards(store).await?;
        self.owe_last_boards(store).await?;
        self.state.lock().other_process_ended = None;
        Ok(())
    }

    /// Stops the clocks of the games whose boards are jobs, whichever process asked for those.
    async fn load_owed_boards(&self, store: Store<'_>) -> Result<(), StoreError> {
        let now = self.runtime.now();
        for DueJob { job, guild, .. } in store.jobs_due(self.runtime.shards, now + MAX_WAIT).await?
        {
            if let Job::DrawBoard(game, since) = job {
                self.live.owed.add(game, guild, 0, since, now);
            }
        }
        Ok(())
    }

    /// Has the boards redrawn that changed in the last seconds of a process that has ended.
    async fn owe_last_boards(&self, store: Store<'_>) -> Result<(), StoreError> {
        let Some(ended) = self.state.lock().other_process_ended else { return Ok(()) };
        let since = ended.minus(OTHER_PROCESS_LAG);
        let finished = store.games_ended_since(self.runtime.shards, since).await?;
        let now = self.runtime.now();
        let changed = self.live.changed_since(since).into_iter().chain(finished);
        // A board that is yet to be posted would stay owed after that, and its clock stopped.
        for game in changed.filter(|game| !game.awaits_board()) {
            self.live.owed.add(game.key(), game.place.guild, 0, now, now);
            self.live.events.send(LobbyEvent::BoardInDoubt(game.key()));
        }
        Ok(())
    }

    /// Reads the uptime, the settings and the live games of this process's shards.
    async fn load_all(&self, store: Store<'_>) -> Result<(), StoreError> {
        let now = self.runtime.now();
        let cutoff = now.minus(UPTIME_KEPT);
        let spans = store.spans_after(cutoff).await?;
        self.state.lock().other_process_ended = self.runtime.uptime.merge(spans, cutoff);
        self.runtime.settings.load(store).await?;
        self.runtime.blocklist.load(store).await?;
        store.live_games(self.runtime.shards, |game| self.add(game, now)).await?;
        self.state.lock().loaded_at = now;
        Ok(())
    }

    fn add(&self, game: Game, now: Timestamp) {
        self.live.update(game.place, |channel| {
            // The timer that reloads the channel also prompts the computer.
            if game.computer_to_move().is_some() {
                channel.reload_by(now);
            }
            channel.upsert(game, now);
        });
    }
}
