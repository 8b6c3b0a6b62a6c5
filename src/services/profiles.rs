//! Noting people's display names, so that public lists can show them.

use std::sync::Arc;

use crate::model::{GuildId, MAX_DISPLAY_NAME_LEN, Names, Profile, UserId};
use crate::runtime::{Caller, Database, Runtime, request_deadline};
use crate::store::Store;

/// A fault here is only logged, since a mention can stand in for any name.
pub struct Profiles {
    db: Arc<Database>,
}

impl Profiles {
    pub fn new(runtime: &Runtime) -> Self {
        Self { db: runtime.db.clone() }
    }

    /// Stores the caller's name and language, if their server has added the bot.
    pub async fn note(&self, caller: Caller, name: &str) {
        let Some(guild) = caller.installed_guild() else { return };
        let name = name.chars().filter(|c| !c.is_control()).take(MAX_DISPLAY_NAME_LEN).collect();
        let language = caller.own_language;
        let profile = Profile { guild, player: caller.user, name, language, hidden: false };
        let _ = self.db.with_deadline(request_deadline(), |store| store.save_name(&profile)).await;
    }

    pub async fn names(&self, guild: GuildId, people: Vec<UserId>) -> Names {
        let read = |store| Store::names(store, guild, people);
        self.db.with_deadline(request_deadline(), read).await.unwrap_or_default()
    }
}
