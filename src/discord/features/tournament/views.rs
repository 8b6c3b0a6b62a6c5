//! A tournament's card, announcements and standings.

use serenity::all::{ButtonStyle, CreateButton};

use super::button::TournamentButton;
use crate::discord::http::View;
use crate::discord::render::{
    RenderContext, button, escape, facts, in_new_message, in_new_message_if, mention, pager,
    relative, small, with_own_line,
};
use crate::model::tournament::{PLAYERS, Stage, Standing, TournamentAction};
use crate::model::{Tournament, UserId};
use crate::services::league::{PLAYERS_PER_PAGE, Paging};
use crate::words::say;

/// All 128 players would not fit in a message.
const MAX_NAMES_ON_CARD: usize = 25;

const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];

/// The terms, who is in, and Join, Leave and Start while the tournament is open.
pub fn card(tournament: &Tournament, render: RenderContext) -> View {
    let host = name(tournament.host, render);
    let rounds = tournament.format.rounds.unwrap_or(0);
    let clock = facts::time_control(tournament.format.time_control, render);
    let mut lines = vec![
        title(tournament, render),
        say!(render, "card-terms", host, rounds, clock),
        players(tournament, render),
        status(tournament, render),
    ];
    if tournament.stage == Stage::Finished {
        lines.extend(podium(tournament, render));
    }
    let view = View::public(lines.join("\n"));
    if tournament.stage != Stage::Open {
        return view.with_row(standings_button(tournament, render));
    }
    let act = |action, key| button(TournamentButton::Act(tournament.id, action), say!(render, key));
    view.with_row([
        act(TournamentAction::Join, "button-join").style(ButtonStyle::Success),
        act(TournamentAction::Leave, "button-leave"),
        act(TournamentAction::Start, "button-start").style(ButtonStyle::Primary),
    ])
}

/// The message that opens a round, or the one with the podium.
pub fn announcement(tournament: &Tournament, render: RenderContext) -> View {
    let mut lines = vec![title(tournament, render), status(tournament, render)];
    if tournament.stage == Stage::Finished {
        lines.extend(podium(tournament, render));
    } else {
        let bye = tournament.rounds.last().and_then(|round| tournament.entrants.get(round.bye?));
        lines.extend(bye.map(|it| say!(render, "round-bye", player = name(it.player, render))));
        lines.push(small(&say!(render, "round-note")));
    }
    View::public(lines.join("\n")).with_row(standings_button(tournament, render))
}

/// A page of the standings. The buttons of a public one open a private copy.
pub fn standings(
    tournament: &Tournament,
    caller: UserId,
    page: u16,
    is_private: bool,
    render: RenderContext,
) -> View {
    let all = tournament.standings();
    let paging = Paging::of_players(page, all.len().try_into().unwrap_or(u32::MAX));
    let placed = |it: &Standing| line(&format!("**{}.**", it.place), it, render);
    let shown = all.iter().skip(paging.players_before() as usize).take(PLAYERS_PER_PAGE as usize);
    let own = all.iter().find(|it| it.entrant.player == Some(caller));
    let mut lines = vec![title(tournament, render), status(tournament, render)];
    lines.extend(with_own_line(shown.map(placed).collect(), own.map(placed), render));
    lines.push(small(&say!(render, "standings-note")));
    let id =
        |page| in_new_message_if(TournamentButton::Standings(tournament.id, page), !is_private);
    View::new(lines.join("\n"), is_private).with_row(pager(paging, id, None, render))
}

pub fn cancelled(tournament: &Tournament, by: UserId, render: RenderContext) -> View {
    let round = tournament.rounds.len();
    let line = say!(render, "tournament-cancelled-by", player = mention(by), round);
    View::public([title(tournament, render), line].join("\n"))
}

/// The first three places, as far as those who share them fit.
fn podium(tournament: &Tournament, render: RenderContext) -> Vec<String> {
    let medal = |it: &Standing| Some(line(MEDALS.get(it.place - 1)?, it, render));
    let mut lines: Vec<String> = tournament.standings().iter().filter_map(medal).collect();
    let others = lines.split_off(lines.len().min(PLAYERS_PER_PAGE as usize)).len();
    lines.extend((others > 0).then(|| say!(render, "podium-others", others)));
    lines.push(small(&say!(render, "standings-note")));
    lines
}

fn title(tournament: &Tournament, render: RenderContext) -> String {
    let name = tournament.format.name.as_deref().map(escape).filter(|name| !name.is_empty());
    let name = name.unwrap_or_else(|| say!(render, "tournament-unnamed"));
    say!(render, "tournament-title", name)
}

fn status(tournament: &Tournament, render: RenderContext) -> String {
    if let Some(at) = tournament.expires_at() {
        return say!(render, "tournament-open", least = *PLAYERS.start(), expiry = relative(at));
    }
    let round = tournament.rounds.len();
    let rounds = tournament.round_count();
    match tournament.stage {
        Stage::Running => say!(render, "tournament-running", round = round.max(1), rounds),
        Stage::Finished if round < rounds => say!(render, "tournament-ended-early", round),
        Stage::Finished => say!(render, "tournament-finished"),
        _ => say!(render, "tournament-cancelled"),
    }
}

/// Names the last players to join, since it is they who look for their names.
fn players(tournament: &Tournament, render: RenderContext) -> String {
    let count = tournament.entrants.len();
    let others = count.saturating_sub(MAX_NAMES_ON_CARD);
    let names = tournament.entrants[others..].iter().map(|it| name(it.player, render));
    say!(render, "card-players", count, names = names.collect::<Vec<_>>().join(" "), others)
}

fn line(place: &str, standing: &Standing, render: RenderContext) -> String {
    let key = if standing.entrant.withdrawn { "standings-withdrawn" } else { "standings-line" };
    let player = name(standing.entrant.player, render);
    let score = points(standing.score);
    say!(render, key, place, player, score, buchholz = points(standing.buchholz))
}

/// Writes half points as a score such as `2½`.
fn points(halves: u32) -> String {
    match (halves / 2, halves % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".to_owned(),
        (whole, _) => format!("{whole}½"),
    }
}

fn standings_button(tournament: &Tournament, render: RenderContext) -> Option<CreateButton> {
    let has_begun = tournament.stage == Stage::Running || !tournament.rounds.is_empty();
    let id = in_new_message(TournamentButton::Standings(tournament.id, 0));
    has_begun.then(|| button(id, say!(render, "button-standings")))
}

/// `None` is someone who has deleted their data.
fn name(user: Option<UserId>, render: RenderContext) -> String {
    user.map_or_else(|| say!(render, "player-departed"), mention)
}
