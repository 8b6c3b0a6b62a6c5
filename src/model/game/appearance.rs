//! How a game is drawn. The serde names are stored.

use serde::{Deserialize, Serialize};

use crate::model::{Prefs, is_default};
use crate::rules::BySide;
use crate::words::Language;

/// What drawing a game needs to know of its place and its players, so that a move reads nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Appearance {
    /// The language of its server when it began, or in a DM its starter's.
    #[serde(skip_serializing_if = "is_default")]
    pub language: Language,
    #[serde(skip_serializing_if = "is_default")]
    pub prefs: BySide<Prefs>,
}
