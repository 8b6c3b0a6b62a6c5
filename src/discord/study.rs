//! Looking back on a game: its review, and its replay.

use crate::discord::interaction::context::{Failure, RequestContext};
use crate::discord::view;
use crate::picture;
use crate::services::reviews::PastGameSelector;

impl RequestContext<'_> {
    /// Shows privately where a game turned, acknowledging first since it can take seconds.
    pub async fn review(&self, subject: PastGameSelector) -> Result<(), Failure> {
        self.reply.defer(true).await?;
        let past = self.bot.reviews.past_game(self.caller, subject).await?;
        let review = self.bot.reviews.review(self.caller.user, past.position).await?;
        let drawn = review.clone();
        let chart = self.draw(move || picture::chart(&drawn)).await;
        self.send_with_file(chart, |chart| {
            view::review(&review, past.game.as_ref(), chart, self.render)
        })
        .await
    }

    /// Posts a game as a GIF. With no permission for that, it gives the asker the moves.
    pub async fn replay(&self, subject: PastGameSelector) -> Result<(), Failure> {
        let past = self.bot.reviews.past_game(self.caller, subject).await?;
        if self.access.upload_limit.is_some() {
            self.reply.defer(false).await?;
        }
        let drawn = past.position.clone();
        let gif = self.draw(move || picture::replay(&drawn)).await;
        let renders = [self.public, self.next_render()];
        self.send_with_file(gif, |gif| view::replay(&past, gif, renders)).await
    }
}
