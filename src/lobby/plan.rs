//! What a request would change, by the rules that hold between a channel's games.

use super::limits::MOST_IN_A_CHANNEL;
use super::pings::Ping;
use super::room::Room;
use crate::game::{Action, Ending, Game, GameKey, Phase, Refusal, Rematch, Timestamp, UserId};

/// Changes that have yet to be committed.
pub(super) struct Plan {
    /// The new state of each game. The first is the one to show in answer.
    pub games: Vec<Game>,
    /// Whether a challenge or a game begins.
    pub seats: bool,
    pub ping: Option<Ping>,
}

/// What a request changed.
#[derive(Debug)]
pub struct Change {
    /// The game to show in answer.
    pub game: GameKey,
    /// Games that changed with it: replaced challenges, or the game before a rematch.
    pub others: Vec<GameKey>,
    pub ping: Option<Ping>,
}

impl Plan {
    /// Gives the plan to change one game, and nobody's seat.
    pub fn of(game: Game) -> Self {
        Self { games: vec![game], seats: false, ping: None }
    }

    /// Gives what will have changed, once this is committed.
    pub fn change(&self) -> Option<Change> {
        let mut keys = self.games.iter().map(Game::key);
        Some(Change { game: keys.next()?, others: keys.collect(), ping: self.ping })
    }
}

impl Room {
    /// Plans a new game or challenge, if its players are free and the channel has room.
    pub fn open(&self, game: Game, by: UserId, now: Timestamp) -> Result<Plan, Refusal> {
        let ping = self.pings.for_challenge(&game, now);
        let games = self.seat(game, by, now)?;
        let replaced = games.len() - 1;
        if self.live.len() - replaced >= MOST_IN_A_CHANNEL {
            return Err(Refusal::ChannelFull);
        }
        Ok(Plan { games, seats: true, ping })
    }

    /// Plans a person's action in one game.
    pub fn act(
        &self,
        before: &Game,
        by: UserId,
        action: Action,
        now: Timestamp,
    ) -> Result<Plan, Refusal> {
        let next = before.after(by, action, now)?;
        let ping = Ping::for_step(before, &next, by, now);
        match (before.phase, next.phase) {
            (_, Phase::Over { rematch: Rematch::Agreed, .. }) => {
                let mut plan = self.open(next.rematch(super::new_id(), now), by, now)?;
                plan.games.push(next);
                Ok(plan)
            }
            (Phase::Challenge { .. }, Phase::Playing(_)) => {
                Ok(Plan { games: self.seat(next, by, now)?, seats: true, ping })
            }
            _ => Ok(Plan { ping, ..Plan::of(next) }),
        }
    }

    /// Gives `game` and the challenges that end so that it seats its players, or who is not free.
    fn seat(&self, game: Game, by: UserId, now: Timestamp) -> Result<Vec<Game>, Refusal> {
        let rival = |user: UserId| match self.seat_of(user).filter(|other| other.id != game.id)? {
            other if other.is_challenge() => Some(Ok(other.lapsed(Ending::Replaced, now))),
            other if user == by => Some(Err(Refusal::AlreadyPlaying(other.id))),
            _ => Some(Err(Refusal::OpponentBusy)),
        };
        let replaced: Vec<Game> = game.seated().filter_map(rival).collect::<Result<_, _>>()?;
        Ok(std::iter::once(game).chain(replaced).collect())
    }
}
