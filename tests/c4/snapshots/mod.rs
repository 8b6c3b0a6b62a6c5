//! Every kind of message that the bot sends, compared with the text in `expected/`.
//!
//! After changing a message on purpose, run `INSTA_UPDATE=always cargo test --test c4 snapshots::`
//! and read the diff.

mod faults;
mod help;
mod league;
mod learn;
mod opponents;
mod play;
mod privacy;
mod puzzles;
mod records;
mod refusals;
mod settings;
mod together;
mod tournament;
mod transcript;

use transcript::Transcript;

const RED_WINS: &str = "1212121";
const FULL_BOARD: &str = "156773731413476534472373522264422156165561";

const DAY: u64 = 24 * 3600;

/// Discord's error for an expired token, which an edit in flight meets when a test skips time.
const EXPIRED_TOKEN: u32 = 50027;
