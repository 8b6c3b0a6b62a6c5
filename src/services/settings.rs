//! Changing a server's settings, and a person's preferences.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::timeout;

use crate::lobby::Lobby;
use crate::model::{
    DueJob, GuildId, GuildSettings, Prefs, Refusal, Setting, Theme, Tournament, UserId,
    tournament_jobs,
};
use crate::runtime::{Caller, RequestError, Runtime};
use crate::store::{Batch, StoreError};

/// How long a private page waits for its reader's theme, before the rest of its work.
const THEME_TIMEOUT: Duration = Duration::from_millis(300);

/// A server's settings after a change, and the tournaments that this has given a new time.
pub struct Changed {
    pub settings: Arc<GuildSettings>,
    pub moved: Vec<Tournament>,
}

/// Commits a change to the settings of the caller's server. It does not check their permission.
pub async fn change(
    runtime: &Runtime,
    caller: Caller,
    setting: Setting,
) -> Result<Changed, RequestError> {
    let guild = caller.installed_guild().ok_or(Refusal::ServersOnly)?;
    let store = runtime.store();
    loop {
        let old = runtime.settings.insert(guild, store.guild_settings(guild).await?);
        // This comes before a refusal, which an earlier delivery of the same click may have caused.
        caller.check_not_applied(store).await?;
        let next = old.after(setting.clone(), runtime.now())?;
        let (moved, mut jobs) = follow_zone(runtime, guild, &old, &next).await?;
        jobs.extend(next.daily_job(guild));
        let interaction = Some(caller.interaction);
        let rest = Batch { tournaments: &moved, jobs: &jobs, interaction, ..Batch::default() };
        let saved = store.save_guild_settings(guild, &next, &rest).await;
        if saved.inspect_err(|_| runtime.settings.mark_for_reload())? {
            return Ok(Changed { settings: runtime.settings.insert(guild, next), moved });
        }
    }
}

/// The tournaments that a new zone moves, and the jobs that this calls for.
async fn follow_zone(
    runtime: &Runtime,
    guild: GuildId,
    old: &GuildSettings,
    new: &GuildSettings,
) -> Result<(Vec<Tournament>, Vec<DueJob>), StoreError> {
    if old.zone == new.zone {
        return Ok(Default::default());
    }
    let (live, now) = (runtime.store().live_tournaments(guild).await?, runtime.now());
    let follow = |before: &Tournament| {
        let next = before.in_zone(old.zone.as_ref(), &new.zone(), now)?;
        let jobs = tournament_jobs(Some(before), &next, new.threads, now);
        Some((next, jobs))
    };
    let (moved, jobs): (Vec<_>, Vec<_>) = live.iter().filter_map(follow).unzip();
    Ok((moved, jobs.concat()))
}

/// The theme of the boards that only this person sees. It is the default if the store is slow.
pub async fn private_theme(runtime: &Runtime, user: UserId) -> Theme {
    match timeout(THEME_TIMEOUT, runtime.db.without_deadline().prefs([user; 2])).await {
        Ok(Ok([prefs, _])) => prefs.private_theme(),
        _ => Theme::default(),
    }
}

pub async fn change_prefs(
    runtime: &Runtime,
    user: UserId,
    change: impl Fn(Prefs) -> Prefs,
) -> Result<Prefs, StoreError> {
    let store = runtime.store();
    loop {
        if let Some(after) = store.change_prefs(user, &change).await? {
            return Ok(after);
        }
    }
}

/// Copies a person's preferences into their live games, and has those redrawn.
pub async fn apply_prefs(lobby: &Lobby, user: UserId) -> Result<(), StoreError> {
    let store = lobby.runtime.background_store();
    // A write that conflicts with a move does nothing, so the next read finds that game again.
    loop {
        let [prefs, _] = store.prefs([user; 2]).await?;
        let games = store.live_games_of(user).await?;
        let Some(game) = games.iter().find_map(|game| game.participant(user).with_prefs(prefs))
        else {
            return Ok(());
        };
        lobby.update_game(game.clone()).await?;
        if lobby.runtime.shards.carries(game.place.guild) && !game.awaits_board() {
            lobby.redraw(game.key());
        }
    }
}
