//! Openings of the classic board from which neither side can force a win.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::solver::bitboard_of;
use super::solver::book;
use crate::rules::{Position, Variant};

const LENGTHS: RangeInclusive<u8> = 3..=6;

/// About one try in twenty is balanced, so this many fail only if there is no book.
const MOST_TRIES: usize = 10_000;

/// Returns a random position that is drawn, and in which more than one move keeps the draw.
pub fn balanced_opening(seed: u64) -> Position {
    let rng = &mut Rng::with_seed(seed);
    let empty = || Position::new(Variant::Classic);
    let random = || {
        (0..rng.u8(LENGTHS)).try_fold(empty(), |position, _| {
            position.after(rng.choice(position.legal_moves().collect::<Vec<_>>())?)
        })
    };
    let tries = std::iter::repeat_with(random).take(MOST_TRIES);
    tries.flatten().find(is_balanced).unwrap_or_else(empty)
}

fn is_balanced(position: &Position) -> bool {
    let next = position.legal_moves().filter_map(|choice| position.after(choice));
    is_drawn(position) && next.filter(is_drawn).count() > 1
}

fn is_drawn(position: &Position) -> bool {
    bitboard_of(position).is_ok_and(|bitboard| book::EMBEDDED.get(bitboard) == Some(0))
}

#[test]
fn openings_vary_and_the_solver_finds_two_draws_and_no_win_in_each() {
    use std::collections::HashSet;

    use super::solver::{Cancel, Solver, SolverOptions};

    let solver = Solver::new(SolverOptions::default()).unwrap();
    let openings: Vec<Position> = (0..300).map(balanced_opening).collect();
    for opening in &openings {
        let scores = solver.columns(opening, &Cancel::new()).unwrap();
        let values = || scores.into_iter().flatten().map(super::solver::Score::value);
        assert!(values().max() == Some(0) && values().filter(|&it| it == 0).count() > 1);
    }
    let lengths: HashSet<u8> = openings.iter().map(Position::played).collect();
    assert_eq!(lengths, LENGTHS.collect());
    assert!(openings.iter().map(Position::to_moves).collect::<HashSet<_>>().len() > 150);
}
