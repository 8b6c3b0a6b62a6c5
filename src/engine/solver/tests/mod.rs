//! The solver against a plain minimax over `Position`, which shares no game logic with it.

mod variants;

use std::collections::HashMap;
use std::thread;

use fastrand::Rng;

use super::table::Bounds;
use super::*;
use crate::rules::{Outcome, Side};

/// An opening that needs a real search, but a short one.
const SHORT_SEARCH: &str = "3352746125";

pub fn position(moves: &str) -> Position {
    Position::from_moves(Variant::Classic, moves).unwrap()
}

pub fn bookless(threads: usize) -> Solver {
    let threads = threads.try_into().unwrap();
    Solver::new(SolverOptions { memory_mib: 1, threads, book: false }).unwrap()
}

pub fn after(position: &Position, choice: Move) -> Position {
    let mut next = position.clone();
    next.play(choice).unwrap();
    next
}

/// Returns a random unfinished game of `plies` moves. A `careful` one never allowed a win in one.
pub fn random_position(rng: &mut Rng, plies: usize, careful: bool) -> Position {
    random_on(Variant::Classic, rng, plies, careful)
}

pub fn random_on(variant: Variant, rng: &mut Rng, plies: usize, careful: bool) -> Position {
    let ends = |at: &Position| {
        at.legal_moves().any(|choice| matches!(after(at, choice).outcome(), Some(Outcome::Win(_))))
    };
    let mut game = Position::new(variant);
    while game.moves().len() < plies {
        let next = game.legal_moves().map(|choice| after(&game, choice));
        let fit: Vec<_> =
            next.filter(|next| next.outcome().is_none() && !(careful && ends(next))).collect();
        game = rng.choice(fit).unwrap_or_else(|| Position::new(variant));
    }
    game
}

#[derive(Default)]
pub struct Minimax(HashMap<Vec<Option<Side>>, i8>);

impl Minimax {
    pub fn score(&mut self, position: &Position) -> i8 {
        let key: Vec<_> =
            position.variant().rows().flatten().map(|it| position.piece_at(it)).collect();
        if let Some(&score) = self.0.get(&key) {
            return score;
        }
        let best = position.legal_moves().map(|choice| self.move_score(position, choice)).max();
        *self.0.entry(key).or_insert(best.unwrap())
    }

    pub fn move_score(&mut self, position: &Position, choice: Move) -> i8 {
        let next = after(position, choice);
        match next.outcome() {
            Some(Outcome::Win(_)) => {
                1 + ((next.variant().area() - next.played()) / 2).cast_signed()
            }
            Some(Outcome::Draw) => 0,
            None => -self.score(&next),
        }
    }
}

fn endings(seed: u64, count: usize) -> impl Iterator<Item = Position> {
    let mut rng = Rng::with_seed(seed);
    (0..count).map(move |index| random_position(&mut rng, 30 + index % 12, index % 5 != 0))
}

#[test]
fn scores_and_columns_equal_minimax() {
    let solver = bookless(1);
    let cancel = Cancel::new();
    for game in endings(1, 360) {
        let mut plain = Minimax::default();
        let mut expected = [None; 7];
        for choice in game.legal_moves() {
            expected[usize::from(choice.index())] = Some(plain.move_score(&game, choice));
        }
        let columns = solver.columns(&game, &cancel).unwrap();
        assert_eq!(columns.map(|score| score.map(Score::value)), expected, "{}", game.to_moves());
        assert_eq!(solver.score(&game, &cancel).unwrap().value(), plain.score(&game));
    }
}

#[test]
fn both_builds_visit_the_same_positions() {
    let node = Node::new(bitboard_of(&position(SHORT_SEARCH)).unwrap()).ok().unwrap();
    let run = |portable| {
        let solver = bookless(1);
        let cancel = Cancel::new();
        let mut search = Search::new(Table(solver.memory.pairs()), &cancel, None);
        search.portable = portable;
        (search.score(&node, i32::MIN), search.nodes)
    };
    assert_eq!(run(true), run(false));
}

#[test]
fn a_team_agrees_with_one_thread() {
    let alone = bookless(1);
    let team = bookless(3);
    let cancel = Cancel::new();
    let mut rng = Rng::with_seed(5);
    for _ in 0..12 {
        let game = random_position(&mut rng, 13, true);
        assert_eq!(team.score(&game, &cancel), alone.score(&game, &cancel), "{}", game.to_moves());
    }
    assert!(team.nodes() > 12 * SINGLE_THREAD_NODES, "too easy to need a team");
}

#[test]
fn threads_share_one_solver() {
    let shared = bookless(1);
    let game = position(SHORT_SEARCH);
    let columns = |solver: &Solver| solver.columns(&game, &Cancel::new());
    let expected = columns(&bookless(1));
    thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| assert_eq!(columns(&shared), expected));
        }
    });
}

#[test]
fn a_stopped_search_leaves_the_table_sound() {
    let solver = bookless(1);
    let cancel = Cancel::new();
    let game = position(SHORT_SEARCH);
    let node = Node::new(bitboard_of(&game).unwrap()).ok().unwrap();
    let attempt =
        |_: &u32| solver.attempt(&cancel, None, 1500, |search| search.score(&node, i32::MIN));
    let (stops, score) = (0..10_000).find_map(|stops| Some((stops, attempt(&stops)?))).unwrap();
    assert!(stops > 10);
    assert_eq!(Ok(score), bookless(1).value(node.bitboard, &cancel));
}

#[test]
fn cancelling_ends_a_long_search() {
    for threads in [1, 2] {
        let solver = bookless(threads);
        let cancel = Cancel::new();
        let untouched = |pair: &[AtomicU64; 2]| pair[1].load(Relaxed) == 0;
        thread::scope(|scope| {
            let search = scope.spawn(|| solver.score(&position("-"), &cancel));
            while solver.memory.pairs()[..1000].iter().any(untouched) {
                thread::yield_now();
            }
            cancel.cancel();
            assert_eq!(search.join().unwrap(), Err(SolveError::Cancelled));
        });
    }
}

#[test]
fn the_best_move_has_the_best_score() {
    let solver = bookless(1);
    let cancel = Cancel::new();
    for (seed, game) in (0..).zip(endings(6, 240)) {
        let choice = solver.best_move(&game, seed, &cancel).unwrap();
        let mut plain = Minimax::default();
        assert_eq!(plain.move_score(&game, choice), plain.score(&game), "{}", game.to_moves());
    }
}

#[test]
fn the_search_for_a_move_with_no_cheap_proof_keeps_the_score() {
    let solver = bookless(1);
    let cancel = Cancel::new();
    for game in endings(7, 240) {
        let Ok(node) = Node::new(bitboard_of(&game).unwrap()) else { continue };
        let mut plain = Minimax::default();
        let column =
            solver.first_column_with_score(&node, plain.score(&game).into(), &cancel).unwrap();
        let choice = Move::from_index(column.try_into().unwrap()).unwrap();
        assert_eq!(plain.move_score(&game, choice), plain.score(&game), "{}", game.to_moves());
    }
}

#[test]
fn the_seed_picks_among_equal_moves_and_a_lost_player_still_blocks() {
    let solver = bookless(1);
    let choices = |moves| {
        let pick =
            |seed| solver.best_move(&position(moves), seed, &Cancel::new()).unwrap().number();
        Vec::from_iter((0..40).map(pick).collect::<std::collections::BTreeSet<_>>())
    };
    assert_eq!(choices("4455"), [3, 6]);
    assert_eq!(choices("44553"), [2, 6]);
    assert_eq!(choices("445533"), [2, 6]);
}

#[test]
fn verdicts_count_the_winners_moves() {
    let words =
        |moves| bookless(1).score(&position(moves), &Cancel::new()).unwrap().verdict().to_string();
    assert_eq!(["4455", "44553", "445533"].map(words), ["wins in 2", "loses in 1", "wins in 1"]);
    assert_eq!(["14455", "144556", "1445566"].map(words), ["wins in 2", "loses in 1", "wins in 1"]);
    assert_eq!(Score::new(1, 42).verdict(), Verdict::Win(21));
    assert_eq!(Score::new(-1, 42).verdict(), Verdict::Loss(21));
    assert_eq!(Score::new(0, 9).verdict().to_string(), "draws");
}

#[test]
fn tic_tac_toe_finished_games_and_absurd_sizes_are_refused() {
    let score = |game: &Position| bookless(1).score(game, &Cancel::new());
    assert_eq!(score(&Position::new(Variant::TicTacToe)), Err(SolveError::NotClassic));
    assert_eq!(score(&position("1212121")), Err(SolveError::Finished));
    for memory_mib in [0, usize::MAX >> 21, usize::MAX] {
        assert!(Solver::new(SolverOptions { memory_mib, ..SolverOptions::default() }).is_err());
    }
}

#[test]
fn the_table_joins_bounds_and_shares_them_with_the_mirror_image_alone() {
    let solver = bookless(1);
    let slot = |moves| Table(solver.memory.pairs()).slot(bitboard_of(&position(moves)).unwrap());
    slot("123").record(-2, -2, 10);
    slot("123").record(4, 5, 10);
    assert_eq!(slot("765").bounds(), Bounds { lower: -2, upper: 4 });
    assert_eq!(slot("132").bounds().answer(0), None);
    solver.clear();
    assert_eq!(slot("123").bounds().answer(-2), None);
}
