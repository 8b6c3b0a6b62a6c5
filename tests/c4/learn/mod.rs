//! Getting better: the analysis board, replays and reviews.

mod analysis;
mod replays;
mod reviews;
