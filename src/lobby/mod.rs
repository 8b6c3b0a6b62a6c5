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
mod membership;
mod pings;
mod plan;
mod prefs;
mod privacy;
mod puzzles;
mod ratings;
mod repairs;
mod room;
mod seating;
mod study;
#[cfg(test)]
mod tests;
mod timers;
mod tournaments;
mod upkeep;

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use dashmap::DashMap;
use parking_lot::Mutex;
use tokio::sync::mpsc;
use tokio::task::AbortHandle;
use tokio::time::Instant;

pub use director::TournamentTask;
pub use finding::GameSelector;
pub use league::{Leaderboard, PLAYERS_PER_PAGE, Paging, PlayerStats};
pub use pings::Ping;
pub use plan::Committed;
pub use puzzles::{Daily, PuzzleOutcome, PuzzleState};
pub use seating::{GameRequest, Opponent};
pub use study::{PastGame, PastGameSelector};

use crate::engine::Engine;
use crate::model::{
    Action, ChannelId, Game, GameId, GameKey, GuildId, GuildSettings, InteractionId, Place,
    Refusal, Shards, Timestamp, TournamentId, UserId,
};
use crate::runtime::metrics::METRICS;
use crate::runtime::{Time, Uptime, Workers};
use crate::store::{Store, StoreError};
use crate::words::Language;
use change::{Queues, REQUEST_TIMEOUT, WriteContext};
use cooldowns::Cooldowns;
use limits::Throttle;
use membership::GuildMembership;
use room::ChannelGames;

/// Who sends a request, and where.
#[derive(Clone, Copy)]
pub struct Caller {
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

impl Caller {
    /// Gives the server that this is in, if it has added the bot.
    pub fn installed_guild(self) -> Option<GuildId> {
        self.place.guild.filter(|_| !self.is_user_install)
    }
}

/// Why a request changed nothing.
#[derive(Debug)]
pub enum RequestError {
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

impl RequestError {
    /// Gives the label under which this is counted.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Refused(_) | Self::Ambiguous { .. } => "refused",
            Self::Duplicate => "duplicate",
            Self::Fault(_) => "fault",
        }
    }
}

impl From<Refusal> for RequestError {
    /// Wraps the refusal.
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<StoreError> for RequestError {
    /// Wraps the fault.
    fn from(error: StoreError) -> Self {
        Self::Fault(error)
    }
}

/// Something that happened, and that no request is there to show.
pub enum LobbyEvent {
    /// Its board is behind, or the computer is to move.
    Changed(GameKey),
    /// It has ended, and is now only in the store.
    Forgotten(GameKey),
    /// This tournament may have something to do.
    Tournament(TournamentId),
}

/// The games of one process's shards.
pub struct Lobby {
    pub shards: Shards,
    pub time: Time,
    pub uptime: Arc<Uptime>,
    pub throttle: Throttle,
    pub workers: Workers,
    pub membership: GuildMembership,
    store: Store,
    channel_games: DashMap<ChannelId, ChannelGames>,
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
    events: mpsc::UnboundedSender<LobbyEvent>,
}

impl Lobby {
    /// Gives the lobby of some shards, with their live games. It sends what happens to `news`.
    pub async fn open(
        engine: Engine,
        store: Store,
        shards: Shards,
        events: mpsc::UnboundedSender<LobbyEvent>,
    ) -> Result<Self, StoreError> {
        let lobby = Self {
            shards,
            time: Time::default(),
            uptime: Arc::new(Uptime::new(shards)),
            throttle: Throttle::default(),
            workers: Workers::new(engine),
            membership: GuildMembership::new(shards),
            store,
            channel_games: DashMap::new(),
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
            events,
        };
        lobby.load().await.map(|()| lobby)
    }

    /// Applies a person's action to a game.
    pub async fn act(
        &self,
        caller: Caller,
        selector: GameSelector,
        action: Action,
    ) -> Result<Committed, RequestError> {
        // Asking for a rematch takes no seat yet, but lets the opponent seat both.
        (action == Action::Rematch).then_some(caller.admission).transpose()?;
        let max_games = self.house_of(caller).max_games;
        let plan = |room: &ChannelGames, now| {
            let game = self.settled(room, room.find(caller.user, selector)?.clone(), now);
            Ok(room.act(&game, caller.user, action, max_games, now)?)
        };
        self.change(&WriteContext::of(caller, selector.id()), plan).await
    }

    /// Gives the game that a request is about. Memory serves while the store is down.
    pub async fn find(&self, caller: Caller, selector: GameSelector) -> Result<Game, RequestError> {
        let refreshed =
            self.refresh(&WriteContext::of(caller, selector.id()), self.time.now()).await;
        self.read_channel(caller.place.channel, |room| {
            match (room.find(caller.user, selector), refreshed) {
                (found, Err(error)) if found.is_err() || room.needs_reload => Err(error.into()),
                (found, _) => found.cloned(),
            }
        })
    }

    /// Gives a game to draw, from memory or else from the store.
    pub async fn game(&self, key: GameKey) -> Option<Game> {
        let game = match self.cached(key) {
            Some(game) => game,
            None => {
                Box::pin(self.with_deadline(Instant::now() + REQUEST_TIMEOUT, self.store.game(key)))
                    .await
                    .ok()??
            }
        };
        Some(self.read_channel(key.channel, |room| self.settled(room, game, self.time.now())))
    }

    /// Gives a game, if it is in memory.
    pub fn cached(&self, key: GameKey) -> Option<Game> {
        self.channel_games.get(&key.channel)?.game(key.id).cloned()
    }

    /// Gives the game in memory that a person's typed commands are about, if it has a board.
    pub fn cached_for(&self, caller: Caller) -> Option<GameKey> {
        self.channel_games
            .get(&caller.place.channel)?
            .game_of(caller.user)
            .ok()
            .filter(|game| !game.awaits_board())
            .map(Game::key)
    }

    /// Gives a game with its deadline put back by any downtime.
    fn settled(&self, room: &ChannelGames, mut game: Game, now: Timestamp) -> Game {
        game.clock.add_downtime(self.downtime(room, &game, now), now);
        game
    }

    /// Passes news on. Nobody listens once the bot is stopping, and the next click makes up for it.
    fn announce(&self, events: impl IntoIterator<Item = LobbyEvent>) {
        events.into_iter().for_each(|item| drop(self.events.send(item)));
    }

    /// Gives what `read` finds in a channel's room.
    fn read_channel<T>(&self, channel: ChannelId, read: impl FnOnce(&ChannelGames) -> T) -> T {
        read(self.channel_games.get(&channel).as_deref().unwrap_or(&ChannelGames::default()))
    }

    /// Changes a channel's room, alone, and gives the result. An empty room is not kept.
    fn update_channel<T>(&self, place: Place, apply: impl FnOnce(&mut ChannelGames) -> T) -> T {
        let mut room = self
            .channel_games
            .entry(place.channel)
            .or_insert_with(|| ChannelGames::new(place.guild));
        let (deadline, live) = (room.next_deadline(), room.live.len());
        let result = apply(&mut room);
        METRICS.live_games.inc_by(room.live.len().cast_signed() as i64 - live.cast_signed() as i64);
        self.reschedule(&room, place.channel, deadline);
        drop(room);
        self.channel_games.remove_if(&place.channel, |_, room| room.next_deadline().is_none());
        result
    }

    /// Moves a room's entry in its shard's list of deadlines.
    fn reschedule(&self, room: &ChannelGames, channel: ChannelId, old: Option<Timestamp>) {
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
