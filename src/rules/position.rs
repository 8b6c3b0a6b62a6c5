//! A board that accepts only legal moves, and detects wins by keeping a sum for each line.

use serde::{Deserialize, Serialize};

use super::lines::{Lines, MAX_LINES};
use super::{BySide, Cell, Column, Move, Side, Variant};

/// The most cells on any board: 9x7.
const MAX_MOVES: usize = 63;

/// How a game ended on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// This side completed a line.
    Win(Side),
    /// The board filled up with no line.
    Draw,
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The column has no free row.
    #[error("that column is full")]
    ColumnFull,
    /// The board has no such column.
    #[error("there is no such column")]
    NoSuchColumn,
    /// The tic-tac-toe square already holds a piece.
    #[error("that square is taken")]
    SquareTaken,
    /// The game has been won or drawn.
    #[error("the game is already over")]
    GameOver,
}

/// A board and the moves that led to it. Two are equal when the same moves were played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    variant: Variant,
    moves: [Move; MAX_MOVES],
    played: u8,
    pieces: BySide<u64>,
    /// Red's pieces minus Yellow's in each line.
    sums: [i8; MAX_LINES],
    /// The cells of every completed line.
    winning: u64,
}

impl Position {
    /// Returns the empty board, with Red to move.
    #[must_use]
    pub fn new(variant: Variant) -> Self {
        Self {
            variant,
            moves: [Move::FIRST; MAX_MOVES],
            played: 0,
            pieces: BySide::default(),
            sums: [0; MAX_LINES],
            winning: 0,
        }
    }

    /// Returns the board that this game is played on.
    #[must_use]
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Returns the moves so far, oldest first.
    #[must_use]
    pub fn moves(&self) -> &[Move] {
        &self.moves[..usize::from(self.played)]
    }

    /// Returns the side whose turn it is, or would be had the game not ended.
    #[must_use]
    pub fn turn(&self) -> Side {
        Side::BOTH[usize::from(self.played % 2)]
    }

    /// Returns the result, or `None` while the game goes on.
    #[must_use]
    pub fn outcome(&self) -> Option<Outcome> {
        if self.winning != 0 {
            return Some(Outcome::Win(self.turn().other()));
        }
        (self.played == self.variant.area()).then_some(Outcome::Draw)
    }

    /// Returns the side whose piece is in `cell`, if any.
    #[must_use]
    pub fn piece_at(&self, cell: Cell) -> Option<Side> {
        let mut sides = Side::BOTH.into_iter();
        sides.find(|&side| self.holds(self.pieces[side], cell))
    }

    /// Returns true if `cell` is part of a completed line.
    #[must_use]
    pub fn is_winning(&self, cell: Cell) -> bool {
        self.holds(self.winning, cell)
    }

    /// Returns the lowest empty row of a column, or `None` if it is full or off the board.
    #[must_use]
    pub fn next_free_row(&self, column: Column) -> Option<u8> {
        let empty = !(self.pieces.red | self.pieces.yellow);
        (0..self.variant.height()).find(|&row| self.holds(empty, Cell { column, row }))
    }

    /// Returns the moves that can be played now, in order.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let moves = self.variant.moves();
        moves.filter(|&choice| self.landing(choice).is_ok())
    }

    /// Drops the next piece into a column, and returns the cell where it lands.
    ///
    /// # Errors
    /// [`MoveError::ColumnFull`], [`MoveError::NoSuchColumn`] or [`MoveError::GameOver`].
    /// The position is then unchanged.
    pub fn drop_piece(&mut self, column: Column) -> Result<Cell, MoveError> {
        self.check_unfinished()?;
        let choice = self.variant.move_to(self.lowest_free(column)?);
        self.play(choice.ok_or(MoveError::NoSuchColumn)?)
    }

    /// Plays a move on any kind of board, and returns the cell that the piece takes.
    ///
    /// # Errors
    /// The reason why the move is illegal. The position is then unchanged.
    pub fn play(&mut self, choice: Move) -> Result<Cell, MoveError> {
        let cell = self.landing(choice)?;
        self.put(self.turn(), self.variant.bit(cell));
        self.moves[usize::from(self.played)] = choice;
        self.played += 1;
        Ok(cell)
    }

    pub(crate) fn landing(&self, choice: Move) -> Result<Cell, MoveError> {
        self.check_unfinished()?;
        let index = choice.index();
        let width = self.variant.width();
        if self.variant.pieces_fall() {
            return self.lowest_free(Column::from_index(index));
        }
        let cell = Cell::at(index % width, self.variant.height() - 1 - index / width);
        if self.piece_at(cell).is_some() {
            return Err(MoveError::SquareTaken);
        }
        Ok(cell)
    }

    /// Returns the cell that the last move filled.
    pub(crate) fn last_cell(&self) -> Option<Cell> {
        let choice = *self.moves().last()?;
        let column = choice.index() % self.variant.width();
        let mut from_top = (0..self.variant.height()).rev().map(|row| Cell::at(column, row));
        from_top.find(|&it| self.piece_at(it).is_some() && self.variant.move_to(it) == Some(choice))
    }

    pub(crate) fn played(&self) -> u8 {
        self.played
    }

    /// Returns Red's pieces minus Yellow's in each possible winning line.
    pub(crate) fn line_sums(&self) -> &[i8] {
        &self.sums[..Lines::of(self.variant).cells.len()]
    }

    /// Returns true if `side` would complete a line by playing `choice` now.
    pub(crate) fn would_win(&self, side: Side, choice: Move) -> bool {
        let one_short = side.sign() * (self.variant.line_length() - 1).cast_signed();
        self.landing(choice).is_ok_and(|cell| {
            let lines = Lines::of(self.variant).through(self.variant.bit(cell));
            lines.iter().any(|&line| self.sums[line] == one_short)
        })
    }

    /// Returns the pieces with which `side` would make a line by taking an empty `cell`.
    pub(crate) fn line_with(&self, side: Side, cell: Cell) -> Vec<Cell> {
        let mut next = self.clone();
        next.put(side, self.variant.bit(cell));
        self.variant.rows().flatten().filter(|&own| own != cell && next.is_winning(own)).collect()
    }

    /// Returns the position after a move, or `None` if that is illegal.
    pub(crate) fn after(&self, choice: Move) -> Option<Self> {
        let mut next = self.clone();
        next.play(choice).ok().map(|_| next)
    }

    /// Returns the position after the first `count` moves.
    pub(crate) fn up_to(&self, count: u8) -> Self {
        self.rewound(self.played.saturating_sub(count).into())
    }

    /// Returns true if this position contains every piece of `earlier`, or of its mirror image.
    pub(crate) fn follows_from(&self, earlier: &Self) -> bool {
        let last = self.variant.width() - 1;
        let holds_all = |place: &dyn Fn(Cell) -> Cell| {
            let mut cells = self.variant.rows().flatten();
            cells.all(|cell| {
                earlier.piece_at(cell).is_none_or(|side| self.piece_at(place(cell)) == Some(side))
            })
        };
        let mirror = |cell: Cell| Cell::at(last - cell.column.index(), cell.row);
        self.variant == earlier.variant && (holds_all(&|cell| cell) || holds_all(&mirror))
    }

    pub(crate) fn rewound(&self, count: usize) -> Self {
        let mut earlier = Self::new(self.variant);
        for &choice in &self.moves()[..self.moves().len().saturating_sub(count)] {
            // These moves were legal when they were first played.
            let _ = earlier.play(choice);
        }
        earlier
    }

    fn check_unfinished(&self) -> Result<(), MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::GameOver);
        }
        Ok(())
    }

    fn lowest_free(&self, column: Column) -> Result<Cell, MoveError> {
        if column.index() >= self.variant.width() {
            return Err(MoveError::NoSuchColumn);
        }
        let row = self.next_free_row(column).ok_or(MoveError::ColumnFull)?;
        Ok(Cell { column, row })
    }

    /// Adds a piece, updates the sums of its lines, and records any that it completes.
    fn put(&mut self, side: Side, bit: u8) {
        let lines = Lines::of(self.variant);
        self.pieces[side] |= 1 << bit;
        for &line in lines.through(bit) {
            self.sums[line] += side.sign();
            if self.sums[line].unsigned_abs() == self.variant.line_length() {
                self.winning |= lines.cells[line];
            }
        }
    }

    /// Returns true if `cell` is on the board and in the bitboard `cells`.
    fn holds(&self, cells: u64, cell: Cell) -> bool {
        self.variant.contains(cell) && cells >> self.variant.bit(cell) & 1 == 1
    }
}
