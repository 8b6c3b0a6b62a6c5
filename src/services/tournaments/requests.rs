//! What people ask of tournaments. The director then does whatever follows from it.

use crate::model::tournament::{BotRights, CalledOff, Format, Schedule, Stage, TournamentAction};
use crate::model::{
    ChannelId, DueJob, Game, GuildId, InteractionId, Refusal, Tournament, TournamentId, UserId,
    tournament_jobs,
};
use crate::runtime::{Caller, KeyedLocks, RequestError, Runtime, new_id, request_deadline};
use crate::store::{Batch, Store, StoreError};

pub struct Tournaments {
    runtime: Runtime,
    channels: KeyedLocks,
}

/// Who acts in a tournament, and what their request shows that the bot may do where they are.
#[derive(Clone, Copy)]
pub struct Actor {
    pub caller: Caller,
    pub is_moderator: bool,
    pub is_manager: bool,
    pub bot: BotRights,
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
        if store.commit(&Batch { tournaments, jobs, ..once(caller.interaction) }).await? {
            return Ok(tournament);
        }
        caller.check_not_applied(store).await?;
        Err(self.why_taken(caller, &tournament, store).await?.into())
    }

    /// Acts in the tournament with this id, or else in the channel's.
    pub async fn act(
        &self,
        actor: Actor,
        id: Option<TournamentId>,
        action: TournamentAction,
    ) -> Result<Tournament, RequestError> {
        if action == TournamentAction::Join {
            actor.caller.check_may_play(self.runtime.store()).await?;
        }
        // Without turns, a crowd that joins at once would all retry after each commit.
        let turn = self.channels.lock(actor.caller.place.channel);
        let _turn = self.runtime.db.wait_in_queue(request_deadline(), turn).await?;
        let store = self.runtime.store();
        loop {
            if let Some(next) = self.try_act(actor, id, action, store).await? {
                return Ok(next);
            }
        }
    }

    /// The tournament that [`Tournaments::act`] would change, or why it would not. It changes nothing.
    pub async fn rehearse(
        &self,
        actor: Actor,
        id: Option<TournamentId>,
        action: TournamentAction,
    ) -> Result<Tournament, RequestError> {
        let store = self.runtime.store();
        actor.caller.check_not_applied(store).await?;
        let found = self.target(actor, id, action, store).await?;
        found.after(actor.caller.user, actor.is_moderator, action, self.runtime.now())?;
        Ok(found)
    }

    /// The tournament with this id, or else the channel's, with the results so far.
    pub async fn get(
        &self,
        channel: ChannelId,
        id: Option<TournamentId>,
    ) -> Result<Tournament, RequestError> {
        let store = self.runtime.store();
        let found = self.find(channel, id, store).await?.into_iter().next();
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
                && let Ok(next) =
                    before.after(player, false, TournamentAction::Withdraw, self.runtime.now())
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
        let found = self.find(channel, None, self.runtime.background_store()).await?;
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
        id: Option<TournamentId>,
        action: TournamentAction,
        store: Store<'_>,
    ) -> Result<Option<Tournament>, RequestError> {
        let Actor { caller, is_moderator, bot, .. } = actor;
        let stored = self.target(actor, id, action, store).await?;
        let (before, _) = self.with_results(stored, store).await?;
        let mut seen = before.clone();
        if seen.stage == Stage::Open && seen.channel == caller.place.channel {
            seen.bot = bot;
        }
        let next = seen.after(caller.user, is_moderator, action, self.runtime.now());
        if let Ok(next) = &next
            && self.commit(&before, next.clone(), once(caller.interaction), store).await?
        {
            return Ok(Some(next.clone()));
        }
        caller.check_not_applied(store).await?;
        Ok(next.map(|_| None)?)
    }

    /// The tournament that an action is for: the first here in which the caller can take it. Failing
    /// that, a cancel means their own, wherever that is, but never a series: that is
    /// always live, so any stray cancel would end it.
    async fn target(
        &self,
        Actor { caller, is_moderator, .. }: Actor,
        id: Option<TournamentId>,
        action: TournamentAction,
        store: Store<'_>,
    ) -> Result<Tournament, RequestError> {
        let mut here = self.find(caller.place.channel, id, store).await?;
        let now = self.runtime.now();
        let allows = |it: &Tournament| it.after(caller.user, is_moderator, action, now).is_ok();
        let mut found = here.iter().position(allows).map(|place| here.remove(place));
        if found.is_none() && action == TournamentAction::Cancel {
            let own = store.hosted_by(caller.user).await?;
            found = own.filter(|own| id.is_none_or(|id| id == own.id));
        }
        Ok(found.or(here.into_iter().next()).ok_or(Refusal::NoTournament)?)
    }

    /// A tournament in another channel is not found, even by its id.
    async fn find(
        &self,
        channel: ChannelId,
        id: Option<TournamentId>,
        store: Store<'_>,
    ) -> Result<Vec<Tournament>, StoreError> {
        let Some(id) = id else {
            return store.tournaments_in(channel).await;
        };
        let found = store.tournament(id).await?;
        Ok(Vec::from_iter(found.filter(|found| found.is_in(channel))))
    }

    /// Why a new tournament could not be stored.
    async fn why_taken(
        &self,
        caller: Caller,
        wanted: &Tournament,
        store: Store<'_>,
    ) -> Result<Refusal, StoreError> {
        if wanted.series().is_some() {
            return Ok(Refusal::SeriesHere);
        }
        let hosted = store.hosted_by(caller.user).await?;
        Ok(if hosted.is_some() { Refusal::AlreadyHosting } else { Refusal::TournamentHere })
    }
}

fn once<'a>(interaction: InteractionId) -> Batch<'a> {
    Batch { interaction: Some(interaction), ..Batch::default() }
}
