//! The ids of the league's buttons. Pages count from 0.

use std::fmt;

use crate::discord::render::{or_dash, or_none};
use crate::model::UserId;

#[derive(Debug, PartialEq, Eq)]
pub enum LeagueButton {
    History {
        player: UserId,
        page: u16,
    },
    /// The clicker's own games, as a file.
    Download,
    /// A `page` of `None` is the clicker's own page.
    Leaderboard {
        season: u16,
        page: Option<u16>,
    },
}

impl LeagueButton {
    pub fn parse(parts: &[&str]) -> Option<Self> {
        Some(match *parts {
            ["history", player, page] => {
                Self::History { player: UserId(player.parse().ok()?), page: page.parse().ok()? }
            }
            ["download"] => Self::Download,
            ["leaders", season, page] => {
                Self::Leaderboard { season: season.parse().ok()?, page: or_none(page).ok()? }
            }
            _ => return None,
        })
    }
}

impl fmt::Display for LeagueButton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::History { player, page } => write!(f, "history:{}:{page}", player.0),
            Self::Download => write!(f, "download"),
            Self::Leaderboard { season, page } => write!(f, "leaders:{season}:{}", or_dash(page)),
        }
    }
}

#[test]
fn ids_already_posted_keep_their_meaning() {
    let player = UserId(5.try_into().unwrap());
    let cases = [
        ("1:history:5:2", LeagueButton::History { player, page: 2 }),
        ("1:open:download", LeagueButton::Download),
        ("1:leaders:1:3", LeagueButton::Leaderboard { season: 1, page: Some(3) }),
        ("1:open:leaders:2:-", LeagueButton::Leaderboard { season: 2, page: None }),
    ];
    crate::discord::render::assert_ids(LeagueButton::parse, cases);
}
