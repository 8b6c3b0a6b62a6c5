//! Everything that a request can do besides playing a live game.
//!
//! A service with no state is plain functions over the `Runtime` or the `Lobby`. None knows serenity.

pub mod analysis;
pub mod backups;
pub mod blocks;
pub mod explorer;
pub mod guilds;
pub mod league;
pub mod lessons;
pub mod matches;
pub mod open_challenges;
pub mod privacy;
pub mod profiles;
pub mod puzzles;
pub mod rematches;
pub mod reviews;
pub mod selector;
pub mod settings;
pub mod threads;
pub mod tournaments;
