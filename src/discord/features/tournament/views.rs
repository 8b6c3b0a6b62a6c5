//! A tournament's card, announcements and standings.

use serenity::all::{ButtonStyle, CreateButton};

use super::button::TournamentButton;
use crate::discord::http::View;
use crate::discord::render::{
    RenderContext, button, escape, facts, in_new_message, in_new_message_if, listed_name, mention,
    pager, relative, sentence, small, with_own_line,
};
use crate::model::tournament::{PLAYERS, Stage, Standing, TournamentAction};
use crate::model::{Names, Tournament, UserId};
use crate::services::league::{PLAYERS_PER_PAGE, Paging};
use crate::words::say;

/// All 128 players would not fit in a message.
const MAX_NAMES_ON_CARD: usize = 25;

/// The characters that those names may take, which leaves room for the longest podium.
const MAX_NAMES_LEN: usize = 500;

const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];

/// The terms, who is in, and Join, Leave and Start while the tournament is open.
pub fn card(tournament: &Tournament, names: &Names, render: RenderContext) -> View {
    let host = name(tournament.host, names, render);
    let rounds = tournament.format.rounds.unwrap_or(0);
    let clock = facts::time_control(tournament.format.time_control, render);
    let mut lines = vec![
        title(tournament, render),
        say!(render, "card-terms", host, rounds, clock),
        players(tournament, names, render),
        status(tournament, render),
    ];
    if tournament.stage == Stage::Finished {
        lines.extend(podium(tournament, names, render));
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
pub fn announcement(tournament: &Tournament, names: &Names, render: RenderContext) -> View {
    let mut lines = vec![title(tournament, render), status(tournament, render)];
    if tournament.stage == Stage::Finished {
        lines.extend(podium(tournament, names, render));
    } else {
        let bye = tournament.rounds.last().and_then(|round| tournament.entrants.get(round.bye?));
        lines.extend(bye.map(|it| {
            let line = say!(render, "round-bye", player = name(it.player, names, render));
            // A person's name keeps its own case.
            if it.player.is_some() { line } else { sentence(&line) }
        }));
        lines.push(small(&say!(render, "round-note")));
    }
    View::public(lines.join("\n")).with_row(standings_button(tournament, render))
}

/// A page of the standings. The buttons of a public one open a private copy.
pub fn standings(
    tournament: &Tournament,
    names: &Names,
    caller: UserId,
    page: u16,
    is_private: bool,
    render: RenderContext,
) -> View {
    let all = tournament.standings();
    let paging = Paging::of_players(page, all.len().try_into().unwrap_or(u32::MAX));
    let placed = |it: &Standing| line(&format!("**{}.**", it.place), it, names, render);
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
fn podium(tournament: &Tournament, names: &Names, render: RenderContext) -> Vec<String> {
    let medal = |it: &Standing| Some(line(MEDALS.get(it.place - 1)?, it, names, render));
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
fn players(tournament: &Tournament, names: &Names, render: RenderContext) -> String {
    let count = tournament.entrants.len();
    let newest = tournament.entrants.iter().rev().take(MAX_NAMES_ON_CARD);
    let mut length = 0;
    let fits = |name: &String| {
        length += name.encode_utf16().count();
        length <= MAX_NAMES_LEN
    };
    let mut shown: Vec<_> =
        newest.map(|it| name(it.player, names, render)).take_while(fits).collect();
    shown.reverse();
    say!(render, "card-players", count, names = shown.join(", "), others = count - shown.len())
}

fn line(place: &str, standing: &Standing, names: &Names, render: RenderContext) -> String {
    let key = if standing.entrant.withdrawn { "standings-withdrawn" } else { "standings-line" };
    let player = name(standing.entrant.player, names, render);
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
fn name(user: Option<UserId>, names: &Names, render: RenderContext) -> String {
    user.map_or_else(|| say!(render, "player-departed"), |user| listed_name(user, names))
}
