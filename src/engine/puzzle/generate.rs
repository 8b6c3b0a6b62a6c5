//! Finding puzzles in games between the middle levels, and proving them.

use std::collections::HashSet;
use std::ops::{Range, RangeInclusive};

use fastrand::Rng;

use super::theme::Win;
use super::{DEFENCE_LENGTHS, Goal, Judge, LENGTHS, Puzzle, PuzzleKey, PuzzleTheme};
use crate::engine::solver::bitboard_of;
use crate::engine::threats::threatens;
use crate::engine::{Cancel, Engine, Level};
use crate::rules::{Move, Position, Variant};

/// The earliest ply for a puzzle. Earlier positions look alike, and are slow to explain.
const FIRST_PLY: usize = 10;

/// A puzzle has at least this many moves that do not lose at once, so it is never a forced block.
const FEWEST_CHOICES: u32 = 4;

/// The levels that play the games. Both miss some wins and leave some threats.
const PLAYERS: [Level; 2] = [Level::Medium, Level::Hard];

/// Which puzzles of the bot's set are made for one theme, since games give too few of it.
const ADDED: [(Range<usize>, PuzzleTheme); 3] = [
    (2100..2500, PuzzleTheme::Defence),
    (2500..2700, PuzzleTheme::Forcing),
    (2700..2850, PuzzleTheme::DoubleThreat),
];

/// An endless series of distinct puzzles that depends only on its seed, cycling through the lengths.
pub struct Generator<'a> {
    engine: &'a Engine,
    /// Whether to keep to [`ADDED`], or make only wins of any theme.
    adds_themes: bool,
    rng: Rng,
    made: HashSet<PuzzleKey>,
}

impl<'a> Generator<'a> {
    pub fn new(engine: &'a Engine, seed: u64, adds_themes: bool) -> Self {
        Self { engine, adds_themes, rng: Rng::with_seed(seed), made: HashSet::new() }
    }

    /// Plays a game, and returns its first new puzzle. Later ones repeat that one's point.
    fn search_game(&mut self) -> Option<Puzzle> {
        let game = self.play_game();
        let backs = (1..=game.moves().len().saturating_sub(FIRST_PLY)).rev();
        let mut puzzles = backs.filter_map(|back| self.prove(&game.rewound(back)));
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

    /// Returns the puzzle in a position, if the solver proves that it is of the kind that is next.
    fn prove(&self, position: &Position) -> Option<Puzzle> {
        let judge = Judge { solver: self.engine.solver(), cancel: &Cancel::new(), is_own: false };
        if choices(position) < FEWEST_CHOICES {
            return None;
        }
        let in_turn = |lengths: RangeInclusive<u8>| lengths.cycle().nth(self.made.len());
        let added =
            ADDED.iter().find(|(range, _)| self.adds_themes && range.contains(&self.made.len()));
        match added.map(|&(_, theme)| theme) {
            None => in_turn(LENGTHS).and_then(|n| prove_win(judge, position, n..=n)),
            Some(PuzzleTheme::Defence) => prove_defence(judge, position, in_turn(DEFENCE_LENGTHS)?),
            theme => prove_win(judge, position, LENGTHS).filter(|puzzle| puzzle.theme == theme),
        }
    }
}

impl Iterator for Generator<'_> {
    type Item = Puzzle;

    fn next(&mut self) -> Option<Puzzle> {
        let puzzle = std::iter::repeat_with(|| self.search_game()).flatten().next()?;
        self.made.insert(puzzle.key);
        Some(puzzle)
    }
}

/// Counts the moves that do not lose at once.
pub(super) fn choices(position: &Position) -> u32 {
    bitboard_of(position).map_or(0, |bitboard| bitboard.safe_moves().count_ones())
}

fn prove_win(judge: Judge<'_>, position: &Position, lengths: RangeInclusive<u8>) -> Option<Puzzle> {
    let Judge { solver, cancel, .. } = judge;
    let win = judge.win_within(position, *lengths.end());
    let (length, value) = win.filter(|(length, _)| lengths.contains(length))?;
    // Reject it if another move wins only one move later: the answer would feel arbitrary.
    let winning = solver.moves_reaching(bitboard_of(position).ok()?, (value - 1).max(1), cancel);
    let [answer] = winning.ok()?.try_into().ok()?;
    // The easiest puzzles do not win by waiting.
    if length <= *LENGTHS.start() && !threatens(position, answer) {
        return None;
    }
    Puzzle::new(position, length, answer, Win { solver, value }.theme(position, answer, length))
}

/// Proves that just one move does not lose, and that the slowest loss takes `length` moves.
fn prove_defence(judge: Judge<'_>, position: &Position, length: u8) -> Option<Puzzle> {
    let loss = |choice: Move| judge.loss_within(position, choice, length);
    let holding: Vec<Move> =
        position.legal_moves().filter(|&it| loss(it).is_none()).take(2).collect();
    let [answer] = holding.try_into().ok()?;
    if position.legal_moves().filter_map(loss).max() != Some(length)
        || judge.goal(position)?.0 != Goal::Defend
    {
        return None;
    }
    Puzzle::new(position, length, answer, Some(PuzzleTheme::Defence))
}
