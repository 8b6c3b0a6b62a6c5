//! The wait that a server can set between one person's challenges. A restart ends the waits.

use std::time::Duration;

use super::Lobby;
use crate::model::{GuildId, GuildSettings, Refusal, UserId};
use crate::runtime::{Caller, ExpiringSet};

/// A cooldown that has just begun. Dropping it ends it, since no challenge was made.
pub(super) struct Cooldown<'a> {
    waiting: &'a ExpiringSet,
    key: Option<(UserId, Option<GuildId>)>,
}

/// Begins the caller's cooldown if they are making a challenge, or refuses if they are in one.
pub(super) fn begin<'a>(
    lobby: &'a Lobby,
    caller: Caller,
    is_challenge: bool,
    settings: &GuildSettings,
) -> Result<Cooldown<'a>, Refusal> {
    let key = (is_challenge && settings.cooldown > 0).then_some((caller.user, caller.place.guild));
    let wait = Duration::from_secs(settings.cooldown.into());
    let entry = key.map(|key| lobby.cooldowns.insert(key, wait, lobby.runtime.now()));
    if let Some(entry) = entry.filter(|entry| !entry.is_new()) {
        return Err(Refusal::Cooldown(entry.expires_at));
    }
    Ok(Cooldown { waiting: &lobby.cooldowns, key })
}

impl Cooldown<'_> {
    pub fn keep(mut self) {
        self.key = None;
    }
}

impl Drop for Cooldown<'_> {
    fn drop(&mut self) {
        if let Some(key) = self.key {
            self.waiting.remove(key);
        }
    }
}
