//! What is known of a person in one server. The serde names are stored.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{GuildId, UserId};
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
}

impl Profile {
    pub fn is_valid(&self) -> bool {
        self.name.chars().count() <= MAX_DISPLAY_NAME_LEN && !self.name.contains('\0')
    }
}
