//! Pinging a tournament's entrants: just before it starts, and when it moves or is cancelled.

use crate::discord::features::Shared;
use crate::discord::features::tournament::names::render_for;
use crate::discord::features::tournament::views::announcements::{self, MAX_PINGS};
use crate::discord::http::View;
use crate::discord::jobs::{JobResult, Next, track};
use crate::model::tournament::Stage;
use crate::model::{BotTask, PingLevel, Tournament, TournamentId, UserId};

pub async fn remind(shared: &Shared, id: TournamentId) -> JobResult {
    let runtime = &shared.runtime;
    let found = runtime.background_store().tournament(id).await?;
    let is_coming =
        |it: &Tournament| it.starts_after(runtime.now()) && !runtime.blocklist.has(it.guild.0);
    let Some(tournament) = found.filter(is_coming) else { return Ok(Next::Done) };
    let players = to_ping(shared, &tournament).await?;
    let render = render_for(runtime, &tournament);
    let view = |players| announcements::reminder(&tournament, players, render);
    post_each(shared, &tournament, "r", players.chunks(MAX_PINGS).map(view).collect()).await
}

pub async fn tell_entrants(shared: &Shared, id: TournamentId) -> JobResult {
    let found = shared.runtime.background_store().tournament(id).await?;
    let is_news =
        |it: &Tournament| it.stage == Stage::Cancelled || it.starts_after(shared.runtime.now());
    let Some(tournament) = found.filter(is_news) else { return Ok(Next::Done) };
    post_news(shared, &tournament).await
}

/// A new time or a cancellation is posted even if there is nobody to ping.
pub(super) async fn post_news(shared: &Shared, tournament: &Tournament) -> JobResult {
    let players = to_ping(shared, tournament).await?;
    let groups = players.chunks(MAX_PINGS).chain(players.is_empty().then_some(&[][..]));
    let render = render_for(&shared.runtime, tournament);
    let views = groups.map(|players| announcements::news(tournament, players, render)).collect();
    // The nonce has the version and not the start, which can move back to a time that it had.
    let version = if tournament.is_live() { tournament.version % 0x10_0000 } else { 0 };
    post_each(shared, tournament, &format!("t{version:x}"), views).await
}

async fn post_each(
    Shared { runtime, rest, .. }: &Shared,
    &Tournament { id, guild, channel, .. }: &Tournament,
    nonce: &str,
    views: Vec<View>,
) -> JobResult {
    for (number, view) in views.iter().enumerate() {
        let posted = rest.post(channel, view, &format!("{id}-{nonce}{number}")).await;
        track(runtime, BotTask::Tournament, (guild, channel), posted).await?;
    }
    Ok(Next::Done)
}

/// Those who have turned all pings off are left out.
async fn to_ping(shared: &Shared, tournament: &Tournament) -> JobResult<Vec<UserId>> {
    let mut players = Vec::new();
    for user in tournament.players() {
        let [prefs, _] = shared.runtime.background_store().prefs([user; 2]).await?;
        players.extend((prefs.pings != PingLevel::Never).then_some(user));
    }
    Ok(players)
}
