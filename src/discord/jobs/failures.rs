//! Keeping Discord's last refusal of the bot's own work, for the admins' panel.

use crate::discord::http::{RestError, RestResult};
use crate::model::{BotTask, ChannelId, GuildId, GuildSettings, LastFailure};
use crate::runtime::Runtime;

/// Passes a request's result on. A refusal becomes the task's last failure, and a success clears that.
pub async fn track<T>(
    runtime: &Runtime,
    task: BotTask,
    (guild, channel): (GuildId, ChannelId),
    result: RestResult<T>,
) -> RestResult<T> {
    let error = result.as_ref().err();
    if error.is_none_or(RestError::is_refusal) {
        let failure =
            error.map(|it| LastFailure { task, channel, at: runtime.now(), answer: it.answer() });
        let note = |old: &GuildSettings| old.with_failure(task, failure.as_ref());
        // A fault has been logged, and the next try notes it again.
        let _ = runtime.settings.update(guild, runtime.store(), note).await;
    }
    result
}
