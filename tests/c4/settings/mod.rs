//! What admins and players can choose.

mod admin;
mod languages;
mod prefs;
pub mod privacy;
