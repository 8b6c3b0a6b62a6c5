//! Stats, history and the leaderboard.

use crate::discord::interaction::context::{Failure, RequestContext};
use crate::discord::view::{self, Unattached, View};
use crate::model::UserId;
use crate::picture;

impl RequestContext<'_> {
    /// Posts a person's stats, with a chart if they have a rating.
    pub async fn stats(&self, player: UserId) -> Result<(), Failure> {
        let profile = self.bot.league.stats(self.caller, player).await?;
        let Some(history) = profile.rated.as_ref().map(|(player_rating, _)| &player_rating.history)
        else {
            return self.send(view::stats(&profile, Err(Unattached::Failed), self.public)).await;
        };
        let history: Vec<(u32, i32)> =
            history.iter().map(|&(game, rating, _)| (game, rating)).collect();
        let (acknowledged, chart) = tokio::join!(
            self.reply.defer(false),
            self.draw(move || picture::rating_chart(&history))
        );
        acknowledged?;
        self.send_with_file(chart, |chart| view::stats(&profile, chart, self.public)).await
    }

    /// Gives a page of a person's past games.
    pub async fn history(&self, player: UserId, page: u16) -> Result<View, Failure> {
        let (games, paging) = self.bot.league.history(self.caller, player, page).await?;
        Ok(view::history(player, &games, paging, self.render))
    }

    /// Gives a page of a season's leaderboard: by default the present one, and the asker's own page.
    pub async fn leaderboard(
        &self,
        season: Option<u16>,
        page: Option<u16>,
        private: bool,
    ) -> Result<View, Failure> {
        let board = self.bot.league.leaderboard(self.caller, season, page).await?;
        Ok(view::leaderboard(
            &board,
            self.caller.user,
            private,
            if private { self.render } else { self.public },
        ))
    }
}
