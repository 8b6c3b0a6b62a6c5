//! The games of one channel, and the rules that hold between them.

use std::time::Duration;

use super::pings::{Ping, Pings};
use crate::game::{
    Action, CHALLENGE_LIFE, Ending, Game, GameId, GameKey, Phase, Refusal, Rematch, Timestamp,
    UserId,
};

/// The most challenges and games in play that a channel holds.
pub const MOST_GAMES: usize = 25;

/// How long an ended game is kept, for its Rematch button.
const KEPT_FOR: Duration = Duration::from_hours(24);

/// The most ended games that a channel keeps.
const MOST_KEPT: usize = 100;

/// What a request changed.
#[derive(Debug)]
pub struct Change {
    /// The game to show in answer.
    pub game: GameKey,
    /// Games that changed with it: replaced challenges, or the game before a rematch.
    pub others: Vec<GameKey>,
    pub ping: Option<Ping>,
}

/// One channel's games, oldest first.
#[derive(Default)]
pub(super) struct Room {
    pub games: Vec<Game>,
    pings: Pings,
}

impl Room {
    /// Gives the game with this id.
    pub fn game(&self, id: GameId) -> Option<&Game> {
        self.games.iter().find(|game| game.id == id)
    }

    /// Gives the game with this id, to change.
    pub fn game_mut(&mut self, id: GameId) -> Option<&mut Game> {
        self.games.iter_mut().find(|game| game.id == id)
    }

    /// Adds a new game or challenge, if its players are free and the channel has room.
    pub fn open(&mut self, game: Game, by: UserId, now: Timestamp) -> Result<Change, Refusal> {
        let rivals = self.rivals(&game, by)?;
        let live = self.games.iter().filter(|game| game.is_live()).count();
        if live - rivals.len() >= MOST_GAMES {
            return Err(Refusal::ChannelFull);
        }
        let change = Change {
            game: game.key(),
            others: self.replace(rivals, now),
            ping: self.pings.for_challenge(&game, now),
        };
        self.trim();
        self.games.push(game);
        Ok(change)
    }

    /// Applies a person's action to one game, and gives all that it changed.
    pub fn act(
        &mut self,
        id: GameId,
        user: UserId,
        action: Action,
        now: Timestamp,
    ) -> Result<Change, Refusal> {
        let before = self.game(id).ok_or(Refusal::UnknownButton)?;
        let next = before.after(user, action, now)?;
        if next.rematch_state() == Some(Rematch::Agreed) {
            return self.open_rematch(next, user, now);
        }
        let ping = Ping::for_acceptance(before, &next, now);
        let others = self.replace(self.rivals(&next, user)?, now);
        let game = self.store(next);
        Ok(Change { game, others, ping })
    }

    /// Puts a game's new state in place of its old one, and gives its key.
    pub fn store(&mut self, next: Game) -> GameKey {
        let key = next.key();
        if let Some(game) = self.game_mut(next.id) {
            *game = next;
        }
        key
    }

    /// Forgets what is old, and ends the challenges whose time is up. Gives those challenges.
    pub fn expire(&mut self, now: Timestamp) -> Vec<GameKey> {
        let is_due = |game: &Game| deadline(game).is_some_and(|at| at <= now);
        self.pings.expire(now);
        self.games.retain(|game| game.is_live() || !is_due(game));
        let due = self.games.iter().filter(|game| is_due(game));
        let expired: Vec<Game> = due.map(|game| game.lapsed(Ending::Expired, now)).collect();
        expired.into_iter().map(|game| self.store(game)).collect()
    }

    /// Gives the next moment at which [`Room::expire`] has something to do.
    pub fn next_deadline(&self) -> Option<Timestamp> {
        let games = self.games.iter().filter_map(deadline);
        games.chain(self.pings.next_deadline()).min()
    }

    /// Tells whether there is nothing to remember about this channel.
    pub fn is_empty(&self) -> bool {
        self.games.is_empty() && self.pings.next_deadline().is_none()
    }

    /// Starts the rematch that `finished` has just agreed on. If it cannot start, nothing changes.
    fn open_rematch(
        &mut self,
        finished: Game,
        by: UserId,
        now: Timestamp,
    ) -> Result<Change, Refusal> {
        let mut change = self.open(finished.rematch(super::new_id()), by, now)?;
        change.others.push(self.store(finished));
        Ok(change)
    }

    /// Gives the challenges that must go for `game` to seat its players, or who is not free.
    fn rivals(&self, game: &Game, by: UserId) -> Result<Vec<Game>, Refusal> {
        let rival = |user: UserId| match self.seat_of(user).filter(|other| other.id != game.id)? {
            other if other.is_challenge() => Some(Ok(other.clone())),
            other if user == by => Some(Err(Refusal::AlreadyPlaying(other.id))),
            _ => Some(Err(Refusal::OpponentBusy)),
        };
        game.seated().filter_map(rival).collect()
    }

    /// Ends challenges whose starters have moved on, and gives their keys.
    fn replace(&mut self, challenges: Vec<Game>, now: Timestamp) -> Vec<GameKey> {
        let end = |game: Game| self.store(game.lapsed(Ending::Replaced, now));
        challenges.into_iter().map(end).collect()
    }

    /// Forgets the game that ended longest ago, if too many are kept.
    fn trim(&mut self) {
        let ended = || self.games.iter().filter(|game| !game.is_live());
        if ended().count() >= MOST_KEPT {
            let oldest = ended().min_by_key(|game| deadline(game)).map(|game| game.id);
            self.games.retain(|game| Some(game.id) != oldest);
        }
    }
}

/// Gives the moment when a challenge expires, or an ended game is forgotten.
fn deadline(game: &Game) -> Option<Timestamp> {
    match game.phase {
        Phase::Challenge { since } => Some(since + CHALLENGE_LIFE),
        Phase::Playing(_) => None,
        Phase::Over { at, .. } => Some(at + KEPT_FOR),
    }
}
