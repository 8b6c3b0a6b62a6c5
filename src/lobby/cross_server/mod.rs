//! Games between servers: beginning a search or a rematch, pairing, and hearing from other processes.

mod matchmaker;
mod seating;
mod unseen;

pub use matchmaker::Matchmaker;
pub(super) use seating::CrossServerSeating;
pub use unseen::UnseenGames;
