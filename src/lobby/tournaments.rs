//! What people ask of tournaments. The director then does whatever follows from it.

use tokio::time::{Instant, timeout_at};

use super::change::REQUEST_TIMEOUT;
use super::{Caller, Lobby, LobbyEvent, RequestError, new_id};
use crate::model::tournament::{Format, Stage, TournamentAction};
use crate::model::{ChannelId, InteractionId, Refusal, Tournament, TournamentId};
use crate::store::{Batch, StoreError};

impl Lobby {
    /// Opens a tournament, unless the channel or the asker already has a live one.
    pub async fn create_tournament(
        &self,
        caller: Caller,
        format: Format,
    ) -> Result<Tournament, RequestError> {
        let event = Tournament::new(
            TournamentId(new_id().0),
            caller.place,
            caller.user,
            format,
            self.time.now(),
        )?;
        let deadline = caller.admission.map(|()| Instant::now() + REQUEST_TIMEOUT)?;
        if self.save_tournament(&event, Some(caller.interaction), deadline).await? {
            return Ok(event);
        }
        self.check_new(caller.interaction, deadline).await?;
        let is_hosting =
            self.with_deadline(deadline, self.store().hosted_by(caller.user)).await?.is_some();
        Err(if is_hosting { Refusal::AlreadyHosting } else { Refusal::TournamentHere }.into())
    }

    /// Takes a step in the tournament that a button names, or else in the channel's.
    ///
    /// Steps go in turns, or a crowd that joins at once would race again after each winner.
    pub async fn step(
        &self,
        caller: Caller,
        is_moderator: bool,
        id: Option<TournamentId>,
        step: TournamentAction,
    ) -> Result<Tournament, RequestError> {
        let (channel, deadline) = (caller.place.channel, Instant::now() + REQUEST_TIMEOUT);
        (step == TournamentAction::Join).then_some(caller.admission).transpose()?;
        let _turn =
            timeout_at(deadline, self.channels.lock(channel)).await.map_err(StoreError::from)?;
        loop {
            let next = self.target(caller, id, step, deadline).await?.after(
                caller.user,
                is_moderator,
                step,
            );
            if let Ok(next) = &next
                && self.save_tournament(next, Some(caller.interaction), deadline).await?
            {
                self.announce(
                    (!matches!(step, TournamentAction::Join | TournamentAction::Leave))
                        .then_some(LobbyEvent::Tournament(next.id)),
                );
                return Ok(next.clone());
            }
            self.check_new(caller.interaction, deadline).await?;
            next?;
        }
    }

    /// Gives the tournament that a button names, or else the channel's, with the results so far.
    pub async fn tournament(
        &self,
        channel: ChannelId,
        id: Option<TournamentId>,
    ) -> Result<Tournament, RequestError> {
        let deadline = Instant::now() + REQUEST_TIMEOUT;
        let event = self.find_tournament(channel, id, deadline).await?;
        let games = self.with_deadline(deadline, self.store().last_round(&event)).await?;
        Ok(event.with_results(&games))
    }

    /// Commits what `change` makes of a tournament as it then is, if there is one.
    pub async fn amend_tournament(
        &self,
        id: TournamentId,
        change: impl Fn(&Tournament) -> Tournament,
    ) -> Result<(), StoreError> {
        let deadline = Instant::now() + REQUEST_TIMEOUT;
        while let Some(event) = self.with_deadline(deadline, self.store().tournament(id)).await? {
            if self.save_tournament(&change(&event), None, deadline).await? {
                break;
            }
        }
        Ok(())
    }

    /// Reads the tournament that a step is for. A host can cancel an unstarted one from any channel
    /// that has no live one, since its own may be gone.
    async fn target(
        &self,
        caller: Caller,
        id: Option<TournamentId>,
        step: TournamentAction,
        deadline: Instant,
    ) -> Result<Tournament, RequestError> {
        let here = self.find_tournament(caller.place.channel, id, deadline).await;
        if step != TournamentAction::Cancel || here.as_ref().is_ok_and(Tournament::is_live) {
            return here;
        }
        let own = self.with_deadline(deadline, self.store().hosted_by(caller.user)).await?;
        own.filter(|event| event.stage == Stage::Open).map_or(here, Ok)
    }

    /// Reads the tournament that a button names, or else the channel's. It must be in that channel.
    async fn find_tournament(
        &self,
        channel: ChannelId,
        id: Option<TournamentId>,
        deadline: Instant,
    ) -> Result<Tournament, RequestError> {
        let found = match id {
            Some(id) => self.with_deadline(deadline, self.store().tournament(id)).await?,
            None => self.with_deadline(deadline, self.store().tournament_in(channel)).await?,
        };
        Ok(found.filter(|event| event.channel == channel).ok_or(Refusal::NoTournament)?)
    }

    /// Commits a tournament, and tells whether it did. If not, something else came first.
    async fn save_tournament(
        &self,
        event: &Tournament,
        interaction: Option<InteractionId>,
        deadline: Instant,
    ) -> Result<bool, StoreError> {
        let batch = Batch { tournament: Some(event), interaction, ..Batch::default() };
        self.db.commit(&batch, deadline).await
    }
}
