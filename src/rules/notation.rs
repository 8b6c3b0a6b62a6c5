//! Move strings such as `4453`: one digit a move, counted from 1. This format will not change.

use super::{Move, MoveError, Position, Variant};

/// The first bad move in a move string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number} ({written:?}): {reason}")]
#[non_exhaustive]
pub struct NotationError {
    /// Which move it is, where the first is 1.
    pub number: usize,
    /// What was written for it.
    pub written: char,
    /// Why it cannot be played.
    pub reason: MoveError,
}

impl Position {
    /// Plays a move string from the empty board, which is itself written `-` or as nothing.
    ///
    /// # Errors
    /// The first move that cannot be played, and why.
    pub fn from_moves(variant: Variant, moves: &str) -> Result<Self, NotationError> {
        let moves = if moves == "-" { "" } else { moves };
        let mut position = Self::new(variant);
        for (number, written) in (1..).zip(moves.chars()) {
            let played = read_move(written).and_then(|choice| position.play(choice));
            played.map_err(|reason| NotationError { number, written, reason })?;
        }
        Ok(position)
    }

    /// Returns the move string, after the board's name unless that is classic: `3x3:15283`.
    pub(crate) fn to_shared(&self) -> String {
        match self.variant() {
            Variant::Classic => self.to_moves(),
            other => format!("{}:{}", other.name(), self.to_moves()),
        }
    }

    /// Reads a move string, after any board's name and `separator`.
    pub(crate) fn from_shared(text: &str, separator: char) -> Option<Self> {
        let (name, moves) = text.split_once(separator).unwrap_or((Variant::Classic.name(), text));
        Self::from_moves(Variant::named(name)?, moves).ok()
    }

    /// Returns the move string that [`Position::from_moves`] reads back.
    #[must_use]
    pub fn to_moves(&self) -> String {
        if self.moves().is_empty() {
            return "-".to_owned();
        }
        let digit = |choice: &Move| char::from(b'0' + choice.number());
        self.moves().iter().map(digit).collect()
    }
}

fn read_move(written: char) -> Result<Move, MoveError> {
    let number = written.to_digit(10).and_then(|n| u8::try_from(n).ok());
    number.and_then(Move::from_number).ok_or(MoveError::NoSuchColumn)
}
