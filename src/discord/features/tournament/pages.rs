//! Standings, past results, and a series' table.

use super::cards::Cards;
use super::names::names;
use super::views::standings::{self, Page};
use super::views::{crosstable, notices};
use crate::discord::features::Shared;
use crate::discord::http::View;
use crate::discord::interaction::{Handled, RequestContext};
use crate::discord::render::even_rows;
use crate::model::tournament::{Results, Stage, series_table};
use crate::model::{Refusal, Tournament, TournamentId};
use crate::runtime::Runtime;
use crate::services::profiles;

/// A tournament that has not begun has no standings, so this posts its series' table so far,
/// or else its card again. Of several, it takes one that the caller is playing in, and has a
/// button for each other that is going on.
pub async fn post_latest(shared: &Shared, cards: &Cards, ctx: &RequestContext) -> Handled {
    let mut all = shared.tournaments.all_in(ctx.caller.place.channel).await?;
    all.sort_by_key(|it| (it.stage != Stage::Running, !it.has_player(ctx.caller.user)));
    let (tournament, others) = all.split_first().ok_or(Refusal::NoTournament)?;
    let page = Page { number: 0, caller: ctx.caller.user, is_private: false, render: ctx.public };
    if tournament.stage != Stage::Open {
        let others = others.iter().filter(|it| it.stage == Stage::Running);
        let rows = even_rows(others.map(|it| notices::named_button(it, ctx.public)));
        return ctx.send(standings_of(ctx, tournament, page).await?.with_rows(rows)).await;
    }
    let played = series_results(ctx.runtime(), tournament).await?;
    if played.is_empty() {
        return Ok(cards.post(&ctx.reply, tournament).await?);
    }
    ctx.send(series_of(ctx.runtime(), tournament, &played, page).await).await
}

pub async fn standings(
    shared: &Shared,
    ctx: &RequestContext,
    id: TournamentId,
    page: u16,
) -> Handled<View> {
    let tournament = shared.tournaments.get(ctx.caller.place.channel, id).await?;
    standings_of(ctx, &tournament, private_page(ctx, page)).await
}

pub async fn crosstable(
    shared: &Shared,
    ctx: &RequestContext,
    id: TournamentId,
    page: u16,
) -> Handled<View> {
    let tournament = shared.tournaments.get(ctx.caller.place.channel, id).await?;
    Ok(crosstable::view(&tournament, &names(ctx.runtime(), &tournament).await, page, ctx.private))
}

pub async fn series(
    shared: &Shared,
    ctx: &RequestContext,
    id: TournamentId,
    page: u16,
) -> Handled<View> {
    let tournament = shared.tournaments.get(ctx.caller.place.channel, id).await?;
    let played = series_results(ctx.runtime(), &tournament).await?;
    Ok(series_of(ctx.runtime(), &tournament, &played, private_page(ctx, page)).await)
}

pub async fn last_finished(shared: &Shared, ctx: &RequestContext) -> Handled<View> {
    let past = ctx.runtime().store().results_in(ctx.caller.place.channel).await?;
    standings(shared, ctx, past.last().ok_or(Refusal::NoTournament)?.id, 0).await
}

/// In a tournament's thread there are no others to page through.
async fn standings_of(ctx: &RequestContext, tournament: &Tournament, page: Page) -> Handled<View> {
    let past = ctx.runtime().store().results_in(ctx.caller.place.channel).await?;
    Ok(standings::of_tournament(tournament, &past, &names(ctx.runtime(), tournament).await, page))
}

async fn series_of(
    runtime: &Runtime,
    tournament: &Tournament,
    played: &[Results],
    page: Page,
) -> View {
    let table = series_table(played);
    let players = table.iter().map(|line| line.player).collect();
    let names = profiles::names(runtime, tournament.guild, players).await;
    standings::of_series(tournament, &table, played.len(), &names, page)
}

async fn series_results(runtime: &Runtime, tournament: &Tournament) -> Handled<Vec<Results>> {
    let Some(series) = tournament.series() else { return Ok(Vec::new()) };
    let mut results = runtime.store().results_in(tournament.channel).await?;
    results.retain(|it| it.series == Some(series.id));
    Ok(results)
}

fn private_page(ctx: &RequestContext, number: u16) -> Page {
    Page { number, caller: ctx.caller.user, is_private: true, render: ctx.private }
}
