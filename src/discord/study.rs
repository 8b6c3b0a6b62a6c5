//! Looking back on a game: its review, and its replay.

use super::dispatch::{Failure, Visit};
use super::view::{self, Picture, Unattached, View};
use crate::lobby::Subject;
use crate::picture::{self, PictureError};

impl Visit<'_> {
    /// Shows privately where a game turned, acknowledging first since it can take seconds.
    pub async fn review(&self, subject: Subject) -> Result<(), Failure> {
        self.reply.think(true).await?;
        let past = self.bot.lobby.past(self.asker, subject).await?;
        let review = self.bot.lobby.review(self.asker.user, past.position).await?;
        let drawn = review.clone();
        let chart = self.draw(move || picture::chart(&drawn)).await;
        self.tell_with(chart, |chart| view::review(&review, past.game.as_ref(), chart, self.words))
            .await
    }

    /// Posts a game as a GIF. With no permission for that, it gives the asker the moves.
    pub async fn replay(&self, subject: Subject) -> Result<(), Failure> {
        let past = self.bot.lobby.past(self.asker, subject).await?;
        if self.upload_limit.is_some() {
            self.reply.think(false).await?;
        }
        let drawn = past.position.clone();
        let gif = self.draw(move || picture::replay(&drawn)).await;
        self.tell_with(gif, |gif| view::replay(&past, gif, self.words)).await
    }

    /// Gives a picture, drawn by a worker, or why it cannot be attached here.
    async fn draw(
        &self,
        job: impl FnOnce() -> Result<Vec<u8>, PictureError> + Send + 'static,
    ) -> Picture {
        let limit = self.upload_limit.ok_or(Unattached::NoPermission)?;
        let drawn = self.bot.lobby.workers.draw(job).await.ok_or(Unattached::Failed)?;
        let bytes =
            drawn.inspect_err(|error| tracing::error!("{error}")).or(Err(Unattached::Failed))?;
        (bytes.len() <= limit).then_some(bytes).ok_or(Unattached::Failed)
    }

    /// Answers with a picture, or without it if Discord turns the file down.
    async fn tell_with(
        &self,
        picture: Picture,
        view: impl Fn(Picture) -> View,
    ) -> Result<(), Failure> {
        let has_file = picture.is_ok();
        match self.reply.say(&view(picture)).await {
            Err(error) if has_file && error.is_refusal() => {
                tracing::warn!("a picture was refused: {error}");
                Ok(self.reply.update(&view(Err(Unattached::of(&error)))).await?)
            }
            sent => Ok(sent.map(drop)?),
        }
    }
}
