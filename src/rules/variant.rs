//! The boards that can be played, as data.

use super::{Cell, Move};

/// A board and the way to win on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Four in a row on 7 columns and 6 rows.
    #[default]
    Classic,
    /// Four in a row on 5x4.
    Tiny,
    /// Four in a row on 6x5.
    Small,
    /// Four in a row on 8x7.
    Large,
    /// Four in a row on 9x7.
    Huge,
    /// Five in a row on 9x7.
    FiveInARow,
    /// Three in a row on 3x3, where pieces stay where they are put.
    TicTacToe,
}

impl Variant {
    pub(crate) const ALL: [Self; 7] = [
        Self::Classic,
        Self::Tiny,
        Self::Small,
        Self::Large,
        Self::Huge,
        Self::FiveInARow,
        Self::TicTacToe,
    ];

    /// Returns the width, the height and the length of a winning line.
    const fn shape(self) -> (u8, u8, u8) {
        match self {
            Self::Classic => (7, 6, 4),
            Self::Tiny => (5, 4, 4),
            Self::Small => (6, 5, 4),
            Self::Large => (8, 7, 4),
            Self::Huge => (9, 7, 4),
            Self::FiveInARow => (9, 7, 5),
            Self::TicTacToe => (3, 3, 3),
        }
    }

    /// The name used in commands, locale keys and the database.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Classic => "7x6",
            Self::Tiny => "5x4",
            Self::Small => "6x5",
            Self::Large => "8x7",
            Self::Huge => "9x7",
            Self::FiveInARow => "five",
            Self::TicTacToe => "3x3",
        }
    }

    /// Returns every board but tic-tac-toe's.
    pub(crate) fn connect_four() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|variant| variant.pieces_fall())
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|variant| variant.name() == name)
    }

    /// Returns the number of columns.
    #[must_use]
    pub const fn width(self) -> u8 {
        self.shape().0
    }

    /// Returns the number of rows.
    #[must_use]
    pub const fn height(self) -> u8 {
        self.shape().1
    }

    /// Returns the number of pieces in a row that wins.
    #[must_use]
    pub const fn line_length(self) -> u8 {
        self.shape().2
    }

    /// Returns true if a piece falls to the bottom of its column.
    #[must_use]
    pub const fn pieces_fall(self) -> bool {
        !matches!(self, Self::TicTacToe)
    }

    /// Returns true if every position of the board can be solved while someone waits.
    pub(crate) const fn is_solved(self) -> bool {
        self.area() <= Self::Classic.area()
    }

    pub(crate) const fn area(self) -> u8 {
        self.width() * self.height()
    }

    pub(crate) const fn move_count(self) -> u8 {
        if self.pieces_fall() { self.width() } else { self.area() }
    }

    pub(crate) fn moves(self) -> impl Iterator<Item = Move> {
        (0..self.move_count()).filter_map(Move::from_index)
    }

    /// Returns the cells of each row from left to right, top row first.
    pub(crate) fn rows(self) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
        let cells = move |row| (0..self.width()).map(move |column| Cell::at(column, row));
        (0..self.height()).rev().map(cells)
    }

    pub(super) const fn contains(self, cell: Cell) -> bool {
        cell.column.index() < self.width() && cell.row < self.height()
    }

    /// Returns a cell's bit index in a bitboard: column by column, from the bottom up.
    pub(super) const fn bit(self, cell: Cell) -> u8 {
        cell.column.index() * self.height() + cell.row
    }

    pub(crate) const fn move_to(self, cell: Cell) -> Option<Move> {
        if self.pieces_fall() {
            Move::from_index(cell.column.index())
        } else {
            Move::from_index((self.height() - 1 - cell.row) * self.width() + cell.column.index())
        }
    }
}
