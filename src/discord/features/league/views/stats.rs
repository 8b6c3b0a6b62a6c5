//! A person's stats, with the chart of their rating if they have one.

use crate::discord::features::league::button::LeagueButton;
use crate::discord::http::{File, View};
use crate::discord::render::{
    Attachment, RenderContext, button, date, dotted, facts, in_new_message, keycap, mention,
    relative, small,
};
use crate::model::puzzles::SolverRecord;
use crate::model::tournament::Results;
use crate::model::{PlayerRating, Rank, Tally, Timestamp};
use crate::rules::{Move, Side, Variant};
use crate::services::league::PlayerStats;
use crate::words::say;

const MAX_TITLES_NAMED: usize = 3;

pub fn view(stats: &PlayerStats, chart: Attachment, render: RenderContext) -> View {
    let mut lines = vec![say!(render, "stats-title", player = mention(stats.player))];
    lines.extend(match &stats.rated {
        Some((rating, rank)) => rated_lines(rating, *rank, stats.at, render),
        None => Vec::from_iter(unrated(stats, render)),
    });
    lines.extend(stats.cross_server.as_ref().map(|it| {
        let rating = facts::rating(it.rating.points(), it.rating.is_provisional(stats.at), render);
        say!(render, "stats-cross-server", rating)
    }));
    lines.extend(stats.against_caller.map(|(caller, it)| {
        let key = if stats.season > Some(1) { "stats-against-ever" } else { "stats-against" };
        say!(render, key, asker = mention(caller), tally = tally(it, render))
    }));
    lines.extend(first_moves(stats, render));
    lines.extend(titles(&stats.titles, render));
    lines.push(match stats.best_win {
        Some(level) => say!(render, "stats-best-win", computer = facts::computer(level, render)),
        None => say!(render, "stats-no-win"),
    });
    let solved = stats.puzzles_solved;
    lines.push(say!(render, "stats-puzzles", solved, days = stats.daily_streak));
    lines.extend(stats.solver.as_ref().and_then(|it| puzzle_rating(it, stats.at, render)));
    let rating = stats.rated.as_ref().map(|(rating, _)| rating);
    lines.extend(rating.map(|rating| small(&caption(rating, &chart, render))));
    let file = rating.zip(chart.ok()).map(|(rating, png)| chart_file(rating, png, render));
    let history = in_new_message(LeagueButton::History { player: stats.player, page: 0 });
    let history = button(history, say!(render, "button-history"));
    View::public(lines.join("\n")).with_row([history]).attaching(file)
}

/// The share of the points that they have won with each, a draw being half.
fn first_moves(stats: &PlayerStats, render: RenderContext) -> Option<String> {
    let column = |(&number, &Tally { wins, draws, losses }): (&u8, &Tally)| {
        let games = wins + draws + losses;
        let percent = (100 * wins + 50 * draws + games / 2).checked_div(games)?;
        let text = say!(
            render,
            "stats-first-move",
            column = keycap(Move::from_number(number)?),
            percent,
            games
        );
        Some(text.replace(' ', "\u{a0}"))
    };
    let columns = dotted(stats.first_moves.iter().map(column));
    (!columns.is_empty()).then(|| say!(render, "stats-first-moves", columns))
}

/// There is none until an attempt has been rated.
fn puzzle_rating(solver: &SolverRecord, now: Timestamp, render: RenderContext) -> Option<String> {
    let rating = facts::rating(solver.rating.points(), solver.rating.is_provisional(now), render);
    solver.last.map(|_| say!(render, "stats-puzzle-rating", rating, best = solver.best_streak))
}

/// How many tournaments they have won, and the latest of them.
fn titles(all: &[Results], render: RenderContext) -> Option<String> {
    let title = |it: &Results| {
        format!("{} ({})", facts::tournament_name(it.name.as_deref(), render), date(it.date))
    };
    let latest: Vec<String> = all.iter().rev().take(MAX_TITLES_NAMED).map(title).collect();
    (!all.is_empty())
        .then(|| say!(render, "stats-titles", count = all.len(), latest = latest.join(", ")))
}

/// Where no game can be rated, nothing is said.
fn unrated(stats: &PlayerStats, render: RenderContext) -> Option<String> {
    let key = if stats.ratings_are_on { "stats-unrated" } else { "ratings-off" };
    Some(say!(render, key, season = stats.season?))
}

fn rated_lines(
    player: &PlayerRating,
    rank: Rank,
    now: Timestamp,
    render: RenderContext,
) -> Vec<String> {
    let key = if rank.place.is_some() { "stats-rating" } else { "stats-unranked" };
    let [red, yellow] = Side::BOTH.map(|side| render.piece(Variant::Classic, side));
    let rating = facts::rating(player.rating.points(), player.rating.is_provisional(now), render);
    vec![
        say!(render, key, rating, place = rank.place, players = rank.players),
        say!(render, "stats-red", piece = red, tally = tally(player.record.red, render)),
        say!(render, "stats-yellow", piece = yellow, tally = tally(player.record.yellow, render)),
        say!(render, "stats-streak", now = player.streak, best = player.best_streak),
    ]
}

fn tally(Tally { wins, draws, losses }: Tally, render: RenderContext) -> String {
    say!(render, "tally", wins, draws, losses)
}

/// What the chart shows, or why there is none.
fn caption(player: &PlayerRating, chart: &Attachment, render: RenderContext) -> String {
    let since = player.history.first().map(|first| relative(first.2));
    chart.as_ref().map_or_else(|why| why.reason(render), |_| say!(render, "stats-chart", since))
}

fn chart_file(player: &PlayerRating, png: Vec<u8>, render: RenderContext) -> File {
    let ratings = || player.history.iter().map(|&(_, rating, _)| rating);
    let (lowest, highest) = (ratings().min(), ratings().max());
    let now = player.rating.points();
    let alt_text = say!(render, "alt-rating", count = player.games, now, lowest, highest);
    File::new("rating.png", &alt_text, png)
}
