//! The engine on the boards other than the classic one.

use std::process::Command;
use std::time::{Duration, Instant};

use c4::engine::{Engine, Level};
use c4::rules::{Side, Variant};

use crate::reviews::sample_games;
use crate::{ladder, summarize};

const GAMES: usize = 100;

const BOARDS: [(&str, Variant); 5] = [
    ("5x4", Variant::Tiny),
    ("6x5", Variant::Small),
    ("8x7", Variant::Large),
    ("9x7", Variant::Huge),
    ("five", Variant::FiveInARow),
];

/// Prints how long `perfect` takes on the small boards, against each of the other levels in turn.
/// Each game has a new engine, so none gains from the last.
pub fn small() {
    for (name, variant) in &BOARDS[..2] {
        let mut times = Vec::new();
        let opponents = Level::NAMED[..5].iter().cycle().zip(Side::BOTH.into_iter().cycle());
        for (seed, (&opponent, side)) in (0..).zip(opponents).take(2 * GAMES) {
            let engine = Engine::new(Engine::MEMORY_MIB).unwrap();
            ladder::play(&engine, *variant, seed, (side, Level::Perfect), opponent, &mut times);
        }
        let slow = times.iter().filter(|time| **time > Duration::from_millis(100)).count();
        println!("perfect on {name}: {}; {slow} over 100 ms", summarize(times));
    }
}

/// Prints how far back `c4 review` is exact, in games between `medium` and `hard`.
pub fn reach() {
    for (name, variant) in BOARDS {
        let review = |game: String| review(&format!("{name}:{game}"), game.len());
        let (reaches, times): (Vec<_>, _) = sample_games(variant).take(GAMES).map(review).unzip();
        let [length, exact, first] =
            [0, 1, 2].map(|part| spread(reaches.iter().map(|it| it[part])));
        println!(
            "{name}: moves {length}; exact ones {exact}; the first is {first}; {}",
            summarize(times)
        );
    }
}

/// Returns the game's length, how many of its moves were judged and the first one's number, and the time.
fn review(game: &str, length: usize) -> ([usize; 3], Duration) {
    let started = Instant::now();
    let output = Command::new(env!("CARGO_BIN_EXE_c4")).args(["review", game]).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    let rows = text.lines().take_while(|line| !line.is_empty()).count() - 1;
    ([length, rows, length - rows + 1], started.elapsed())
}

fn spread(counts: impl Iterator<Item = usize>) -> String {
    let mut counts: Vec<usize> = counts.collect();
    counts.sort_unstable();
    format!("{} ({} to {})", counts[GAMES / 2], counts[0], counts[GAMES - 1])
}
