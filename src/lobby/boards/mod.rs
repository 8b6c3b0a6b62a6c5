//! The boards that are behind their games. A game's clock stands while its board is owed.

mod owed;
mod saver;

pub use owed::OwedBoards;
pub use saver::OwedSaver;
