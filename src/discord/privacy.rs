//! Giving people their own data, and deleting it.

use futures_util::future::join_all;

use crate::discord::interaction::context::{Failure, RequestContext};
use crate::discord::view::{self, View};
use crate::words::say;

impl RequestContext<'_> {
    /// Says privately what is stored, with the asker's own data and the offer to delete it.
    pub async fn privacy(&self) -> Result<(), Failure> {
        self.reply.defer(true).await?;
        let user_data = self.bot.privacy.user_data(self.caller.user).await?;
        let counts = view::RecordCounts::of(&user_data);
        let file = self.attachable(move || serde_json::to_vec(&user_data.to_json()).ok()).await;
        self.send_with_file(file, |file| view::privacy(counts, file, self.render)).await
    }

    /// Deletes the asker's data, and gives what to tell them. The games that this ends are redrawn first.
    pub async fn erase(&self) -> Result<View, Failure> {
        self.reply.update(&View::private(say!(self.render, "privacy-deleting"))).await?;
        while let Some(ended) = self.bot.privacy.erase_step(self.caller.user).await? {
            join_all(ended.into_iter().map(|game| self.bot.redraw_now(game))).await;
        }
        Ok(View::private(say!(self.render, "privacy-deleted")))
    }
}
