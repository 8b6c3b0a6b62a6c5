//! What is done later, and which changes call for it.

mod for_games;
mod for_tournaments;
mod job;

pub use for_games::game_jobs;
pub use for_tournaments::tournament_jobs;
pub use job::{ARCHIVE_AFTER, DueJob, Job, REPOST_AFTER};
