//! Games between servers: beginning a search or a rematch, pairing, and hearing from other processes.

mod matchmaker;
mod seating;
mod unseen;

pub(super) use matchmaker::pair_arrival;
pub use matchmaker::{pair_searches, recount_searches};
pub(super) use seating::complete_plan;
pub use unseen::read_unseen_games;
