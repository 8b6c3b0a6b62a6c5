//! What people ask of tournaments. The director then does whatever follows from it.

use tokio::time::{Instant, timeout_at};

use super::change::BUDGET;
use super::{Asker, Lobby, News, Rebuff, new_id};
use crate::game::tournament::{Format, Stage, TournamentAction};
use crate::game::{ChannelId, GameId, InteractionId, Refusal, Tournament};
use crate::store::{Batch, StoreError};

impl Lobby {
    /// Opens a tournament, unless the channel or the asker already has a live one.
    pub async fn create_tournament(
        &self,
        asker: Asker,
        format: Format,
    ) -> Result<Tournament, Rebuff> {
        let event = Tournament::new(new_id(), asker.place, asker.user, format, self.time.now())?;
        let deadline = asker.admission.map(|()| Instant::now() + BUDGET)?;
        if self.save_tournament(&event, Some(asker.interaction), deadline).await? {
            return Ok(event);
        }
        self.check_new(asker.interaction, deadline).await?;
        let is_hosting = self.ask(deadline, self.store.hosted_by(asker.user)).await?.is_some();
        Err(if is_hosting { Refusal::AlreadyHosting } else { Refusal::TournamentHere }.into())
    }

    /// Takes a step in the tournament that a button names, or else in the channel's.
    ///
    /// Steps go in turns, or a crowd that joins at once would race again after each winner.
    pub async fn step(
        &self,
        asker: Asker,
        is_moderator: bool,
        id: Option<GameId>,
        step: TournamentAction,
    ) -> Result<Tournament, Rebuff> {
        let (channel, deadline) = (asker.place.channel, Instant::now() + BUDGET);
        (step == TournamentAction::Join).then_some(asker.admission).transpose()?;
        let _turn =
            timeout_at(deadline, self.channels.turn(channel)).await.map_err(StoreError::from)?;
        loop {
            let next =
                self.target(asker, id, step, deadline).await?.after(asker.user, is_moderator, step);
            if let Ok(next) = &next
                && self.save_tournament(next, Some(asker.interaction), deadline).await?
            {
                self.announce(
                    (!matches!(step, TournamentAction::Join | TournamentAction::Leave))
                        .then_some(News::Tournament(next.id)),
                );
                return Ok(next.clone());
            }
            self.check_new(asker.interaction, deadline).await?;
            next?;
        }
    }

    /// Gives the tournament that a button names, or else the channel's, with the results so far.
    pub async fn tournament(
        &self,
        channel: ChannelId,
        id: Option<GameId>,
    ) -> Result<Tournament, Rebuff> {
        let deadline = Instant::now() + BUDGET;
        let event = self.find_tournament(channel, id, deadline).await?;
        let games = self.ask(deadline, self.store.last_round(&event)).await?;
        Ok(event.with_results(&games))
    }

    /// Commits what `change` makes of a tournament as it then is, if there is one.
    pub async fn amend_tournament(
        &self,
        id: GameId,
        change: impl Fn(&Tournament) -> Tournament,
    ) -> Result<(), StoreError> {
        let deadline = Instant::now() + BUDGET;
        while let Some(event) = self.ask(deadline, self.store.tournament(id)).await? {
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
        asker: Asker,
        id: Option<GameId>,
        step: TournamentAction,
        deadline: Instant,
    ) -> Result<Tournament, Rebuff> {
        let here = self.find_tournament(asker.place.channel, id, deadline).await;
        if step != TournamentAction::Cancel || here.as_ref().is_ok_and(Tournament::is_live) {
            return here;
        }
        let own = self.ask(deadline, self.store.hosted_by(asker.user)).await?;
        own.filter(|event| event.stage == Stage::Open).map_or(here, Ok)
    }

    /// Reads the tournament that a button names, or else the channel's. It must be in that channel.
    async fn find_tournament(
        &self,
        channel: ChannelId,
        id: Option<GameId>,
        deadline: Instant,
    ) -> Result<Tournament, Rebuff> {
        let found = match id {
            Some(id) => self.ask(deadline, self.store.tournament(id)).await?,
            None => self.ask(deadline, self.store.tournament_in(channel)).await?,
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
        self.store.commit(&batch, deadline).await.inspect_err(|error| self.note_fault(error))
    }
}
