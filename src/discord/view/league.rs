//! Stats, past games and the leaderboard.

use serenity::all::{ButtonStyle as Style, CreateActionRow};

use super::pages::{button, pager, with_own};
use super::stakes::{rating, shift};
use super::{File, Picture, View, board_title, controls, facts, grid, mention, relative, small};
use crate::discord::button::Button;
use crate::discord::page::Page;
use crate::game::{Career, Ending, Game, Tally, UserId};
use crate::lobby::{Leaderboard, Paging, Profile};
use crate::rules::{Outcome, Variant};
use crate::store::{Census, Ranked};
use crate::words::{Words, say};

/// Gives a person's stats, with the chart of their rating if they have one.
pub fn stats(profile: &Profile, chart: Picture, words: &Words) -> View {
    let mut lines = vec![say!(words, "stats-title", player = mention(profile.player))];
    lines.extend(match &profile.rated {
        Some((career, census)) => {
            rated_lines(career, *census, career.rating.is_provisional(profile.at), words)
        }
        None => vec![say!(words, "stats-unrated")],
    });
    lines.extend(profile.against_asker.map(|(asker, it)| {
        say!(words, "stats-against", asker = mention(asker), tally = tally(it, words))
    }));
    lines.push(match profile.best_win {
        Some(level) => say!(words, "stats-best-win", computer = facts::computer(level, words)),
        None => say!(words, "stats-no-win"),
    });
    lines.push(say!(
        words,
        "stats-puzzles",
        solved = profile.puzzles_solved,
        days = profile.daily_streak
    ));
    let file = profile.rated.as_ref().and_then(|(career, _)| {
        lines.push(small(&chart.as_ref().map_or_else(
            |why| why.reason(words),
            |_| {
                say!(
                    words,
                    "stats-chart",
                    since = career.history.first().map(|first| relative(first.2))
                )
            },
        )));
        Some(File::new("rating.png", &chart_text(career, words), chart.ok()?))
    });
    let past = button(&Page::History(profile.player, 0).opened(), say!(words, "button-history"));
    View::public(lines.join("\n")).with_row(vec![past]).attaching(file)
}

/// Gives a private page of a person's past games, each with its Review and Replay.
pub fn history(player: UserId, games: &[Game], paging: Paging, words: &Words) -> View {
    let key = if games.is_empty() { "history-empty" } else { "history-title" };
    let mut lines =
        vec![say!(words, key, player = mention(player), page = u32::from(paging.page) + 1)];
    lines.extend(
        (1..).zip(games).filter_map(|(number, game)| past_game(number, game, player, words)),
    );
    let row = |does: Button, key: &str, is_offered: fn(&Game) -> bool| {
        let one = |(number, game): (u8, &Game)| {
            let label = say!(words, key, number = number);
            controls::button(game.id, does, label)
                .style(Style::Secondary)
                .disabled(!is_offered(game))
        };
        (!games.is_empty()).then(|| CreateActionRow::Buttons((1..).zip(games).map(one).collect()))
    };
    let reviews =
        row(Button::Review, "button-review-number", |game| game.variant() == Variant::Classic);
    let replays = row(Button::Replay, "button-replay-number", |_| true);
    let pages = pager(paging, |page| Page::History(player, page).here(), None, words);
    View::private(lines.join("\n")).with([reviews, replays, pages].into_iter().flatten().collect())
}

/// Gives a page of the leaderboard. The buttons of a public one open a private copy, for whoever presses.
pub fn leaderboard(board: &Leaderboard, asker: UserId, private: bool, words: &Words) -> View {
    let line = |(place, it): &(u32, Ranked)| {
        let rating = rating(it.points, it.provisional);
        say!(
            words,
            "leaderboard-line",
            place = *place,
            player = mention(it.player),
            rating = rating,
            games = it.games
        )
    };
    let mut lines = vec![say!(words, "leaderboard-title", players = board.players)];
    lines.extend(with_own(
        board.lines.iter().map(line).collect(),
        board.own.as_ref().map(line),
        words,
    ));
    lines.extend(
        board.own.is_none().then(|| say!(words, "leaderboard-unrated", player = mention(asker))),
    );
    lines.extend(
        board
            .lines
            .iter()
            .any(|(_, it)| it.provisional)
            .then(|| small(&say!(words, "provisional-note"))),
    );
    let id = |page: Option<u16>| Page::Leaderboard(page).opening(!private);
    let mine = button(&id(None), say!(words, "button-my-place"));
    let rows = pager(board.paging, |page| id(Some(page)), Some(mine), words);
    View { private, ..View::public(lines.join("\n")).with(rows.into_iter().collect()) }
}

/// Gives the lines about a person's rated games.
fn rated_lines(career: &Career, census: Census, provisional: bool, words: &Words) -> Vec<String> {
    let key = if provisional { "stats-provisional" } else { "stats-rating" };
    let points = rating(career.rating.points(), provisional);
    vec![
        say!(words, key, rating = points, place = census.place, players = census.players),
        say!(words, "stats-red", tally = tally(career.record.red, words)),
        say!(words, "stats-yellow", tally = tally(career.record.yellow, words)),
        say!(words, "stats-streak", now = career.streak, best = career.best_streak),
    ]
}

/// Gives a count of results.
fn tally(tally: Tally, words: &Words) -> String {
    say!(words, "tally", wins = tally.wins, draws = tally.draws, losses = tally.losses)
}

/// Gives the alt text of a rating's chart.
fn chart_text(career: &Career, words: &Words) -> String {
    let ratings = || career.history.iter().map(|&(_, rating, _)| rating);
    say!(
        words,
        "alt-rating",
        count = career.games,
        now = career.rating.points(),
        lowest = ratings().min(),
        highest = ratings().max()
    )
}

/// Gives one line of a person's history.
fn past_game(number: u8, game: &Game, player: UserId, words: &Words) -> Option<String> {
    let side = game.side_of(player)?;
    let result = match game.ending().and_then(Ending::result) {
        Some(Outcome::Win(winner)) if winner == side => "won",
        Some(Outcome::Win(_)) => "lost",
        Some(Outcome::Draw) => "drew",
        None => "void",
    };
    let (piece, opponent) =
        (grid::piece(game.variant(), side), facts::name(game, side.other(), words));
    let mut parts = vec![say!(
        words,
        "history-line",
        number = number,
        piece = piece,
        result = result,
        opponent = opponent
    )];
    parts.extend((game.variant() != Variant::Classic).then(|| board_title(game.variant(), words)));
    parts.extend(game.stakes.shifts.map(|shifts| shift(shifts[side])));
    parts.extend(game.ended_at().map(relative));
    Some(parts.join(" · "))
}
