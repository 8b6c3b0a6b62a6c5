//! Playing games on Discord.

mod anywhere;
mod challenges;
mod clocks;
mod computer;
mod limits;
mod offers;
mod playing;
mod random_play;
mod tic_tac_toe;
