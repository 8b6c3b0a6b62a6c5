//! Getting better: the analysis board, lessons, replays and reviews.

mod analysis;
mod boards;
pub mod lessons;
mod queues;
mod replays;
mod reviews;
