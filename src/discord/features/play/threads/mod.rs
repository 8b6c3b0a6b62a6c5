//! Games in threads of their own: starting, finding, naming and archiving them.

mod archive;
mod start;

pub use archive::Archiver;
pub use start::ThreadStarter;

use std::sync::Arc;

use super::views::notices;
use crate::discord::boards::Boards;
use crate::discord::features::Shared;
use crate::discord::http::Rest;
use crate::discord::interaction::{Command, RequestContext};
use crate::lobby::Lobby;
use crate::model::{Game, GameKey};
use crate::services::profiles::Profiles;
use crate::services::threads::Threads;
use crate::store::StoreError;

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

    /// The games in this channel's threads that a typed command could mean. A game of the caller's
    /// in the channel itself comes first, except for the first move of a new challenge.
    pub async fn candidates(
        &self,
        ctx: &RequestContext,
        command: &Command<'_>,
    ) -> Result<Vec<Game>, StoreError> {
        // With threads off, only a tournament's game can be in one, and a move here need not look.
        let is_playing_here = || self.lobby.has_live_game(ctx.caller);
        if ctx.access.may_make_threads.is_none() || !ctx.settings.threads && is_playing_here() {
            return Ok(Vec::new());
        }
        let user = ctx.caller.user;
        let rank = |game: &Game| {
            let is_same_kind = game.variant().pieces_fall() != command.is_tic_tac_toe();
            let is_new = game.awaits_first_move(user, ctx.caller.interaction.created_at());
            let is_first_move = command.path == ["drop"] && is_same_kind && is_new;
            let is_here = game.place == ctx.caller.place;
            let is_quick = game.is_quick() && !game.is_challenge();
            let is_own_turn = !game.is_quick() && game.awaits(user);
            (is_first_move, is_here, is_same_kind, !game.invites(user), is_quick, is_own_turn)
        };
        let mut games = self.threads.games_of(ctx.caller).await?;
        let best = games.iter().map(rank).max();
        games.retain(|game| Some(rank(game)) == best && game.place != ctx.caller.place);
        Ok(games)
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
