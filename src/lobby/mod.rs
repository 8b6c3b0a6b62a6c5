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

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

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

use crate::model::{
    Action, ChannelId, Game, GameId, GameKey, Place, Shards, Timestamp, TournamentId, UserId,
};
use crate::runtime::metrics::METRICS;
pub use crate::runtime::{Caller, RequestError};
use crate::runtime::{Database, Deadlines, Queues, Runtime, SettingsCache, Time, Uptime, Workers};
use crate::store::{Store, StoreError};
use change::{REQUEST_TIMEOUT, WriteContext};
use cooldowns::Cooldowns;
use limits::Throttle;
use membership::GuildMembership;
use room::ChannelGames;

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
    pub time: Arc<Time>,
    pub uptime: Arc<Uptime>,
    pub throttle: Throttle,
    pub workers: Arc<Workers>,
    pub membership: GuildMembership,
    db: Arc<Database>,
    channel_games: DashMap<ChannelId, ChannelGames>,
    settings: Arc<SettingsCache>,
    cooldowns: Cooldowns,
    /// Who has lately been pinged into a new thread.
    summoned: Cooldowns,
    deadlines: Arc<Deadlines>,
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
        runtime: &Runtime,
        events: mpsc::UnboundedSender<LobbyEvent>,
    ) -> Result<Self, StoreError> {
        let lobby = Self {
            shards: runtime.shards,
            time: runtime.time.clone(),
            uptime: runtime.uptime.clone(),
            workers: runtime.workers.clone(),
            membership: GuildMembership::new(runtime.shards),
            db: runtime.db.clone(),
            channel_games: DashMap::new(),
            settings: runtime.settings.clone(),
            cooldowns: Cooldowns::default(),
            summoned: Cooldowns::default(),
            throttle: Throttle::default(),
            deadlines: runtime.deadlines.clone(),
            thinking: Mutex::default(),
            people: Queues::new(),
            channels: Queues::new(),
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
            None => Box::pin(
                self.with_deadline(Instant::now() + REQUEST_TIMEOUT, self.store().game(key)),
            )
            .await
            .ok()??,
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
        self.deadlines.reschedule(
            Place { guild: room.guild, ..place },
            deadline,
            room.next_deadline(),
        );
        drop(room);
        self.channel_games.remove_if(&place.channel, |_, room| room.next_deadline().is_none());
        result
    }

    fn store(&self) -> &Store {
        self.db.unchecked(|store| store)
    }
}

/// Gives an id for a new game: 60 random bits.
fn new_id() -> GameId {
    GameId(fastrand::u64(..1 << 60))
}
