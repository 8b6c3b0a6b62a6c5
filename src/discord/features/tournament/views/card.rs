//! A tournament's card: the one message that people join from, and that follows it to its end.

use serenity::all::{ButtonStyle, CreateButton};

use super::parts;
use crate::discord::features::tournament::button::TournamentButton;
use crate::discord::features::tournament::control::{Control, Field};
use crate::discord::http::View;
use crate::discord::render::{
    RenderContext, button, channel_link, in_new_message, relative, small,
};
use crate::model::tournament::{Entrant, MAX_OPEN_GAMES, Stage, Standing, TournamentAction};
use crate::model::{Names, Tournament};
use crate::words::say;

/// All the players would not fit in a message.
const MAX_NAMES: usize = 25;

/// The characters that those names may take, which leaves room for the longest podium.
const MAX_NAMES_LEN: usize = 500;

const LEADERS: usize = 5;

pub fn card(tournament: &Tournament, names: &Names, render: RenderContext) -> View {
    let host = parts::name(tournament.host, names, render);
    let about = match &tournament.format {
        _ if tournament.is_match() => None,
        format if format.is_league() => Some("about-league".to_owned()),
        format => Some(format!("about-{}", format.system.name())),
    };
    let mut lines = vec![parts::title(tournament, render)];
    lines.extend(parts::start_time(tournament, render));
    lines.push(say!(render, "card-terms", host, terms = parts::terms(tournament, render)));
    lines.extend(
        about
            .filter(|_| tournament.is_live())
            .map(|key| small(&say!(render, &key, most = MAX_OPEN_GAMES))),
    );
    lines.extend(people(tournament, names, render));
    lines.push(match tournament.ends_at().filter(|_| tournament.is_live()) {
        Some(end) => say!(render, "arena-running", end = relative(end)),
        None => parts::status(tournament, render),
    });
    lines.extend(ending(tournament, names, render));
    let view = View::public(lines.join("\n"));
    let manage =
        button(in_new_message(Control(tournament.id, Field::Show)), say!(render, "button-manage"));
    if tournament.stage != Stage::Open {
        let buttons =
            [parts::entry_buttons(tournament, render), parts::lasting_buttons(tournament, render)];
        return view.with_row(buttons.concat()).with_row(tournament.is_live().then_some(manage));
    }
    let always = TournamentButton::Act(tournament.id, TournamentAction::JoinAlways);
    let others = [
        tournament.series().map(|_| button(always, say!(render, "button-join-always"))),
        Some(manage),
        tournament.has_past.then(|| parts::past_button(render)),
    ];
    view.with_row(sign_up_buttons(tournament, render)).with_row(others.into_iter().flatten())
}

/// A running arena shows its leaders, and any other card who has joined.
fn people(tournament: &Tournament, names: &Names, render: RenderContext) -> Vec<String> {
    if tournament.stage != Stage::Running || !tournament.is_arena() {
        return vec![players(tournament, names, render)];
    }
    let line = |it: Standing| {
        let plain = Standing { head_to_head: None, tie_break: None, is_playing: false, ..it };
        parts::line(&parts::place_number(it.place), &plain, names, render)
    };
    let leaders = tournament.standings().into_iter().filter(|it| it.score > 0).take(LEADERS);
    let leaders: Vec<String> = leaders.map(line).collect();
    if leaders.is_empty() {
        return vec![players(tournament, names, render)];
    }
    [vec![say!(render, "card-leaders", count = tournament.entrants.len())], leaders].concat()
}

/// Names the last players to join, since it is they who look for their names.
fn players(tournament: &Tournament, names: &Names, render: RenderContext) -> String {
    let count = tournament.entrants.len();
    let newest = tournament.entrants.iter().rev().take(MAX_NAMES);
    let mut length = 0;
    let fits = |name: &String| {
        length += name.encode_utf16().count();
        length <= MAX_NAMES_LEN
    };
    let name = |it: &Entrant| {
        let mark =
            it.regular.filter(|_| tournament.stage == Stage::Open).map_or("", |_| "\u{a0}🔁");
        format!("{}{mark}", parts::name(it.player, names, render))
    };
    let mut shown: Vec<_> = newest.map(name).take_while(fits).collect();
    shown.reverse();
    say!(render, "card-players", count, names = shown.join(", "), others = count - shown.len())
}

/// The lines under the status.
fn ending(tournament: &Tournament, names: &Names, render: RenderContext) -> Vec<String> {
    match (tournament.stage, tournament.thread) {
        (Stage::Open, _) => notes(tournament, render),
        (Stage::Running, Some(thread)) => {
            vec![say!(render, "card-thread", thread = channel_link(thread))]
        }
        (Stage::Finished, _) => parts::medals(tournament, names, render),
        _ => Vec::new(),
    }
}

/// An admin who sets up a series seldom means to play in it.
fn notes(tournament: &Tournament, render: RenderContext) -> Vec<String> {
    let is_host_out = tournament.host.is_some_and(|host| !tournament.has_player(host));
    let notes = [
        (is_host_out && tournament.series().is_none(), "card-host-out"),
        (tournament.entrants.iter().any(|entrant| entrant.regular.is_some()), "card-regulars"),
        (tournament.schedule.as_ref().is_some_and(|it| it.assumes_utc), "card-utc"),
    ];
    notes
        .into_iter()
        .filter(|&(holds, _)| holds)
        .map(|(_, key)| small(&say!(render, key)))
        .collect()
}

/// Where the tournament starts by itself, Start is only for starting early. In a series it asks first.
fn sign_up_buttons(tournament: &Tournament, render: RenderContext) -> [CreateButton; 3] {
    let act = |action, key| button(TournamentButton::Act(tournament.id, action), say!(render, key));
    let start = match tournament.schedule {
        Some(_) if tournament.series().is_some() => {
            let asks =
                in_new_message(TournamentButton::Act(tournament.id, TournamentAction::Start));
            button(asks, say!(render, "button-start-now"))
        }
        Some(_) => act(TournamentAction::Start, "button-start-now"),
        None => act(TournamentAction::Start, "button-start").style(ButtonStyle::Primary),
    };
    let join = act(TournamentAction::Join, "button-join").style(ButtonStyle::Success);
    [join, act(TournamentAction::Leave, "button-leave"), start]
}
