//! Stats, past games and the leaderboard.

use serenity::all::{ButtonStyle as Style, CreateActionRow};

use super::pages::{button, pager, with_own};
use super::terms::{rating, rating_change};
use super::{
    Attachment, File, View, Voice, board_title, controls, facts, mention, relative, small,
};
use crate::discord::button::Button;
use crate::discord::page_id::Page;
use crate::game::{Ending, Game, PlayerRating, Tally, UserId};
use crate::lobby::{Leaderboard, Paging, Profile};
use crate::rules::{Outcome, Variant};
use crate::store::{LeaderboardRow, Rank};
use crate::words::say;

/// Gives a person's stats, with the chart of their rating if they have one.
pub fn stats(profile: &Profile, chart: Attachment, voice: Voice) -> View {
    let mut lines = vec![say!(voice, "stats-title", player = mention(profile.player))];
    lines.extend(match &profile.rated {
        Some((player_rating, rank)) => rated_lines(
            player_rating,
            *rank,
            player_rating.rating.is_provisional(profile.at),
            voice,
        ),
        None => vec![say!(voice, "stats-unrated")],
    });
    lines.extend(profile.against_asker.map(|(asker, it)| {
        say!(voice, "stats-against", asker = mention(asker), tally = tally(it, voice))
    }));
    lines.extend(feats(profile, voice));
    let player_rating = profile.rated.as_ref().map(|(player_rating, _)| player_rating);
    lines.extend(
        player_rating.map(|player_rating| small(&chart_caption(player_rating, &chart, voice))),
    );
    let file = player_rating.zip(chart.ok());
    let file = file.map(|(player_rating, chart)| {
        File::new("rating.png", &chart_text(player_rating, voice), chart)
    });
    let past = button(&Page::History(profile.player, 0).opened(), say!(voice, "button-history"));
    View::public(lines.join("\n")).with_row(vec![past]).attaching(file)
}

/// Gives a private page of a person's past games, each with its Review and Replay.
pub fn history(player: UserId, games: &[Game], paging: Paging, voice: Voice) -> View {
    let key = if games.is_empty() { "history-empty" } else { "history-title" };
    let mut lines =
        vec![say!(voice, key, player = mention(player), page = u32::from(paging.page) + 1)];
    lines.extend(
        (1..).zip(games).filter_map(|(number, game)| past_game(number, game, player, voice)),
    );
    let row = |does: Button, key: &str, is_offered: fn(&Game) -> bool| {
        let one = |(number, game): (u8, &Game)| {
            let label = say!(voice, key, number = number);
            controls::button(game.id, does, label)
                .style(Style::Secondary)
                .disabled(!is_offered(game))
        };
        (!games.is_empty()).then(|| CreateActionRow::Buttons((1..).zip(games).map(one).collect()))
    };
    let reviews =
        row(Button::Review, "button-review-number", |game| game.variant() == Variant::Classic);
    let replays = row(Button::Replay, "button-replay-number", |_| true);
    let pages = pager(paging, |page| Page::History(player, page).here(), None, voice);
    View::private(lines.join("\n")).with([reviews, replays, pages].into_iter().flatten().collect())
}

/// Gives a page of the leaderboard. The buttons of a public one open a private copy, for whoever presses.
pub fn leaderboard(board: &Leaderboard, asker: UserId, private: bool, voice: Voice) -> View {
    let line = |entry| ranked_line(entry, voice);
    let mut lines = vec![say!(voice, "leaderboard-title", players = board.players)];
    lines.extend(season(board, voice).map(|line| small(&line)));
    let listed = board.lines.iter().map(line).collect();
    lines.extend(with_own(listed, board.own.as_ref().map(line), voice));
    let is_unrated = board.own.is_none() && board.ended_at.is_none();
    lines.extend(is_unrated.then(|| say!(voice, "leaderboard-unrated", player = mention(asker))));
    let has_provisional = board.lines.iter().any(|(_, it)| it.provisional);
    lines.extend(has_provisional.then(|| small(&say!(voice, "provisional-note"))));
    let id = |page: Option<u16>| Page::Leaderboard(board.season, page).opening(!private);
    let mine = button(&id(None), say!(voice, "button-my-place"));
    let rows = pager(board.paging, |page| id(Some(page)), Some(mine), voice);
    View { private, ..View::public(lines.join("\n")).with(rows.into_iter().collect()) }
}

/// Gives one line of a leaderboard.
fn ranked_line((place, it): &(u32, LeaderboardRow), voice: Voice) -> String {
    let (player, rating) = (mention(it.player), rating(it.points, it.provisional));
    say!(
        voice,
        "leaderboard-line",
        place = *place,
        player = player,
        rating = rating,
        games = it.games
    )
}

/// Gives the lines about the computer and puzzles.
fn feats(profile: &Profile, voice: Voice) -> [String; 2] {
    let best_win = match profile.best_win {
        Some(level) => say!(voice, "stats-best-win", computer = facts::computer(level, voice)),
        None => say!(voice, "stats-no-win"),
    };
    let (solved, days) = (profile.puzzles_solved, profile.daily_streak);
    [best_win, say!(voice, "stats-puzzles", solved = solved, days = days)]
}

/// Gives what the chart of a rating shows, or why there is none.
fn chart_caption(player_rating: &PlayerRating, chart: &Attachment, voice: Voice) -> String {
    let since = player_rating.history.first().map(|first| relative(first.2));
    chart
        .as_ref()
        .map_or_else(|why| why.reason(voice), |_| say!(voice, "stats-chart", since = since))
}

/// Gives which season a leaderboard is of, once there has been more than one.
fn season(board: &Leaderboard, voice: Voice) -> Option<String> {
    match board.ended_at {
        Some(at) => {
            Some(say!(voice, "leaderboard-final", season = board.season, when = relative(at)))
        }
        None => {
            (board.season > 1).then(|| say!(voice, "leaderboard-season", season = board.season))
        }
    }
}

/// Gives the lines about a person's rated games.
fn rated_lines(
    player_rating: &PlayerRating,
    rank: Rank,
    provisional: bool,
    voice: Voice,
) -> Vec<String> {
    let key = if provisional { "stats-provisional" } else { "stats-rating" };
    let points = rating(player_rating.rating.points(), provisional);
    vec![
        say!(voice, key, rating = points, place = rank.place, players = rank.players),
        say!(voice, "stats-red", tally = tally(player_rating.record.red, voice)),
        say!(voice, "stats-yellow", tally = tally(player_rating.record.yellow, voice)),
        say!(voice, "stats-streak", now = player_rating.streak, best = player_rating.best_streak),
    ]
}

/// Gives a count of results.
fn tally(tally: Tally, voice: Voice) -> String {
    say!(voice, "tally", wins = tally.wins, draws = tally.draws, losses = tally.losses)
}

/// Gives the alt text of a rating's chart.
fn chart_text(player_rating: &PlayerRating, voice: Voice) -> String {
    let ratings = || player_rating.history.iter().map(|&(_, rating, _)| rating);
    say!(
        voice,
        "alt-rating",
        count = player_rating.games,
        now = player_rating.rating.points(),
        lowest = ratings().min(),
        highest = ratings().max()
    )
}

/// Gives one line of a person's history.
fn past_game(number: u8, game: &Game, player: UserId, voice: Voice) -> Option<String> {
    let side = game.side_of(player)?;
    let result = match game.ending().and_then(Ending::result) {
        Some(Outcome::Win(winner)) if winner == side => "won",
        Some(Outcome::Win(_)) => "lost",
        Some(Outcome::Draw) => "drew",
        None => "void",
    };
    let (piece, opponent) =
        (voice.piece(game.variant(), side), facts::name(game, side.other(), voice));
    let mut parts = vec![say!(
        voice,
        "history-line",
        number = number,
        piece = piece,
        result = result,
        opponent = opponent
    )];
    parts.extend((game.variant() != Variant::Classic).then(|| board_title(game.variant(), voice)));
    parts.extend(
        game.terms.rating_changes.map(|rating_changes| rating_change(rating_changes[side])),
    );
    parts.extend(game.ended_at().map(relative));
    Some(parts.join(" · "))
}
