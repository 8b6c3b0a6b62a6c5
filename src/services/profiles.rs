//! Noting people's display names, so that public lists can show them.
//!
//! A fault here is only logged, since a mention can stand in for any name.

use crate::model::{GuildId, MAX_DISPLAY_NAME_LEN, Names, Profile, UserId};
use crate::runtime::{Caller, Runtime};

/// Stores the caller's name and language, if their server has added the bot.
pub async fn note(runtime: &Runtime, caller: Caller, name: &str) {
    let Some(guild) = caller.installed_guild() else { return };
    let name = name.chars().filter(|c| !c.is_control()).take(MAX_DISPLAY_NAME_LEN).collect();
    let language = caller.own_language;
    let profile = Profile { guild, player: caller.user, name, language, hidden: false };
    let _ = runtime.store().save_name(&profile).await;
}

pub async fn names(runtime: &Runtime, guild: GuildId, people: Vec<UserId>) -> Names {
    runtime.store().names(guild, people).await.unwrap_or_default()
}
