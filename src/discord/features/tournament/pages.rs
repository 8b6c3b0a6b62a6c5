//! Standings, past results, and a series' table.

use std::sync::Arc;

use super::cards::Cards;
use super::names::names;
use super::views::standings::{self, Page};
use crate::discord::features::Shared;
use crate::discord::http::View;
use crate::discord::interaction::{Handled, RequestContext};
use crate::model::tournament::{Results, Stage, series_table};
use crate::model::{Refusal, Tournament, TournamentId};
use crate::runtime::Runtime;
use crate::services::profiles::Profiles;
use crate::services::tournaments::{Honours, Tournaments};

pub struct Pages {
    tournaments: Arc<Tournaments>,
    honours: Honours,
    runtime: Runtime,
    cards: Arc<Cards>,
}

impl Pages {
    pub fn new(shared: &Shared, cards: Arc<Cards>) -> Self {
        Self {
            tournaments: shared.tournaments.clone(),
            honours: Honours::new(&shared.runtime),
            runtime: shared.runtime.clone(),
            cards,
        }
    }

    /// A tournament that has not begun has no standings, so this posts its series' table so far,
    /// or else its card again.
    pub async fn post_latest(&self, ctx: &RequestContext) -> Handled {
        let tournament = self.tournaments.get(ctx.caller.place.channel, None).await?;
        let page =
            Page { number: 0, caller: ctx.caller.user, is_private: false, render: ctx.public };
        if tournament.stage != Stage::Open {
            return ctx.send(self.standings_of(ctx, &tournament, page).await?).await;
        }
        let played = self.series_results(&tournament).await?;
        if played.is_empty() {
            return Ok(self.cards.post(&ctx.reply, &tournament).await?);
        }
        ctx.send(self.series_of(&tournament, &played, page).await).await
    }

    pub async fn standings(
        &self,
        ctx: &RequestContext,
        id: TournamentId,
        page: u16,
    ) -> Handled<View> {
        let tournament = self.tournaments.get(ctx.caller.place.channel, Some(id)).await?;
        self.standings_of(ctx, &tournament, private_page(ctx, page)).await
    }

    pub async fn series(&self, ctx: &RequestContext, id: TournamentId, page: u16) -> Handled<View> {
        let tournament = self.tournaments.get(ctx.caller.place.channel, Some(id)).await?;
        let played = self.series_results(&tournament).await?;
        Ok(self.series_of(&tournament, &played, private_page(ctx, page)).await)
    }

    pub async fn last_finished(&self, ctx: &RequestContext) -> Handled<View> {
        let past = self.honours.results_in(ctx.caller.place.channel).await?;
        self.standings(ctx, past.last().ok_or(Refusal::NoTournament)?.id, 0).await
    }

    /// In a tournament's thread there are no others to page through.
    async fn standings_of(
        &self,
        ctx: &RequestContext,
        it: &Tournament,
        page: Page,
    ) -> Handled<View> {
        let past = self.honours.results_in(ctx.caller.place.channel).await?;
        Ok(standings::of_tournament(it, &past, &names(&self.runtime, it).await, page))
    }

    async fn series_of(&self, tournament: &Tournament, played: &[Results], page: Page) -> View {
        let table = series_table(played);
        let players = table.iter().map(|line| line.player).collect();
        let names = Profiles::new(&self.runtime).names(tournament.guild, players).await;
        standings::of_series(tournament, &table, played.len(), &names, page)
    }

    async fn series_results(&self, tournament: &Tournament) -> Handled<Vec<Results>> {
        let Some(series) = tournament.series() else { return Ok(Vec::new()) };
        let mut results = self.honours.results_in(tournament.channel).await?;
        results.retain(|it| it.series == Some(series.id));
        Ok(results)
    }
}

fn private_page(ctx: &RequestContext, number: u16) -> Page {
    Page { number, caller: ctx.caller.user, is_private: true, render: ctx.private }
}
