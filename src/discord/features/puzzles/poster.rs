//! Posting the daily puzzle in a server that has asked for it.

use std::time::Duration;

use super::views;
use crate::discord::features::Shared;
use crate::discord::http::{Rest, RestResult};
use crate::discord::jobs::{JobResult, Next, track, unless_refused};
use crate::discord::render::RenderContext;
use crate::model::{BotTask, GuildId};
use crate::services::puzzles::posts::{self, DuePost};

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
    remind(rest, guild, &due).await?;
    posts::note_posted(runtime, guild, due.day).await?;
    Ok(posts::next_at(runtime, guild).await?.into())
}

async fn remind(rest: &Rest, guild: GuildId, due: &DuePost) -> RestResult {
    for (index, people) in due.reminded.chunks(PINGS_AT_ONCE).enumerate() {
        let view = views::post::reminder(people, RenderContext::new(due.language));
        let nonce = format!("r{:x}{:x}{index:x}", due.day.0, guild.0);
        unless_refused(rest.post(due.channel, &view, &nonce).await, "a daily's reminder")?;
    }
    Ok(())
}
