//! Who plays whom, in each system of play.

pub mod arena;
mod colours;
mod lookahead;
mod matching;
pub mod round_robin;
pub mod swiss;

use serde::{Deserialize, Serialize};

pub use colours::Colours;

use crate::rules::BySide;

/// A round's pairs, by the entrants' indexes. The serde names are stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pairing {
    pub seats: Vec<BySide<usize>>,
    pub bye: Option<usize>,
}
