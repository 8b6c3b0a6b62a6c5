//! Posting the daily puzzle in a server that has asked for it.

use std::time::Duration;

use super::views;
use crate::discord::features::Shared;
use crate::discord::jobs::{JobResult, Next, track, unless_refused};
use crate::discord::render::RenderContext;
use crate::model::{BotTask, GuildId};
use crate::services::puzzles::posts;

/// A refused post is tried again when the server's permissions change. This is for a change that was missed.
const AFTER_REFUSAL: Duration = Duration::from_hours(1);

/// So many mentions fit in a message.
const PINGS_AT_ONCE: usize = 70;

pub async fn post_daily(Shared { runtime, rest, .. }: &Shared, guild: GuildId) -> JobResult {
    let next_at = posts::next_at(runtime, guild).await?;
    if next_at.is_none_or(|at| runtime.now() < at) {
        return Ok(next_at.into());
    }
    if runtime.blocklist.has(guild.0) {
        return Ok(Next::Again(runtime.now() + AFTER_REFUSAL));
    }
    let Some(due) = posts::due(runtime, guild).await? else { return Ok(Next::Done) };
    let view = views::post::post(&due, RenderContext::new(due.language));
    let posted = rest.post(due.channel, &view, &format!("d{:x}{:x}", due.day.0, guild.0)).await;
    let posted = track(runtime, BotTask::Daily, (guild, due.channel), posted).await;
    if unless_refused(posted, "a daily puzzle")?.is_none() {
        return Ok(Next::Again(runtime.now() + AFTER_REFUSAL));
    }
    posts::note_posted(runtime, guild, &due).await?;
    Ok(posts::next_at(runtime, guild).await?.into())
}

/// It is a job of its own, so that a failure here does not repeat the post.
pub async fn remind_of_daily(Shared { runtime, rest, .. }: &Shared, guild: GuildId) -> JobResult {
    let settings = runtime.settings.get(Some(guild));
    let Some(post) = settings.daily else { return Ok(Next::Done) };
    let day = settings.today(runtime.now());
    let people = runtime.background_store().reminded(guild, day).await?;
    let render = RenderContext::new(settings.public_language().unwrap_or(post.language));
    for (index, people) in people.chunks(PINGS_AT_ONCE).enumerate() {
        let nonce = format!("r{:x}{:x}{index:x}", day.0, guild.0);
        rest.post(post.channel, &views::post::reminder(people, render), &nonce).await?;
    }
    Ok(Next::Done)
}
