//! How a tournament runs itself: results come in, and the next round is paired.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Stage, Tournament, pairing};
use crate::model::{Ending, Game, GameId, GameSetup, Player, Timestamp, TournamentSlot};
use crate::rules::{BySide, Outcome, Side, Variant};

/// The deadline of a game whose clock waits for its board.
const NEVER: Duration = Duration::from_hours(100 * 365 * 24);

/// How a tournament's game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GameResult {
    Played(Outcome),
    /// This side missed its first move, and forfeits the point.
    Absent(Side),
    /// It was stopped, and neither scores.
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

/// One round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Round {
    pub paired_at: Timestamp,
    pub pairs: Vec<Pair>,
    /// The entrant who has no opponent, and scores a point.
    pub bye: Option<usize>,
}

impl GameResult {
    /// Gives what an ending means to a tournament.
    fn of(ending: Ending) -> Self {
        match ending {
            Ending::Unstarted { absent } => Self::Absent(absent),
            _ => ending.result().map_or(Self::Void, Self::Played),
        }
    }

    /// Gives what a side scores, in half points.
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
    /// Gives the index of everyone in it.
    pub(super) fn entrants(&self) -> impl Iterator<Item = usize> {
        self.pairs.iter().flat_map(|pair| [pair.seats.red, pair.seats.yellow]).chain(self.bye)
    }

    /// Gives an entrant's side and pair, unless they have no game in this round.
    pub(super) fn game_of(&self, entrant: usize) -> Option<(Side, &Pair)> {
        let side_in =
            |pair: &Pair| Side::BOTH.into_iter().find(|&side| pair.seats[side] == entrant);
        self.pairs.iter().find_map(|pair| Some((side_in(pair)?, pair)))
    }
}

impl Tournament {
    /// Gives the pairs of the latest round.
    pub fn last_pairs(&self) -> impl Iterator<Item = &Pair> {
        self.rounds.last().into_iter().flat_map(|round| &round.pairs)
    }

    /// Gives this tournament with the results of those games of its last round that have ended.
    pub fn with_results(mut self, games: &[Game]) -> Self {
        for pair in self.rounds.last_mut().into_iter().flat_map(|round| &mut round.pairs) {
            // A game is deleted once both its players have deleted their data.
            let game = games.iter().find(|game| game.id == pair.game);
            pair.result = pair
                .result
                .or(game.map_or(Some(GameResult::Void), |game| game.ending().map(GameResult::of)));
        }
        self
    }

    /// Gives how a game of the last round must end now, if it must: its player has withdrawn, or the
    /// event is off. A game that already counts outlives a cancellation, so no host can dodge a loss.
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

    /// Tells whether the last round's results are all in, so that [`Tournament::with_next_round`] is due.
    pub fn is_between_rounds(&self) -> bool {
        self.stage == Stage::Running && self.last_pairs().all(|pair| pair.result.is_some())
    }

    /// Gives the tournament in its next round, or finished if there is none or it cannot be paired.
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

    /// Gives the games of a round that has just been paired. Their clocks wait for their boards.
    pub fn new_games(&self, now: Timestamp) -> Vec<Game> {
        let unplayed = self.last_pairs().filter(|pair| pair.result.is_none());
        unplayed.map(|pair| self.new_game(pair, now)).collect()
    }

    fn new_game(&self, pair: &Pair, now: Timestamp) -> Game {
        let seat = |index: usize| self.entrants[index].player.map(Player::Person);
        let setup = GameSetup {
            seats: BySide { red: seat(pair.seats.red), yellow: seat(pair.seats.yellow) },
            variant: Variant::Classic,
            time_control: self.format.time_control,
            rated: true,
            language: self.format.language,
            is_user_install: false,
        };
        let round = self.rounds.len().try_into().unwrap_or(u8::MAX);
        let mut game = Game::new(self.place(), pair.game, setup, now);
        game.begin(now);
        game.terms.tournament =
            Some(TournamentSlot { id: self.id, round, paired_at: now, posted: false });
        game.clock.due = now + NEVER;
        game
    }

    /// Gives how many announcements there should have been.
    pub fn announcements(&self) -> usize {
        match self.stage {
            Stage::Cancelled => self.announced,
            stage => self.rounds.len() + usize::from(stage == Stage::Finished),
        }
    }

    /// Tells whether an entrant missed the last two first moves that they could have made.
    fn has_two_no_shows(&self, entrant: usize) -> bool {
        let games = self.rounds.iter().rev().filter_map(|round| round.game_of(entrant));
        let missed = games.filter_map(|(side, pair)| match (pair.result?, side) {
            (GameResult::Absent(Side::Red), Side::Yellow) => None,
            (result, _) => Some(result == GameResult::Absent(side)),
        });
        missed.take(2).eq([true, true])
    }
}
