//! What is stored of a game between servers. The serde names must not change.
//!
//! An open challenge can be a *search*. Two searches are paired into two *linked* games, one in each
//! channel, which have the same moves and clock. Each names only its own player.

use serde::{Deserialize, Serialize};

use crate::model::{GameId, ShownRating, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CrossServer {
    Search(Search),
    Link(Link),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Search {
    pub rating: ShownRating,
    /// How many more of their games between servers the player has had as Red than as Yellow.
    pub extra_reds: i32,
    /// The player, and those whom they could have met at `counted_at`.
    pub looking: u32,
    pub counted_at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Link {
    /// The game in the opponent's channel.
    pub game: GameId,
    /// The opponent's, when the game began.
    pub rating: ShownRating,
}
