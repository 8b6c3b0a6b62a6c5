//! Posting the daily puzzle in a server that has asked for it.

use std::time::Duration;

use super::views;
use crate::discord::features::Shared;
use crate::discord::jobs::{JobResult, Next, track, unless_refused};
use crate::discord::render::RenderContext;
use crate::model::{BotTask, GuildId};
use crate::services::puzzles::dailies;

/// A refused post is tried again when the server's permissions change. This is for a change that was missed.
const AFTER_REFUSAL: Duration = Duration::from_hours(1);

pub async fn post_daily(Shared { runtime, rest, .. }: &Shared, guild: GuildId) -> JobResult {
    let next_at = dailies::next_post_at(runtime, guild).await?;
    if next_at.is_none_or(|at| runtime.now() < at) {
        return Ok(next_at.into());
    }
    if runtime.blocklist.has(guild.0) {
        return Ok(Next::Again(runtime.now() + AFTER_REFUSAL));
    }
    let Some(due) = dailies::due_post(runtime, guild).await? else { return Ok(Next::Done) };
    let view = views::daily::post(&due, RenderContext::new(due.language));
    let posted = rest.post(due.channel, &view, &format!("d{:x}{:x}", due.day.0, guild.0)).await;
    let posted = track(runtime, BotTask::Daily, (guild, due.channel), posted).await;
    if unless_refused(posted, "a daily puzzle")?.is_none() {
        return Ok(Next::Again(runtime.now() + AFTER_REFUSAL));
    }
    dailies::note_posted(runtime, guild, due.day).await?;
    Ok(dailies::next_post_at(runtime, guild).await?.into())
}
