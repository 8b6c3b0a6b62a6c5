//! The live games of this process: starting them, playing them, and ending them on time.
//!
//! Every change is planned on a copy (`plan.rs`), committed (`commit/`), and only then put in
//! memory (`live.rs`).

mod channel;
mod commit;
mod committed;
mod computer;
mod cooldowns;
mod cross_server;
mod events;
mod fair_play;
mod game_request;
mod live;
mod loader;
mod owed;
mod own_level;
mod pings;
mod plan;
mod seating;
mod teams;
#[cfg(test)]
mod tests;
mod timers;
mod updater;

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use tokio::sync::Mutex;

pub use committed::{Committed, Effect};
pub use computer::Computer;
pub use cross_server::{pair_searches, read_unseen_games, recount_searches};
pub use events::{Events, LobbyEvent};
pub use game_request::{GameRequest, Opponent};
pub use loader::{Loader, UPTIME_KEPT};
pub use own_level::own_level;
pub use pings::{PING_COOLDOWN, Ping};
pub use plan::MAX_GAMES_HERE;
pub use seating::{MAX_CHALLENGES, MAX_GAMES, prepare_tournament_game};
pub use teams::{count_votes, vote};
pub use timers::run_due_timers;

use crate::model::{
    Action, ChannelId, Ending, Game, GameId, GameKey, GuildId, MessageId, Place, Refusal, SentPing,
    Timestamp, UserId,
};
use crate::rules::Position;
use crate::runtime::{Caller, ExpiringSet, KeyedLocks, RequestError, Runtime};
use crate::store::StoreError;
use channel::ChannelGames;
use commit::{Committer, WriteContext};
use live::LiveGames;
use owed::OwedBoards;
use plan::Plan;

pub struct Lobby {
    pub runtime: Runtime,
    live: Arc<LiveGames>,
    committer: Committer,
    /// Requests that may take a seat hold both of these.
    person_turns: KeyedLocks,
    channel_turns: KeyedLocks,
    /// A game's votes share one of these, and their count has it alone.
    vote_turns: KeyedLocks,
    /// Pairings take turns, or a crowd would all pick one opponent, and all but one try again.
    pairing_turn: Mutex<()>,
    /// Who has lately been pinged for a challenge, by channel.
    pinged: ExpiringSet,
    cooldowns: ExpiringSet,
    has_read_unseen: AtomicBool,
}

impl Lobby {
    /// An empty lobby. A [`Loader`] fills it.
    pub fn new(runtime: &Runtime, events: Events) -> Self {
        let live = Arc::new(LiveGames::new(runtime, events));
        Self {
            runtime: runtime.clone(),
            committer: Committer::new(runtime, live.clone()),
            live,
            person_turns: KeyedLocks::new(),
            channel_turns: KeyedLocks::new(),
            vote_turns: KeyedLocks::new(),
            pairing_turn: Mutex::default(),
            pinged: ExpiringSet::default(),
            cooldowns: ExpiringSet::default(),
            has_read_unseen: AtomicBool::new(false),
        }
    }

    /// Starts a challenge, or a game against the computer. An open challenge joins one that matches.
    pub async fn start(
        &self,
        caller: Caller,
        request: GameRequest,
    ) -> Result<Committed, RequestError> {
        let settings = self.runtime.settings.get(caller.installed_guild());
        let request = own_level::fill_in(request, caller, self.runtime.store()).await?;
        let cooldown = cooldowns::begin(self, caller, request.is_challenge(), &settings);
        let plan = |channel: &ChannelGames, now| {
            let game = request.game(caller, &settings, now)?;
            if let Some(joined) = Plan::join_matching(channel, &game, caller.user, now) {
                return Ok(joined);
            }
            cooldown.as_ref().map_err(|&refusal| refusal)?;
            Ok(Plan::start(channel, game, caller.user, settings.max_games, now)?)
        };
        let ctx = WriteContext::request(caller, None);
        let committed = updater::change(self, &ctx, plan).await?;
        if !committed.has_joined {
            cooldown?.keep();
        }
        Ok(self.pair_if_searching(committed).await)
    }

    /// The game that [`Lobby::start`] would make in an empty channel, cooldown aside. It changes nothing.
    pub async fn check_start(
        &self,
        caller: Caller,
        request: GameRequest,
    ) -> Result<Game, RequestError> {
        let settings = self.runtime.settings.get(caller.installed_guild());
        let store = self.runtime.store();
        caller.check_not_applied(store).await?;
        let now = self.runtime.now();
        let game = request.game(caller, &settings, now)?;
        let plan =
            Plan::start(&ChannelGames::default(), game, caller.user, settings.max_games, now)?;
        let checked = seating::check(self, plan, caller, store).await?;
        Ok(checked.games.into_iter().next().ok_or(Refusal::NoGame)?)
    }

    pub fn check_cooldown(&self, caller: Caller, request: GameRequest) -> Result<(), Refusal> {
        let settings = self.runtime.settings.get(caller.installed_guild());
        cooldowns::begin(self, caller, request.is_challenge(), &settings).map(drop)
    }

    /// Applies a person's action to a game.
    pub async fn act(
        &self,
        caller: Caller,
        id: GameId,
        action: Action,
    ) -> Result<Committed, RequestError> {
        // Asking for a rematch takes no seat yet, but lets the opponent seat both players.
        if matches!(action, Action::Rematch | Action::NextGame) {
            Box::pin(caller.check_may_play(self.runtime.store())).await?;
        }
        if action == Action::Stop {
            Box::pin(self.check_not_stranger_in(id, caller.user)).await?;
        }
        let settings = self.runtime.settings.get(caller.installed_guild());

        let plan = |channel: &ChannelGames, now| {
            let mut game = channel.game(id).ok_or(Refusal::UnknownButton)?.clone();
            if action == Action::Rematch && game.link().is_some() {
                caller.may_search?;
            }
            game.clock.add_downtime(self.live.downtime(channel, &game, now), now);
            Ok(Plan::act(channel, &game, caller.user, action, settings.max_games, now)?)
        };
        let ctx = WriteContext::request(caller, Some(id));
        let cooldown = cooldowns::begin(self, caller, action == Action::ChallengeAgain, &settings)?;
        let committed = updater::change(self, &ctx, plan).await.inspect(|_| cooldown.keep())?;
        Ok(self.pair_if_searching(committed).await)
    }

    /// Notes that the caller has picked this game, in answer to which one they mean. Their click is
    /// not recorded, since it has yet to do what they asked for.
    pub async fn pick(&self, caller: Caller, id: GameId) -> Result<(), RequestError> {
        let plan = |channel: &ChannelGames, now| {
            let game = channel.game(id).ok_or(Refusal::UnknownButton)?;
            Ok(Plan::single(game.after(caller.user, Action::Pick, now)?))
        };
        updater::change(self, &WriteContext::internal(caller.place, Some(id)), plan).await.map(drop)
    }

    /// A game in the caller's channel, freshly read. While the store is down, memory serves.
    pub async fn find(&self, caller: Caller, id: GameId) -> Result<Game, RequestError> {
        let ctx = WriteContext::request(caller, Some(id));
        let refreshed = self.committer.refresh(&ctx, self.runtime.now()).await;
        self.live.read(caller.place.channel, |channel| match (channel.game(id), refreshed) {
            (found, Err(error)) if found.is_none() || channel.needs_reload => Err(error.into()),
            (found, _) => Ok(found.ok_or(Refusal::UnknownButton)?.clone()),
        })
    }

    /// A game from memory or else from the store, with its deadline put back by any downtime.
    pub async fn game_to_draw(&self, key: GameKey) -> Result<Option<Game>, StoreError> {
        let found = match self.cached(key) {
            None => self.runtime.store().game(key).await?,
            cached => cached,
        };
        Ok(found.map(|game| self.live.with_present_deadline(game)))
    }

    /// A person's games, challenges, invitations and unfinished matches in every channel.
    pub async fn games_of(&self, user: UserId) -> Result<Vec<Game>, StoreError> {
        let store = self.runtime.store();
        let mut games = store.live_games_of(user).await?;
        games.extend(store.breaks_of(user).await?);
        Ok(games.into_iter().map(|game| self.live.with_present_deadline(game)).collect())
    }

    /// The time that a game's players have lost by `moment`. It is `None` while a late board stops its clock.
    pub fn downtime(&self, game: &Game, moment: Timestamp) -> Option<Duration> {
        let downtime = |channel: &ChannelGames| self.live.downtime(channel, game, moment);
        let is_paused = self.live.owed.is_paused(game.key(), moment);
        (!is_paused).then(|| self.live.read(game.place.channel, downtime))
    }

    pub fn owed_boards(&self) -> &OwedBoards {
        &self.live.owed
    }

    /// Has a game's board drawn again, with no request to do it.
    pub fn redraw(&self, key: GameKey) {
        self.live.events.send(LobbyEvent::GameChanged(key));
    }

    /// Notes that a game's board is behind, which stops its clock until [`Lobby::board_done`].
    pub fn owe_board(&self, key: GameKey) {
        let read = |it: &ChannelGames| (it.guild, it.game(key.id).map_or(0, |game| game.version));
        let ((guild, version), now) = (self.live.read(key.channel, read), self.runtime.now());
        self.live.owed.add(key, guild, version, now, now);
    }

    /// Notes that this version of a game has been drawn, or never can be. If that was late, the
    /// time is given back. Should the store fail, the board stays owed and this comes again.
    pub async fn board_done(&self, game: &Game) {
        let is_late =
            game.has_deadline() && self.live.owed.ends_long_pause(game.key(), game.version);
        if is_late && matches!(Box::pin(self.add_downtime(game)).await, Err(RequestError::Fault(_)))
        {
            return;
        }
        self.live.owed.remove(game.key(), game.version);
    }

    /// Reads a game again, which another process may have changed.
    pub async fn reload(&self, key: GameKey) -> Result<(), StoreError> {
        if let Some(game) = self.runtime.background_store().game(key).await? {
            self.live.update(game.place, |channel| channel.upsert(game, self.runtime.now()));
        }
        Ok(())
    }

    pub fn channels_with_games(&self, guild: GuildId) -> Vec<ChannelId> {
        let channels = self.live.by_channel.iter();
        let busy = channels.filter(|games| games.guild == Some(guild) && !games.live.is_empty());
        busy.map(|games| *games.key()).collect()
    }

    /// The games that are being played in a server.
    pub fn games_in(&self, guild: GuildId) -> Vec<Game> {
        let channels = self.live.by_channel.iter().filter(|games| games.guild == Some(guild));
        channels.flat_map(|games| games.live.clone()).filter(|game| !game.is_challenge()).collect()
    }

    /// The servers that have a search, or a game against a stranger.
    pub fn guilds_with_cross_server_games(&self) -> HashSet<GuildId> {
        let has_any = |games: &[Game]| games.iter().any(|game| game.terms.cross_server.is_some());
        let channels = self.live.by_channel.iter().filter(|channel| has_any(&channel.live));
        channels.filter_map(|channel| channel.guild).collect()
    }

    /// Ends some games of a channel that is gone, overdue or not.
    pub async fn end_games_in(
        &self,
        channel: ChannelId,
        which: fn(&Game) -> bool,
    ) -> Result<(), StoreError> {
        let store = self.runtime.background_store();
        // A write that conflicts does nothing, so the next read finds that game again.
        while let Some(game) = store.live_in(channel).await?.into_iter().rfind(which) {
            let ending =
                if game.is_challenge() { Ending::Cancelled } else { Ending::ChannelDeleted };
            self.update_game(game.ended(ending, self.runtime.now())).await?;
        }
        Ok(())
    }

    pub fn cached(&self, key: GameKey) -> Option<Game> {
        self.live.read(key.channel, |channel| channel.game(key.id).cloned())
    }

    /// Whether a move of this person's in this game would be a vote.
    pub fn takes_votes(&self, key: GameKey, user: UserId) -> bool {
        let votes = |game: &Game| game.has_team() && game.side_of(user).is_none();
        self.live.read(key.channel, |channel| channel.game(key.id).is_some_and(votes))
    }

    pub fn cached_seats(&self, user: UserId, channel: ChannelId) -> Vec<Game> {
        self.live.read(channel, |channel| channel.seats_of(user).cloned().collect())
    }

    /// How many challenges and games in play a channel has.
    pub fn live_count(&self, channel: ChannelId) -> usize {
        self.live.read(channel, |channel| channel.live.len())
    }

    /// Notes a ping, so that it is deleted after its player's move. Fails if they have made it.
    pub async fn note_ping(&self, game: &Game, ping: SentPing) -> Result<(), RequestError> {
        self.change_unasked(game, |game| game.with_ping(ping)).await
    }

    /// Has a job ping `user`. Fails unless it is their turn.
    pub async fn owe_ping(&self, game: &Game, user: UserId) -> Result<(), RequestError> {
        self.change_unasked(game, |game| game.owing_ping(user)).await
    }

    /// Commits a change that no player asked for, to the game as it is by then.
    async fn change_unasked(
        &self,
        game: &Game,
        change: impl Fn(&Game) -> Result<Game, Refusal> + Sync,
    ) -> Result<(), RequestError> {
        let plan = |channel: &ChannelGames, _| {
            Ok(Plan::single(change(channel.game(game.id).ok_or(Refusal::GameOver)?)?))
        };
        let ctx = WriteContext::internal(game.place, Some(game.id));
        updater::change(self, &ctx, plan).await.map(drop)
    }

    /// Sets a timer for a game's deadline. That also sends a heartbeat if its shard is quiet.
    pub fn set_timer(&self, game: &Game) {
        self.live.update(game.place, |channel| channel.reload_by(game.clock.due));
    }

    /// Drops a channel's ended games from memory, and has its live ones read again.
    pub fn invalidate(&self, place: Place) {
        self.live.invalidate(place);
    }

    /// Records which message now shows a game.
    pub async fn set_message(&self, game: &Game, message: MessageId) {
        self.committer.set_message(game, message).await;
    }

    /// Commits a change to a game that was read from the store, whichever process owns it.
    /// Returns false if another write came first, in which case it does nothing.
    pub async fn update_game(&self, game: Game) -> Result<bool, StoreError> {
        self.committer.commit_anywhere(game).await
    }

    /// Refuses to analyse a position for someone whom that could help in a game with stakes.
    /// If it could help in their game against the computer, that game is marked as aided.
    pub async fn allow_analysis(
        &self,
        user: UserId,
        position: &Position,
    ) -> Result<(), RequestError> {
        let store = self.runtime.store();
        loop {
            let games = fair_play::games_of(user, store).await?;
            fair_play::check(&games, position)?;
            let helped = |game: &&Game| game.terms.unaided && fair_play::would_help(position, game);
            let Some(game) = games.iter().find(helped) else { return Ok(()) };
            self.update_game(game.with_help()).await?;
        }
    }

    /// Stopping a game between servers resigns it, so the stranger in it may not do that.
    async fn check_not_stranger_in(&self, id: GameId, user: UserId) -> Result<(), RequestError> {
        let games = self.runtime.store().live_games_of(user).await?;
        if games.iter().filter_map(Game::link).any(|link| link.game == id) {
            return Err(Refusal::OwnGameWithStakes.into());
        }
        Ok(())
    }

    async fn pair_if_searching(&self, mut committed: Committed) -> Committed {
        let key = committed.game;
        let is_search = |games: &ChannelGames| games.game(key.id).is_some_and(Game::is_searching);
        if self.live.read(key.channel, is_search)
            && let Some(game) = Box::pin(cross_server::pair_arrival(self, key)).await
        {
            let player = game.seated().find(|&user| game.may_ping(user));
            committed.effects.extend(player.map(Ping::Paired).map(Effect::Ping));
            committed.revision = game.revision;
        }
        committed
    }

    async fn add_downtime(&self, game: &Game) -> Result<Committed, RequestError> {
        let plan = |channel: &ChannelGames, now| {
            let game =
                channel.game(game.id).filter(|it| it.has_deadline()).ok_or(Refusal::GameOver)?;
            Ok(Plan::single(game.with_downtime(self.live.downtime(channel, game, now), now)))
        };
        updater::change(self, &WriteContext::internal(game.place, Some(game.id)), plan).await
    }
}
