//! What admins and players can choose.

mod admin;
mod coming_back;
pub mod languages;
mod prefs;
pub mod privacy;
