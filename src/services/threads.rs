//! The threads that the bot makes for games: which games are in them, and when they fall idle.

use std::sync::Arc;
use std::time::Duration;

use crate::lobby::Lobby;
use crate::model::{ChannelId, Game, Shards};
use crate::runtime::{Caller, Database, Runtime, Time, background_deadline, request_deadline};
use crate::store::{Store, StoreError, Thread};

/// How long after its last game a thread is archived. It leaves time for a review and a rematch.
const ARCHIVE_AFTER: Duration = Duration::from_mins(10);

pub struct Threads {
    shards: Shards,
    db: Arc<Database>,
    time: Arc<Time>,
    lobby: Arc<Lobby>,
}

impl Threads {
    pub fn new(runtime: &Runtime, lobby: Arc<Lobby>) -> Self {
        Self { shards: runtime.shards, db: runtime.db.clone(), time: runtime.time.clone(), lobby }
    }

    /// Stores a thread that has just been made in the caller's channel.
    pub async fn add(&self, caller: Caller, id: ChannelId) -> Result<(), StoreError> {
        let Some(guild) = caller.place.guild else { return Ok(()) };
        let parent = caller.place.channel;
        let thread = Thread { id, guild, parent, idle_since: Some(self.time.now()) };
        self.db.with_deadline(request_deadline(), |store| store.add_thread(thread)).await
    }

    pub async fn was_made_by_bot(&self, channel: ChannelId) -> Result<bool, StoreError> {
        self.db.with_deadline(request_deadline(), |store| store.has_thread(channel)).await
    }

    /// The caller's games, challenges and matches in their channel and its threads.
    pub async fn games_of(&self, caller: Caller) -> Result<Vec<Game>, StoreError> {
        let read = |store| Store::games_under(store, caller.place, caller.user, self.time.now());
        self.db.with_deadline(request_deadline(), read).await
    }

    /// Where an open challenge waits that `planned` would take up: its channel, or a thread there.
    pub async fn with_match(&self, planned: &Game) -> Result<Option<ChannelId>, StoreError> {
        let Some(guild) = planned.place.guild.filter(|_| planned.is_open()) else {
            return Ok(None);
        };
        let read = |store| Store::open_challenges_under(store, guild, planned.place.channel);
        let open = self.db.with_deadline(request_deadline(), read).await?;
        Ok(open.iter().find(|other| planned.matches(other)).map(|other| other.place.channel))
    }

    /// Withdraws the caller's challenges that `new` replaces, in their channel and its threads.
    pub async fn withdraw_challenges(&self, caller: Caller, new: &Game) -> Result<(), StoreError> {
        let is_old = |game: &Game| new.replaces(game, caller.user);
        // A write that conflicts does nothing, so the next read finds that challenge again.
        while let Some(old) = self.games_of(caller).await?.into_iter().find(is_old) {
            self.lobby
                .update_game(old.replaced_by(new, caller.user), background_deadline())
                .await?;
        }
        Ok(())
    }

    /// Some threads to archive. Each is listed until it is passed to [`Threads::clear_idle`].
    pub async fn idle(&self) -> Result<Vec<Thread>, StoreError> {
        let cutoff = self.time.now().minus(ARCHIVE_AFTER);
        let read = |store| Store::idle_threads(store, self.shards, cutoff);
        self.db.with_deadline(background_deadline(), read).await
    }

    pub async fn is_in_use(&self, thread: Thread) -> Result<bool, StoreError> {
        self.db.with_deadline(background_deadline(), |store| store.is_in_use(thread.id)).await
    }

    pub async fn clear_idle(&self, thread: Thread) -> Result<(), StoreError> {
        self.db.with_deadline(background_deadline(), |store| store.clear_idle(thread)).await
    }
}
