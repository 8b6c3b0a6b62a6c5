//! Looking back on a game: its review, and its replay.

use super::dispatch::{Failure, Visit};
use super::view;
use crate::lobby::Subject;
use crate::picture;

impl Visit<'_> {
    /// Shows privately where a game turned, acknowledging first since it can take seconds.
    pub async fn review(&self, subject: Subject) -> Result<(), Failure> {
        self.reply.think(true).await?;
        let past = self.bot.lobby.past(self.asker, subject).await?;
        let review = self.bot.lobby.review(self.asker.user, past.position).await?;
        let drawn = review.clone();
        let chart = self.draw(move || picture::chart(&drawn)).await;
        self.tell_with(chart, |chart| view::review(&review, past.game.as_ref(), chart, self.voice))
            .await
    }

    /// Posts a game as a GIF. With no permission for that, it gives the asker the moves.
    pub async fn replay(&self, subject: Subject) -> Result<(), Failure> {
        let past = self.bot.lobby.past(self.asker, subject).await?;
        if self.rights.upload_limit.is_some() {
            self.reply.think(false).await?;
        }
        let drawn = past.position.clone();
        let gif = self.draw(move || picture::replay(&drawn)).await;
        let voices = [self.public, self.next_voice()];
        self.tell_with(gif, |gif| view::replay(&past, gif, voices)).await
    }
}
