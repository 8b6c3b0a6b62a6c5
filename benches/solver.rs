//! The solver's speed beside `connect-four-ai`, and on two threads.
//!
//! `cargo bench --bench solver` runs everything; add `-- L2_R2 threads 8x7` for only those parts. The
//! sets are read from `../shared/data`, or from the folder in `C4_SOLVER_SETS`.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::Instant;
use std::{env, fs};

use c4::engine::solver::{Cancel, Solver, SolverOptions};
use c4::rules::{Position, Variant};
use connect_four_ai::{TTFlag, TranspositionTable};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Each set, and how many of its first lines are timed. The last 300 lines of three sets were used
/// to compare designs, so those sets are also timed without them.
const SETS: [(&str, u32); 9] = [
    ("L3_R1", 1000),
    ("L2_R1", 1000),
    ("L2_R1", 700),
    ("L2_R2", 1000),
    ("L2_R2", 700),
    ("L1_R1", 1000),
    ("L1_R1", 700),
    ("L1_R2", 200),
    ("L1_R3", 20),
];

/// How many times each position is timed on one thread and on two, in turn.
const ROUNDS: usize = 5;

/// `ChristopheSteininger/c4` takes this many times the yardstick's time on the hard 8x7 set.
const PEER_IN_YARDSTICKS: f64 = 2.0;

fn main() -> Result<()> {
    let parts: Vec<_> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let wanted = |name: &str| parts.is_empty() || parts.iter().any(|part| part == name);
    println!("| Set | Positions | c4, ms | connect-four-ai, ms | Ratio | c4, nodes |");
    println!("|---|--:|--:|--:|--:|--:|");
    for (name, count) in SETS.into_iter().filter(|(name, _)| wanted(name)) {
        compare(name, count)?;
    }
    if wanted("threads") {
        two_threads()?;
    }
    if wanted("8x7") {
        large_board()?;
    }
    Ok(())
}

/// Prints a set's row. The solvers alternate, so that changes in machine load affect both.
fn compare(name: &str, count: u32) -> Result<()> {
    let ours = bookless(1)?;
    let mut theirs = connect_four_ai::Solver::empty();
    let (mut our_ms, mut their_ms) = (0.0, 0.0);
    for (moves, score) in read_set(&format!("Test_{name}"), count)? {
        our_ms += time_ours(&ours, &moves, score)? / f64::from(count);
        let position =
            connect_four_ai::Position::from_moves(&moves).map_err(|error| error.to_string())?;
        clear_theirs(&mut theirs);
        their_ms += time(&moves, score, || Ok(theirs.solve(&position)))? / f64::from(count);
    }
    let ratio = their_ms / our_ms;
    let nodes = ours.nodes() / u64::from(count);
    println!("| {name} | {count} | {our_ms:.4} | {their_ms:.4} | {ratio:.1}x | {nodes} |");
    Ok(())
}

/// Clears the other solver's table by writing all of it, as ours is cleared.
///
/// Its own `reset` only increments an age, so its page faults would be counted in the timing.
fn clear_theirs(solver: &mut connect_four_ai::Solver) {
    for key in 0..TranspositionTable::MAX_SIZE as u64 {
        solver.transposition_table.put(key, 0, TTFlag::Exact, 0);
    }
    solver.reset();
}

/// Prints the gain from a second thread, on the hardest set and on its position with most nodes.
fn two_threads() -> Result<()> {
    let (one, two) = (bookless(1)?, bookless(2)?);
    let mut rows = Vec::new();
    for (moves, score) in read_set("Test_L1_R3", 20)? {
        let before = one.nodes();
        let times = median_times([&one, &two], &moves, score)?;
        rows.push((one.nodes() - before, times, moves));
    }
    let total = [0, 1].map(|which| rows.iter().map(|row| row.1[which]).sum());
    let (_, hardest, moves) = rows.into_iter().max_by_key(|row| row.0).ok_or("the set is empty")?;
    println!("\n| Positions | One thread, ms | Two threads, ms | Ratio |\n|---|--:|--:|--:|");
    for ([one, two], name) in [(hardest, moves.as_str()), (total, "L1_R3, first 20 in all")] {
        println!("| {name} | {one:.0} | {two:.0} | {:.2}x |", one / two);
    }
    Ok(())
}

/// Prints the time for the hard 8x7 set beside the yardstick: `connect-four-ai` on all of `L2_R2`.
/// Both keep their table between positions.
fn large_board() -> Result<()> {
    println!(
        "\n| 8x7, ms | Nodes | Yardstick, ms | The peer's time over ours |\n|--:|--:|--:|--:|"
    );
    for _ in 0..ROUNDS {
        let (ours, mut theirs) = (bookless(1)?, connect_four_ai::Solver::empty());
        let (mut our_ms, mut their_ms) = (0.0, 0.0);
        for (line, score) in read_set("board-8x7-hard.txt", 100)? {
            let position = Position::from_moves(Variant::Large, line.trim_start_matches("8x7:"))?;
            our_ms += time(&line, score, || Ok(ours.score(&position, &Cancel::new())?.value()))?;
        }
        for (moves, score) in read_set("Test_L2_R2", 1000)? {
            let position =
                connect_four_ai::Position::from_moves(&moves).map_err(|error| error.to_string())?;
            their_ms += time(&moves, score, || Ok(theirs.solve(&position)))?;
        }
        let ratio = PEER_IN_YARDSTICKS * their_ms / our_ms;
        println!("| {our_ms:.0} | {} | {their_ms:.0} | {ratio:.1}x |", ours.nodes());
    }
    Ok(())
}

fn median_times(solvers: [&Solver; 2], moves: &str, score: i8) -> Result<[f64; 2]> {
    let mut times = [Vec::new(), Vec::new()];
    for turn in (0..2).cycle().take(2 * ROUNDS) {
        times[turn].push(time_ours(solvers[turn], moves, score)?);
    }
    Ok(times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[ROUNDS / 2]
    }))
}

fn bookless(threads: usize) -> Result<Solver> {
    let mut options = SolverOptions::default();
    options.memory_mib = 64;
    options.threads = threads.try_into()?;
    options.book = false;
    Ok(Solver::new(options)?)
}

fn time_ours(solver: &Solver, moves: &str, score: i8) -> Result<f64> {
    let position = Position::from_moves(Variant::Classic, moves)?;
    let cancel = Cancel::new();
    solver.clear();
    time(moves, score, || Ok(solver.score(&position, &cancel)?.value()))
}

/// Returns the milliseconds that `solve` takes, or an error if its score is wrong.
fn time(moves: &str, expected: i8, solve: impl FnOnce() -> Result<i8>) -> Result<f64> {
    let started = Instant::now();
    let score = solve()?;
    let elapsed = started.elapsed();
    if score != expected {
        return Err(format!("{moves} scored {score}, not {expected}").into());
    }
    Ok(elapsed.as_secs_f64() * 1e3)
}

fn read_set(name: &str, count: u32) -> Result<Vec<(String, i8)>> {
    let beside = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data");
    let path = env::var_os("C4_SOLVER_SETS").map_or_else(beside, PathBuf::from).join(name);
    let text = fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.display()))?;
    let read = |line: &str| {
        let (moves, score) = line.split_once(' ').ok_or("a line has no score")?;
        Ok((moves.to_owned(), score.trim().parse()?))
    };
    let lines: Vec<_> = text.lines().collect();
    let first = lines.get(..count.try_into()?).ok_or(format!("{name} has under {count} lines"))?;
    first.iter().copied().map(read).collect()
}
