//! The ids of a tournament's buttons.

use std::fmt;

use crate::model::TournamentId;
use crate::model::tournament::TournamentAction;

#[derive(Debug, PartialEq, Eq)]
pub enum TournamentButton {
    Act(TournamentId, TournamentAction),
    /// The two answers to the private question whether to take an action.
    Confirm(TournamentId, TournamentAction),
    Dismiss,
    /// Pages count from 0.
    Standings(TournamentId, u16),
    Crosstable(TournamentId, u16),
    /// The table of the series that this tournament is part of.
    Series(TournamentId, u16),
    /// The standings of the last tournament that finished in the channel.
    Past,
}

impl TournamentButton {
    pub fn parse(parts: &[&str]) -> Option<Self> {
        Some(match *parts {
            ["tournament", id, action] => Self::Act(id.parse().ok()?, action.parse().ok()?),
            ["tournament", id, action, "yes"] => {
                Self::Confirm(id.parse().ok()?, action.parse().ok()?)
            }
            ["tournament", "no"] => Self::Dismiss,
            ["standings", id, page] => Self::Standings(id.parse().ok()?, page.parse().ok()?),
            ["series", id, page] => Self::Series(id.parse().ok()?, page.parse().ok()?),
            ["crosstable", id, page] => Self::Crosstable(id.parse().ok()?, page.parse().ok()?),
            ["past"] => Self::Past,
            _ => return None,
        })
    }
}

impl fmt::Display for TournamentButton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Act(id, action) => write!(f, "tournament:{id}:{}", <&str>::from(action)),
            Self::Confirm(id, action) => write!(f, "{}:yes", Self::Act(*id, *action)),
            Self::Dismiss => write!(f, "tournament:no"),
            Self::Standings(id, page) => write!(f, "standings:{id}:{page}"),
            Self::Series(id, page) => write!(f, "series:{id}:{page}"),
            Self::Crosstable(id, page) => write!(f, "crosstable:{id}:{page}"),
            Self::Past => write!(f, "past"),
        }
    }
}

#[test]
fn ids_already_posted_keep_their_meaning() {
    let id = TournamentId(0xab);
    let cases = [
        ("1:standings:ab:1", TournamentButton::Standings(id, 1)),
        ("1:crosstable:ab:1", TournamentButton::Crosstable(id, 1)),
        ("1:tournament:ab:join-always", TournamentButton::Act(id, TournamentAction::JoinAlways)),
        ("1:series:ab:1", TournamentButton::Series(id, 1)),
        ("1:tournament:ab:cancel:yes", TournamentButton::Confirm(id, TournamentAction::Cancel)),
        ("1:tournament:no", TournamentButton::Dismiss),
        ("1:open:past", TournamentButton::Past),
        ("1:open:tournament:ab:pause", TournamentButton::Act(id, TournamentAction::Pause)),
        ("1:tournament:ab:join", TournamentButton::Act(id, TournamentAction::Join)),
        ("1:tournament:ab:leave", TournamentButton::Act(id, TournamentAction::Leave)),
        ("1:tournament:ab:start", TournamentButton::Act(id, TournamentAction::Start)),
    ];
    crate::discord::render::assert_ids(TournamentButton::parse, cases);
}
