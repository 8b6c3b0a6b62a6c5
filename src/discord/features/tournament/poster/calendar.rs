//! What a start time brings: a series' next card, the reminder, and an entry in the server's calendar.
//!
//! Each returns how long the channel then needs. What Discord refuses is left out.

use std::sync::Arc;
use std::time::Duration;

use crate::discord::features::Shared;
use crate::discord::features::tournament::cards::Cards;
use crate::discord::features::tournament::error::{TaskResult, unless_refused};
use crate::discord::features::tournament::views::{announcements, notices};
use crate::discord::http::{POST_GAP, Post, Rest};
use crate::model::tournament::Schedule;
use crate::model::{Timestamp, Tournament};
use crate::services::tournaments::{Director, Tournaments};

/// How many mentions fit in a reminder, within Discord's 2,000 characters.
const PINGS_PER_MESSAGE: usize = 64;

pub struct Calendar {
    rest: Arc<Rest>,
    tournaments: Arc<Tournaments>,
    director: Arc<Director>,
    cards: Arc<Cards>,
}

impl Calendar {
    pub fn new(shared: &Shared, director: Arc<Director>, cards: Arc<Cards>) -> Self {
        Self { rest: shared.rest.clone(), tournaments: shared.tournaments.clone(), director, cards }
    }

    pub async fn post_card(&self, tournament: &Tournament) -> TaskResult<Duration> {
        let (view, nonce) = (self.cards.view(tournament).await, format!("{}-card", tournament.id));
        let post =
            unless_refused(self.rest.post(tournament.channel, &view, &nonce).await, "a card")?;
        let card = post.as_ref().map(Post::id).transpose()?;
        self.note(tournament, |it, schedule| (it.card, schedule.needs_card) = (card, false))
            .await?;
        Ok(POST_GAP)
    }

    pub async fn remind(&self, tournament: &Tournament) -> TaskResult<Duration> {
        let players = self.director.to_remind(tournament).await?;
        for (number, players) in players.chunks(PINGS_PER_MESSAGE).enumerate() {
            let view =
                announcements::reminder(tournament, players, self.cards.render_for(tournament));
            let nonce = format!("{}-r{number}", tournament.id);
            unless_refused(self.rest.post(tournament.channel, &view, &nonce).await, "a reminder")?;
        }
        self.note(tournament, |_, schedule| schedule.needs_reminder = false).await?;
        Ok(POST_GAP)
    }

    /// Adds a tournament to the server's calendar, or removes it. After a failure this is tried again
    /// when its claim ends, so that the tournament never waits for it.
    pub async fn set_listed(&self, it: &Tournament, is_listed: bool) -> TaskResult<Duration> {
        if !self.director.claim(it).await? {
            return Ok(Duration::ZERO);
        }
        let event = notices::server_event(it, self.cards.render_for(it));
        let changed = if is_listed {
            self.rest.list_event(&event).await
        } else {
            self.rest.unlist_event(&event).await
        };
        match unless_refused(changed, "a change to the calendar") {
            Ok(_) => self.note_listed(it, is_listed).await?,
            Err(error) => tracing::info!("a change to the calendar must wait: {error}"),
        }
        Ok(Duration::ZERO)
    }

    /// This also ends any claim.
    async fn note_listed(&self, tournament: &Tournament, is_listed: bool) -> TaskResult {
        let done = |it: &mut Tournament, schedule: &mut Schedule| {
            (it.claimed_until, schedule.is_listed) = (Timestamp::default(), is_listed);
        };
        self.note(tournament, done).await
    }

    /// Stores that something has been done.
    async fn note(
        &self,
        tournament: &Tournament,
        done: impl Fn(&mut Tournament, &mut Schedule),
    ) -> TaskResult {
        let edit = |it: &mut Tournament| {
            if let Some(mut schedule) = it.schedule.take() {
                done(it, &mut schedule);
                it.schedule = Some(schedule);
            }
        };
        Ok(self.tournaments.edit(tournament.id, edit).await?)
    }
}
