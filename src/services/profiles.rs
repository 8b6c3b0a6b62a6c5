//! Noting people's display names, so that public lists can show them, and their languages.
//!
//! A fault here is only logged, since a mention can stand in for any name.

use crate::model::puzzles::Day;
use crate::model::{GuildId, GuildSettings, MAX_DISPLAY_NAME_LEN, Names, Profile, UserId, Zone};
use crate::runtime::{Caller, Runtime};
use crate::store::StoreError;
use crate::words::Language;

/// Stores the caller's name and language, if their server has added the bot.
pub async fn note(runtime: &Runtime, caller: Caller, name: &str) {
    let Some(guild) = caller.installed_guild() else { return };
    let name = name.chars().filter(|c| !c.is_control()).take(MAX_DISPLAY_NAME_LEN).collect();
    let language = caller.own_language;
    let (player, last_day) = (caller.user, Some(Day::of(runtime.now(), &Zone::default())));
    let profile = Profile { guild, player, name, language, hidden: false, barred: false, last_day };
    let _ = save(runtime, &profile, caller.reported_language).await;
}

/// One more player of the server's language cannot change that, so only another's causes a count.
async fn save(runtime: &Runtime, profile: &Profile, in_a_tie: Language) -> Result<(), StoreError> {
    let (store, guild) = (runtime.store(), profile.guild);
    store.save_name(profile).await?;
    let usual = runtime.settings.get(Some(guild)).players_language;
    if usual == Some(profile.language.unwrap_or_default()) {
        return Ok(());
    }
    // It counts again after a change, which may have overwritten the result of a later count.
    while let Some(language) = most_used(&store.recent_languages(guild).await?, in_a_tie) {
        let change = |old: &GuildSettings| old.with_players_language(language);
        if runtime.settings.update(guild, store, change).await?.is_none() {
            break;
        }
    }
    Ok(())
}

/// One player decides nothing.
fn most_used(all: &[Language], in_a_tie: Language) -> Option<Language> {
    let count = |language: Language| all.iter().filter(|&&it| it == language).count();
    let leads = |&one: &Language| Language::all().all(|it| it == one || count(it) < count(one));
    (all.len() > 1).then(|| Language::all().find(leads).unwrap_or(in_a_tie))
}

pub async fn names(runtime: &Runtime, guild: GuildId, people: Vec<UserId>) -> Names {
    runtime.store().names(guild, people).await.unwrap_or_default()
}
