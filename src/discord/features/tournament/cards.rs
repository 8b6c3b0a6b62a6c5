//! Keeping each tournament's card up to date. As with boards, a lock puts its edits in order.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::OwnedMutexGuard;
use tokio::time::Instant;

use super::views;
use crate::discord::boards::LockMap;
use crate::discord::features::Shared;
use crate::discord::http::{Reply, Rest, RestResult, View};
use crate::discord::interaction::{Handled, RequestContext};
use crate::discord::render::RenderContext;
use crate::model::{MessageId, Names, Timestamp, Tournament, TournamentId};
use crate::runtime::{SettingsCache, Time};
use crate::services::profiles::Profiles;
use crate::services::tournaments::Tournaments;

/// The least time between two edits of an arena's card, whose leaders change with every game.
const ARENA_EDIT_GAP: Duration = Duration::from_secs(10);

pub struct Cards {
    time: Arc<Time>,
    /// An earlier process may have edited a card until then.
    made_at: Timestamp,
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
    /// `None` if the last edit failed.
    text_hash: Option<u64>,
    edited_at: Timestamp,
    /// If it was drawn for a click, it has every change that was committed before this.
    read_at: Option<Instant>,
}

impl Cards {
    pub fn new(shared: &Shared) -> Self {
        Self {
            time: shared.runtime.time.clone(),
            made_at: shared.runtime.time.now(),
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
        let view = self.view(tournament).await;
        let card = reply.send(&view).await?.id;
        let shown = card.map(|message| self.just_shown(message, &view));
        *self.shown.lock(tournament.id).await = shown;
        // A fault has been logged, and each click still updates this card.
        let _ = self.tournaments.edit(tournament.id, |it| it.card = card).await;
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
        if shown.is_some_and(|it| it.message == message && it.read_at > Some(changed_at)) {
            return Ok(ctx.reply.defer_update().await?);
        }
        let read_at = Some(Instant::now());
        let view =
            self.view(&self.tournaments.get(ctx.caller.place.channel, Some(id)).await?).await;
        ctx.reply.update(&view).await?;
        *shown = Some(Shown { read_at, ..self.just_shown(message, &view) });
        Ok(())
    }

    /// Edits a card if it is behind. If it is too soon for that, returns when to try again.
    pub async fn redraw(&self, tournament: &Tournament) -> Option<Timestamp> {
        let mut shown = self.shown.lock(tournament.id).await;
        let next_at = shown.map_or(self.made_at, |it| it.edited_at) + ARENA_EDIT_GAP;
        if tournament.ends_at().is_some() && self.time.now() < next_at {
            return Some(next_at);
        }
        *shown = self.edit(tournament, *shown).await.or(*shown);
        None
    }

    /// Forgets what the cards show, which costs each at most one needless edit.
    pub fn prune(&self) {
        let now = self.time.now();
        self.shown.retain(|shown| shown.is_some_and(|it| now < it.edited_at + ARENA_EDIT_GAP));
    }

    pub async fn view(&self, tournament: &Tournament) -> View {
        views::card::card(tournament, &self.names(tournament).await, self.render_for(tournament))
    }

    /// Returns `None` if it sent nothing. An edit that Discord refuses is not made again.
    async fn edit(&self, known: &Tournament, shown: Option<Shown>) -> Option<Shown> {
        let tournament = self.tournaments.get(known.channel, Some(known.id)).await.ok()?;
        let (card, view) = (tournament.card?, self.view(&tournament).await);
        if shown.is_some_and(|it| (it.message, it.text_hash) == (card, Some(view.text_hash()))) {
            return None;
        }
        let edited = self.rest.edit_message(known.channel, card, &view).await;
        let edited =
            edited.inspect_err(|error| tracing::info!("a card could not be edited: {error}"));
        let mut next = self.just_shown(card, &view);
        next.text_hash.take_if(|_| edited.is_err_and(|error| !error.is_refusal()));
        Some(next)
    }

    fn just_shown(&self, message: MessageId, view: &View) -> Shown {
        Shown {
            message,
            text_hash: Some(view.text_hash()),
            edited_at: self.time.now(),
            read_at: None,
        }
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
