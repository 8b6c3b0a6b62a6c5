//! Tuning a board's weights for the fewest nodes, by simultaneous perturbation (SPSA).
//!
//! Each round nudges every weight up or down at random, solves a random position with that nudge
//! and with its opposite, and steps towards the one that visited fewer nodes.
//!
//! This made every board's file but `7x6.txt`, from which it starts. Any change to the search
//! changes its result, so it does not give the embedded numbers exactly for boards over 7 wide.
//! A few positions take most of the nodes, so a measured gain varies with the sample.

use std::array::from_fn;
use std::cmp::max_by_key;
use std::ops::RangeInclusive;

use fastrand::Rng;

use super::weights::{Aim, FEATURES, Weights};
use crate::engine::solver::bitboard::Bitboard;
use crate::engine::solver::bits::shape::with_shape;
use crate::engine::solver::bits::{self, Shape};
use crate::engine::solver::children::Node;
use crate::engine::solver::{Cancel, SolveError, Solver};
use crate::rules::Variant;

/// A position has this many empty cells, or as many as the board allows after two moves.
/// Weights learnt from shallower positions make deep searches slower.
const EMPTY_CELLS: RangeInclusive<i32> = 31..=37;
/// Five in a row is slower to solve, so its positions have this many fewer empty cells.
const FEWER_FOR_FIVE: i32 = 8;
/// A search is cut short here, so that no position takes up the time of hundreds.
const MOST_NODES: u64 = 400_000;
/// The first round's step, as a share of the nudge. It shrinks to nothing by the last.
const FIRST_STEP: f64 = 0.12;

/// How far each feature's weight is nudged: less for a count that varies more.
const FEATURE_NUDGES: [f64; FEATURES] =
    [40., 40., 80., 80., 80., 15., 20., 12., 15., 12., 15., 20., 15., 20., 15., 20.];
const PLACE_NUDGE: f64 = 30.;
/// At the start, a column weighs this much more than the one outside it.
const PER_COLUMN: f64 = 80.;

/// One aim's weights: five columns from the edge inwards, seven rows, and the features.
const PER_AIM: usize = 5 + 7 + FEATURES;

/// Every weight, as a number of nudges from where it starts.
type Offsets = [f64; 4 * PER_AIM];

/// Tunes with one round for each item of `rounds`, starting from the classic board's features.
pub fn tune(
    solver: &Solver,
    variant: Variant,
    rounds: impl ExactSizeIterator<Item = u32>,
    seed: u64,
) -> Result<Weights, SolveError> {
    with_shape!(variant, S => Ok(tune_shape::<S>(solver, rounds, &mut Rng::with_seed(seed))))
}

#[expect(clippy::cast_precision_loss, reason = "the counts are small")]
fn tune_shape<S: Shape>(
    solver: &Solver,
    rounds: impl ExactSizeIterator<Item = u32>,
    rng: &mut Rng,
) -> Weights {
    let (mut offsets, total): (Offsets, _) = ([0.0; _], rounds.len() as f64);
    for round in rounds {
        let node = random_node::<S>(rng);
        let nudge: Offsets = from_fn(|_| if rng.bool() { 1.0 } else { -1.0 });
        let cost =
            |sign| nodes(solver, &node, &weights::<S>(&moved(&offsets, &nudge, sign))) as f64;
        let (up, down) = (cost(1.0), cost(-1.0));
        // Adding to both keeps the many quick positions from outweighing the slow ones.
        let gain = (down - up) / (down + up + 40_000.0);
        offsets = moved(&offsets, &nudge, gain * FIRST_STEP * (1.0 - f64::from(round) / total));
    }
    weights::<S>(&offsets)
}

fn moved(offsets: &Offsets, direction: &Offsets, distance: f64) -> Offsets {
    from_fn(|index| offsets[index] + distance * direction[index])
}

#[expect(clippy::cast_possible_truncation, clippy::cast_precision_loss, reason = "all are small")]
fn weights<S: Shape>(offsets: &Offsets) -> Weights {
    let aim = |offsets: &[f64], start: &Aim| {
        let place = |index: usize| PLACE_NUDGE * offsets[index];
        let column = |index: usize| PER_COLUMN * index as f64 + place(index);
        let feature = |index: usize| FEATURE_NUDGES[index] * offsets[12 + index];
        Aim {
            columns: from_fn(|i| column(from_edge::<S>(i)) as i32),
            rows: from_fn(|i| place(5 + i.min(6)) as i32),
            features: from_fn(|i| start.features[i] + feature(i) as i32),
        }
    };
    let classic = Weights::embedded(Variant::Classic);
    Weights(from_fn(|index| aim(&offsets[index * PER_AIM..], &classic.0[index])))
}

fn nodes<S: Shape>(solver: &Solver, node: &Node<S>, weights: &Weights) -> u64 {
    solver.clear();
    let cancel = Cancel::new();
    let mut search = solver.search(&cancel, None);
    (search.weights, search.limit) = (weights, MOST_NODES);
    search.score(node, i32::MIN);
    search.nodes
}

/// How many columns lie between this one and the nearer edge.
fn from_edge<S: Shape>(column: usize) -> usize {
    column.min(S::WIDTH.saturating_sub(column + 1))
}

/// Plays random moves that lean towards the centre, as people's do. None allows a win in one.
fn random_node<S: Shape>(rng: &mut Rng) -> Node<S> {
    let fewer = if S::VARIANT == Variant::FiveInARow { FEWER_FOR_FIVE } else { 0 };
    loop {
        let plies = (S::AREA - rng.i32(EMPTY_CELLS) + fewer).max(2);
        let play = |bitboard: Bitboard<S>, _| {
            let moves: Vec<_> = bits::each(Node::new(bitboard).ok()?.moves).collect();
            let [one, other] = [rng.choice(&moves)?, rng.choice(&moves)?];
            let central = max_by_key(*one, *other, |&cell| from_edge::<S>(bits::column_of(cell)));
            Some(bitboard.after(central))
        };
        if let Some(Ok(node)) = (0..plies).try_fold(Bitboard::default(), play).map(Node::new) {
            return node;
        }
    }
}
