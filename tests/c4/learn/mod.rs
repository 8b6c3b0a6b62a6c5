//! Getting better: puzzles, replays and reviews.

mod puzzles;
mod replays;
mod reviews;
