//! The two promises: what a release stored opens whole in every later one, and its commands and
//! buttons go on working.
//!
//! Each folder named after a commit holds what that release's binary made, and is never edited.
//! Every test runs on every such folder. `recorder/` says how to add one.

mod answers;
mod buttons;
mod calendar;
mod commands;
mod recorder;
mod recording;
pub mod storage;
