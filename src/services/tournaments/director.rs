//! Running a tournament. Each step is worked out afresh from the store, so a crash loses none.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::try_join_all;

use super::requests::Tournaments;
use crate::lobby::Lobby;
use crate::model::tournament::{Schedule, Stage};
use crate::model::{
    ChannelId, Game, GameId, PingLevel, Timestamp, Tournament, TournamentId, UserId,
};
use crate::runtime::{Runtime, new_id};
use crate::store::{Batch, StoreError, Thread};

/// How long a process has to itself for a request that Discord would carry out twice.
pub const CLAIM: Duration = Duration::from_secs(10);

/// How long after a tournament's end its series' next card comes, so that the podium comes first.
const NEXT_CARD_AFTER: Duration = Duration::from_secs(3);

/// Discord lists no event that has begun, so one this near its start is left out.
const MIN_NOTICE: Duration = Duration::from_secs(30);

pub struct Director {
    runtime: Runtime,
    lobby: Arc<Lobby>,
    tournaments: Arc<Tournaments>,
}

/// What a tournament needs of Discord next.
pub enum TournamentTask {
    /// Post the card of a series' next tournament.
    PostCard,
    Remind,
    /// Put it in the server's calendar.
    List,
    Unlist,
    MakeThread,
    /// Say that it or its latest round has begun, or that it has ended.
    Announce,
    /// These games are in the lobby, and wait for their boards.
    PostBoards(Vec<Game>),
    /// Update the card. Nothing else is left to do until then, or until a game ends.
    Wait(Option<Timestamp>),
}

impl Director {
    pub fn new(runtime: &Runtime, lobby: Arc<Lobby>, tournaments: Arc<Tournaments>) -> Self {
        Self { runtime: runtime.clone(), lobby, tournaments }
    }

    /// Commits every change that is due in a tournament, and returns what to post next.
    pub async fn next_task(
        &self,
        id: TournamentId,
    ) -> Result<Option<(Tournament, TournamentTask)>, StoreError> {
        loop {
            let store = self.runtime.background_store();
            let Some(stored) = store.tournament(id).await? else { return Ok(None) };
            let (tournament, games) = self.tournaments.with_results(stored, store).await?;
            if !self.try_due_change(&tournament, &games).await? {
                let task = self.task(&tournament, games);
                return Ok(Some((tournament, task)));
            }
        }
    }

    /// Stores that a tournament has nothing to do until then, unless a game ends or it changes.
    pub async fn mark_idle(
        &self,
        it: &Tournament,
        until: Option<Timestamp>,
    ) -> Result<(), StoreError> {
        self.runtime.background_store().mark_tournament_idle(it, until).await
    }

    /// Keeps other processes from the same task for a while. Returns false if one came first.
    pub async fn claim(&self, tournament: &Tournament) -> Result<bool, StoreError> {
        let mut next = tournament.next_version();
        next.claimed_until = self.runtime.now() + CLAIM;
        self.tournaments
            .commit(tournament, next, Batch::default(), self.runtime.background_store())
            .await
    }

    /// Stores the thread for a tournament's boards, or that Discord would make none.
    pub async fn set_thread(
        &self,
        it: &Tournament,
        id: Option<ChannelId>,
    ) -> Result<(), StoreError> {
        if let Some(id) = id {
            let idle_since = Some(self.runtime.now());
            let thread = Thread { id, guild: it.guild, parent: it.channel, idle_since };
            self.runtime.background_store().add_thread(thread).await?;
        }
        let set = |it: &mut Tournament| {
            (it.thread, it.bot.threads, it.claimed_until) =
                (id, id.is_some(), Timestamp::default());
        };
        self.tournaments.edit(it.id, set).await
    }

    /// The entrants who have not turned all pings off.
    pub async fn to_remind(&self, tournament: &Tournament) -> Result<Vec<UserId>, StoreError> {
        let mut wanted = Vec::new();
        for user in tournament.entrants.iter().filter_map(|entrant| entrant.player) {
            let read = self.runtime.background_store().prefs([user; 2]);
            wanted.extend((read.await?[0].pings != PingLevel::Never).then_some(user));
        }
        Ok(wanted)
    }

    /// Returns false if no change was due.
    async fn try_due_change(&self, it: &Tournament, games: &[Game]) -> Result<bool, StoreError> {
        let now = self.runtime.now();
        let ended = |game: &Game| Some(game.ended(it.forced_ending(game)?, now));
        let changed: Vec<Game> = games
            .iter()
            .filter_map(|game| ended(game).or_else(|| it.with_standing(game)))
            .collect();
        if !changed.is_empty() {
            let updates = changed.into_iter().map(|it| self.lobby.update_game(it));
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
        let copy = before.clone();
        let advanced = self.runtime.workers.pair(move || copy.advanced(|| GameId(new_id()), now));
        let Some((next, mut games)) = advanced.await else {
            tracing::error!("a round could not be paired, so its tournament is cancelled");
            return self.tournaments.cancel(before.id).await;
        };
        let preparing = games.iter_mut().map(|game| self.lobby.prepare_tournament_game(game));
        try_join_all(preparing).await?;
        let batch = Batch { games: &games, ..Batch::default() };
        self.tournaments
            .commit(before, next, batch, self.runtime.background_store())
            .await
            .map(drop)
    }

    fn needs_thread(&self, tournament: &Tournament) -> bool {
        tournament.needs_thread(self.runtime.settings.get(Some(tournament.guild)).threads)
    }

    /// The first task that is due. This also puts the games that wait for their boards into the lobby.
    fn task(&self, tournament: &Tournament, mut games: Vec<Game>) -> TournamentTask {
        let now = self.runtime.now();
        if self.needs_thread(tournament) {
            return first_due([(tournament.claimed_until, TournamentTask::MakeThread)], now);
        }
        games.retain(Game::awaits_board);
        for game in &games {
            self.lobby.cache(game.clone());
        }
        let boards_at = games.iter().map(Game::claimed_until).min();
        games.retain(|game| game.claimed_until() <= now);
        let is_unannounced = tournament.announced < tournament.announcements();
        let tasks = [
            (is_unannounced.then_some(now), TournamentTask::Announce),
            (boards_at, TournamentTask::PostBoards(games)),
            (tournament.next_change_at(), TournamentTask::Wait(Some(now))),
        ];
        let calendar =
            tournament.schedule.iter().flat_map(|it| calendar_tasks(tournament, it, now));
        first_due(tasks.into_iter().chain(calendar).filter_map(|(at, task)| Some((at?, task))), now)
    }
}

/// The first of these tasks whose time has come, or else the wait for the earliest.
fn first_due(
    tasks: impl IntoIterator<Item = (Timestamp, TournamentTask)>,
    now: Timestamp,
) -> TournamentTask {
    let (due, later): (Vec<_>, Vec<_>) = tasks.into_iter().partition(|&(at, _)| at <= now);
    let wait = TournamentTask::Wait(later.into_iter().map(|(at, _)| at).min());
    due.into_iter().next().map_or(wait, |(_, task)| task)
}

/// Each task that a start time can bring, and from when it is due, if at all.
fn calendar_tasks(
    tournament: &Tournament,
    schedule: &Schedule,
    now: Timestamp,
) -> [(Option<Timestamp>, TournamentTask); 4] {
    let is_open = tournament.stage == Stage::Open;
    let may_list = is_open && tournament.bot.events && now + MIN_NOTICE < schedule.starts_at;
    let card_at = schedule.needs_card.then_some(tournament.created_at + NEXT_CARD_AFTER);
    // A claim that was never ended may have listed it too.
    let may_be_listed = schedule.is_listed || tournament.claimed_until != Timestamp::default();
    let is_wrongly_listed = may_be_listed && tournament.is_off_schedule();
    [
        (card_at.filter(|_| is_open), TournamentTask::PostCard),
        (schedule.reminder_at().filter(|_| is_open), TournamentTask::Remind),
        (
            (may_list && !schedule.is_listed).then_some(tournament.claimed_until),
            TournamentTask::List,
        ),
        (is_wrongly_listed.then_some(tournament.claimed_until), TournamentTask::Unlist),
    ]
}
