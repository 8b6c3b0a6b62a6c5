//! Keeping each tournament's card up to date. As with boards, a lock puts its edits in order.

use std::sync::Arc;

use tokio::sync::OwnedMutexGuard;
use tokio::time::Instant;

use super::views;
use crate::discord::boards::LockMap;
use crate::discord::features::Shared;
use crate::discord::http::{Reply, Rest, RestResult, View};
use crate::discord::interaction::{Handled, RequestContext};
use crate::discord::render::RenderContext;
use crate::model::{ChannelId, MessageId, Names, Tournament, TournamentId};
use crate::runtime::SettingsCache;
use crate::services::profiles::Profiles;
use crate::services::tournaments::Tournaments;

pub struct Cards {
    rest: Arc<Rest>,
    tournaments: Arc<Tournaments>,
    profiles: Profiles,
    settings: Arc<SettingsCache>,
    shown: LockMap<TournamentId, Option<Shown>>,
}

/// What a card is known to show.
#[derive(Clone, Copy)]
struct Shown {
    message: MessageId,
    text_hash: u64,
    /// It has every change that was committed before this.
    read_at: Instant,
}

impl Cards {
    pub fn new(shared: &Shared) -> Self {
        Self {
            rest: shared.rest.clone(),
            tournaments: shared.tournaments.clone(),
            profiles: Profiles::new(&shared.runtime),
            settings: shared.runtime.settings.clone(),
            shown: LockMap::new(),
        }
    }

    /// A tournament's public messages are in its server's language.
    pub fn render_for(&self, tournament: &Tournament) -> RenderContext {
        let language = self.settings.get(Some(tournament.guild)).language;
        RenderContext::new(language.unwrap_or(tournament.format.language))
    }

    /// The names of a tournament's host and players.
    pub async fn names(&self, tournament: &Tournament) -> Names {
        let players = tournament.entrants.iter().filter_map(|entrant| entrant.player);
        self.profiles.names(tournament.guild, players.chain(tournament.host).collect()).await
    }

    /// Posts a card, which becomes the one that is kept up to date.
    pub async fn post(&self, reply: &Reply, tournament: &Tournament) -> RestResult {
        let read_at = Instant::now();
        let view = self.view(tournament).await;
        let card = reply.send(&view).await?.id;
        let shown = card.map(|message| Shown { message, text_hash: view.text_hash(), read_at });
        *self.shown.lock(tournament.id).await = shown;
        let with_card = |it: &Tournament| Tournament { card, ..it.next_version() };
        // A fault has been logged, and each click still updates this card.
        let _ = self.tournaments.update(tournament.id, with_card).await;
        Ok(())
    }

    /// Brings the clicked card up to date, which may be an old copy.
    ///
    /// Clicks that come during an edit are only acknowledged, and one more edit serves them all.
    pub async fn answer_click(
        &self,
        ctx: &RequestContext,
        id: TournamentId,
        message: MessageId,
    ) -> Handled {
        let changed_at = Instant::now();
        let mut shown = self.lock_or_acknowledge(&ctx.reply, id).await?;
        if shown.is_some_and(|it| it.message == message && it.read_at > changed_at) {
            return Ok(ctx.reply.defer_update().await?);
        }
        let read_at = Instant::now();
        let view =
            self.view(&self.tournaments.get(ctx.caller.place.channel, Some(id)).await?).await;
        ctx.reply.update(&view).await?;
        *shown = Some(Shown { message, text_hash: view.text_hash(), read_at });
        Ok(())
    }

    /// Edits a card if it is behind. If that fails, the next click on it does it.
    pub async fn redraw(&self, channel: ChannelId, id: TournamentId) -> Option<()> {
        let mut shown = self.shown.lock(id).await;
        let read_at = Instant::now();
        let tournament = self.tournaments.get(channel, Some(id)).await.ok()?;
        let view = self.view(&tournament).await;
        let next = Shown { message: tournament.card?, text_hash: view.text_hash(), read_at };
        if shown.is_none_or(|it| (it.message, it.text_hash) != (next.message, next.text_hash)) {
            let edited = self.rest.edit_message(channel, next.message, &view).await;
            let edited =
                edited.inspect_err(|it| tracing::info!("a card could not be edited: {it}"));
            *shown = edited.ok().map(|()| next);
        }
        Some(())
    }

    /// Forgets what the cards show, which costs each at most one needless edit.
    pub fn prune(&self) {
        self.shown.retain(|_| false);
    }

    async fn view(&self, tournament: &Tournament) -> View {
        views::card(tournament, &self.names(tournament).await, self.render_for(tournament))
    }

    async fn lock_or_acknowledge(
        &self,
        reply: &Reply,
        id: TournamentId,
    ) -> RestResult<OwnedMutexGuard<Option<Shown>>> {
        if let Some(shown) = self.shown.try_lock(id) {
            return Ok(shown);
        }
        reply.defer_update().await?;
        Ok(self.shown.lock(id).await)
    }
}
