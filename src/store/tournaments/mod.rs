//! Tournaments, their results, and their champions.

pub mod champions;
mod results;
mod rows;

pub(super) use rows::{insert, read_tournament, rewrite, save};
