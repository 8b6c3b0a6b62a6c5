//! Teams' votes: casting them, counting them, and what is left of them after the game.
//!
//! A vote only stores itself and asks for a count, which is a job. The count waits for the votes that
//! are on their way to the store, so each is either counted or refused.

mod counting;
mod voting;

pub use counting::count_votes;
pub use voting::vote;
