//! The `games` table.

mod breaks;
mod history;
mod linked;
mod reads;
mod recent;
mod record;
mod searches;
mod under;
mod unseen;
mod writes;

pub(super) use reads::each_live;
pub use record::InvalidGame;
pub(super) use record::{StoredGame, parse_outcome, read_game, select_games};
pub(super) use unseen::mark_unseen;
pub(super) use writes::{delete, insert, update, update_play};
