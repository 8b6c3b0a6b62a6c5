//! What Discord last refused in a server, for its admins to see. The serde names are stored.

use serde::{Deserialize, Serialize};

use super::{ChannelId, Timestamp};

/// Something that the bot does by itself, so that nobody is there to be told if it fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum BotTask {
    Daily,
    Tournament,
    Thread,
}

/// It is kept until the task next works.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LastFailure {
    pub task: BotTask,
    pub channel: ChannelId,
    /// When it first failed in this way.
    pub at: Timestamp,
    /// Discord's own words.
    pub answer: String,
}
