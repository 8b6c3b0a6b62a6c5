//! The integration tests: one binary, which drives the real `c4` program.

mod admin;
mod faults;
mod hosting;
mod layout;
mod league;
mod learn;
mod looks;
mod matches;
mod opponents;
mod play;
mod puzzles;
mod reference;
mod releases;
mod sandbox;
mod settings;
mod snapshots;
mod soak;
mod support;
mod terminal;
mod together;
mod tournaments;
mod typed;
