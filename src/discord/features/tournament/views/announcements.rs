//! What the bot posts about a tournament with nobody asking.

use super::notices::RoleTrouble;
use super::parts;
use crate::commentary;
use crate::discord::features::play::NewGame;
use crate::discord::http::{File, View};
use crate::discord::render::{
    RenderContext, date_and_time, link_in, mention, relative, sentence, small,
};
use crate::model::tournament::{CalledOff, MAX_OPEN_GAMES};
use crate::model::{Names, Tournament, UserId};
use crate::rules::Position;
use crate::words::say;

/// So many that sit a round out are named.
const MAX_BYES_NAMED: usize = 10;

/// How many mentions fit in a message, within Discord's 2,000 characters.
pub const MAX_PINGS: usize = 64;

pub struct LastWin {
    pub champion: UserId,
    pub position: Position,
    pub gif: Vec<u8>,
}

/// Opens an arena, a league or a round. It is never edited, so nothing in it can go out of date.
pub fn start(tournament: &Tournament, names: &Names, render: RenderContext) -> View {
    let mut lines = vec![parts::title(tournament, render), parts::status(tournament, render)];
    let bye = |(index, scores): (usize, bool)| {
        bye(tournament.entrants[index].player, scores, names, render)
    };
    lines.extend(tournament.sitting_out().into_iter().take(MAX_BYES_NAMED).map(bye));
    let note = match tournament.league_ends_at {
        Some(_) => "league-note",
        None if tournament.is_arena() => "arena-note",
        None => "round-note",
    };
    lines.push(small(&say!(render, note, link = card_link(tournament), most = MAX_OPEN_GAMES)));
    View::public(lines.join("\n")).with_row(parts::lasting_buttons(tournament, render))
}

/// A new time, or a cancellation. Someone who was left with nobody to play is offered the computer.
pub fn news(tournament: &Tournament, players: &[UserId], render: RenderContext) -> View {
    let what = match tournament.starts_at().filter(|_| tournament.is_live()) {
        Some(at) => {
            say!(render, "tournament-moved", time = date_and_time(at), link = card_link(tournament))
        }
        None => parts::status(tournament, render),
    };
    let is_alone =
        tournament.called_off == Some(CalledOff::TooFew) && !tournament.entrants.is_empty();
    let [computer, _] = NewGame::buttons(render);
    with_pings(format!("{}\n{what}", parts::title(tournament, render)), players)
        .with_row(is_alone.then_some(computer))
}

pub fn podium(
    tournament: &Tournament,
    names: &Names,
    trouble: Option<RoleTrouble>,
    win: Option<LastWin>,
    render: RenderContext,
) -> View {
    let mut lines = vec![parts::title(tournament, render), parts::status(tournament, render)];
    lines.extend(parts::medals(tournament, names, render));
    lines.extend(trouble.map(|it| small(&it.line(render))));
    let player = win.as_ref().map(|win| parts::name(Some(win.champion), names, render));
    lines.extend(player.map(|player| small(&say!(render, "podium-replay", player))));
    let file = |win: LastWin| {
        File::new("replay.gif", &commentary::replay_text(&win.position, &render), win.gif)
    };
    View::public(lines.join("\n"))
        .with_row(parts::lasting_buttons(tournament, render))
        .attaching(win.map(file))
}

pub fn reminder(tournament: &Tournament, players: &[UserId], render: RenderContext) -> View {
    let title = parts::title(tournament, render);
    let when = tournament.schedule.as_ref().map(|it| relative(it.starts_at));
    with_pings(
        say!(render, "tournament-reminder", title, when, link = card_link(tournament)),
        players,
    )
}

fn with_pings(text: String, players: &[UserId]) -> View {
    let players = || players.iter().copied();
    let mentions: Vec<String> = players().map(mention).collect();
    View::public([text, mentions.join(" ")].join("\n").trim_end().to_owned()).pinging(players())
}

fn card_link(tournament: &Tournament) -> String {
    link_in(Some(tournament.guild), tournament.channel, tournament.card)
}

fn bye(player: Option<UserId>, scores: bool, names: &Names, render: RenderContext) -> String {
    let line = say!(
        render,
        if scores { "round-bye" } else { "round-rest" },
        player = parts::name(player, names, render)
    );
    // A person's name keeps its own case.
    if player.is_some() { line } else { sentence(&line) }
}
