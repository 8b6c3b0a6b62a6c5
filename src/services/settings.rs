//! Changing a server's settings, and a person's preferences.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::timeout;

use crate::lobby::{Events, Lobby, LobbyEvent};
use crate::model::{GuildSettings, Prefs, Refusal, Setting, Shards, Theme, UserId};
use crate::runtime::{
    Caller, Database, RequestError, Runtime, SettingsCache, Time, background_deadline,
    request_deadline,
};
use crate::store::{Store, StoreError};

/// How long a private page waits for its reader's theme, before the rest of its work.
const THEME_TIMEOUT: Duration = Duration::from_millis(300);

pub struct SettingsService {
    shards: Shards,
    db: Arc<Database>,
    cache: Arc<SettingsCache>,
    time: Arc<Time>,
    lobby: Arc<Lobby>,
    events: Events,
}

impl SettingsService {
    pub fn new(runtime: &Runtime, lobby: Arc<Lobby>, events: Events) -> Self {
        let Runtime { shards, db, settings, time, .. } = runtime;
        Self {
            shards: *shards,
            db: db.clone(),
            cache: settings.clone(),
            time: time.clone(),
            lobby,
            events,
        }
    }

    /// Commits a change to the settings of the caller's server. It does not check their permission.
    pub async fn change(
        &self,
        caller: Caller,
        setting: Setting,
    ) -> Result<Arc<GuildSettings>, RequestError> {
        let guild = caller.installed_guild().ok_or(Refusal::ServersOnly)?;
        let deadline = request_deadline();
        loop {
            let stored =
                self.db.with_deadline(deadline, |store| store.guild_settings(guild)).await?;
            let next = self.cache.insert(guild, stored).after(setting.clone(), self.time.now());
            // This comes before a refusal, which an earlier delivery of the same click may have caused.
            self.db.check_not_applied(caller.interaction, deadline).await?;
            let next = next?;
            let save = |store| {
                Store::save_guild_settings(store, guild, &next, Some(caller.interaction), deadline)
            };
            let saved = self.db.with_deadline(deadline, save).await;
            if saved.inspect_err(|_| self.cache.mark_for_reload())? {
                return Ok(self.cache.insert(guild, next));
            }
        }
    }

    /// The theme of the boards that only this person sees. It is the default if the store is slow.
    pub async fn private_theme(&self, user: UserId) -> Theme {
        match timeout(THEME_TIMEOUT, self.db.without_deadline(|store| store.prefs([user; 2]))).await
        {
            Ok(Ok([prefs, _])) => prefs.private_theme(),
            _ => Theme::default(),
        }
    }

    pub async fn change_prefs(
        &self,
        user: UserId,
        change: impl Fn(Prefs) -> Prefs,
    ) -> Result<Prefs, StoreError> {
        let deadline = request_deadline();
        loop {
            let write = |store| Store::change_prefs(store, user, &change, deadline);
            if let Some(after) = self.db.with_deadline(deadline, write).await? {
                return Ok(after);
            }
        }
    }

    /// Copies a person's preferences into their live games, and has those redrawn.
    pub async fn apply_prefs(&self, user: UserId) -> Result<(), StoreError> {
        let deadline = background_deadline();
        // A write that conflicts with a move does nothing, so the next read finds that game again.
        loop {
            let [prefs, _] =
                self.db.with_deadline(deadline, |store| store.prefs([user; 2])).await?;
            let games = self.db.with_deadline(deadline, |store| store.live_games_of(user)).await?;
            let Some(game) = games.iter().find_map(|game| game.with_prefs(user, prefs)) else {
                return Ok(());
            };
            self.lobby.update_game(game.clone(), deadline).await?;
            if self.shards.carries(game.place.guild) && !game.awaits_board() {
                self.events.send(LobbyEvent::GameChanged(game.key()));
            }
        }
    }
}
