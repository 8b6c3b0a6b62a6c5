//! What players can choose.

mod coming_back;
pub mod languages;
mod prefs;
pub mod privacy;
