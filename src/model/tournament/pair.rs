//! Who has played whom, and how that ended. The serde names are stored.

use serde::{Deserialize, Serialize};

use crate::model::{Ending, GameId, Timestamp, is_default};
use crate::rules::{BySide, Outcome, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GameResult {
    Played(Outcome),
    /// This side missed its first move, and forfeits the game.
    Absent(Side),
    /// The game was stopped, or outlasted its arena, and neither player scores.
    Void,
}

/// Two entrants, by their indexes, and their game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pair {
    pub seats: BySide<usize>,
    pub game: GameId,
    #[serde(rename = "finish")]
    pub result: Option<GameResult>,
    /// Whether an odd number of moves was dealt. It is noted with the result.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_yellow_first: bool,
    /// Whether this is a league's game that has yet to be opened.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_waiting: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Round {
    pub paired_at: Timestamp,
    pub pairs: Vec<Pair>,
    /// The entrant who has no opponent.
    pub bye: Option<usize>,
}

impl GameResult {
    pub(super) fn of(ending: Ending) -> Self {
        match ending {
            Ending::Unstarted { absent } => Self::Absent(absent),
            _ => ending.result().map_or(Self::Void, Self::Played),
        }
    }

    /// 2 for a win and 1 for a draw: an arena's points, and half points anywhere else.
    pub(super) fn score(self, side: Side) -> u32 {
        match self {
            Self::Played(Outcome::Win(winner)) => 2 * u32::from(winner == side),
            Self::Played(Outcome::Draw) => 1,
            Self::Absent(absent) => 2 * u32::from(absent != side),
            Self::Void => 0,
        }
    }
}

impl Pair {
    pub(super) fn new(seats: BySide<usize>, game: GameId) -> Self {
        Self { seats, game, result: None, is_yellow_first: false, is_waiting: false }
    }

    /// Whether a side missed its first move, or `None` if it has not had one to make.
    pub(super) fn has_missed(&self, side: Side) -> Option<bool> {
        let first = Side::BOTH[usize::from(self.is_yellow_first)];
        let result = self.result.filter(|&it| side == first || it != GameResult::Absent(first))?;
        Some(result == GameResult::Absent(side))
    }

    pub(super) fn is_in_play(&self) -> bool {
        self.result.is_none() && !self.is_waiting
    }

    pub(super) fn side_of(&self, entrant: usize) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seats[side] == entrant)
    }
}

impl Round {
    pub(super) fn entrants(&self) -> impl Iterator<Item = usize> {
        self.pairs.iter().flat_map(|pair| [pair.seats.red, pair.seats.yellow]).chain(self.bye)
    }

    /// An entrant's side and pair, or `None` if they have no game in this round.
    pub(super) fn game_of(&self, entrant: usize) -> Option<(Side, &Pair)> {
        self.pairs.iter().find_map(|pair| Some((pair.side_of(entrant)?, pair)))
    }
}
