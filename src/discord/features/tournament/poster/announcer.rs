//! Announcing that a tournament or a round has begun, and how it ended.

use std::sync::Arc;
use std::time::Duration;

use crate::discord::features::Shared;
use crate::discord::features::tournament::cards::Cards;
use crate::discord::features::tournament::champion::Handover;
use crate::discord::features::tournament::error::{TaskResult, unless_refused};
use crate::discord::features::tournament::views::announcements;
use crate::discord::http::{POST_GAP, Post, Rest, RestResult};
use crate::model::Tournament;
use crate::model::tournament::Stage;
use crate::picture::Podium;
use crate::runtime::{SettingsCache, Workers};
use crate::services::tournaments::{Honours, Tournaments};
use crate::store::StoreError;

pub struct Announcer {
    rest: Arc<Rest>,
    settings: Arc<SettingsCache>,
    workers: Arc<Workers>,
    tournaments: Arc<Tournaments>,
    honours: Honours,
    handover: Handover,
    cards: Arc<Cards>,
}

impl Announcer {
    pub fn new(shared: &Shared, cards: Arc<Cards>) -> Self {
        Self {
            rest: shared.rest.clone(),
            settings: shared.runtime.settings.clone(),
            workers: shared.runtime.workers.clone(),
            tournaments: shared.tournaments.clone(),
            honours: Honours::new(&shared.runtime),
            handover: Handover::new(shared),
            cards,
        }
    }

    /// One that Discord refuses is left out. Returns how long the channel then needs.
    pub async fn announce(&self, tournament: &Tournament) -> TaskResult<Duration> {
        let announced = tournament.announcements();
        let nonce = format!("{}-{announced}", tournament.id);
        let posted = match tournament.stage {
            Stage::Finished => self.post_podium(tournament, &nonce).await?,
            _ => self.post_status(tournament, &nonce).await,
        };
        let post = unless_refused(posted, "an announcement")?;
        self.tournaments.edit(tournament.id, |it| it.announced = announced).await?;
        Ok(post.map_or(POST_GAP, |post| post.wait))
    }

    async fn post_status(&self, it: &Tournament, nonce: &str) -> RestResult<Post> {
        let view =
            announcements::status(it, &self.cards.names(it).await, self.cards.render_for(it));
        let channel = if it.is_live() { it.board_place().channel } else { it.channel };
        self.rest.post(channel, &view, nonce).await
    }

    /// The champion's role changes hands first, so that the podium can say if that failed. If Discord
    /// turns the picture down, the podium goes without it.
    async fn post_podium(&self, it: &Tournament, nonce: &str) -> TaskResult<RestResult<Post>> {
        let trouble = if it.is_unofficial { None } else { self.handover.run(it.guild).await? };
        let (names, render) = (self.cards.names(it).await, self.cards.render_for(it));
        let view = |png| announcements::podium(it, &names, trouble, png, render);
        let png = self.picture(it).await?;
        let has_picture = png.is_some();
        Ok(match self.rest.post(it.channel, &view(png), nonce).await {
            Err(error) if has_picture && error.is_refusal() => {
                self.rest.post(it.channel, &view(None), nonce).await
            }
            posted => posted,
        })
    }

    /// `None` if nobody has a medal.
    async fn picture(&self, tournament: &Tournament) -> Result<Option<Vec<u8>>, StoreError> {
        let mut medals = tournament.standings();
        medals.retain(|it| it.has_medal);
        let Some(first) = medals.first() else { return Ok(None) };
        let zone = self.settings.get(Some(tournament.guild)).zone.clone().unwrap_or_default();
        let podium = Podium {
            scores: [1, 2, 3].map(|place| Some(medals.iter().find(|it| it.place == place)?.score)),
            date: zone.wall_clock(tournament.date()).date().to_string(),
            last_win: match first.entrant.player {
                Some(winner) => self.honours.last_win(tournament.id, winner).await?,
                None => None,
            },
            seed: tournament.id.0,
        };
        let draw = move || podium.png().inspect_err(|error| tracing::error!("{error}")).ok();
        Ok(self.workers.draw(draw).await.flatten())
    }
}
