//! What people ask of tournaments. The [`Director`] then does whatever follows from it.

mod director;

use std::sync::Arc;

use tokio::time::Instant;

pub use director::{Director, TournamentTask};

use crate::lobby::{Events, LobbyEvent};
use crate::model::tournament::{Format, Stage, TournamentAction};
use crate::model::{ChannelId, GuildId, InteractionId, Refusal, Shards, Tournament, TournamentId};
use crate::runtime::{
    Caller, Database, KeyedLocks, RequestError, Runtime, Time, background_deadline, new_id,
    request_deadline,
};
use crate::store::{Batch, Store, StoreError};

pub struct Tournaments {
    shards: Shards,
    db: Arc<Database>,
    time: Arc<Time>,
    events: Events,
    channels: KeyedLocks,
}

impl Tournaments {
    pub fn new(runtime: &Runtime, events: Events) -> Self {
        let Runtime { shards, db, time, .. } = runtime;
        Self {
            shards: *shards,
            db: db.clone(),
            time: time.clone(),
            events,
            channels: KeyedLocks::new(),
        }
    }

    /// Opens a tournament, unless the channel or the caller already has a live one.
    pub async fn create(&self, caller: Caller, format: Format) -> Result<Tournament, RequestError> {
        let id = TournamentId(new_id());
        let tournament = Tournament::new(id, caller.place, caller.user, format, self.time.now())?;
        caller.may_play?;
        let deadline = request_deadline();
        if self.save(&tournament, Some(caller.interaction), deadline).await? {
            return Ok(tournament);
        }
        self.db.check_not_applied(caller.interaction, deadline).await?;
        let hosted = self.db.with_deadline(deadline, |store| store.hosted_by(caller.user)).await?;
        Err(if hosted.is_some() { Refusal::AlreadyHosting } else { Refusal::TournamentHere }.into())
    }

    /// Acts in the tournament with this id, or else in the channel's.
    pub async fn act(
        &self,
        caller: Caller,
        is_moderator: bool,
        id: Option<TournamentId>,
        action: TournamentAction,
    ) -> Result<Tournament, RequestError> {
        if action == TournamentAction::Join {
            caller.may_play?;
        }
        // Without turns, a crowd that joins at once would all retry after each commit.
        let turn = self.channels.lock(caller.place.channel);
        let _turn = self.db.wait_in_queue(request_deadline(), turn).await?;
        let deadline = request_deadline();
        loop {
            let before = self.target(caller, is_moderator, id, action, deadline).await?;
            let next = before.after(caller.user, is_moderator, action);
            if let Ok(next) = &next
                && self.save(next, Some(caller.interaction), deadline).await?
            {
                self.wake_after(action, next);
                return Ok(next.clone());
            }
            self.db.check_not_applied(caller.interaction, deadline).await?;
            next?;
        }
    }

    /// The tournament with this id, or else the channel's, with the results so far.
    pub async fn get(
        &self,
        channel: ChannelId,
        id: Option<TournamentId>,
    ) -> Result<Tournament, RequestError> {
        let deadline = request_deadline();
        let tournament = self.find(channel, id, deadline).await?;
        let games = self.db.with_deadline(deadline, |store| store.last_round(&tournament)).await?;
        Ok(tournament.with_results(&games))
    }

    /// Commits `change` of a tournament, if it exists, and retries on a conflict.
    pub async fn update(
        &self,
        id: TournamentId,
        change: impl Fn(&Tournament) -> Tournament,
    ) -> Result<(), StoreError> {
        let deadline = request_deadline();
        while let Some(stored) =
            self.db.with_deadline(deadline, |store| store.tournament(id)).await?
        {
            if self.save(&change(&stored), None, deadline).await? {
                break;
            }
        }
        Ok(())
    }

    /// Cancels a tournament that cannot go on, unless it has ended.
    pub async fn cancel(&self, id: TournamentId) -> Result<(), StoreError> {
        let cancelled = |before: &Tournament| {
            let stage = if before.is_live() { Stage::Cancelled } else { before.stage };
            Tournament { stage, ..before.next_version() }
        };
        self.update(id, cancelled).await
    }

    /// Cancels a deleted channel's tournament, if it has a live one.
    pub async fn cancel_in(&self, channel: ChannelId) -> Result<(), StoreError> {
        let found =
            self.db.with_deadline(background_deadline(), |store| store.tournament_in(channel));
        let Some(tournament) = found.await?.filter(Tournament::is_live) else { return Ok(()) };
        self.cancel(tournament.id).await
    }

    /// The channels of a server that have a live tournament.
    pub async fn channels(&self, guild: GuildId) -> Result<Vec<ChannelId>, StoreError> {
        let read = |store| Store::channels_with_tournaments(store, guild);
        self.db.with_deadline(background_deadline(), read).await
    }

    /// Has the director look at every tournament that the store says has something to do.
    pub async fn wake_due(&self, deadline: Instant) -> Result<(), StoreError> {
        let read = |store| Store::tournaments_due(store, self.shards, self.time.now());
        let due = self.db.with_deadline(deadline, read).await?;
        self.events.send_all(due.into_iter().map(LobbyEvent::TournamentDue));
        Ok(())
    }

    /// Join and Leave change only the card, which the click itself redraws. A tournament on another
    /// process's shard is woken by that process's maintenance.
    fn wake_after(&self, action: TournamentAction, tournament: &Tournament) {
        let is_ours = self.shards.carries(Some(tournament.guild));
        if is_ours && !matches!(action, TournamentAction::Join | TournamentAction::Leave) {
            self.events.send(LobbyEvent::TournamentDue(tournament.id));
        }
    }

    /// The tournament that an action is for. A typed cancel means the caller's own, wherever that
    /// is, unless they are a moderator and this channel has a live one.
    async fn target(
        &self,
        caller: Caller,
        is_moderator: bool,
        id: Option<TournamentId>,
        action: TournamentAction,
        deadline: Instant,
    ) -> Result<Tournament, RequestError> {
        let here = self.find(caller.place.channel, id, deadline).await;
        let means_here =
            id.is_some() || is_moderator && here.as_ref().is_ok_and(Tournament::is_live);
        if action != TournamentAction::Cancel || means_here {
            return here;
        }
        let own = self.db.with_deadline(deadline, |store| store.hosted_by(caller.user)).await?;
        own.map_or(here, Ok)
    }

    /// A tournament in another channel is not found, even by its id.
    async fn find(
        &self,
        channel: ChannelId,
        id: Option<TournamentId>,
        deadline: Instant,
    ) -> Result<Tournament, RequestError> {
        let found = match id {
            Some(id) => self.db.with_deadline(deadline, |store| store.tournament(id)).await?,
            None => self.db.with_deadline(deadline, |store| store.tournament_in(channel)).await?,
        };
        Ok(found.filter(|found| found.channel == channel).ok_or(Refusal::NoTournament)?)
    }

    /// Returns false if another write came first.
    async fn save(
        &self,
        tournament: &Tournament,
        interaction: Option<InteractionId>,
        deadline: Instant,
    ) -> Result<bool, StoreError> {
        let batch = Batch { tournament: Some(tournament), interaction, ..Batch::default() };
        self.db.commit(&batch, deadline).await
    }
}
