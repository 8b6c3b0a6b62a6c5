//! Announcing that a tournament or a round has begun, and how it ended.

use crate::discord::features::Shared;
use crate::discord::features::tournament::champion::hand_over;
use crate::discord::features::tournament::names::{names, render_for};
use crate::discord::features::tournament::views::announcements;
use crate::discord::jobs::{JobResult, Next};
use crate::model::tournament::Stage;
use crate::model::{Tournament, TournamentId};
use crate::picture::Podium;
use crate::runtime::Runtime;
use crate::services::tournaments::honours;

pub async fn announce(shared: &Shared, id: TournamentId) -> JobResult {
    let Shared { runtime, rest, .. } = shared;
    let found = shared.tournaments.read(id).await?;
    let Some((tournament, _)) = found.filter(|(found, _)| found.announcements() > 0) else {
        return Ok(Next::Done);
    };
    let nonce = format!("{id}-{}", tournament.announcements());
    if tournament.stage == Stage::Finished {
        return post_podium(shared, &tournament, &nonce).await;
    }
    let names = names(runtime, &tournament).await;
    let view = announcements::status(&tournament, &names, render_for(runtime, &tournament));
    let thread = tournament.thread.filter(|_| tournament.is_live());
    rest.post(thread.unwrap_or(tournament.channel), &view, &nonce).await?;
    Ok(Next::Done)
}

/// The champion's role changes hands first, so that the podium can say if that failed. If Discord
/// turns the picture down, the podium goes without it.
async fn post_podium(shared: &Shared, tournament: &Tournament, nonce: &str) -> JobResult {
    let Shared { runtime, rest, .. } = shared;
    let &Tournament { guild, channel, is_unofficial, .. } = tournament;
    let trouble = if is_unofficial { None } else { hand_over(shared, guild).await? };
    let (names, render) = (names(runtime, tournament).await, render_for(runtime, tournament));
    let view = |png| announcements::podium(tournament, &names, trouble, png, render);
    let png = picture(runtime, tournament).await?;
    let has_picture = png.is_some();
    match rest.post(channel, &view(png), nonce).await {
        Err(error) if has_picture && error.is_refusal() => {
            rest.post(channel, &view(None), nonce).await?
        }
        posted => posted?,
    };
    Ok(Next::Done)
}

/// `None` if nobody has a medal.
async fn picture(runtime: &Runtime, tournament: &Tournament) -> JobResult<Option<Vec<u8>>> {
    let mut medals = tournament.standings();
    medals.retain(|standing| standing.has_medal);
    let Some(first) = medals.first() else { return Ok(None) };
    let zone = runtime.settings.get(Some(tournament.guild)).zone.clone().unwrap_or_default();
    let podium = Podium {
        scores: [1, 2, 3].map(|place| Some(medals.iter().find(|it| it.place == place)?.score)),
        date: zone.wall_clock(tournament.date()).date().to_string(),
        last_win: match first.entrant.player {
            Some(winner) => honours::last_win(runtime, tournament.id, winner).await?,
            None => None,
        },
        seed: tournament.id.0,
    };
    let draw = move || podium.png().inspect_err(|error| tracing::error!("{error}")).ok();
    Ok(runtime.workers.draw(draw).await.flatten())
}
