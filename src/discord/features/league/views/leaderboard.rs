//! A page of the leaderboard. The buttons of a public one open a private copy.

use crate::discord::features::league::button::LeagueButton;
use crate::discord::http::View;
use crate::discord::render::{
    RenderContext, button, facts, in_new_message_if, listed_name, pager, relative, small,
    with_own_line,
};
use crate::model::{LeaderboardRow, Names, UserId};
use crate::services::league::Leaderboard;
use crate::words::say;

pub fn view(table: &Leaderboard, caller: UserId, is_private: bool, render: RenderContext) -> View {
    let line = |row| line(row, &table.names, render);
    let mut lines = vec![say!(render, "leaderboard-title", players = table.players)];
    lines.extend(season(table, render).map(|line| small(&line)));
    let listed = table.rows.iter().map(line).collect();
    lines.extend(with_own_line(listed, table.own.as_ref().map(line), render));
    lines.extend(note(table, caller, render));
    if table.rows.iter().any(|(_, row)| row.provisional) {
        lines.push(small(&say!(render, "provisional-note")));
    }
    let id = |page| {
        in_new_message_if(LeagueButton::Leaderboard { season: table.season, page }, !is_private)
    };
    let mine = button(id(None), say!(render, "button-my-place"));
    let pages = pager(table.paging, |page| id(Some(page)), Some(mine), render);
    View::new(lines.join("\n"), is_private).with_row(pages)
}

fn line((place, row): &(u32, LeaderboardRow), names: &Names, render: RenderContext) -> String {
    let player = listed_name(row.player, names);
    let rating = facts::rating(row.points, row.provisional, render);
    say!(render, "leaderboard-line", place = *place, player, rating, games = row.games)
}

/// Why the present season's table stands still, or why the caller is not in it.
fn note(table: &Leaderboard, caller: UserId, render: RenderContext) -> Option<String> {
    let key = match table.own {
        _ if table.ended_at.is_some() => return None,
        _ if !table.ratings_are_on => "ratings-off",
        None if table.is_caller_hidden => return None,
        None => "leaderboard-unrated",
        Some(_) => return None,
    };
    Some(say!(render, key, player = listed_name(caller, &table.names), season = table.season))
}

/// Which season this is, once there has been more than one.
fn season(table: &Leaderboard, render: RenderContext) -> Option<String> {
    let season = table.season;
    match table.ended_at {
        Some(at) => Some(say!(render, "leaderboard-final", season, when = relative(at))),
        None => (season > 1).then(|| say!(render, "leaderboard-season", season)),
    }
}
