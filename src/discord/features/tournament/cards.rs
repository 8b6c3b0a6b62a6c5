//! Keeping each tournament's card up to date. As with boards, a lock puts its edits in order.

use std::time::Duration;

use tokio::sync::OwnedMutexGuard;
use tokio::time::Instant;

use super::names::{names, render_for};
use super::views;
use crate::discord::boards::LockMap;
use crate::discord::features::Shared;
use crate::discord::http::{Reply, RestResult, View};
use crate::discord::interaction::{Handled, RequestContext};
use crate::discord::jobs::{JobResult, Next, track, unless_refused};
use crate::model::tournament::Stage;
use crate::model::{BotTask, MessageId, Timestamp, Tournament, TournamentId};

/// The least time between two edits of an arena's card, whose leaders change with every game.
const ARENA_EDIT_GAP: Duration = Duration::from_secs(10);

/// How soon a card that Discord has refused is posted again, in case an admin has mended its channel.
const AFTER_REFUSAL: Duration = Duration::from_mins(5);

pub struct Cards {
    shared: Shared,
    /// An earlier process may have edited a card until then.
    made_at: Timestamp,
    shown: LockMap<TournamentId, Option<Shown>>,
}

/// What a card is known to show.
#[derive(Clone, Copy)]
struct Shown {
    message: MessageId,
    text_hash: u64,
    edited_at: Timestamp,
    /// If it was drawn for a click, it has every change that was committed before this.
    read_at: Option<Instant>,
}

impl Cards {
    pub fn new(shared: &Shared) -> Self {
        Self { shared: shared.clone(), made_at: shared.runtime.now(), shown: LockMap::new() }
    }

    /// Answers with a card, which becomes the one that is kept up to date.
    pub async fn post(&self, reply: &Reply, tournament: &Tournament) -> RestResult {
        let mut shown = self.shown.lock(tournament.id).await;
        let view = self.view(tournament).await;
        let card = reply.send(&view).await?.id;
        *shown = card.map(|message| self.just_shown(message, &view));
        // A fault has been logged, and each click still updates this card.
        let _ = self.shared.tournaments.edit(tournament.id, |it| it.card = card).await;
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
            self.view(&self.shared.tournaments.get(ctx.caller.place.channel, id).await?).await;
        ctx.reply.update(&view).await?;
        *shown = Some(Shown { read_at, ..self.just_shown(message, &view) });
        Ok(())
    }

    /// The job that edits a card if it is behind, and posts it if an open tournament has none.
    pub async fn draw(&self, id: TournamentId) -> JobResult {
        let Shared { runtime, rest, tournaments, .. } = &self.shared;
        let mut shown = self.shown.lock(id).await;
        let Some((tournament, _)) = tournaments.read(id).await? else { return Ok(Next::Done) };
        let next_at = shown.map_or(self.made_at, |it| it.edited_at) + ARENA_EDIT_GAP;
        if tournament.ends_at().is_some() && runtime.now() < next_at {
            return Ok(Next::Again(next_at));
        }
        let view = self.view(&tournament).await;
        let Some(card) = tournament.card else {
            return self.post_in_channel(&tournament, &view, &mut shown).await;
        };
        if shown.is_none_or(|it| (it.message, it.text_hash) != (card, view.text_hash())) {
            // After a failure, nobody knows what it shows.
            *shown = None;
            rest.edit_message(tournament.channel, card, &view).await?;
            *shown = Some(self.just_shown(card, &view));
        }
        Ok(Next::Done)
    }

    /// Forgets what the cards show, which costs each at most one needless edit.
    pub fn prune(&self) {
        let now = self.shared.runtime.now();
        self.shown.retain(|shown| shown.is_some_and(|it| now < it.edited_at + ARENA_EDIT_GAP));
    }

    async fn view(&self, tournament: &Tournament) -> View {
        let runtime = &self.shared.runtime;
        views::card::card(
            tournament,
            &names(runtime, tournament).await,
            render_for(runtime, tournament),
        )
    }

    /// A one-off that nobody can join is cancelled, so that it blocks neither its host nor its channel.
    async fn post_in_channel(
        &self,
        tournament: &Tournament,
        view: &View,
        shown: &mut Option<Shown>,
    ) -> JobResult {
        let Shared { runtime, rest, tournaments, .. } = &self.shared;
        let &Tournament { id, guild, channel, stage: Stage::Open, .. } = tournament else {
            return Ok(Next::Done);
        };
        let posted = rest.post(channel, view, &format!("{id}-card")).await;
        let posted = track(runtime, BotTask::Tournament, (guild, channel), posted).await;
        match unless_refused(posted, "a card")? {
            Some(post) => {
                *shown = post.is_current.then(|| self.just_shown(post.id, view));
                tournaments.edit(id, |it| it.card = Some(post.id)).await?;
            }
            None if tournament.series().is_none() && tournament.entrants.is_empty() => {
                tournaments.cancel(id).await?;
            }
            None => return Ok(Next::Again(runtime.now() + AFTER_REFUSAL)),
        }
        Ok(Next::Done)
    }

    fn just_shown(&self, message: MessageId, view: &View) -> Shown {
        Shown {
            message,
            text_hash: view.text_hash(),
            edited_at: self.shared.runtime.now(),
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
