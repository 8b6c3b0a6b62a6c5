//! Games in threads of their own: starting, naming and archiving them.

mod start;

pub use start::{ThreadStart, ThreadStarts};

use super::views::notices;
use crate::discord::features::Shared;
use crate::discord::interaction::{RequestContext, Resolved};
use crate::discord::jobs::{JobResult, Next};
use crate::model::{ChannelId, GameKey, Names, UserId};
use crate::services::profiles;

/// The names for a new thread. A button that names the invitee does not bring theirs, as a command does.
pub async fn names(ctx: &RequestContext, invitee: Option<UserId>, people: Resolved<'_>) -> Names {
    let mut names = match (invitee.map(|id| (id, people.name_of(id))), ctx.caller.place.guild) {
        (Some((id, Some(name))), _) => Names::from([(id, name.to_owned())]),
        (Some((id, None)), Some(guild)) => profiles::names(ctx.runtime(), guild, vec![id]).await,
        _ => Names::new(),
    };
    names.insert(ctx.caller.user, ctx.name.clone());
    names
}

/// A thread that is in use is left, since the end of its next game asks for this again.
pub async fn archive_thread(shared: &Shared, thread: ChannelId) -> JobResult {
    if !shared.runtime.background_store().is_in_use(thread).await? {
        shared.rest.set_archived(thread, true).await?;
    }
    Ok(Next::Done)
}

/// Names a thread after both its players, now that its open challenge has been joined.
/// It keeps its name while another game is played in it.
pub async fn rename(shared: &Shared, ctx: &RequestContext, key: GameKey) -> Option<()> {
    let Shared { runtime, rest, lobby, boards, .. } = shared;
    if ctx.access.parent.is_none() && key.channel == ctx.caller.place.channel {
        return None;
    }
    let game = lobby.cached(key).filter(|_| lobby.live_count(key.channel) == 1)?;
    runtime.store().parent_of(key.channel).await.ok()??;
    let names = profiles::names(runtime, game.place.guild?, game.seated().collect()).await;
    let name = notices::thread_name(&game, &names, boards.render_for(&game));
    let renamed = rest.rename_thread(key.channel, &name).await;
    renamed.inspect_err(|error| tracing::info!("a thread could not be renamed: {error}")).ok()
}
