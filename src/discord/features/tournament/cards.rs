//! Keeping each tournament's card up to date. As with boards, a lock puts its edits in order.

use std::sync::Arc;

use tokio::sync::OwnedMutexGuard;

use super::views;
use crate::discord::boards::LockMap;
use crate::discord::features::Shared;
use crate::discord::http::{Reply, Rest, RestResult, View};
use crate::discord::render::RenderContext;
use crate::model::{ChannelId, MessageId, Names, Tournament, TournamentId};
use crate::runtime::{RequestError, SettingsCache};
use crate::services::profiles::Profiles;
use crate::services::tournaments::Tournaments;

pub struct Cards {
    rest: Arc<Rest>,
    tournaments: Arc<Tournaments>,
    profiles: Profiles,
    settings: Arc<SettingsCache>,
    /// The hash of the text that each card shows, where that is known.
    shown: LockMap<TournamentId, Option<u64>>,
}

/// A card as it should be now, with the lock on its message.
pub struct LockedCard {
    view: View,
    message: Option<MessageId>,
    shown: OwnedMutexGuard<Option<u64>>,
}

impl LockedCard {
    /// Puts the card in the clicked message, which may be an old copy.
    pub async fn answer_click(mut self, reply: &Reply, clicked: MessageId) -> RestResult {
        reply.update(&self.view).await?;
        *self.shown = (self.message == Some(clicked)).then(|| self.view.text_hash());
        Ok(())
    }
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
        let view =
            views::card(tournament, &self.names(tournament).await, self.render_for(tournament));
        let card = reply.send(&view).await?.id;
        *self.shown.lock(tournament.id).await = Some(view.text_hash());
        let with_card = |it: &Tournament| Tournament { card, ..it.next_version() };
        // A fault has been logged, and each click still updates this card.
        let _ = self.tournaments.update(tournament.id, with_card).await;
        Ok(())
    }

    /// Reads the tournament only once the lock is held, since it may change during the wait.
    pub async fn lock(
        &self,
        channel: ChannelId,
        id: TournamentId,
    ) -> Result<LockedCard, RequestError> {
        let shown = self.shown.lock(id).await;
        let tournament = self.tournaments.get(channel, Some(id)).await?;
        let view =
            views::card(&tournament, &self.names(&tournament).await, self.render_for(&tournament));
        Ok(LockedCard { view, message: tournament.card, shown })
    }

    /// Edits a card if it is behind. If that fails, the next click on it does it.
    pub async fn redraw(&self, tournament: &Tournament) {
        let Ok(mut card) = self.lock(tournament.channel, tournament.id).await else { return };
        let hash = Some(card.view.text_hash());
        let Some(message) = card.message.filter(|_| *card.shown != hash) else { return };
        let edited = self.rest.edit_message(tournament.channel, message, &card.view).await;
        let edited = edited.inspect_err(|it| tracing::info!("a card could not be edited: {it}"));
        *card.shown = hash.filter(|_| edited.is_ok());
    }

    /// Forgets what the cards show, which costs each at most one needless edit.
    pub fn prune(&self) {
        self.shown.retain(|_| false);
    }
}
