//! What a puzzle teaches, and the proof of it.

use crate::engine::solver::{Cancel, Solver, bitboard_of};
use crate::engine::threats::{double_threat, threatens, wins};
use crate::rules::{Cell, Move, Position, Side};

/// The shortest win that counts as a forcing sequence: three threats in a row, and then the four.
const SHORTEST_SEQUENCE: u8 = 4;

/// The names are those of commands, button ids and the puzzle files.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum PuzzleTheme {
    DoubleThreat,
    Stacked,
    Forcing,
    Zugzwang,
    Quiet,
    Defence,
}

impl PuzzleTheme {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// The win in a puzzle, whose exact score is `value`.
pub(super) struct Win<'a> {
    pub solver: &'a Solver,
    pub value: i32,
}

impl Win<'_> {
    /// Returns the theme that holds against every best defence, if one does.
    pub fn theme(&self, position: &Position, answer: Move, length: u8) -> Option<PuzzleTheme> {
        let ends_in = |theme| self.always_ends_in(theme, position, length);
        if ends_in(PuzzleTheme::Zugzwang) {
            return Some(PuzzleTheme::Zugzwang);
        }
        if !threatens(position, answer) {
            return Some(PuzzleTheme::Quiet);
        }
        if length >= SHORTEST_SEQUENCE && self.always_threatens(position, length) {
            return Some(PuzzleTheme::Forcing);
        }
        [PuzzleTheme::Stacked, PuzzleTheme::DoubleThreat].into_iter().find(|&theme| ends_in(theme))
    }

    /// Returns true if every line of best play by both sides ends in this way.
    fn always_ends_in(&self, theme: PuzzleTheme, position: &Position, length: u8) -> bool {
        self.after_best_moves(position, self.value).iter().all(|next| {
            if length <= 2 {
                return ending(next) == Some(theme);
            }
            let defences = self.after_best_moves(next, -self.value);
            defences.iter().all(|defended| self.always_ends_in(theme, defended, length - 1))
        })
    }

    /// Returns true if every best move up to the last threatens four, so that every reply is forced.
    fn always_threatens(&self, position: &Position, length: u8) -> bool {
        let is_forcing = |next: &Position| {
            let blocked = wins(next, position.turn()).pop().and_then(|block| next.after(block));
            blocked.is_some_and(|blocked| self.always_threatens(&blocked, length - 1))
        };
        length <= 1 || self.after_best_moves(position, self.value).iter().all(is_forcing)
    }

    fn after_best_moves(&self, position: &Position, value: i32) -> Vec<Position> {
        let best = bitboard_of(position)
            .and_then(|bitboard| self.solver.moves_reaching(bitboard, value, &Cancel::new()));
        best.into_iter().flatten().filter_map(|choice| position.after(choice)).collect()
    }
}

/// Names the way in which the side to move must lose at the next move.
fn ending(position: &Position) -> Option<PuzzleTheme> {
    match double_threat(position) {
        Some([one, other]) if one.column == other.column => Some(PuzzleTheme::Stacked),
        Some(_) => Some(PuzzleTheme::DoubleThreat),
        None => must_play_under_own_row(position).then_some(PuzzleTheme::Zugzwang),
    }
}

/// Returns true if nothing is threatened, but each move opens a winning cell in one of the
/// opponent's rows: an odd one for Red, or an even one for Yellow.
fn must_play_under_own_row(position: &Position) -> bool {
    let winner = position.turn().other();
    let is_own_row = |cell: Cell| cell.row.is_multiple_of(2) == (winner == Side::Red);
    let opens_one = |choice: Move| {
        let next = position.after(choice).filter(|next| next.would_win(winner, choice));
        next.is_some_and(|next| next.landing(choice).is_ok_and(is_own_row))
    };
    wins(position, winner).is_empty() && position.legal_moves().all(opens_one)
}
