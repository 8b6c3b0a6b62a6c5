//! Places on a board, and the moves that name them.

/// A column, counted from the left. Whether a board has it is checked when it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(u8);

impl Column {
    /// Returns the column at `index`, where the leftmost is 0.
    #[must_use]
    pub const fn from_index(index: u8) -> Self {
        Self(index)
    }

    /// Returns this column's index, where the leftmost is 0.
    #[must_use]
    pub const fn index(self) -> u8 {
        self.0
    }
}

/// A place for one piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// The column that holds it.
    pub column: Column,
    /// Its row, where the bottom one is 0.
    pub row: u8,
}

impl Cell {
    pub(crate) const fn at(column: u8, row: u8) -> Self {
        Self { column: Column(column), row }
    }
}

/// A player's choice: a column where pieces fall, or a tic-tac-toe square in reading order.
///
/// No board offers more than nine, so a move is written as one digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(u8);

impl Move {
    /// The leftmost column, or the top left square.
    pub(crate) const FIRST: Self = Self(0);

    /// Returns the move with an index from 0 to 8, or `None` for any other.
    #[must_use]
    pub const fn from_index(index: u8) -> Option<Self> {
        if index < 9 { Some(Self(index)) } else { None }
    }

    /// Returns the move with a number from 1 to 9, or `None` for any other.
    #[must_use]
    pub const fn from_number(number: u8) -> Option<Self> {
        Self::from_index(number.wrapping_sub(1))
    }

    /// Returns this move counted from 0.
    #[must_use]
    pub const fn index(self) -> u8 {
        self.0
    }

    /// Returns this move counted from 1.
    #[must_use]
    pub const fn number(self) -> u8 {
        self.0 + 1
    }
}
