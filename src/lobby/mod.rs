//! The live games, by channel, with their timers and the computer's turns.

mod clock;
mod computer;
mod finding;
mod pings;
mod room;
#[cfg(test)]
mod tests;
mod workers;

use std::collections::{BTreeSet, HashMap};

use dashmap::DashMap;
use parking_lot::Mutex;
use tokio::task::AbortHandle;

pub use finding::DropTarget;
pub use pings::Ping;
pub use room::{Change, MOST_GAMES};
pub use workers::Question;

use crate::engine::{Engine, Level};
use crate::game::{
    Action, ChannelId, Game, GameId, GameKey, MessageId, Phase, Place, Player, Refusal, Timestamp,
    UserId,
};
use crate::rules::{BySide, Side, Variant};
use clock::Clock;
use room::Room;
use workers::Workers;

/// Whom a new game is against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Person(UserId),
    Anyone,
    Computer { level: Level, side: Side },
}

/// Every game that the bot knows of.
pub struct Lobby {
    pub clock: Clock,
    pub workers: Workers,
    rooms: DashMap<ChannelId, Room>,
    /// Each room's next deadline, so that a sweep never visits a room with nothing due.
    deadlines: Mutex<BTreeSet<(Timestamp, ChannelId)>>,
    /// The search for each computer that is to move, and the revision that it answers.
    thinking: Mutex<HashMap<GameKey, (u32, AbortHandle)>>,
}

impl Lobby {
    /// Gives a lobby with no games.
    pub fn new(engine: Engine) -> Self {
        Self {
            clock: Clock::default(),
            workers: Workers::new(engine),
            rooms: DashMap::new(),
            deadlines: Mutex::default(),
            thinking: Mutex::default(),
        }
    }

    /// Starts a challenge, or a game against the computer.
    pub fn start(
        &self,
        place: Place,
        starter: UserId,
        opponent: Opponent,
        variant: Variant,
    ) -> Result<Change, Refusal> {
        check_opponent(place, starter, opponent, variant)?;
        self.change(place.channel, |room, now| {
            let phase = match opponent {
                Opponent::Computer { .. } => Phase::playing(),
                _ => Phase::Challenge { since: now },
            };
            let game = Game::new(place, new_id(), variant, seats(starter, opponent), phase);
            room.open(game, starter, now)
        })
    }

    /// Applies a person's action to a game.
    pub fn act(&self, key: GameKey, user: UserId, action: Action) -> Result<Change, Refusal> {
        self.change(key.channel, |room, now| room.act(key.id, user, action, now))
    }

    /// Gives a game as it is now.
    pub fn game(&self, key: GameKey) -> Option<Game> {
        self.rooms.get(&key.channel)?.game(key.id).cloned()
    }

    /// Gives the challenge or game in which a person is seated.
    pub fn seat_of(&self, channel: ChannelId, user: UserId) -> Option<GameKey> {
        self.rooms.get(&channel)?.seat_of(user).map(Game::key)
    }

    /// Gives the game that a person's typed command is about.
    pub fn game_of(&self, channel: ChannelId, user: UserId) -> Result<Game, Refusal> {
        let room = self.rooms.get(&channel).ok_or(Refusal::NoGame)?;
        room.game_of(user).cloned()
    }

    /// Gives where a person's typed move goes.
    pub fn drop_target(&self, channel: ChannelId, user: UserId) -> Result<DropTarget, Refusal> {
        self.rooms.get(&channel).ok_or(Refusal::NoGame)?.drop_target(user)
    }

    /// Notes which message now shows a game.
    pub fn shown_in(&self, key: GameKey, message: MessageId) {
        let mut room = self.rooms.get_mut(&key.channel);
        if let Some(game) = room.as_mut().and_then(|room| room.game_mut(key.id)) {
            game.message = Some(message);
        }
    }

    /// Does whatever has fallen due, and gives the challenges that expired.
    pub fn sweep(&self) -> Vec<GameKey> {
        let due = std::iter::from_fn(|| self.take_due());
        due.flat_map(|channel| self.change(channel, Room::expire)).collect()
    }

    /// Takes a channel whose deadline has passed off the list.
    fn take_due(&self) -> Option<ChannelId> {
        let mut deadlines = self.deadlines.lock();
        deadlines.first().filter(|(at, _)| *at <= self.clock.now())?;
        deadlines.pop_first().map(|(_, channel)| channel)
    }

    /// Runs one change on a channel's games, alone, and gives its result.
    fn change<T>(&self, channel: ChannelId, apply: impl FnOnce(&mut Room, Timestamp) -> T) -> T {
        let mut room = self.rooms.entry(channel).or_default();
        let before = room.next_deadline();
        let result = apply(&mut room, self.clock.now());
        self.reschedule(channel, before, room.next_deadline());
        drop(room);
        self.rooms.remove_if(&channel, |_, room| room.is_empty());
        result
    }

    /// Moves a channel's entry in the list of deadlines.
    fn reschedule(&self, channel: ChannelId, old: Option<Timestamp>, new: Option<Timestamp>) {
        let mut deadlines = self.deadlines.lock();
        if let Some(at) = old {
            deadlines.remove(&(at, channel));
        }
        deadlines.extend(new.map(|at| (at, channel)));
    }
}

/// Refuses an opponent whom the starter cannot play here.
fn check_opponent(
    place: Place,
    starter: UserId,
    opponent: Opponent,
    variant: Variant,
) -> Result<(), Refusal> {
    match opponent {
        Opponent::Computer { level, .. } if level.plays(variant) => Ok(()),
        Opponent::Computer { .. } => Err(Refusal::NoPerfectPlay),
        Opponent::Person(user) if user == starter => Err(Refusal::OwnChallenge),
        _ if place.guild.is_none() => Err(Refusal::NeedsServer),
        _ => Ok(()),
    }
}

/// Gives the seats of a new game. The starter is Red unless the computer is.
fn seats(starter: UserId, opponent: Opponent) -> BySide<Option<Player>> {
    let (side, player) = match opponent {
        Opponent::Person(user) => (Side::Yellow, Some(Player::Person(user))),
        Opponent::Anyone => (Side::Yellow, None),
        Opponent::Computer { level, side } => (side, Some(Player::Computer(level))),
    };
    let mut seats = BySide::default();
    seats[side] = player;
    seats[side.other()] = Some(Player::Person(starter));
    seats
}

/// Gives an id for a new game: 60 random bits.
fn new_id() -> GameId {
    GameId(fastrand::u64(..1 << 60))
}
