//! The integration tests: one binary, which drives the real `c4` program.

mod backups;
mod challenges;
mod checking;
mod clocks;
mod computer;
mod console;
mod database_faults;
mod delivery;
mod discord_faults;
mod gateway_faults;
mod limits;
mod local_discord;
mod monitoring;
mod offers;
mod playing;
mod random_play;
mod sandbox;
mod shards;
mod soak;
mod solver;
mod starting;
mod stopping;
mod storage;
mod support;
mod tic_tac_toe;
