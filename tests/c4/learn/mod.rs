//! Getting better: the analysis board, replays and reviews.

mod analysis;
mod boards;
mod replays;
mod reviews;
