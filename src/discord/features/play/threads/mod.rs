//! Games in threads of their own: starting, naming and archiving them.

mod start;

pub use start::ThreadStarter;

use std::sync::Arc;

use super::views::notices;
use crate::discord::boards::Boards;
use crate::discord::features::Shared;
use crate::discord::http::Rest;
use crate::discord::interaction::RequestContext;
use crate::discord::jobs::{JobResult, Next};
use crate::lobby::Lobby;
use crate::model::{ChannelId, GameKey};
use crate::services::profiles::Profiles;
use crate::services::threads::Threads;

/// A thread that is in use is left, since the end of its next game asks for this again.
pub async fn archive_thread(shared: &Shared, thread: ChannelId) -> JobResult {
    if !shared.runtime.background_store().is_in_use(thread).await? {
        shared.rest.set_archived(thread, true).await?;
    }
    Ok(Next::Done)
}

pub struct GameThreads {
    rest: Arc<Rest>,
    lobby: Arc<Lobby>,
    boards: Arc<Boards>,
    threads: Threads,
    profiles: Profiles,
}

impl GameThreads {
    pub fn new(shared: &Shared) -> Self {
        Self {
            rest: shared.rest.clone(),
            lobby: shared.lobby.clone(),
            boards: shared.boards.clone(),
            threads: Threads::new(&shared.runtime, shared.lobby.clone()),
            profiles: Profiles::new(&shared.runtime),
        }
    }

    /// Names a thread after both its players, now that its open challenge has been joined.
    /// It keeps its name while another game is played in it.
    pub async fn rename(&self, ctx: &RequestContext, key: GameKey) -> Option<()> {
        if ctx.access.parent.is_none() && key.channel == ctx.caller.place.channel {
            return None;
        }
        let game = self.lobby.cached(key).filter(|_| self.lobby.live_count(key.channel) == 1)?;
        self.threads.was_made_by_bot(key.channel).await.ok().filter(|&is_ours| is_ours)?;
        let names = self.profiles.names(game.place.guild?, game.seated().collect()).await;
        let name = notices::thread_name(&game, &names, self.boards.render_for(&game));
        let renamed = self.rest.rename_thread(key.channel, &name).await;
        renamed.inspect_err(|error| tracing::info!("a thread could not be renamed: {error}")).ok()
    }
}
