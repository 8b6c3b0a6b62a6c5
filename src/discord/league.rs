//! Stats, history, the leaderboard, and people's own data.

use futures_util::future::join_all;

use super::dispatch::{Failure, Visit};
use super::view::{self, Unattached, View};
use crate::game::UserId;
use crate::picture;
use crate::words::say;

impl Visit<'_> {
    /// Posts a person's stats, with a chart if they have a rating.
    pub async fn stats(&self, player: UserId) -> Result<(), Failure> {
        let profile = self.bot.lobby.profile(self.asker, player).await?;
        let Some(history) = profile.rated.as_ref().map(|(career, _)| &career.history) else {
            return self.tell(view::stats(&profile, Err(Unattached::Failed), self.public)).await;
        };
        let history: Vec<(u32, i32)> =
            history.iter().map(|&(game, rating, _)| (game, rating)).collect();
        let (acknowledged, chart) = tokio::join!(
            self.reply.think(false),
            self.draw(move || picture::rating_chart(&history))
        );
        acknowledged?;
        self.tell_with(chart, |chart| view::stats(&profile, chart, self.public)).await
    }

    /// Gives a page of a person's past games.
    pub async fn history(&self, player: UserId, page: u16) -> Result<View, Failure> {
        let (games, paging) = self.bot.lobby.history(self.asker, player, page).await?;
        Ok(view::history(player, &games, paging, self.voice))
    }

    /// Gives a page of a season's leaderboard: by default the present one, and the asker's own page.
    pub async fn leaderboard(
        &self,
        season: Option<u16>,
        page: Option<u16>,
        private: bool,
    ) -> Result<View, Failure> {
        let board = self.bot.lobby.leaderboard(self.asker, season, page).await?;
        Ok(view::leaderboard(
            &board,
            self.asker.user,
            private,
            if private { self.voice } else { self.public },
        ))
    }

    /// Says privately what is stored, with the asker's own data and the offer to delete it.
    pub async fn privacy(&self) -> Result<(), Failure> {
        self.reply.think(true).await?;
        let dossier = self.bot.lobby.dossier(self.asker.user).await?;
        let counts = view::Holdings::of(&dossier);
        let file = self.attachable(move || serde_json::to_vec(&dossier.to_json()).ok()).await;
        self.tell_with(file, |file| view::privacy(counts, file, self.voice)).await
    }

    /// Deletes the asker's data, and gives what to tell them. The games that this ends are redrawn first.
    pub async fn erase(&self) -> Result<View, Failure> {
        self.reply.update(&View::private(say!(self.voice, "privacy-deleting"))).await?;
        while let Some(ended) = self.bot.lobby.erase_some(self.asker.user).await? {
            join_all(ended.into_iter().map(|game| self.bot.redraw_now(game))).await;
        }
        Ok(View::private(say!(self.voice, "privacy-deleted")))
    }
}
