//! What a search, or a rematch against a stranger, needs before it is committed.

use std::sync::Arc;

use tokio::time::Instant;

use crate::lobby::channel::ChannelGames;
use crate::lobby::plan::Plan;
use crate::model::{
    Game, Ladder, PlayerRating, RATED_DAY, Refusal, Search, UserId, searches_barred_until,
};
use crate::runtime::{Caller, Database, RequestError, Runtime, SettingsCache, Time};
use crate::store::{Store, StoreError};

pub struct CrossServerSeating {
    db: Arc<Database>,
    settings: Arc<SettingsCache>,
    time: Arc<Time>,
}

impl CrossServerSeating {
    pub fn new(runtime: &Runtime) -> Self {
        let Runtime { db, settings, time, .. } = runtime;
        Self { db: db.clone(), settings: settings.clone(), time: time.clone() }
    }

    /// Completes a plan that takes a seat. One within a server needs nothing.
    pub(in crate::lobby) async fn complete(
        &self,
        plan: &mut Plan,
        caller: Caller,
        deadline: Instant,
    ) -> Result<(), RequestError> {
        match plan.games.first_mut() {
            Some(game) if game.is_searching() => {
                caller.may_search?;
                self.check_misses(caller.user, deadline).await?;
                let read = |store| self.read_search(store, caller.user);
                game.set_search(self.db.with_deadline(deadline, read).await?);
                Ok(())
            }
            Some(game) if game.link().is_some() => {
                self.add_rematch(plan, caller.user, deadline).await
            }
            _ => Ok(()),
        }
    }

    async fn check_misses(&self, user: UserId, deadline: Instant) -> Result<(), RequestError> {
        let games = self.db.with_deadline(deadline, |store| store.last_linked_games(user)).await?;
        if let Some(until) = searches_barred_until(&games).filter(|&until| self.time.now() < until)
        {
            return Err(Refusal::MissedFirstMoves(until).into());
        }
        Ok(())
    }

    async fn read_search(&self, store: &Store, user: UserId) -> Result<Search, StoreError> {
        let (ladder, now) = (Ladder::CROSS_SERVER, self.time.now());
        store.restore_exclusions(user).await?;
        let stored = store.ratings(ladder, [user; 2]).await?.pop();
        let own = stored.unwrap_or_else(|| PlayerRating::new(ladder, user, now));
        Ok(Search {
            rating: own.rating.shown(now),
            extra_reds: store.extra_reds(user).await?,
            looking: store.count_searches(Some(user), now).await?,
            counted_at: now,
        })
    }

    /// Adds the stranger's half of a rematch. The plan begins with the caller's half, and has the
    /// game before it too.
    async fn add_rematch(
        &self,
        plan: &mut Plan,
        user: UserId,
        deadline: Instant,
    ) -> Result<(), RequestError> {
        let before =
            plan.games.iter().rfind(|game| game.link().is_some()).ok_or(Refusal::NoRematch)?;
        let linked = self.db.with_deadline(deadline, |store| store.linked_game(before)).await?;
        let (stranger, linked) = linked
            .and_then(|game| Some((game.person(game.stranger()?.other())?, game)))
            .ok_or(Refusal::StrangerUnavailable)?;
        if self.db.with_deadline(deadline, |store| store.has_block([user, stranger])).await? {
            return Err(Refusal::StrangerUnavailable.into());
        }
        let since = self.time.now().minus(RATED_DAY);
        let count =
            |store| Store::recent_rated_games(store, Ladder::CROSS_SERVER, [user, stranger], since);
        let own = plan.games.first_mut().ok_or(Refusal::NoRematch)?;
        own.apply_daily_limit(self.db.with_deadline(deadline, count).await?);
        let theirs = linked.rematch_linked_to(own).ok_or(Refusal::NoRematch)?;
        self.seat_stranger(plan, theirs, stranger, deadline).await
    }

    /// Holds the stranger's new game to the rules of its own channel.
    async fn seat_stranger(
        &self,
        plan: &mut Plan,
        game: Game,
        stranger: UserId,
        deadline: Instant,
    ) -> Result<(), RequestError> {
        let now = self.time.now();
        let read = |store| Store::channel(store, game.place.channel, &[]);
        let (version, games) = self.db.with_deadline(deadline, read).await?;
        let mut channel = ChannelGames::new(game.place.guild);
        channel.merge(&[], games, now);
        let settings = self.settings.get_anywhere(game.place.guild, deadline).await?;
        let seated = Plan::start(&channel, game, stranger, settings.max_games, now).ok();
        let seated = seated.filter(|_| !settings.cross_server_off);
        plan.games.extend(seated.ok_or(Refusal::StrangerUnavailable)?.games);
        plan.linked_channel = Some(version);
        Ok(())
    }
}
