//! What the bot posts about a tournament with nobody asking.

use super::notices::RoleTrouble;
use super::parts;
use crate::commentary;
use crate::discord::http::{File, View};
use crate::discord::render::{RenderContext, link_in, mention, relative, sentence, small};
use crate::model::tournament::Stage;
use crate::model::{Names, Tournament, UserId};
use crate::rules::Position;
use crate::words::say;

/// So many that sit a round out are named.
const MAX_BYES_NAMED: usize = 10;

pub struct LastWin {
    pub champion: UserId,
    pub position: Position,
    pub gif: Vec<u8>,
}

/// Opens an arena or a round, or says that a tournament is called off.
pub fn status(tournament: &Tournament, names: &Names, render: RenderContext) -> View {
    let mut lines = vec![parts::title(tournament, render), parts::status(tournament, render)];
    if tournament.stage == Stage::Running {
        let bye = |index: usize| bye(tournament.entrants[index].player, names, render);
        lines.extend(tournament.sitting_out().into_iter().take(MAX_BYES_NAMED).map(bye));
        let note = if tournament.is_arena() { "arena-note" } else { "round-note" };
        lines.push(small(&say!(render, note)));
    }
    View::public(lines.join("\n")).with_row(parts::private_buttons(tournament, render))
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
        .with_row(parts::private_buttons(tournament, render))
        .attaching(win.map(file))
}

pub fn reminder(tournament: &Tournament, players: &[UserId], render: RenderContext) -> View {
    let title = parts::title(tournament, render);
    let when = tournament.schedule.as_ref().map(|it| relative(it.starts_at));
    let link = link_in(Some(tournament.guild), tournament.channel, tournament.card);
    let mentions: Vec<String> = players.iter().copied().map(mention).collect();
    let lines = [say!(render, "tournament-reminder", title, when, link), mentions.join(" ")];
    View::public(lines.join("\n"))
        .with_row(parts::private_buttons(tournament, render))
        .pinging(players.iter().copied())
}

fn bye(player: Option<UserId>, names: &Names, render: RenderContext) -> String {
    let line = say!(render, "round-bye", player = parts::name(player, names, render));
    // A person's name keeps its own case.
    if player.is_some() { line } else { sentence(&line) }
}
