use std::collections::HashSet;

use super::*;
use crate::engine::solver::tests::{after, position};
use crate::engine::{Cancel, Engine, Verdict};
use crate::rules::Outcome;

fn engine() -> Engine {
    Engine::new(Engine::MEMORY_MIB).unwrap()
}

/// Returns the rows as text, or their mirror image if that sorts first.
fn pieces_up_to_mirroring(position: &Position) -> Vec<String> {
    let rows: Vec<String> = position.to_string().lines().skip(1).map(String::from).collect();
    let mirrored = rows.iter().map(|row| row.chars().rev().collect()).collect();
    rows.min(mirrored)
}

#[test]
fn the_set_is_whole_with_no_repeat_no_mirror_image_and_no_forced_block() {
    let all = Puzzle::embedded();
    let mut seen = HashSet::new();
    assert_eq!((all.len(), include_str!("puzzles.txt").lines().count()), (2100, 2100));
    for length in LENGTHS {
        assert_eq!(all.iter().filter(|puzzle| puzzle.length == length).count(), 300);
    }
    for position in all.iter().map(Puzzle::position) {
        assert!(seen.insert(pieces_up_to_mirroring(&position)));
        let threat = |choice: Move| position.would_win(position.turn().other(), choice);
        assert!(!position.legal_moves().any(threat), "{}", position.to_moves());
    }
}

fn prove_by_scoring_every_column(puzzles: impl Iterator<Item = &'static Puzzle>) {
    let engine = engine();
    for puzzle in puzzles {
        let scores = engine.solver().columns(&puzzle.position(), &Cancel::new()).unwrap();
        let best = scores[usize::from(puzzle.answer.index())];
        assert_eq!(best.unwrap().verdict(), Verdict::Win(puzzle.length), "{puzzle}");
        assert_eq!(scores.iter().filter(|score| **score >= best).count(), 1, "{puzzle}");
    }
}

#[test]
fn a_sample_of_every_length_has_one_best_first_move() {
    prove_by_scoring_every_column(Puzzle::embedded().iter().step_by(30));
}

#[test]
#[ignore = "takes minutes"]
fn every_puzzle_has_one_best_first_move() {
    prove_by_scoring_every_column(Puzzle::embedded().iter());
}

#[test]
fn the_solution_meets_the_longest_defence_and_is_judged_right() {
    let engine = engine();
    let cancel = Cancel::new();
    for puzzle in Puzzle::embedded().iter().step_by(43) {
        let line = engine.solution(&puzzle.position(), &cancel).unwrap();
        assert_eq!((line[0], line.len()), (puzzle.answer, usize::from(2 * puzzle.length - 1)));
        let mut progress = engine.start_puzzle(&puzzle.position(), &cancel).unwrap();
        for (left, &choice) in (1..=puzzle.length).rev().zip(line.iter().step_by(2)) {
            let Progress::ToWin(position, length) = &progress else { panic!("{progress:?}") };
            assert_eq!(*length, left);
            progress = engine.try_puzzle_move(position, choice, &cancel).unwrap();
        }
        let end = line.iter().fold(puzzle.position(), |at, &choice| after(&at, choice));
        assert_eq!(end.outcome(), Some(Outcome::Win(puzzle.position().turn())));
        assert_eq!(progress, Progress::Solved(end));
    }
}

#[test]
fn any_move_that_wins_as_quickly_is_right_and_a_slower_win_is_not() {
    let engine = engine();
    let attempt = |moves, number| {
        engine.try_puzzle_move(&position(moves), Move::from_number(number).unwrap(), &Cancel::new())
    };
    for number in [3, 6] {
        assert!(matches!(attempt("4455", number), Some(Progress::ToWin(_, 1))));
    }
    let Some(Progress::Missed(miss)) = attempt("445533", 7) else { panic!() };
    assert_eq!((miss.length, miss.verdict, miss.after.moves().len()), (1, Verdict::Win(2), 8));
    assert_eq!(attempt("-", 4), None);
}

#[test]
fn no_daily_comes_again_until_all_have_come() {
    let keys = (20_000..20_900).map(|day| Puzzle::daily(day).unwrap().key);
    assert_eq!(keys.collect::<HashSet<_>>().len(), 900);
}
