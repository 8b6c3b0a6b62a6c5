//! All that a request can read or change: live games with their timers, the league, puzzles and settings.

mod change;
mod computer;
mod cooldowns;
mod director;
mod fair_play;
mod finding;
mod houses;
mod league;
pub mod limits;
mod link;
mod pings;
mod plan;
mod prefs;
mod privacy;
mod puzzles;
mod ratings;
mod repairs;
mod roll;
mod room;
mod seating;
mod study;
#[cfg(test)]
mod tests;
mod time;
mod timers;
mod tournaments;
mod upkeep;
mod uptime;
mod workers;

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use dashmap::DashMap;
use parking_lot::Mutex;
use tokio::sync::mpsc;
use tokio::task::AbortHandle;
use tokio::time::Instant;

pub use director::Duty;
pub use finding::Aim;
pub use league::{Leaderboard, PLAYERS_ON_A_PAGE, Paging, Profile};
pub use pings::Ping;
pub use plan::Change;
pub use puzzles::{Daily, Ruling, Solving};
pub use seating::{Opponent, Proposal};
pub use study::{Past, Subject};
pub use workers::Question;

use crate::engine::Engine;
use crate::game::{
    Action, ChannelId, Game, GameId, GameKey, GuildId, GuildSettings, InteractionId, Place,
    Refusal, Timestamp, UserId,
};
use crate::metrics::METRICS;
use crate::shards::Shards;
use crate::store::{Store, StoreError};
use crate::words::Language;
use change::{BUDGET, Errand, Queues};
use cooldowns::Cooldowns;
use limits::Throttle;
use roll::Roll;
use room::Room;
use time::Time;
use uptime::Uptime;
use workers::Workers;

/// Who sends a request, and where.
#[derive(Clone, Copy)]
pub struct Asker {
    pub user: UserId,
    pub place: Place,
    pub interaction: InteractionId,
    /// The language of the server, or in a DM the asker's.
    pub language: Language,
    /// Whether the bot has not been added here.
    pub is_user_install: bool,
    /// Whether the server's settings let the asker take a seat here.
    pub admission: Result<(), Refusal>,
}

impl Asker {
    /// Gives the server that this is in, if it has added the bot.
    pub fn home(self) -> Option<GuildId> {
        self.place.guild.filter(|_| !self.is_user_install)
    }
}

/// Why a request changed nothing.
#[derive(Debug)]
pub enum Rebuff {
    Refused(Refusal),
    /// A typed move would accept one of these challenges, and the person must say which.
    Ambiguous {
        games: Vec<Game>,
        /// Whether accepting withdraws a challenge of their own.
        has_own: bool,
    },
    /// This interaction has been carried out before, and answered by whoever did that.
    Duplicate,
    Fault(StoreError),
}

impl Rebuff {
    /// Gives the label under which this is counted.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Refused(_) | Self::Ambiguous { .. } => "refused",
            Self::Duplicate => "duplicate",
            Self::Fault(_) => "fault",
        }
    }
}

impl From<Refusal> for Rebuff {
    /// Wraps the refusal.
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<StoreError> for Rebuff {
    /// Wraps the fault.
    fn from(error: StoreError) -> Self {
        Self::Fault(error)
    }
}

/// Something that happened, and that no request is there to show.
pub enum News {
    /// Its board is behind, or the computer is to move.
    Changed(GameKey),
    /// It has ended, and is now only in the store.
    Forgotten(GameKey),
    /// This tournament may have something to do.
    Tournament(GameId),
}

/// The games of one process's shards.
pub struct Lobby {
    pub shards: Shards,
    pub time: Time,
    pub uptime: Uptime,
    pub throttle: Throttle,
    pub workers: Workers,
    pub roll: Roll,
    store: Store,
    rooms: DashMap<ChannelId, Room>,
    houses: DashMap<GuildId, Arc<GuildSettings>>,
    /// Whether a change to some server's settings may be in the store, but not in `houses`.
    houses_doubted: AtomicBool,
    cooldowns: Cooldowns,
    /// Who has lately been pinged into a new thread.
    summoned: Cooldowns,
    /// For each shard, each room's next deadline, so that no room is visited with nothing due.
    deadlines: Vec<Mutex<BTreeSet<(Timestamp, ChannelId)>>>,
    /// The search for each computer that is to move, and the revision that it answers.
    thinking: Mutex<HashMap<GameKey, (u32, AbortHandle)>>,
    people: Queues,
    channels: Queues,
    /// When every live game was last read from the store.
    loaded_at: Mutex<Timestamp>,
    /// When another process was last known to serve these shards, until its boards are redrawn.
    handover: Mutex<Option<Timestamp>>,
    /// The store's notes of erasures that have been acted on.
    erasures: Mutex<HashSet<i64>>,
    news: mpsc::UnboundedSender<News>,
}

impl Lobby {
    /// Gives the lobby of some shards, with their live games. It sends what happens to `news`.
    pub async fn open(
        engine: Engine,
        store: Store,
        shards: Shards,
        news: mpsc::UnboundedSender<News>,
    ) -> Result<Self, StoreError> {
        let lobby = Self {
            shards,
            time: Time::default(),
            uptime: Uptime::new(shards),
            throttle: Throttle::default(),
            workers: Workers::new(engine),
            roll: Roll::new(shards),
            store,
            rooms: DashMap::new(),
            houses: DashMap::new(),
            houses_doubted: AtomicBool::new(false),
            cooldowns: Cooldowns::default(),
            summoned: Cooldowns::default(),
            deadlines: shards.ids().map(|_| Mutex::default()).collect(),
            thinking: Mutex::default(),
            people: Queues::default(),
            channels: Queues::default(),
            loaded_at: Mutex::default(),
            handover: Mutex::default(),
            erasures: Mutex::default(),
            news,
        };
        lobby.load().await.map(|()| lobby)
    }

    /// Applies a person's action to a game.
    pub async fn act(&self, asker: Asker, aim: Aim, action: Action) -> Result<Change, Rebuff> {
        // Asking for a rematch takes no seat yet, but lets the opponent seat both.
        (action == Action::Rematch).then_some(asker.admission).transpose()?;
        let max_games = self.house_of(asker).max_games;
        let plan = |room: &Room, now| {
            let game = self.settled(room, room.find(asker.user, aim)?.clone(), now);
            Ok(room.act(&game, asker.user, action, max_games, now)?)
        };
        self.change(&Errand::of(asker, aim.id()), plan).await
    }

    /// Gives the game that a request is about. Memory serves while the store is down.
    pub async fn find(&self, asker: Asker, aim: Aim) -> Result<Game, Rebuff> {
        let refreshed = self.refresh(&Errand::of(asker, aim.id()), self.time.now()).await;
        self.peek(asker.place.channel, |room| match (room.find(asker.user, aim), refreshed) {
            (found, Err(error)) if found.is_err() || room.doubtful => Err(error.into()),
            (found, _) => found.cloned(),
        })
    }

    /// Gives a game to draw, from memory or else from the store.
    pub async fn game(&self, key: GameKey) -> Option<Game> {
        let game = match self.held(key) {
            Some(game) => game,
            None => {
                Box::pin(self.ask(Instant::now() + BUDGET, self.store.game(key))).await.ok()??
            }
        };
        Some(self.peek(key.channel, |room| self.settled(room, game, self.time.now())))
    }

    /// Gives a game, if it is in memory.
    pub fn held(&self, key: GameKey) -> Option<Game> {
        self.rooms.get(&key.channel)?.game(key.id).cloned()
    }

    /// Gives the game in memory that a person's typed commands are about, if it has a board.
    pub fn held_for(&self, asker: Asker) -> Option<GameKey> {
        self.rooms
            .get(&asker.place.channel)?
            .game_of(asker.user)
            .ok()
            .filter(|game| !game.awaits_board())
            .map(Game::key)
    }

    /// Gives a game with its deadline put back by any downtime.
    fn settled(&self, room: &Room, mut game: Game, now: Timestamp) -> Game {
        game.clock.add_downtime(self.downtime(room, &game, now), now);
        game
    }

    /// Passes news on. Nobody listens once the bot is stopping, and the next click makes up for it.
    fn announce(&self, news: impl IntoIterator<Item = News>) {
        news.into_iter().for_each(|item| drop(self.news.send(item)));
    }

    /// Gives what `read` finds in a channel's room.
    fn peek<T>(&self, channel: ChannelId, read: impl FnOnce(&Room) -> T) -> T {
        read(self.rooms.get(&channel).as_deref().unwrap_or(&Room::default()))
    }

    /// Changes a channel's room, alone, and gives the result. An empty room is not kept.
    fn with_room<T>(&self, place: Place, apply: impl FnOnce(&mut Room) -> T) -> T {
        let mut room = self.rooms.entry(place.channel).or_insert_with(|| Room::new(place.guild));
        let (deadline, live) = (room.next_deadline(), room.live.len());
        let result = apply(&mut room);
        METRICS.live_games.inc_by(room.live.len().cast_signed() as i64 - live.cast_signed() as i64);
        self.reschedule(&room, place.channel, deadline);
        drop(room);
        self.rooms.remove_if(&place.channel, |_, room| room.next_deadline().is_none());
        result
    }

    /// Moves a room's entry in its shard's list of deadlines.
    fn reschedule(&self, room: &Room, channel: ChannelId, old: Option<Timestamp>) {
        let mut deadlines = self.deadlines[self.shards.index_of(room.guild)].lock();
        if let Some(at) = old {
            deadlines.remove(&(at, channel));
        }
        deadlines.extend(room.next_deadline().map(|at| (at, channel)));
    }
}

/// Gives an id for a new game: 60 random bits.
fn new_id() -> GameId {
    GameId(fastrand::u64(..1 << 60))
}
