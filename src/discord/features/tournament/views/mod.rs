//! A tournament's messages.

pub mod announcements;
pub mod card;
pub mod crosstable;
pub mod manage;
pub mod notices;
mod parts;
pub mod standings;
