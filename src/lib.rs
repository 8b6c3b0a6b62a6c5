//! Connect Four and tic-tac-toe: the rules and the exact solver behind the `c4` Discord bot.
//!
//! Start with [`rules`], then [`engine::solver`]. Whatever these docs do not show is private to the `c4` program, its
//! tests and its benchmarks, and may change in any release.

pub mod engine;
pub mod rules;

#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod sandbox;

mod commentary;
mod config;
mod discord;
mod lobby;
mod model;
mod picture;
mod runtime;
mod services;
mod store;
mod terminal;
mod words;
