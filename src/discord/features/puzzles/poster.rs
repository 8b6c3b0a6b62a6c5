//! Posting the daily puzzle in a server that has asked for it.

use super::views;
use crate::discord::features::Shared;
use crate::discord::jobs::{JobResult, Next, unless_refused};
use crate::discord::render::RenderContext;
use crate::model::GuildId;
use crate::services::puzzles::dailies;

/// A post that Discord refuses is given up for the day. Noting it asks for the next day's.
pub async fn post_daily(Shared { runtime, rest, .. }: &Shared, guild: GuildId) -> JobResult {
    let next_at = dailies::next_post_at(runtime, guild).await?;
    if next_at.is_none_or(|at| runtime.now() < at) {
        return Ok(next_at.into());
    }
    let Some(due) = dailies::due_post(runtime, guild).await? else { return Ok(Next::Done) };
    let view = views::daily::post(&due, RenderContext::new(due.language));
    let nonce = format!("d{:x}{:x}", due.day.0, guild.0);
    unless_refused(rest.post(due.channel, &view, &nonce).await, "a daily puzzle")?;
    dailies::note_posted(runtime, guild, due.day).await?;
    Ok(Next::Done)
}
