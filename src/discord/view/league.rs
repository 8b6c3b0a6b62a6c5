//! Stats, past games and the leaderboard.

use serenity::all::{ButtonStyle as Style, CreateActionRow};

use super::pages::{button, pager, with_own};
use super::terms::{rating, rating_change};
use super::{
    Attachment, File, RenderContext, View, board_title, controls, facts, mention, relative, small,
};
use crate::discord::button::Button;
use crate::discord::page_id::Page;
use crate::model::{Ending, Game, LeaderboardRow, PlayerRating, Rank, Tally, UserId};
use crate::rules::{Outcome, Variant};
use crate::services::league::{Leaderboard, Paging, PlayerStats};
use crate::words::say;

/// Gives a person's stats, with the chart of their rating if they have one.
pub fn stats(profile: &PlayerStats, chart: Attachment, render: RenderContext) -> View {
    let mut lines = vec![say!(render, "stats-title", player = mention(profile.player))];
    lines.extend(match &profile.rated {
        Some((player_rating, rank)) => rated_lines(
            player_rating,
            *rank,
            player_rating.rating.is_provisional(profile.at),
            render,
        ),
        None => vec![say!(render, "stats-unrated")],
    });
    lines.extend(profile.against_caller.map(|(caller, it)| {
        say!(render, "stats-against", asker = mention(caller), tally = tally(it, render))
    }));
    lines.extend(feats(profile, render));
    let player_rating = profile.rated.as_ref().map(|(player_rating, _)| player_rating);
    lines.extend(
        player_rating.map(|player_rating| small(&chart_caption(player_rating, &chart, render))),
    );
    let file = player_rating.zip(chart.ok());
    let file = file.map(|(player_rating, chart)| {
        File::new("rating.png", &chart_text(player_rating, render), chart)
    });
    let past = button(&Page::History(profile.player, 0).opened(), say!(render, "button-history"));
    View::public(lines.join("\n")).with_row(vec![past]).attaching(file)
}

/// Gives a private page of a person's past games, each with its Review and Replay.
pub fn history(player: UserId, games: &[Game], paging: Paging, render: RenderContext) -> View {
    let key = if games.is_empty() { "history-empty" } else { "history-title" };
    let mut lines =
        vec![say!(render, key, player = mention(player), page = u32::from(paging.page) + 1)];
    lines.extend(
        (1..).zip(games).filter_map(|(number, game)| past_game(number, game, player, render)),
    );
    let row = |does: Button, key: &str, is_offered: fn(&Game) -> bool| {
        let one = |(number, game): (u8, &Game)| {
            let label = say!(render, key, number = number);
            controls::button(game.id, does, label)
                .style(Style::Secondary)
                .disabled(!is_offered(game))
        };
        (!games.is_empty()).then(|| CreateActionRow::Buttons((1..).zip(games).map(one).collect()))
    };
    let reviews =
        row(Button::Review, "button-review-number", |game| game.variant() == Variant::Classic);
    let replays = row(Button::Replay, "button-replay-number", |_| true);
    let pages = pager(paging, |page| Page::History(player, page).here(), None, render);
    View::private(lines.join("\n")).with([reviews, replays, pages].into_iter().flatten().collect())
}

/// Gives a page of the leaderboard. The buttons of a public one open a private copy, for whoever presses.
pub fn leaderboard(
    board: &Leaderboard,
    caller: UserId,
    private: bool,
    render: RenderContext,
) -> View {
    let line = |entry| ranked_line(entry, render);
    let mut lines = vec![say!(render, "leaderboard-title", players = board.players)];
    lines.extend(season(board, render).map(|line| small(&line)));
    let listed = board.rows.iter().map(line).collect();
    lines.extend(with_own(listed, board.own.as_ref().map(line), render));
    let is_unrated = board.own.is_none() && board.ended_at.is_none();
    lines.extend(is_unrated.then(|| say!(render, "leaderboard-unrated", player = mention(caller))));
    let has_provisional = board.rows.iter().any(|(_, it)| it.provisional);
    lines.extend(has_provisional.then(|| small(&say!(render, "provisional-note"))));
    let id = |page: Option<u16>| Page::Leaderboard(board.season, page).opening(!private);
    let mine = button(&id(None), say!(render, "button-my-place"));
    let rows = pager(board.paging, |page| id(Some(page)), Some(mine), render);
    View { private, ..View::public(lines.join("\n")).with(rows.into_iter().collect()) }
}

/// Gives one line of a leaderboard.
fn ranked_line((place, it): &(u32, LeaderboardRow), render: RenderContext) -> String {
    let (player, rating) = (mention(it.player), rating(it.points, it.provisional));
    say!(
        render,
        "leaderboard-line",
        place = *place,
        player = player,
        rating = rating,
        games = it.games
    )
}

/// Gives the lines about the computer and puzzles.
fn feats(profile: &PlayerStats, render: RenderContext) -> [String; 2] {
    let best_win = match profile.best_win {
        Some(level) => say!(render, "stats-best-win", computer = facts::computer(level, render)),
        None => say!(render, "stats-no-win"),
    };
    let (solved, days) = (profile.puzzles_solved, profile.daily_streak);
    [best_win, say!(render, "stats-puzzles", solved = solved, days = days)]
}

/// Gives what the chart of a rating shows, or why there is none.
fn chart_caption(
    player_rating: &PlayerRating,
    chart: &Attachment,
    render: RenderContext,
) -> String {
    let since = player_rating.history.first().map(|first| relative(first.2));
    chart
        .as_ref()
        .map_or_else(|why| why.reason(render), |_| say!(render, "stats-chart", since = since))
}

/// Gives which season a leaderboard is of, once there has been more than one.
fn season(board: &Leaderboard, render: RenderContext) -> Option<String> {
    match board.ended_at {
        Some(at) => {
            Some(say!(render, "leaderboard-final", season = board.season, when = relative(at)))
        }
        None => {
            (board.season > 1).then(|| say!(render, "leaderboard-season", season = board.season))
        }
    }
}

/// Gives the lines about a person's rated games.
fn rated_lines(
    player_rating: &PlayerRating,
    rank: Rank,
    provisional: bool,
    render: RenderContext,
) -> Vec<String> {
    let key = if provisional { "stats-provisional" } else { "stats-rating" };
    let points = rating(player_rating.rating.points(), provisional);
    vec![
        say!(render, key, rating = points, place = rank.place, players = rank.players),
        say!(render, "stats-red", tally = tally(player_rating.record.red, render)),
        say!(render, "stats-yellow", tally = tally(player_rating.record.yellow, render)),
        say!(render, "stats-streak", now = player_rating.streak, best = player_rating.best_streak),
    ]
}

/// Gives a count of results.
fn tally(tally: Tally, render: RenderContext) -> String {
    say!(render, "tally", wins = tally.wins, draws = tally.draws, losses = tally.losses)
}

/// Gives the alt text of a rating's chart.
fn chart_text(player_rating: &PlayerRating, render: RenderContext) -> String {
    let ratings = || player_rating.history.iter().map(|&(_, rating, _)| rating);
    say!(
        render,
        "alt-rating",
        count = player_rating.games,
        now = player_rating.rating.points(),
        lowest = ratings().min(),
        highest = ratings().max()
    )
}

/// Gives one line of a person's history.
fn past_game(number: u8, game: &Game, player: UserId, render: RenderContext) -> Option<String> {
    let side = game.side_of(player)?;
    let result = match game.ending().and_then(Ending::result) {
        Some(Outcome::Win(winner)) if winner == side => "won",
        Some(Outcome::Win(_)) => "lost",
        Some(Outcome::Draw) => "drew",
        None => "void",
    };
    let (piece, opponent) =
        (render.piece(game.variant(), side), facts::name(game, side.other(), render));
    let mut parts = vec![say!(
        render,
        "history-line",
        number = number,
        piece = piece,
        result = result,
        opponent = opponent
    )];
    parts.extend((game.variant() != Variant::Classic).then(|| board_title(game.variant(), render)));
    parts.extend(
        game.terms.rating_changes.map(|rating_changes| rating_change(rating_changes[side])),
    );
    parts.extend(game.ended_at().map(relative));
    Some(parts.join(" · "))
}
