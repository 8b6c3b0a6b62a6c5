//! A tournament's card: the one message that people join from, and that follows it to its end.

use serenity::all::{ButtonStyle, CreateButton};

use super::parts;
use crate::discord::features::tournament::button::TournamentButton;
use crate::discord::http::View;
use crate::discord::render::{RenderContext, button, channel_link, in_new_message, small};
use crate::model::tournament::{Stage, Standing, TournamentAction};
use crate::model::{Names, Tournament};
use crate::words::say;

/// All the players would not fit in a message.
const MAX_NAMES: usize = 25;

/// The characters that those names may take, which leaves room for the longest podium.
const MAX_NAMES_LEN: usize = 500;

const LEADERS: usize = 5;

pub fn card(tournament: &Tournament, names: &Names, render: RenderContext) -> View {
    let host = parts::name(tournament.host, names, render);
    let about = say!(render, &format!("about-{}", tournament.format.system.name()));
    let mut lines = vec![parts::title(tournament, render)];
    lines.extend(parts::start_time(tournament, render));
    lines.push(say!(render, "card-terms", host, terms = parts::terms(tournament, render)));
    lines.extend(tournament.is_live().then(|| small(&about)));
    lines.extend(people(tournament, names, render));
    lines.push(parts::status(tournament, render));
    lines.extend(ending(tournament, names, render));
    let view = View::public(lines.join("\n"));
    if tournament.stage != Stage::Open {
        return view.with_row(parts::private_buttons(tournament, render));
    }
    view.with_row(sign_up_buttons(tournament, render))
        .with_row(tournament.has_past.then(|| parts::past_button(render)))
}

/// A running arena shows its leaders, and any other card who has joined.
fn people(tournament: &Tournament, names: &Names, render: RenderContext) -> Vec<String> {
    if tournament.stage != Stage::Running || !tournament.is_arena() {
        return vec![players(tournament, names, render)];
    }
    let line = |it: Standing| {
        let plain = Standing { tie_break: None, is_playing: false, ..it };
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
    let mut shown: Vec<_> =
        newest.map(|it| parts::name(it.player, names, render)).take_while(fits).collect();
    shown.reverse();
    say!(render, "card-players", count, names = shown.join(", "), others = count - shown.len())
}

/// The lines under the status.
fn ending(tournament: &Tournament, names: &Names, render: RenderContext) -> Vec<String> {
    let assumes_utc = tournament.schedule.as_ref().is_some_and(|it| it.assumes_utc);
    match (tournament.stage, tournament.thread) {
        (Stage::Open, _) if assumes_utc => vec![small(&say!(render, "card-utc"))],
        (Stage::Running, Some(thread)) => {
            vec![say!(render, "card-thread", thread = channel_link(thread))]
        }
        (Stage::Finished, _) => parts::medals(tournament, names, render),
        _ => Vec::new(),
    }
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
