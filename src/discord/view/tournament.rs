//! A tournament's card, announcements and standings.

use serenity::all::{ButtonStyle as Style, CreateButton};

use super::pages::{button, pager, with_own};
use super::{View, Voice, clock, literal, mention, relative, small};
use crate::discord::page_id::Page;
use crate::game::tournament::{Entrant, PLAYERS, Stage, Standing, TournamentAction};
use crate::game::{Tournament, UserId};
use crate::lobby::{Asker, PLAYERS_ON_A_PAGE, Paging};
use crate::words::say;

/// The most players that a card names. All 128 would not fit in a message.
const NAMED_ON_A_CARD: usize = 25;

/// The places on the podium.
const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];

/// Gives the card: the terms, who is in, and Join, Leave and Start while it is open.
pub fn card(event: &Tournament, voice: Voice) -> View {
    let rounds = event.format.rounds.map_or(0, usize::from);
    let (host, time_control) =
        (person(event.host, voice), clock::terms(event.format.time_control, voice));
    let mut lines = vec![
        title(event, voice),
        say!(voice, "card-terms", host = host, rounds = rounds, clock = time_control),
        players(event, voice),
        status(event, voice),
    ];
    lines.extend(
        (event.stage == Stage::Finished).then(|| podium(event, voice)).into_iter().flatten(),
    );
    let step = |step: TournamentAction, key: &str| {
        button(&Page::Card(event.id, step).here(), say!(voice, key))
    };
    let buttons = match event.stage {
        Stage::Open => vec![
            step(TournamentAction::Join, "button-join").style(Style::Success),
            step(TournamentAction::Leave, "button-leave"),
            step(TournamentAction::Start, "button-start").style(Style::Primary),
        ],
        _ => standings_button(event, voice).into_iter().collect(),
    };
    View::public(lines.join("\n")).with_row(buttons)
}

/// Gives the message that opens a round, or the one with the podium.
pub fn announcement(event: &Tournament, voice: Voice) -> View {
    let mut lines = vec![title(event, voice), status(event, voice)];
    if event.stage == Stage::Finished {
        lines.extend(podium(event, voice));
    } else {
        let bye = event.rounds.last().and_then(|round| event.entrants.get(round.bye?));
        lines.extend(
            bye.map(|entrant| say!(voice, "round-bye", player = person(entrant.player, voice))),
        );
        lines.push(small(&say!(voice, "round-note")));
    }
    View::public(lines.join("\n")).with_row(standings_button(event, voice).into_iter().collect())
}

/// Gives a page of the standings, with the asker's own line. A public page's buttons open a private one.
pub fn standings(
    event: &Tournament,
    asker: UserId,
    page: u16,
    private: bool,
    voice: Voice,
) -> View {
    let all = event.standings();
    let paging = Paging::of_players(page, all.len().try_into().unwrap_or(u32::MAX));
    let placed = |it: &Standing| line(&format!("**{}.**", it.place), it, voice);
    let shown = all.iter().skip(paging.players_before() as usize).take(PLAYERS_ON_A_PAGE as usize);
    let own = all.iter().find(|it| it.entrant.player == Some(asker));
    let mut lines = vec![title(event, voice), status(event, voice)];
    lines.extend(with_own(shown.map(placed).collect(), own.map(placed), voice));
    lines.push(small(&say!(voice, "standings-note")));
    let rows = pager(paging, |page| Page::Standings(event.id, page).opening(!private), None, voice);
    View { private, ..View::public(lines.join("\n")).with(rows.into_iter().collect()) }
}

/// Gives the answer to a typed withdrawal, which is private, or to a cancellation, which in its channel is not.
pub fn step_taken(
    event: &Tournament,
    asker: Asker,
    step: TournamentAction,
    [public, voice]: [Voice; 2],
) -> View {
    match (step, event.stage) {
        (TournamentAction::Cancel, _) if event.channel != asker.place.channel => {
            View::private(say!(voice, "tournament-cancelled-elsewhere"))
        }
        (TournamentAction::Cancel, _) => View::public(
            [
                title(event, public),
                say!(
                    public,
                    "tournament-cancelled-by",
                    player = mention(asker.user),
                    round = event.rounds.len()
                ),
            ]
            .join("\n"),
        ),
        (_, Stage::Open) => View::private(say!(voice, "tournament-left")),
        _ => View::private(say!(voice, "tournament-withdrawn")),
    }
}

/// Gives the first three places, as far as those who share them fit.
fn podium(event: &Tournament, voice: Voice) -> Vec<String> {
    let medal = |it: &Standing| Some(line(MEDALS.get(it.place - 1)?, it, voice));
    let mut lines: Vec<String> = event.standings().iter().filter_map(medal).collect();
    let others = lines.split_off(lines.len().min(PLAYERS_ON_A_PAGE as usize)).len();
    lines.extend((others > 0).then(|| say!(voice, "podium-others", others = others)));
    lines.push(small(&say!(voice, "standings-note")));
    lines
}

/// Gives the tournament's name, as it was typed, or else the usual one.
fn title(event: &Tournament, voice: Voice) -> String {
    let name = event.format.name.as_deref().map(literal).filter(|name| !name.is_empty());
    say!(
        voice,
        "tournament-title",
        name = name.unwrap_or_else(|| say!(voice, "tournament-unnamed"))
    )
}

/// Gives how far the tournament has got.
fn status(event: &Tournament, voice: Voice) -> String {
    let (round, rounds) = (event.rounds.len(), event.round_count());
    match (event.stage, event.expires_at()) {
        (_, Some(expiry)) => {
            say!(voice, "tournament-open", least = *PLAYERS.start(), expiry = relative(expiry))
        }
        (Stage::Running, _) => {
            say!(voice, "tournament-running", round = round.max(1), rounds = rounds)
        }
        (Stage::Finished, _) if round < rounds => {
            say!(voice, "tournament-ended-early", round = round)
        }
        (Stage::Finished, _) => say!(voice, "tournament-finished"),
        _ => say!(voice, "tournament-cancelled"),
    }
}

/// Gives how many players there are, and the last ones to join, who are looking for their names.
fn players(event: &Tournament, voice: Voice) -> String {
    let (count, name) = (event.entrants.len(), |entrant: &Entrant| person(entrant.player, voice));
    let others = count.saturating_sub(NAMED_ON_A_CARD);
    let names: Vec<String> = event.entrants[others..].iter().map(name).collect();
    say!(voice, "card-players", count = count, names = names.join(" "), others = others)
}

/// Gives one player's line of the standings.
fn line(place: &str, standing: &Standing, voice: Voice) -> String {
    let key = if standing.entrant.withdrawn { "standings-withdrawn" } else { "standings-line" };
    let player = person(standing.entrant.player, voice);
    say!(
        voice,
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
fn standings_button(event: &Tournament, voice: Voice) -> Option<CreateButton> {
    let has_begun = event.stage == Stage::Running || !event.rounds.is_empty();
    has_begun
        .then(|| button(&Page::Standings(event.id, 0).opened(), say!(voice, "button-standings")))
}

/// Gives a person's name, unless they have deleted their data.
fn person(user: Option<UserId>, voice: Voice) -> String {
    user.map_or_else(|| say!(voice, "player-departed"), mention)
}
