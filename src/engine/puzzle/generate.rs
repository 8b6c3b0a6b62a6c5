//! Finding puzzles in games between the middle levels, and proving them.

use std::collections::HashSet;

use fastrand::Rng;

use super::{LENGTHS, Puzzle, PuzzleKey};
use crate::engine::solver::{Score, Verdict, bits, board_of};
use crate::engine::{Cancel, Engine, Level};
use crate::rules::{Move, Position, Variant};

/// The earliest ply for a puzzle. Earlier positions look alike, and are slow to explain.
const FIRST_PLY: usize = 10;

/// A puzzle has at least this many moves that do not lose at once, so it is never a forced block.
const FEWEST_CHOICES: u32 = 4;

/// The levels that play the games. Both miss some wins and leave some threats.
const PLAYERS: [Level; 2] = [Level::Medium, Level::Hard];

/// An endless series of distinct puzzles that depends only on its seed, cycling through the
/// lengths.
pub struct Generator<'a> {
    engine: &'a Engine,
    rng: Rng,
    made: HashSet<PuzzleKey>,
}

impl<'a> Generator<'a> {
    pub fn new(engine: &'a Engine, seed: u64) -> Self {
        Self { engine, rng: Rng::with_seed(seed), made: HashSet::new() }
    }

    /// Plays a game, and returns its first new puzzle of this length. Later ones repeat that win.
    fn search_game(&mut self, length: u8) -> Option<Puzzle> {
        let game = self.play_game();
        let backs = (1..=game.moves().len().saturating_sub(FIRST_PLY)).rev();
        let mut puzzles = backs.filter_map(|back| self.prove(&game.rewound(back), length));
        puzzles.find(|puzzle| !self.made.contains(&puzzle.key))
    }

    fn play_game(&mut self) -> Position {
        let mut game = Position::new(Variant::Classic);
        let cancel = Cancel::new();
        let levels = [self.rng.bool(), self.rng.bool()].map(|which| PLAYERS[usize::from(which)]);
        for level in levels.into_iter().cycle() {
            let choice = self.engine.choose(level, &game, self.rng.u64(..), &cancel);
            if choice.is_none_or(|choice| game.play(choice).is_err()) {
                break;
            }
        }
        game
    }

    /// Returns the puzzle in a position, if the solver proves that it is one of this length.
    fn prove(&self, position: &Position, length: u8) -> Option<Puzzle> {
        let board = board_of(position).ok()?;
        let solver = self.engine.solver();
        let cancel = Cancel::new();
        let choices = bits::safe_moves(board.filled, bits::threats(board.theirs(), board.filled));
        if choices.count_ones() < FEWEST_CHOICES {
            return None;
        }
        let value = solver.win_within(board, length, &cancel).ok()??;
        if Score::new(value, board.ply).verdict() != Verdict::Win(length) {
            return None;
        }
        // Reject it if another move wins only one move later: the answer would feel arbitrary.
        let [answer] =
            solver.moves_reaching(board, (value - 1).max(1), &cancel).ok()?.try_into().ok()?;
        if length <= *LENGTHS.start() && !threatens(position, answer) {
            return None;
        }
        let key = PuzzleKey::of(position)?;
        let moves = position.to_moves().into();
        Some(Puzzle { key, length, moves, answer })
    }
}

impl Iterator for Generator<'_> {
    type Item = Puzzle;

    fn next(&mut self) -> Option<Puzzle> {
        let length = LENGTHS.cycle().nth(self.made.len() % LENGTHS.len())?;
        let puzzle = std::iter::repeat_with(|| self.search_game(length)).flatten().next()?;
        self.made.insert(puzzle.key);
        Some(puzzle)
    }
}

/// Returns true if a move threatens four in a row. The easiest puzzles do not win by waiting.
fn threatens(position: &Position, choice: Move) -> bool {
    let mut next = position.clone();
    next.play(choice).is_ok()
        && next.legal_moves().any(|again| next.would_win(position.turn(), again))
}
