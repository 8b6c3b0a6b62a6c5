//! The solver as installed, with its book, on every position of the games that people played.
//!
//! The peer is `bitbully` from `PyPI`, in the Python that `C4_PYTHON` names. The games are read from
//! `../shared/data`, or from the folder in `C4_SOLVER_SETS`.

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

use c4::engine::solver::{Cancel, Solver, SolverOptions};
use c4::rules::{Position, Variant};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn main() -> Result<()> {
    let folder = env::var_os("C4_SOLVER_SETS");
    let folder = folder.map_or_else(|| Path::new(ROOT).join("../shared/data"), PathBuf::from);
    let games = fs::read_to_string(folder.join("human-games.txt"))?;
    let moves = games.lines().filter_map(|line| line.split(' ').next());
    let all: Vec<_> = moves.flat_map(|game| (0..game.len()).map(|count| &game[..count])).collect();
    beside_the_peer(&all)?;
    analyses_from_cold(&all)
}

/// The two solve each position in turn, keep their tables, and must agree.
fn beside_the_peer(all: &[&str]) -> Result<()> {
    let mut python = Command::new(env::var_os("C4_PYTHON").unwrap_or("python3".into()));
    python.arg(Path::new(ROOT).join("benches/bitbully_peer.py"));
    let mut peer = python.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut questions, answers) = peer.stdin.take().zip(peer.stdout.take()).ok_or("no pipes")?;
    let mut answers = BufReader::new(answers).lines();
    let (solver, mut ours, mut theirs) = (Solver::new(SolverOptions::default())?, 0.0, 0.0);
    for moves in all {
        let (position, start) = (position(moves)?, Instant::now());
        let score = solver.score(&position, &Cancel::new())?.value();
        ours += start.elapsed().as_secs_f64();
        writeln!(questions, "{moves}")?;
        let answer = answers.next().ok_or("the peer has stopped: is bitbully installed?")??;
        let seconds = answer.strip_prefix(&format!("{score} "));
        theirs +=
            seconds.ok_or(format!("{moves}: we score {score}, not {answer}"))?.parse::<f64>()?;
    }
    let (count, ratio) = (all.len(), theirs / ours);
    println!("{count} positions: c4 {ours:.2} s, BitBully {theirs:.2} s, {ratio:.1}x");
    Ok(())
}

/// Each has a new solver, so its time includes the first touch of the table's memory.
fn analyses_from_cold(all: &[&str]) -> Result<()> {
    let mut times = Vec::new();
    for moves in all {
        let (position, start) = (position(moves)?, Instant::now());
        let solver = Solver::new(SolverOptions::default())?;
        solver.columns(&position, &Cancel::new())?;
        times.push(start.elapsed().as_secs_f64() * 1e3);
    }
    times.sort_by(f64::total_cmp);
    let [median, most, slowest] =
        [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!(
        "analyses from cold: median {median:.2} ms, 99% {most:.1} ms, slowest {slowest:.0} ms"
    );
    Ok(())
}

fn position(moves: &str) -> Result<Position> {
    Ok(Position::from_moves(Variant::Classic, if moves.is_empty() { "-" } else { moves })?)
}
