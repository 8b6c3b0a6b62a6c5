//! A tournament's card, announcements and standings.

use serenity::all::{ButtonStyle as Style, CreateButton};

use super::pages::{button, pager, with_own};
use super::{RenderContext, View, clock, escape, mention, relative, small};
use crate::discord::page_id::Page;
use crate::model::tournament::{Entrant, PLAYERS, Stage, Standing, TournamentAction};
use crate::model::{Tournament, UserId};
use crate::runtime::Caller;
use crate::services::league::{PLAYERS_PER_PAGE, Paging};
use crate::words::say;

/// The most players that a card names. All 128 would not fit in a message.
const NAMED_ON_A_CARD: usize = 25;

/// The places on the podium.
const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];

/// Gives the card: the terms, who is in, and Join, Leave and Start while it is open.
pub fn card(event: &Tournament, render: RenderContext) -> View {
    let rounds = event.format.rounds.map_or(0, usize::from);
    let (host, time_control) =
        (person(event.host, render), clock::terms(event.format.time_control, render));
    let mut lines = vec![
        title(event, render),
        say!(render, "card-terms", host = host, rounds = rounds, clock = time_control),
        players(event, render),
        status(event, render),
    ];
    lines.extend(
        (event.stage == Stage::Finished).then(|| podium(event, render)).into_iter().flatten(),
    );
    let step = |step: TournamentAction, key: &str| {
        button(&Page::Card(event.id, step).here(), say!(render, key))
    };
    let buttons = match event.stage {
        Stage::Open => vec![
            step(TournamentAction::Join, "button-join").style(Style::Success),
            step(TournamentAction::Leave, "button-leave"),
            step(TournamentAction::Start, "button-start").style(Style::Primary),
        ],
        _ => standings_button(event, render).into_iter().collect(),
    };
    View::public(lines.join("\n")).with_row(buttons)
}

/// Gives the message that opens a round, or the one with the podium.
pub fn announcement(event: &Tournament, render: RenderContext) -> View {
    let mut lines = vec![title(event, render), status(event, render)];
    if event.stage == Stage::Finished {
        lines.extend(podium(event, render));
    } else {
        let bye = event.rounds.last().and_then(|round| event.entrants.get(round.bye?));
        lines.extend(
            bye.map(|entrant| say!(render, "round-bye", player = person(entrant.player, render))),
        );
        lines.push(small(&say!(render, "round-note")));
    }
    View::public(lines.join("\n")).with_row(standings_button(event, render).into_iter().collect())
}

/// Gives a page of the standings, with the asker's own line. A public page's buttons open a private one.
pub fn standings(
    event: &Tournament,
    caller: UserId,
    page: u16,
    private: bool,
    render: RenderContext,
) -> View {
    let all = event.standings();
    let paging = Paging::of_players(page, all.len().try_into().unwrap_or(u32::MAX));
    let placed = |it: &Standing| line(&format!("**{}.**", it.place), it, render);
    let shown = all.iter().skip(paging.players_before() as usize).take(PLAYERS_PER_PAGE as usize);
    let own = all.iter().find(|it| it.entrant.player == Some(caller));
    let mut lines = vec![title(event, render), status(event, render)];
    lines.extend(with_own(shown.map(placed).collect(), own.map(placed), render));
    lines.push(small(&say!(render, "standings-note")));
    let rows =
        pager(paging, |page| Page::Standings(event.id, page).opening(!private), None, render);
    View { private, ..View::public(lines.join("\n")).with(rows.into_iter().collect()) }
}

/// Gives the answer to a typed withdrawal, which is private, or to a cancellation, which in its channel is not.
pub fn step_taken(
    event: &Tournament,
    caller: Caller,
    step: TournamentAction,
    [public, render]: [RenderContext; 2],
) -> View {
    match (step, event.stage) {
        (TournamentAction::Cancel, _) if event.channel != caller.place.channel => {
            View::private(say!(render, "tournament-cancelled-elsewhere"))
        }
        (TournamentAction::Cancel, _) => View::public(
            [
                title(event, public),
                say!(
                    public,
                    "tournament-cancelled-by",
                    player = mention(caller.user),
                    round = event.rounds.len()
                ),
            ]
            .join("\n"),
        ),
        (_, Stage::Open) => View::private(say!(render, "tournament-left")),
        _ => View::private(say!(render, "tournament-withdrawn")),
    }
}

/// Gives the first three places, as far as those who share them fit.
fn podium(event: &Tournament, render: RenderContext) -> Vec<String> {
    let medal = |it: &Standing| Some(line(MEDALS.get(it.place - 1)?, it, render));
    let mut lines: Vec<String> = event.standings().iter().filter_map(medal).collect();
    let others = lines.split_off(lines.len().min(PLAYERS_PER_PAGE as usize)).len();
    lines.extend((others > 0).then(|| say!(render, "podium-others", others = others)));
    lines.push(small(&say!(render, "standings-note")));
    lines
}

/// Gives the tournament's name, as it was typed, or else the usual one.
fn title(event: &Tournament, render: RenderContext) -> String {
    let name = event.format.name.as_deref().map(escape).filter(|name| !name.is_empty());
    say!(
        render,
        "tournament-title",
        name = name.unwrap_or_else(|| say!(render, "tournament-unnamed"))
    )
}

/// Gives how far the tournament has got.
fn status(event: &Tournament, render: RenderContext) -> String {
    let (round, rounds) = (event.rounds.len(), event.round_count());
    match (event.stage, event.expires_at()) {
        (_, Some(expiry)) => {
            say!(render, "tournament-open", least = *PLAYERS.start(), expiry = relative(expiry))
        }
        (Stage::Running, _) => {
            say!(render, "tournament-running", round = round.max(1), rounds = rounds)
        }
        (Stage::Finished, _) if round < rounds => {
            say!(render, "tournament-ended-early", round = round)
        }
        (Stage::Finished, _) => say!(render, "tournament-finished"),
        _ => say!(render, "tournament-cancelled"),
    }
}

/// Gives how many players there are, and the last ones to join, who are looking for their names.
fn players(event: &Tournament, render: RenderContext) -> String {
    let (count, name) = (event.entrants.len(), |entrant: &Entrant| person(entrant.player, render));
    let others = count.saturating_sub(NAMED_ON_A_CARD);
    let names: Vec<String> = event.entrants[others..].iter().map(name).collect();
    say!(render, "card-players", count = count, names = names.join(" "), others = others)
}

/// Gives one player's line of the standings.
fn line(place: &str, standing: &Standing, render: RenderContext) -> String {
    let key = if standing.entrant.withdrawn { "standings-withdrawn" } else { "standings-line" };
    let player = person(standing.entrant.player, render);
    say!(
        render,
        key,
        place = place,
        player = player,
        score = points(standing.score),
        buchholz = points(standing.buchholz)
    )
}

/// Gives a score from its half points, such as `2½`.
fn points(halves: u32) -> String {
    match (halves / 2, halves % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".to_owned(),
        (whole, _) => format!("{whole}½"),
    }
}

/// Gives the button for the standings, once there are any.
fn standings_button(event: &Tournament, render: RenderContext) -> Option<CreateButton> {
    let has_begun = event.stage == Stage::Running || !event.rounds.is_empty();
    has_begun
        .then(|| button(&Page::Standings(event.id, 0).opened(), say!(render, "button-standings")))
}

/// Gives a person's name, unless they have deleted their data.
fn person(user: Option<UserId>, render: RenderContext) -> String {
    user.map_or_else(|| say!(render, "player-departed"), mention)
}
