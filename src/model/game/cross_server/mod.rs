//! Games between servers. The serde names are stored.
//!
//! An open challenge can be a *search*. Two searches are paired into two *linked* games, one in each
//! channel, which have the same moves and clock. Each names only its own player.

mod link;
mod search;

use serde::{Deserialize, Serialize};

use link::Link;
pub use search::{ANYONE_AFTER, SEARCH_LASTS, Search, searches_barred_until};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CrossServer {
    Search(Search),
    Link(Link),
}
