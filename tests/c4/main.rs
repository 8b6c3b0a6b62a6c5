//! The integration tests: one binary, which drives the real `c4` program.

mod challenges;
mod computer;
mod console;
mod delivery;
mod local_discord;
mod offers;
mod playing;
mod random_play;
mod solver;
mod starting;
mod support;
mod tic_tac_toe;
