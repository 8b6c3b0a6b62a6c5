//! The `games` table.

mod history;
mod reads;
mod record;
mod writes;

pub use reads::ExtraGames;
pub use record::Unsound;
pub(super) use record::{Record, game_in, games, outcome_of};
pub(super) use writes::{advance, delete, insert, replace};
