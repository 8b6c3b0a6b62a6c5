//! Playing games on Discord.

mod anywhere;
mod challenges;
mod clocks;
mod computer;
mod first_game;
pub mod ladder;
mod limits;
mod offers;
mod playing;
mod random_play;
mod second_tap;
pub mod threads;
mod tic_tac_toe;
mod warnings;
