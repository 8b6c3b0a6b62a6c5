//! One channel's games in memory.

use std::time::Duration;

use crate::model::{
    Game, GameId, GameKey, GuildId, MessageId, Phase, REMATCH_WINDOW, Rematch, Timestamp, UserId,
};

/// How long an ended game stays in memory, to be drawn and clicked without a read.
const KEEP_ENDED: Duration = Duration::from_secs(30);

/// How long it stays between two games of a match: as long as Discord's token can edit its board.
const KEEP_DURING_BREAK: Duration = Duration::from_mins(15);

/// When a read finds the computer to move, a timer prompts it this much later. Another process, or a
/// request in this one, has usually prompted it by then.
const PROMPT_COMPUTER_AFTER: Duration = Duration::from_secs(2);

/// How soon a ping that has not been noted is asked for again.
const RETRY_PING_AFTER: Duration = Duration::from_secs(5);

/// The deadline of a game that only waits for a stranger. It keeps the channel in memory.
const NEVER: Timestamp = Timestamp(u64::MAX);

#[derive(Default)]
pub(super) struct ChannelGames {
    pub guild: Option<GuildId>,
    /// The games in play, and then the challenges, oldest first.
    pub live: Vec<Game>,
    /// Ended games, each with the moment when it is evicted.
    ended: Vec<(Timestamp, Game)>,
    /// When a timer is to read the store again, even if no game is due.
    pub reload_at: Option<Timestamp>,
    /// No timer runs before this, because one is running or has just failed.
    pub timers_paused_until: Timestamp,
    /// The pings that were due by this moment have been asked for.
    pings_asked_at: Timestamp,
    /// Whether a commit may or may not have landed, so that the store may be ahead of memory.
    pub needs_reload: bool,
    pub pending_writes: Vec<PendingWrite>,
}

/// A write that has not landed, and that a timer retries.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PendingWrite {
    /// A commit of this game failed at this moment. Its clock is stopped until a write to it works.
    Stalled(GameId, Timestamp),
    /// Memory has a newer message id for this game than the store.
    Message(GameId),
}

/// How a game stood in memory when a read of the store began.
#[derive(Clone, Copy)]
pub(super) struct SeenVersion {
    pub id: GameId,
    version: u32,
    message: Option<MessageId>,
    is_message_unsaved: bool,
}

impl ChannelGames {
    pub fn new(guild: Option<GuildId>) -> Self {
        Self { guild, ..Self::default() }
    }

    /// The live games, and then the ended ones.
    pub fn games(&self) -> impl Iterator<Item = &Game> {
        self.live.iter().chain(self.ended.iter().map(|(_, game)| game))
    }

    pub fn game(&self, id: GameId) -> Option<&Game> {
        self.games().find(|game| game.id == id)
    }

    pub fn seats_of(&self, user: UserId) -> impl Iterator<Item = &Game> {
        self.live.iter().filter(move |game| game.seated().any(|seated| seated == user))
    }

    pub fn awaiting_computer(&self) -> impl Iterator<Item = GameKey> {
        self.live.iter().filter(|game| game.computer_to_move().is_some()).map(Game::key)
    }

    /// The games whose deadline has come, apart from the stalled ones.
    pub fn overdue(&self, now: Timestamp) -> impl Iterator<Item = &Game> {
        self.live
            .iter()
            .filter(move |game| game.is_due(now) && self.stalled_since(game.id).is_none())
    }

    /// Whether a change may be planned from memory, with no read first.
    pub fn is_up_to_date(&self, now: Timestamp) -> bool {
        !self.needs_reload && self.overdue(now).next().is_none()
    }

    /// When a timer next has something to do. It is `None` if nothing is here.
    pub fn next_deadline(&self) -> Option<Timestamp> {
        let own_due = |game: &Game| if game.is_strangers_turn() { NEVER } else { game.clock.due };
        let due = self.live.iter().map(own_due);
        let evictions = self.ended.iter().map(|&(until, _)| until);
        let pings = self.live.iter().filter_map(Game::ping_due_at).map(|at| {
            if at > self.pings_asked_at { at } else { self.pings_asked_at + RETRY_PING_AFTER }
        });
        let first = due.chain(pings).chain(evictions).chain(self.reload_at).min();
        first.map(|first| first.max(self.timers_paused_until))
    }

    /// Whether its timer has only evictions to do, which no player waits for.
    pub fn can_wait(&self) -> bool {
        self.live.is_empty() && self.reload_at.is_none()
    }

    /// Returns the games whose player should have been pinged by `moment`.
    pub fn take_due_pings(&mut self, moment: Timestamp) -> impl Iterator<Item = GameKey> {
        self.pings_asked_at = moment;
        let is_due = move |game: &&Game| game.ping_due_at().is_some_and(|at| at <= moment);
        self.live.iter().filter(is_due).map(Game::key)
    }

    pub fn reload_by(&mut self, moment: Timestamp) {
        self.reload_at = Some(self.reload_at.map_or(moment, |set| set.min(moment)));
    }

    pub fn stalled_since(&self, id: GameId) -> Option<Timestamp> {
        self.pending_writes.iter().find_map(|&write| match write {
            PendingWrite::Stalled(game, since) if game == id => Some(since),
            _ => None,
        })
    }

    pub fn stall(&mut self, id: GameId, now: Timestamp) {
        if self.stalled_since(id).is_none() {
            self.pending_writes.push(PendingWrite::Stalled(id, now));
        }
        self.reload_by(now);
    }

    pub fn unstall(&mut self, id: GameId) {
        self.pending_writes
            .retain(|write| !matches!(*write, PendingWrite::Stalled(game, _) if game == id));
    }

    /// Gives a game a new message, which no read replaces until [`ChannelGames::message_saved`].
    pub fn set_message(&mut self, id: GameId, message: MessageId) {
        let mut games = self.live.iter_mut().chain(self.ended.iter_mut().map(|(_, game)| game));
        if let Some(game) = games.find(|game| game.id == id) {
            game.message = Some(message);
        }
        self.mark_message_unsaved(id);
    }

    /// Notes what the store now has. If the game has another message by now, a timer saves that.
    pub fn message_saved(&mut self, id: GameId, saved: Option<MessageId>, now: Timestamp) {
        if self.game(id).is_none_or(|game| game.message == saved) {
            self.pending_writes.retain(|&write| write != PendingWrite::Message(id));
            self.pending_writes.shrink_to_fit();
        } else {
            self.mark_message_unsaved(id);
            self.reload_by(now);
        }
    }

    /// Takes a game that is in the store, unless a later version is here. A known message id is kept.
    pub fn upsert(&mut self, game: Game, now: Timestamp) {
        let Some(cached) = self.game(game.id) else { return self.put(game, now) };
        let message = cached.message.or(game.message);
        if cached.version < game.version {
            self.put(Game { message, ..game }, now);
        } else if cached.message != message {
            self.put(Game { message, ..cached.clone() }, now);
        }
    }

    /// Call this before a read of the store, and pass the result to [`ChannelGames::merge`].
    pub fn seen_versions(&self, also: Option<GameId>) -> Vec<SeenVersion> {
        let games = self.games().filter(|game| game.is_live() || Some(game.id) == also);
        let seen = games.map(|game| SeenVersion {
            id: game.id,
            version: game.version,
            message: game.message,
            is_message_unsaved: self.is_message_unsaved(game.id),
        });
        seen.collect()
    }

    /// Takes the games that a read of the store found, and returns those that changed here.
    ///
    /// The store wins, even with an older version (a restored backup, say). The exception is a game
    /// that was committed here while the read was under way.
    pub fn merge(&mut self, seen: &[SeenVersion], read: Vec<Game>, now: Timestamp) -> Vec<GameKey> {
        for deleted in seen.iter().filter(|seen| read.iter().all(|game| game.id != seen.id)) {
            self.remove(deleted.id);
        }
        let changed = read.into_iter().filter_map(|game| {
            self.merge_game(seen.iter().find(|seen| seen.id == game.id), game, now)
        });
        let changed = changed.collect();
        if self.awaiting_computer().next().is_some() {
            self.reload_by(now + PROMPT_COMPUTER_AFTER);
        }
        changed
    }

    /// Removes and returns the ended games that have been kept long enough.
    pub fn evict(&mut self, now: Timestamp) -> Vec<GameKey> {
        let old = self.ended.extract_if(.., |(until, _)| *until <= now);
        let old = old.map(|(_, game)| game.key()).collect();
        self.ended.shrink_to_fit();
        old
    }

    /// Returns the game's key if the read changed it.
    fn merge_game(
        &mut self,
        seen: Option<&SeenVersion>,
        mut game: Game,
        now: Timestamp,
    ) -> Option<GameKey> {
        let mut is_change = game.is_live();
        if let Some(cached) = self.game(game.id) {
            let overtaken = seen.is_none_or(|seen| seen.version != cached.version);
            if overtaken && cached.version > game.version {
                return None;
            }
            if self.may_have_missed_message(seen, cached) {
                game.message = cached.message;
            }
            is_change = cached.version != game.version;
        }
        let key = game.key();
        self.put(game, now);
        is_change.then_some(key)
    }

    /// Whether the game's message was unsaved at any time during a read.
    fn may_have_missed_message(&self, seen: Option<&SeenVersion>, cached: &Game) -> bool {
        self.is_message_unsaved(cached.id)
            || seen.is_none_or(|seen| seen.is_message_unsaved || seen.message != cached.message)
    }

    fn is_message_unsaved(&self, id: GameId) -> bool {
        self.pending_writes.contains(&PendingWrite::Message(id))
    }

    fn mark_message_unsaved(&mut self, id: GameId) {
        if !self.is_message_unsaved(id) {
            self.pending_writes.push(PendingWrite::Message(id));
        }
    }

    /// Replaces any other version of the game. Most channels hold one game, so no capacity is spare.
    fn put(&mut self, game: Game, now: Timestamp) {
        self.remove(game.id);
        if game.is_live() {
            let index =
                self.live.partition_point(|other| challenged_at(other) <= challenged_at(&game));
            self.live.reserve_exact(1);
            self.live.insert(index, game);
        } else {
            self.live.shrink_to_fit();
            self.ended.reserve_exact(1);
            self.ended.push((now + keep_for(&game), game));
        }
    }

    fn remove(&mut self, id: GameId) {
        self.live.retain(|game| game.id != id);
        self.ended.retain(|(_, game)| game.id != id);
    }
}

fn challenged_at(game: &Game) -> Option<Timestamp> {
    match game.phase {
        Phase::Challenge { since } => Some(since),
        _ => None,
    }
}

/// While another game may follow, the game stays longer, and with it the token that edits its board.
fn keep_for(ended: &Game) -> Duration {
    match ended.rematch_state() {
        _ if ended.break_until().is_some() => KEEP_DURING_BREAK,
        Some(Rematch::Wanted { .. }) => REMATCH_WINDOW + KEEP_ENDED,
        _ => KEEP_ENDED,
    }
}
