//! What people ask of tournaments. The director then does whatever follows from it.

use futures_util::future::try_join_all;

use super::actor::{Actor, Request};
use crate::model::tournament::{CalledOff, Format, MAX_LEAGUES, Schedule, Stage, TournamentAction};
use crate::model::{
    ChannelId, DueJob, Game, GuildId, InteractionId, Refusal, Tournament, TournamentId, UserId,
    tournament_jobs,
};
use crate::runtime::{KeyedLocks, RequestError, Runtime, new_id, request_deadline};
use crate::store::{Batch, Store, StoreError};

pub struct Tournaments {
    runtime: Runtime,
    channels: KeyedLocks,
}

impl Tournaments {
    pub fn new(runtime: &Runtime) -> Self {
        Self { runtime: runtime.clone(), channels: KeyedLocks::new() }
    }

    /// Opens a tournament, unless the channel or the caller already has a live one of its kind.
    pub async fn create(
        &self,
        Actor { caller, is_manager, bot, .. }: Actor,
        format: Format,
        schedule: Option<Schedule>,
    ) -> Result<Tournament, RequestError> {
        let id = TournamentId(new_id());
        let mut tournament =
            Tournament::new(id, caller.place, caller.user, format, self.runtime.now())?;
        let store = self.runtime.store();
        caller.check_may_play(store).await?;
        tournament.has_past = store.has_results_in(tournament.channel).await?;
        (tournament.schedule, tournament.bot, tournament.is_unofficial) =
            (schedule, bot, !is_manager);
        let (tournaments, jobs) = (&[tournament.clone()], &self.jobs(None, &tournament));
        loop {
            // Another delivery of the same command may be what has taken the room.
            let room = check_room(&tournament, store).await;
            caller.check_not_applied(store).await?;
            room?;
            if store.commit(&Batch { tournaments, jobs, ..once(caller.interaction) }).await? {
                return Ok(tournament);
            }
        }
    }

    /// Carries out a request in a tournament that is in the caller's channel, or that they host.
    pub async fn act(
        &self,
        actor: Actor,
        id: TournamentId,
        request: impl Into<Request>,
    ) -> Result<Tournament, RequestError> {
        let request = request.into();
        if request.takes_seat() {
            actor.caller.check_may_play(self.runtime.store()).await?;
        }
        // Without turns, a crowd that joins at once would all retry after each commit.
        let turn = self.channels.lock(actor.caller.place.channel);
        let _turn = self.runtime.db.wait_in_queue(request_deadline(), turn).await?;
        let store = self.runtime.store();
        loop {
            if let Some(next) = self.try_act(actor, id, &request, store).await? {
                return Ok(next);
            }
        }
    }

    /// The tournaments here in which the caller can make a request, or else why there is none.
    /// Failing those, a cancel means their own, wherever that is, but never a series: that is always
    /// live, so any stray cancel would end it.
    pub async fn meant_by(
        &self,
        actor: Actor,
        request: impl Into<Request>,
    ) -> Result<Vec<Tournament>, RequestError> {
        let (request, store, now) = (request.into(), self.runtime.store(), self.runtime.now());
        let here = self.all_in(actor.caller.place.channel).await?;
        let refusal = here.iter().find_map(|it| request.apply(it, actor, now).err());
        let mut meant = here;
        meant.retain(|it| request.apply(it, actor, now).is_ok());
        if meant.is_empty() && matches!(request, Request::Action(TournamentAction::Cancel)) {
            meant = store.hosted_by(actor.caller.user).await?;
        }
        actor.caller.check_not_applied(store).await?;
        Ok(Some(meant)
            .filter(|it| !it.is_empty())
            .ok_or(refusal.unwrap_or(Refusal::NoTournament))?)
    }

    /// A channel's live tournaments or else its newest, with the results so far.
    pub async fn all_in(&self, channel: ChannelId) -> Result<Vec<Tournament>, StoreError> {
        let store = self.runtime.store();
        let stored = store.tournaments_in(channel).await?;
        let all = try_join_all(stored.into_iter().map(|it| self.with_results(it, store))).await?;
        Ok(all.into_iter().map(|(tournament, _)| tournament).collect())
    }

    /// A tournament with the results so far. One in another channel is not found.
    pub async fn get(
        &self,
        channel: ChannelId,
        id: TournamentId,
    ) -> Result<Tournament, RequestError> {
        let store = self.runtime.store();
        let found = store.tournament(id).await?.filter(|found| found.is_in(channel));
        Ok(self.with_results(found.ok_or(Refusal::NoTournament)?, store).await?.0)
    }

    /// A tournament with the results so far, and its open games.
    pub async fn read(
        &self,
        id: TournamentId,
    ) -> Result<Option<(Tournament, Vec<Game>)>, StoreError> {
        let store = self.runtime.background_store();
        let Some(stored) = store.tournament(id).await? else { return Ok(None) };
        self.with_results(stored, store).await.map(Some)
    }

    /// Adds the results of a tournament's open games, and returns those too.
    async fn with_results(
        &self,
        stored: Tournament,
        store: Store<'_>,
    ) -> Result<(Tournament, Vec<Game>), StoreError> {
        let games = store.open_games(&stored).await?;
        Ok((stored.with_results(&games), games))
    }

    /// Commits a change to a tournament, if it exists, and retries on a conflict.
    pub async fn update(
        &self,
        id: TournamentId,
        change: impl Fn(&Tournament) -> Tournament,
    ) -> Result<(), StoreError> {
        let store = self.runtime.store();
        while let Some(stored) = store.tournament(id).await? {
            if self.commit(&stored, change(&stored), Batch::default(), store).await? {
                break;
            }
        }
        Ok(())
    }

    /// Like [`Tournaments::update`], for a change in place.
    pub async fn edit(
        &self,
        id: TournamentId,
        edit: impl Fn(&mut Tournament),
    ) -> Result<(), StoreError> {
        let edited = |stored: &Tournament| {
            let mut next = stored.next_version();
            edit(&mut next);
            next
        };
        self.update(id, edited).await
    }

    /// Commits a tournament's next version with the rest of a batch. If it has just ended, the next
    /// one of its series begins in the same transaction. Returns false if another write came first.
    pub(super) async fn commit(
        &self,
        before: &Tournament,
        next: Tournament,
        rest: Batch<'_>,
        store: Store<'_>,
    ) -> Result<bool, StoreError> {
        let sequel = next.next_in_series(TournamentId(new_id()), self.runtime.now());
        let sequel = sequel.filter(|_| before.is_live());
        let mut jobs = [rest.jobs, &self.jobs(Some(before), &next)].concat();
        jobs.extend(sequel.iter().flat_map(|sequel| self.jobs(None, sequel)));
        let tournaments: Vec<_> = [next].into_iter().chain(sequel).collect();
        store.commit(&Batch { tournaments: &tournaments, jobs: &jobs, ..rest }).await
    }

    /// Commits a tournament's next version, and after it any new ones.
    pub(super) async fn commit_all(
        &self,
        before: &Tournament,
        tournaments: &[Tournament],
        interaction: Option<InteractionId>,
    ) -> Result<bool, StoreError> {
        let jobs_of =
            |next: &Tournament| self.jobs(Some(before).filter(|it| it.id == next.id), next);
        let jobs: Vec<DueJob> = tournaments.iter().flat_map(jobs_of).collect();
        self.runtime
            .store()
            .commit(&Batch { tournaments, jobs: &jobs, interaction, ..Batch::default() })
            .await
    }

    fn jobs(&self, before: Option<&Tournament>, next: &Tournament) -> Vec<DueJob> {
        let threads_on = self.runtime.settings.get(Some(next.guild)).threads;
        tournament_jobs(before, next, threads_on, self.runtime.now())
    }

    /// Withdraws someone from each of a server's tournaments that they are in.
    pub async fn withdraw_from_all(
        &self,
        guild: GuildId,
        player: UserId,
    ) -> Result<(), StoreError> {
        let store = self.runtime.store();
        for Tournament { id, .. } in store.live_tournaments(guild).await? {
            while let Some((before, _)) = self.read(id).await?
                && let Some(next) = before.with_withdrawn(player)
                && !self.commit(&before, next, Batch::default(), store).await?
            {}
        }
        Ok(())
    }

    /// Cancels a tournament that cannot go on, with its series, unless it has ended.
    pub async fn cancel(&self, id: TournamentId) -> Result<(), StoreError> {
        self.update(id, |it| it.cancelled(None)).await
    }

    /// Cancels the live tournaments of a deleted channel or thread.
    pub async fn cancel_in(&self, channel: ChannelId) -> Result<(), StoreError> {
        let found = self.runtime.background_store().tournaments_in(channel).await?;
        for tournament in found.into_iter().filter(Tournament::is_live) {
            let why = (tournament.channel != channel).then_some(CalledOff::ThreadDeleted);
            self.update(tournament.id, |it| it.cancelled(why)).await?;
        }
        Ok(())
    }

    /// Returns `None` if another write came first.
    async fn try_act(
        &self,
        actor: Actor,
        id: TournamentId,
        request: &Request,
        store: Store<'_>,
    ) -> Result<Option<Tournament>, RequestError> {
        let Actor { caller, bot, .. } = actor;
        let is_theirs =
            |it: &Tournament| it.is_in(caller.place.channel) || it.host == Some(caller.user);
        let stored = store.tournament(id).await?.filter(is_theirs).ok_or(Refusal::NoTournament)?;
        let (mut before, _) = self.with_results(stored, store).await?;
        let old = before.clone();
        if before.stage == Stage::Open && before.channel == caller.place.channel {
            before.bot = bot;
        }
        let next = request.apply(&before, actor, self.runtime.now());
        if let Ok(next) = &next {
            if next.format.is_league() != old.format.is_league() {
                check_room(next, store).await?;
            }
            if self.commit(&old, next.clone(), once(caller.interaction), store).await? {
                return Ok(Some(next.clone()));
            }
        }
        caller.check_not_applied(store).await?;
        Ok(next.map(|_| None)?)
    }
}

/// Only tournaments of one kind are in each other's way.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Series,
    League,
    Single,
}

impl Kind {
    fn of(tournament: &Tournament) -> Self {
        match tournament.series() {
            Some(_) => Self::Series,
            None if tournament.format.is_league() => Self::League,
            None => Self::Single,
        }
    }
}

/// Refuses a tournament whose channel or host has no room for another of its kind. The tables'
/// keys make sure of all but the number of leagues.
async fn check_room(wanted: &Tournament, store: Store<'_>) -> Result<(), RequestError> {
    let kind = Kind::of(wanted);
    let is_rival = |it: &&Tournament| it.is_live() && it.id != wanted.id && Kind::of(it) == kind;
    let here = store.tournaments_in(wanted.channel).await?.iter().filter(is_rival).count();
    let hosted = match wanted.host {
        Some(host) => store.hosted_by(host).await?.iter().filter(is_rival).count(),
        None => 0,
    };
    Err(match kind {
        Kind::Series if here > 0 => Refusal::SeriesHere,
        Kind::League if here >= MAX_LEAGUES => Refusal::TooManyLeagues(MAX_LEAGUES),
        Kind::Single if hosted > 0 => Refusal::AlreadyHosting,
        Kind::Single if here > 0 => Refusal::TournamentHere,
        _ => return Ok(()),
    }
    .into())
}

fn once<'a>(interaction: InteractionId) -> Batch<'a> {
    Batch { interaction: Some(interaction), ..Batch::default() }
}
