//! What is known of one channel: a cache of its games in the store.

use std::time::Duration;

use super::pings::Pings;
use super::repairs::PendingWrite;
use crate::model::{
    Game, GameId, GameKey, GuildId, MessageId, Phase, REMATCH_WINDOW, Rematch, Timestamp,
};

/// How long an ended game stays in memory, to be drawn and clicked without a read.
const KEPT_FOR: Duration = Duration::from_secs(30);

/// How long the computer may be found to move before it is prompted here. Another process, or a
/// request in this one, has usually prompted it already.
const NUDGE: Duration = Duration::from_secs(2);

/// One channel's games.
#[derive(Default)]
pub(super) struct ChannelGames {
    pub guild: Option<GuildId>,
    /// The challenges, oldest first, and the games in play.
    pub live: Vec<Game>,
    /// Ended games, each with the moment when it is forgotten.
    ended: Vec<(Timestamp, Game)>,
    pub pings: Pings,
    /// When to read the store again, though no game is due.
    pub revisit: Option<Timestamp>,
    /// No timer runs before this: one is at work, or has just failed.
    pub rest_until: Timestamp,
    /// Whether a commit's fate is unknown, so that the store may be ahead.
    pub needs_reload: bool,
    pub pending_writes: Vec<PendingWrite>,
}

/// How a game stood in memory when a read of the store began.
#[derive(Clone, Copy)]
pub(super) struct SeenVersion {
    pub id: GameId,
    version: u32,
    message: Option<MessageId>,
}

impl ChannelGames {
    /// Gives an empty room in a server, or in a DM.
    pub fn new(guild: Option<GuildId>) -> Self {
        Self { guild, ..Self::default() }
    }

    /// Gives every game that is held.
    pub fn games(&self) -> impl Iterator<Item = &Game> {
        self.live.iter().chain(self.ended.iter().map(|(_, game)| game))
    }

    /// Gives the game with this id.
    pub fn game(&self, id: GameId) -> Option<&Game> {
        self.games().find(|game| game.id == id)
    }

    /// Notes which message now shows a game.
    pub fn shown_in(&mut self, id: GameId, message: MessageId) {
        let mut games = self.live.iter_mut().chain(self.ended.iter_mut().map(|(_, game)| game));
        if let Some(game) = games.find(|game| game.id == id) {
            game.message = Some(message);
        }
    }

    /// Takes a game that is in the store, unless a later version has got here first.
    pub fn upsert(&mut self, game: Game, now: Timestamp) {
        match self.game(game.id) {
            Some(cached) if cached.message.is_none() && game.message.is_some() => self.put(
                Game {
                    message: game.message,
                    ..std::cmp::max_by_key(game, cached.clone(), |it| it.version)
                },
                now,
            ),
            Some(cached) if cached.version >= game.version => {}
            Some(cached) => self.put(Game { message: cached.message, ..game }, now),
            None => self.put(game, now),
        }
    }

    /// Gives how the live games and one other stand, to [`ChannelGames::merge`] a read that begins now.
    pub fn seen_versions(&self, also: Option<GameId>) -> Vec<SeenVersion> {
        let games = self.games().filter(|game| game.is_live() || Some(game.id) == also);
        games
            .map(|game| SeenVersion { id: game.id, version: game.version, message: game.message })
            .collect()
    }

    /// Takes what a read of the store gave, and gives the games that it changed.
    ///
    /// The store is right, even if it has gone back in time, except about what has been committed
    /// here since `marks` were taken.
    pub fn merge(
        &mut self,
        seen_versions: &[SeenVersion],
        read: Vec<Game>,
        now: Timestamp,
    ) -> Vec<GameKey> {
        for mark in seen_versions.iter().filter(|mark| read.iter().all(|game| game.id != mark.id)) {
            self.remove(mark.id);
        }
        let changed = read.into_iter().filter_map(|game| {
            let mark = seen_versions.iter().find(|mark| mark.id == game.id);
            self.reconcile(mark, game, now)
        });
        let changed = changed.collect();
        if self.awaiting_computer().next().is_some() {
            self.revisit_by(now + NUDGE);
        }
        changed
    }

    /// Gives the games in which the computer is to move.
    pub fn awaiting_computer(&self) -> impl Iterator<Item = GameKey> {
        self.live.iter().filter(|game| game.computer_to_move().is_some()).map(Game::key)
    }

    /// Has a timer read the store again, by this moment.
    pub fn revisit_by(&mut self, moment: Timestamp) {
        self.revisit = Some(self.revisit.map_or(moment, |set| set.min(moment)));
    }

    /// Tells whether a change may be tried from memory alone.
    pub fn is_settled(&self, now: Timestamp) -> bool {
        !self.needs_reload && self.due(now).next().is_none()
    }

    /// Gives the games whose deadline has come, apart from those whose clock has been stopped.
    pub fn due(&self, now: Timestamp) -> impl Iterator<Item = &Game> {
        self.live
            .iter()
            .filter(move |game| game.is_due(now) && self.stalled_since(game.id).is_none())
    }

    /// Forgets old pings and ended games, and gives those games.
    pub fn tidy(&mut self, now: Timestamp) -> Vec<GameKey> {
        self.pings.expire(now);
        let old = self.ended.extract_if(.., |(until, _)| *until <= now);
        let old = old.map(|(_, game)| game.key()).collect();
        self.ended.shrink_to_fit();
        old
    }

    /// Forgets every ping and ended game, has the live ones read again, and gives those ended games.
    pub fn forget_past(&mut self, now: Timestamp) -> Vec<GameKey> {
        self.revisit_by(now);
        self.tidy(Timestamp(u64::MAX))
    }

    /// Gives the next moment at which a timer has something to do, unless the room is empty.
    pub fn next_deadline(&self) -> Option<Timestamp> {
        let due = self.live.iter().map(|game| game.clock.due);
        let kept = self.ended.iter().map(|&(until, _)| until);
        let first = due.chain(kept).chain(self.pings.next_deadline()).chain(self.revisit).min();
        first.map(|first| first.max(self.rest_until))
    }

    /// Takes one game from a read, and gives its key if that changed it.
    fn reconcile(
        &mut self,
        mark: Option<&SeenVersion>,
        mut game: Game,
        now: Timestamp,
    ) -> Option<GameKey> {
        let (key, before) = (game.key(), self.game(game.id).map(|cached| cached.version));
        if let Some(cached) = self.game(game.id) {
            let is_unsaved = self.pending_writes.contains(&PendingWrite::Message(game.id));
            if is_unsaved || mark.is_none_or(|mark| mark.message != cached.message) {
                game.message = cached.message;
            }
            if mark.is_none_or(|mark| mark.version != cached.version)
                && cached.version > game.version
            {
                return None;
            }
        }
        let is_news = before.map_or(game.is_live(), |version| version != game.version);
        self.put(game, now);
        is_news.then_some(key)
    }

    /// Holds a game in place of any other version of it. Most rooms hold one, so no space is spare.
    fn put(&mut self, game: Game, now: Timestamp) {
        self.remove(game.id);
        if game.is_live() {
            let place =
                self.live.partition_point(|other| challenged_at(other) <= challenged_at(&game));
            self.live.reserve_exact(1);
            self.live.insert(place, game);
        } else {
            self.live.shrink_to_fit();
            self.ended.reserve_exact(1);
            self.ended.push((now + kept_for(&game), game));
        }
    }

    /// Lets go of a game.
    fn remove(&mut self, id: GameId) {
        self.live.retain(|game| game.id != id);
        self.ended.retain(|(_, game)| game.id != id);
    }
}

/// Gives when a challenge was made, if the game is one.
fn challenged_at(game: &Game) -> Option<Timestamp> {
    match game.phase {
        Phase::Challenge { since } => Some(since),
        _ => None,
    }
}

/// Gives how long to hold an ended game. A rematch must find the token that edits the old board.
fn kept_for(game: &Game) -> Duration {
    match game.rematch_state() {
        Some(Rematch::Wanted { .. }) => REMATCH_WINDOW,
        _ => KEPT_FOR,
    }
}
