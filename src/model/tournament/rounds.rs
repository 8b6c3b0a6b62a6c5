//! A tournament's rounds: collecting results and pairing the next round.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Stage, Tournament, pairing};
use crate::model::{Ending, Game, GameId, GameSetup, Player, Timestamp, TournamentSlot};
use crate::rules::{BySide, Outcome, Side, Variant};

/// Stands in for the deadline until a game's board is posted.
const NEVER: Duration = Duration::from_hours(100 * 365 * 24);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GameResult {
    Played(Outcome),
    /// This side missed its first move, and forfeits the point.
    Absent(Side),
    /// The game was stopped, and neither player scores.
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
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Round {
    pub paired_at: Timestamp,
    pub pairs: Vec<Pair>,
    /// The entrant who has no opponent, and scores a point.
    pub bye: Option<usize>,
}

impl GameResult {
    fn of(ending: Ending) -> Self {
        match ending {
            Ending::Unstarted { absent } => Self::Absent(absent),
            _ => ending.result().map_or(Self::Void, Self::Played),
        }
    }

    pub(super) fn half_points(self, side: Side) -> u32 {
        match self {
            Self::Played(Outcome::Win(winner)) => 2 * u32::from(winner == side),
            Self::Played(Outcome::Draw) => 1,
            Self::Absent(absent) => 2 * u32::from(absent != side),
            Self::Void => 0,
        }
    }
}

impl Round {
    pub(super) fn entrants(&self) -> impl Iterator<Item = usize> {
        self.pairs.iter().flat_map(|pair| [pair.seats.red, pair.seats.yellow]).chain(self.bye)
    }

    /// An entrant's side and pair, or `None` if they have no game in this round.
    pub(super) fn game_of(&self, entrant: usize) -> Option<(Side, &Pair)> {
        let side_in =
            |pair: &Pair| Side::BOTH.into_iter().find(|&side| pair.seats[side] == entrant);
        self.pairs.iter().find_map(|pair| Some((side_in(pair)?, pair)))
    }
}

impl Tournament {
    pub fn last_pairs(&self) -> impl Iterator<Item = &Pair> {
        self.rounds.last().into_iter().flat_map(|round| &round.pairs)
    }

    /// Fills in the last round's results from those of its games that have ended.
    pub fn with_results(mut self, games: &[Game]) -> Self {
        for pair in self.rounds.last_mut().into_iter().flat_map(|round| &mut round.pairs) {
            // A missing game was deleted because both players deleted their data.
            let game = games.iter().find(|game| game.id == pair.game);
            let result = game.map_or(Some(GameResult::Void), |it| it.ending().map(GameResult::of));
            pair.result = pair.result.or(result);
        }
        self
    }

    /// How a live game must end now because a player withdrew or the tournament was cancelled. A
    /// game that already counts for rating survives a cancellation, so a host cannot dodge a loss.
    pub fn forced_ending(&self, game: &Game) -> Option<Ending> {
        if !game.is_live() {
            return None;
        }
        let has_left = |side: &Side| !game.person(*side).is_some_and(|user| self.has_player(user));
        if let Some(loser) = Side::BOTH.into_iter().find(has_left) {
            return Some(Ending::Resigned { loser });
        }
        (self.stage == Stage::Cancelled && !game.counts_for_rating()).then_some(Ending::CalledOff)
    }

    /// True once all of the last round's results are in, so [`Tournament::with_next_round`] is due.
    pub fn is_between_rounds(&self) -> bool {
        self.stage == Stage::Running && self.last_pairs().all(|pair| pair.result.is_some())
    }

    /// Pairs the next round, or finishes the tournament if no round is left or none can be paired.
    pub fn with_next_round(&self, mut new_id: impl FnMut() -> GameId, now: Timestamp) -> Self {
        let mut next = self.next_version();
        for (index, entrant) in next.entrants.iter_mut().enumerate() {
            entrant.withdrawn |= self.has_two_no_shows(index);
        }
        let is_over = self.rounds.len() >= self.round_count();
        let paired = if is_over { None } else { pairing::pair(&next.candidates()) };
        match paired {
            Some(pairing::Pairing { seats, bye }) => {
                let pairs =
                    seats.into_iter().map(|seats| Pair { seats, game: new_id(), result: None });
                next.rounds.push(Round { paired_at: now, pairs: pairs.collect(), bye });
            }
            None => next.stage = Stage::Finished,
        }
        next
    }

    /// Creates the games of a newly paired round. Their clocks start when their boards are posted.
    pub fn new_games(&self, now: Timestamp) -> Vec<Game> {
        let unplayed = self.last_pairs().filter(|pair| pair.result.is_none());
        unplayed.map(|pair| self.new_game(pair, now)).collect()
    }

    fn new_game(&self, pair: &Pair, now: Timestamp) -> Game {
        let seat = |index: usize| self.entrants[index].player.map(Player::Person);
        let setup = GameSetup {
            seats: BySide { red: seat(pair.seats.red), yellow: seat(pair.seats.yellow) },
            starter: Side::Red,
            variant: Variant::Classic,
            time_control: self.format.time_control,
            rated: true,
            language: self.format.language,
            is_without_bot: false,
        };
        let round = self.rounds.len().try_into().unwrap_or(u8::MAX);
        let mut game = Game::new(self.place(), pair.game, setup, now);
        game.begin(now);
        game.terms.tournament =
            Some(TournamentSlot { id: self.id, round, paired_at: now, posted: false });
        game.clock.due = now + NEVER;
        game
    }

    /// The number of announcements that should have been posted by now.
    pub fn announcements(&self) -> usize {
        match self.stage {
            Stage::Cancelled => self.announced,
            stage => self.rounds.len() + usize::from(stage == Stage::Finished),
        }
    }

    /// True if an entrant missed their first move in the last two games where they could have made it.
    fn has_two_no_shows(&self, entrant: usize) -> bool {
        let games = self.rounds.iter().rev().filter_map(|round| round.game_of(entrant));
        let missed = games.filter_map(|(side, pair)| match (pair.result?, side) {
            (GameResult::Absent(Side::Red), Side::Yellow) => None,
            (result, _) => Some(result == GameResult::Absent(side)),
        });
        missed.take(2).eq([true, true])
    }
}
