//! Pairing searches: each as it begins, and then every second as its range of ratings widens.

use std::sync::Arc;

use tokio::sync::Mutex;

use crate::lobby::commit::{Committer, WriteContext};
use crate::lobby::events::LobbyEvent;
use crate::lobby::live::LiveGames;
use crate::lobby::pings::Ping;
use crate::lobby::plan::Plan;
use crate::model::{Ending, Game, GameKey, Ladder, RATED_DAY, linked, searches};
use crate::runtime::{Runtime, request_deadline};
use crate::store::{Store, StoreError};

pub struct Matchmaker {
    runtime: Runtime,
    live: Arc<LiveGames>,
    committer: Arc<Committer>,
    /// Pairings take turns, or a crowd would all pick one opponent, and all but one try again.
    turn: Mutex<()>,
}

impl Matchmaker {
    pub(in crate::lobby) fn new(
        runtime: &Runtime,
        live: Arc<LiveGames>,
        committer: Arc<Committer>,
    ) -> Self {
        Self { runtime: runtime.clone(), live, committer, turn: Mutex::default() }
    }

    /// Pairs a search that has just begun. Its request draws the board, and sends the returned ping.
    pub(in crate::lobby) async fn pair_arrival(&self, key: GameKey) -> Option<Ping> {
        // A fault has been logged, and the search stands.
        let game = self.pair(key, true).await.ok()??;
        game.seated().find(|&user| game.may_ping(user)).map(Ping::Paired)
    }

    pub async fn pair_all(&self) -> Result<(), StoreError> {
        let keys = self.runtime.store().searches(self.runtime.shards).await?;
        if keys.is_empty() {
            return Ok(());
        }
        for &key in &keys {
            if self.pair(key, false).await?.is_some() {
                self.live.events.send(LobbyEvent::GameChanged(key));
            }
        }
        self.recount(keys).await
    }

    /// Returns the game that this search has become, if it has found an opponent.
    async fn pair(&self, key: GameKey, is_arrival: bool) -> Result<Option<Game>, StoreError> {
        let _turn = self.runtime.db.wait_in_queue(request_deadline(), self.turn.lock()).await?;
        let store = self.runtime.store();
        while let Some(mut games) = self.plan_pair(key, store).await? {
            games[0].clock.owes_ping &= !is_arrival;
            let own = games[0].clone();
            let plan = Plan { games: games.into(), ..Plan::default() };
            let ctx = WriteContext::internal(own.place, None);
            if self.committer.commit(&ctx, plan, None).await?.is_some() {
                return Ok(Some(own));
            }
        }
        Ok(None)
    }

    /// Reads a search and its best match, and returns them as linked games.
    async fn plan_pair(
        &self,
        key: GameKey,
        store: Store<'_>,
    ) -> Result<Option<[Game; 2]>, StoreError> {
        let now = self.runtime.now();
        let own = store.game(key).await?;
        let Some(own) = own.filter(|own| own.is_searching() && !own.is_due(now)) else {
            return Ok(None);
        };
        if self.stop_if_unfit(&own, store).await? {
            return Ok(None);
        }
        while let Some(other) = store.best_match(&own, self.runtime.shards, now).await? {
            if !self.stop_if_unfit(&other, store).await? {
                return self.link(&own, &other, store).await;
            }
        }
        Ok(None)
    }

    async fn link(
        &self,
        own: &Game,
        other: &Game,
        store: Store<'_>,
    ) -> Result<Option<[Game; 2]>, StoreError> {
        let Some(people) = own.seated().zip(other.seated()).next() else { return Ok(None) };
        let now = self.runtime.now();
        let since = now.minus(RATED_DAY);
        let recent = store.recent_rated_games(Ladder::CROSS_SERVER, people.into(), since).await?;
        let mut games = linked::pair(own, other, now);
        for game in games.iter_mut().flatten() {
            game.terms.apply_daily_limit(recent);
        }
        Ok(games)
    }

    /// Takes a search out of the queue if it may no longer be paired. Returns whether it did.
    async fn stop_if_unfit(&self, search: &Game, store: Store<'_>) -> Result<bool, StoreError> {
        let settings = self.runtime.settings.get_anywhere(search.place.guild, store).await?;
        let stopped = if self.has_begun_quick_game(search, store).await? {
            search.ended(Ending::Replaced, self.runtime.now())
        } else if settings.cross_server_off {
            searches::stopped(search)
        } else {
            return Ok(false);
        };
        self.update(stopped).await.map(|()| true)
    }

    /// Whether the player of a quick search has since begun a quick game, in any way and anywhere.
    async fn has_begun_quick_game(
        &self,
        search: &Game,
        store: Store<'_>,
    ) -> Result<bool, StoreError> {
        let Some(user) = search.seated().find(|_| search.clock.is_quick()) else {
            return Ok(false);
        };
        let games = store.live_games_of(user).await?;
        let is_newer = |game: &Game| Some(game.clock.began_at) > search.searching_since();
        Ok(games.iter().any(|game| game.clock.is_quick() && !game.is_challenge() && is_newer(game)))
    }

    /// Tells those who are still waiting how many are looking now.
    async fn recount(&self, keys: Vec<GameKey>) -> Result<(), StoreError> {
        let now = self.runtime.now();
        let looking = self.runtime.store().count_searches(None, now).await?.max(1);
        let recounted = |key: GameKey| {
            self.live
                .read(key.channel, |games| searches::recounted(games.game(key.id)?, looking, now))
        };
        for game in keys.into_iter().filter_map(recounted) {
            self.update(game).await?;
        }
        Ok(())
    }

    /// Commits a search and has it redrawn. On a conflict it does nothing.
    async fn update(&self, game: Game) -> Result<(), StoreError> {
        let (key, place) = (game.key(), game.place);
        let ctx = WriteContext::internal(place, None);
        let committed = self.committer.commit(&ctx, Plan::single(game), None).await?;
        if committed.is_some() && self.runtime.shards.carries(place.guild) {
            self.live.events.send(LobbyEvent::GameChanged(key));
        }
        Ok(())
    }
}
