//! Posting the daily puzzle in the servers that have asked for it.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use super::views;
use crate::discord::features::Shared;
use crate::discord::http::{Rest, RestError};
use crate::discord::render::RenderContext;
use crate::model::GuildId;
use crate::runtime::Uptime;
use crate::services::puzzles::Dailies;
use crate::store::StoreError;

const CHECK_EVERY: Duration = Duration::from_secs(5);

pub struct DailyPoster {
    rest: Arc<Rest>,
    uptime: Arc<Uptime>,
    dailies: Dailies,
}

impl DailyPoster {
    pub fn new(shared: &Shared) -> Self {
        let Shared { runtime, rest, .. } = shared;
        Self { rest: rest.clone(), uptime: runtime.uptime.clone(), dailies: Dailies::new(runtime) }
    }

    /// It posts one at a time, so that a popular hour leaves the rate limit to games.
    pub async fn run(&self) -> Infallible {
        loop {
            tokio::time::sleep(CHECK_EVERY).await;
            for guild in self.dailies.owed() {
                // A fault has been logged, and the next round does what this one could not.
                if !self.uptime.health().database || self.post(guild).await.is_err() {
                    break;
                }
            }
        }
    }

    /// A post that Discord refuses is given up for the day. The nonce keeps a retry from making two.
    async fn post(&self, guild: GuildId) -> Result<(), StoreError> {
        let Some(due) = self.dailies.due_post(guild).await? else { return Ok(()) };
        let view = views::daily::post(&due, RenderContext::new(due.language));
        let nonce = format!("d{:x}{:x}", due.day.0, guild.0);
        if let Err(error) = self.rest.post(due.channel, &view, &nonce).await {
            tracing::warn!("a daily puzzle could not be posted: {error}");
            let was_taken = matches!(error, RestError::MissingId | RestError::Unreadable);
            if !error.is_refusal() && !was_taken {
                return Ok(());
            }
        }
        self.dailies.note_posted(guild, due.day).await
    }
}
