//! The rules of Connect Four and tic-tac-toe, with no I/O and no clock.
//!
//! ```
//! use c4::rules::{Column, MoveError, Outcome, Position, Side, Variant};
//!
//! let mut game = Position::new(Variant::Classic);
//! let (left, right) = (Column::from_index(0), Column::from_index(6));
//! assert_eq!(game.turn(), Side::Red);
//! assert_eq!(game.next_free_row(left), Some(0));
//!
//! // Six pieces fill a column. A seventh is refused, and changes nothing.
//! for _ in 0..6 {
//!     game.drop_piece(left)?;
//! }
//! assert_eq!(game.next_free_row(left), None);
//! assert_eq!(game.drop_piece(left), Err(MoveError::ColumnFull));
//! assert_eq!((game.turn(), game.outcome()), (Side::Red, None));
//!
//! // Red makes four along the bottom while Yellow stacks on the right.
//! for column in [1, 6, 2, 6, 3] {
//!     game.drop_piece(Column::from_index(column))?;
//! }
//! assert_eq!(game.outcome(), Some(Outcome::Win(Side::Red)));
//! assert_eq!(game.drop_piece(right), Err(MoveError::GameOver));
//! assert_eq!(
//!     game.to_string(),
//!     "0 1 2 3 4 5 6\n\
//!      Y . . . . . .\n\
//!      R . . . . . .\n\
//!      Y . . . . . .\n\
//!      R . . . . . .\n\
//!      Y . . . . . Y\n\
//!      R R R R . . Y"
//! );
//! # Ok::<(), MoveError>(())
//! ```
//!
//! An *index* counts from 0, as the text board does. A *number* counts from 1, as Discord and
//! move strings such as `4453` do.

mod lines;
mod notation;
mod pasted;
mod position;
mod side;
mod square;
#[cfg(test)]
mod tests;
mod text;
mod variant;

pub use notation::NotationError;
pub(crate) use pasted::{PasteError, trim_quotes};
pub use position::{MoveError, Outcome, Position};
pub(crate) use side::BySide;
pub use side::Side;
pub use square::{Cell, Column, Move};
pub use variant::Variant;
