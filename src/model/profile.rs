//! What is known of a person in one server. The serde names are stored.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::puzzles::Day;
use super::{GuildId, UserId, is_default};
use crate::words::Language;

/// Discord's limit on a nickname or a display name, in characters.
pub const MAX_DISPLAY_NAME_LEN: usize = 32;

/// The last known display names of some people in one server.
pub type Names = HashMap<UserId, String>;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    pub guild: GuildId,
    pub player: UserId,
    /// Their display name when they last took a seat or joined. It is empty if none is known.
    pub name: String,
    /// Their Discord language at that time, if the bot speaks it.
    pub language: Option<Language>,
    /// Whether an admin has taken them off the leaderboard.
    pub hidden: bool,
    /// Whether an admin has barred them from games.
    #[serde(default, skip_serializing_if = "is_default")]
    pub barred: bool,
    /// When they last took a seat or joined, in UTC.
    #[serde(default, skip_serializing_if = "is_default")]
    pub last_day: Option<Day>,
}

/// What an admin can do to one person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Restriction {
    OffLeaderboard,
    Barred,
}

#[derive(Clone, Copy, Default)]
pub struct Restrictions {
    pub is_off_leaderboard: bool,
    pub is_barred: bool,
}

impl Profile {
    pub fn is_valid(&self) -> bool {
        self.name.chars().count() <= MAX_DISPLAY_NAME_LEN && !self.name.contains('\0')
    }
}
