//! Pinging a tournament's entrants: just before it starts, and when it moves or is cancelled.

use crate::discord::features::Shared;
use crate::discord::features::tournament::names::render_for;
use crate::discord::features::tournament::views::announcements;
use crate::discord::http::View;
use crate::discord::jobs::{JobResult, Next};
use crate::model::tournament::Stage;
use crate::model::{PingLevel, Tournament, TournamentId, UserId};

pub async fn remind(shared: &Shared, id: TournamentId) -> JobResult {
    let found = shared.runtime.background_store().tournament(id).await?;
    let Some(tournament) = found.filter(|it| it.starts_after(shared.runtime.now())) else {
        return Ok(Next::Done);
    };
    let render = render_for(&shared.runtime, &tournament);
    let view = |players: &[UserId]| announcements::reminder(&tournament, players, render);
    post_to_all(shared, &tournament, "r", view).await
}

pub async fn tell_entrants(shared: &Shared, id: TournamentId) -> JobResult {
    let found = shared.runtime.background_store().tournament(id).await?;
    let is_news =
        |it: &Tournament| it.stage == Stage::Cancelled || it.starts_after(shared.runtime.now());
    let Some(tournament) = found.filter(is_news) else { return Ok(Next::Done) };
    let render = render_for(&shared.runtime, &tournament);
    // The same news has the same nonce, and another time has another.
    let time = tournament.starts_at().filter(|_| tournament.is_live()).unwrap_or_default();
    let view = |players: &[UserId]| announcements::news(&tournament, players, render);
    post_to_all(shared, &tournament, &format!("t{:x}", time.0 / 60_000 % 0x10_0000), view).await
}

/// Those who have turned all pings off are left out.
async fn post_to_all(
    shared: &Shared,
    tournament: &Tournament,
    nonce: &str,
    view: impl Fn(&[UserId]) -> View,
) -> JobResult {
    for (number, players) in
        to_ping(shared, tournament).await?.chunks(announcements::MAX_PINGS).enumerate()
    {
        let nonce = format!("{}-{nonce}{number}", tournament.id);
        shared.rest.post(tournament.channel, &view(players), &nonce).await?;
    }
    Ok(Next::Done)
}

pub(super) async fn to_ping(shared: &Shared, tournament: &Tournament) -> JobResult<Vec<UserId>> {
    let mut players = Vec::new();
    for user in tournament.players() {
        let [prefs, _] = shared.runtime.background_store().prefs([user; 2]).await?;
        players.extend((prefs.pings != PingLevel::Never).then_some(user));
    }
    Ok(players)
}
