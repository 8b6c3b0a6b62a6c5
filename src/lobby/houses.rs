//! Servers' settings. All of this process's are held in memory, so no request reads them.

use std::sync::Arc;

use tokio::time::Instant;

use super::change::REQUEST_TIMEOUT;
use super::{Caller, Lobby, RequestError};
use crate::model::{GuildId, GuildSettings, Refusal, Setting};

impl Lobby {
    /// Gives the settings of one of this process's servers, or the usual ones.
    pub fn settings(&self, guild: Option<GuildId>) -> Arc<GuildSettings> {
        self.settings.get(guild)
    }

    /// Gives the settings that bind a request. A server that has not added the bot has none.
    pub fn house_of(&self, caller: Caller) -> Arc<GuildSettings> {
        self.settings(caller.installed_guild())
    }

    /// Commits a change to the settings of the asker's server, and gives them. The caller checks the right to.
    pub async fn configure(
        &self,
        caller: Caller,
        setting: Setting,
    ) -> Result<Arc<GuildSettings>, RequestError> {
        let (guild, deadline) = (
            caller.installed_guild().ok_or(Refusal::ServersOnly)?,
            Instant::now() + REQUEST_TIMEOUT,
        );
        loop {
            let stored = self.with_deadline(deadline, self.store().guild_settings(guild)).await?;
            let next = self.settings.insert(guild, stored).after(setting, self.time.now());
            if let Ok(next) = &next
                && self
                    .with_deadline(
                        deadline,
                        self.store().save_guild_settings(guild, next, caller.interaction, deadline),
                    )
                    .await
                    .inspect_err(|_| self.settings.mark_for_reload())?
            {
                return Ok(self.settings.insert(guild, next.clone()));
            }
            self.check_new(caller.interaction, deadline).await?;
            next?;
        }
    }
}
