//! How a game is drawn. The serde names are stored.

use serde::{Deserialize, Serialize};

use crate::model::{Prefs, is_default};
use crate::rules::BySide;
use crate::words::Language;

/// The language and preferences needed to draw a game, copied into it so that a move needs no query.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Appearance {
    /// The server's language when the game began, or the starter's in a DM.
    #[serde(skip_serializing_if = "is_default")]
    pub language: Language,
    #[serde(skip_serializing_if = "is_default")]
    pub prefs: BySide<Prefs>,
}
