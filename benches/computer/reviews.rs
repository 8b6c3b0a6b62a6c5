//! Reviews and replays, through the real binary.

use std::process::Command;
use std::time::{Duration, Instant};

use c4::engine::solver::{Cancel, Solver, SolverOptions};
use c4::engine::{Engine, Level};
use c4::rules::{Position, Side, Variant};

use crate::support::Table;
use crate::{ladder, summarize};

const GAMES: usize = 100;

/// How many of the games are also analysed column by column, which is slow.
const COMPARED: usize = 20;

/// Prints how long the bot takes to review games between `medium` and `hard`, one at a time.
pub fn review() {
    let table = Table::new();
    let games = sample_games(Variant::Classic).take(GAMES).collect::<Vec<_>>();
    let first: Vec<Duration> = games.iter().map(|game| time_review(&table, game)).collect();
    let ours: Duration = first[..COMPARED].iter().sum();
    println!("a review, from the command to the picture: {}", summarize(first));
    println!(
        "asked again: {}",
        summarize(games.iter().map(|game| time_review(&table, game)).collect())
    );
    let solver = Solver::new(SolverOptions::default()).unwrap();
    let plain: Duration =
        games[..COMPARED].iter().map(|game| time_every_column(&solver, game)).sum();
    println!(
        "scoring every column, forwards, takes {:.1} times as long",
        plain.div_duration_f64(ours)
    );
}

/// Prints the size of replays of 42 moves, and how long `c4 replay` takes from start to exit.
pub fn replay() {
    let folder = tempfile::tempdir().unwrap();
    let draw = |game: String| {
        let file = folder.path().join("replay.gif");
        let started = Instant::now();
        let mut command = Command::new(env!("CARGO_BIN_EXE_c4"));
        assert!(
            command.args(["replay", &game, "-o"]).arg(&file).output().unwrap().status.success()
        );
        (started.elapsed(), file.metadata().unwrap().len())
    };
    let (times, sizes): (_, Vec<u64>) = sample_games(Variant::Classic)
        .filter(|game| game.len() == 42)
        .take(GAMES)
        .map(draw)
        .unzip();
    println!(
        "a replay of 42 moves: {}; the largest has {} bytes",
        summarize(times),
        sizes.iter().max().unwrap()
    );
}

/// Returns the move strings of seeded games between `medium` and `hard`, with colours alternating.
pub fn sample_games(variant: Variant) -> impl Iterator<Item = String> {
    let engine = Engine::new(Engine::MEMORY_MIB).unwrap();
    let play = move |(seed, side)| {
        ladder::play(&engine, variant, seed, (side, Level::Hard), Level::Medium, &mut Vec::new())
    };
    (0..).zip(Side::BOTH.into_iter().cycle()).map(play).map(|game| game.to_moves())
}

fn time_review(table: &Table, game: &str) -> Duration {
    let started = Instant::now();
    assert_eq!(table.say(1, &format!("/c4 review game:{game}")).attachments.len(), 1);
    started.elapsed()
}

fn time_every_column(solver: &Solver, game: &str) -> Duration {
    let started = Instant::now();
    for count in 0..game.len() {
        let position = Position::from_moves(Variant::Classic, &game[..count]).unwrap();
        solver.columns(&position, &Cancel::new()).unwrap();
    }
    started.elapsed()
}
