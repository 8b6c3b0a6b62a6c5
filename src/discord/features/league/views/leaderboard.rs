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

pub fn view(board: &Leaderboard, caller: UserId, is_private: bool, render: RenderContext) -> View {
    let line = |row| line(row, &board.names, render);
    let mut lines = vec![say!(render, "leaderboard-title", players = board.players)];
    lines.extend(season(board, render).map(|line| small(&line)));
    let listed = board.rows.iter().map(line).collect();
    lines.extend(with_own_line(listed, board.own.as_ref().map(line), render));
    lines.extend(note(board, caller, render));
    if board.rows.iter().any(|(_, row)| row.provisional) {
        lines.push(small(&say!(render, "provisional-note")));
    }
    let id = |page| {
        in_new_message_if(LeagueButton::Leaderboard { season: board.season, page }, !is_private)
    };
    let mine = button(id(None), say!(render, "button-my-place"));
    let pages = pager(board.paging, |page| id(Some(page)), Some(mine), render);
    View::new(lines.join("\n"), is_private).with_row(pages)
}

fn line((place, row): &(u32, LeaderboardRow), names: &Names, render: RenderContext) -> String {
    let player = listed_name(row.player, names);
    let rating = facts::rating(row.points, row.provisional);
    say!(render, "leaderboard-line", place = *place, player, rating, games = row.games)
}

/// Why the present season's table stands still, or why the caller is not in it.
fn note(board: &Leaderboard, caller: UserId, render: RenderContext) -> Option<String> {
    let key = match board.own {
        _ if board.ended_at.is_some() => return None,
        _ if !board.ratings_are_on => "ratings-off",
        None if board.is_caller_hidden => return None,
        None => "leaderboard-unrated",
        Some(_) => return None,
    };
    Some(say!(render, key, player = listed_name(caller, &board.names), season = board.season))
}

/// Which season this is, once there has been more than one.
fn season(board: &Leaderboard, render: RenderContext) -> Option<String> {
    let season = board.season;
    match board.ended_at {
        Some(at) => Some(say!(render, "leaderboard-final", season, when = relative(at))),
        None => (season > 1).then(|| say!(render, "leaderboard-season", season)),
    }
}
