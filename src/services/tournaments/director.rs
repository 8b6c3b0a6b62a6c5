//! Running a tournament. Each step is worked out afresh from the store, so a crash loses none.

use futures_util::future::try_join_all;

use super::requests::Tournaments;
use crate::lobby::{Lobby, prepare_tournament_game};
use crate::model::{ChannelId, Game, GameId, Job, Timestamp, Tournament, TournamentId};
use crate::runtime::new_id;
use crate::store::{Batch, StoreError};

pub struct Director<'a> {
    pub lobby: &'a Lobby,
    pub tournaments: &'a Tournaments,
}

impl Director<'_> {
    /// Commits every change that is due in a tournament, and returns it as it then is.
    pub async fn catch_up(&self, id: TournamentId) -> Result<Option<Tournament>, StoreError> {
        while let Some((tournament, games)) = self.tournaments.read(id).await? {
            if self.is_blocked(&tournament) || !self.try_due_change(&tournament, &games).await? {
                return Ok(Some(tournament));
            }
        }
        Ok(None)
    }

    /// Nobody can play in a server that the host has blocked, so its tournaments wait.
    pub fn is_blocked(&self, tournament: &Tournament) -> bool {
        tournament.is_live() && self.lobby.runtime.blocklist.has(tournament.guild.0)
    }

    /// Stores the thread for a tournament's boards, or that Discord would make none.
    pub async fn set_thread(
        &self,
        tournament: &Tournament,
        thread: Option<ChannelId>,
    ) -> Result<(), StoreError> {
        let &Tournament { id, guild, channel, .. } = tournament;
        if let Some(thread) = thread {
            let runtime = &self.lobby.runtime;
            runtime.store().add_thread(thread, guild, channel, runtime.now()).await?;
        }
        let set = |new: &mut Tournament| (new.thread, new.bot.threads) = (thread, thread.is_some());
        self.tournaments.edit(id, set).await
    }

    /// Returns false if no change was due.
    async fn try_due_change(&self, it: &Tournament, games: &[Game]) -> Result<bool, StoreError> {
        let now = self.lobby.runtime.now();
        let ended = |game: &Game| Some(game.ended(it.forced_ending(game)?, now));
        let change = |game: &Game| ended(game).or_else(|| it.with_standing(game));
        let changed: Vec<Game> = games.iter().filter_map(change).collect();
        if !changed.is_empty() {
            let updates = changed.into_iter().map(|game| self.lobby.update_game(game));
            return try_join_all(updates).await.map(|_| true);
        }
        // A game cannot move, so the thread must be there before it is paired.
        if self.needs_thread(it) || it.next_change_at().is_none_or(|at| now < at) {
            return Ok(false);
        }
        self.advance(it, now).await.map(|()| true)
    }

    /// Commits what a tournament does next, with any new games. On a conflict it does nothing.
    async fn advance(&self, before: &Tournament, now: Timestamp) -> Result<(), StoreError> {
        let (runtime, copy) = (&self.lobby.runtime, before.clone());
        let advanced = runtime.workers.pair(move || copy.advanced(|| GameId(new_id()), now));
        let Some((next, mut games)) = advanced.await else {
            tracing::error!("a round could not be paired, so its tournament is cancelled");
            return self.tournaments.cancel(before.id).await;
        };
        let preparing = games.iter_mut().map(|game| prepare_tournament_game(runtime, game));
        try_join_all(preparing).await?;
        let post = games.first().map(|_| Job::PostBoards(next.id).due(next.guild, now));
        let batch = Batch { games: &games, jobs: post.as_slice(), ..Batch::default() };
        self.tournaments.commit(before, next, batch, runtime.background_store()).await.map(drop)
    }

    pub fn needs_thread(&self, tournament: &Tournament) -> bool {
        tournament.needs_thread(self.lobby.runtime.settings.get(Some(tournament.guild)).threads)
    }
}
