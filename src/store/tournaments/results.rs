//! Finished tournaments in short. Every list is in the order of their dates.

use crate::model::tournament::Results;
use crate::model::{ChannelId, Game, GuildId, TournamentId, UserId};
use crate::store::db::row::{Row, text};
use crate::store::db::{Statement, lookup, query_with, signed};
use crate::store::games::{read_game, select_games};
use crate::store::{Store, StoreError};

/// Builds the SQL that selects results, with the given condition.
macro_rules! select_results {
    ($condition:literal) => {
        concat!("SELECT results FROM tournaments WHERE stage = 'finished' AND ", $condition)
    };
}

impl Store<'_> {
    pub async fn results_in(self, channel: ChannelId) -> Result<Vec<Results>, StoreError> {
        self.results(query_with(select_results!("channel = $1"), [signed(channel.0)])).await
    }

    pub async fn has_results_in(self, channel: ChannelId) -> Result<bool, StoreError> {
        let sql = "SELECT 1 FROM tournaments WHERE channel = $1 AND stage = 'finished' LIMIT 1";
        Ok(self.db.fetch_optional(lookup(sql, [signed(channel.0)]), |_| Ok(())).await?.is_some())
    }

    /// The tournaments in a server that a person has won.
    pub async fn titles(self, guild: GuildId, player: UserId) -> Result<Vec<Results>, StoreError> {
        let sql = select_results!("guild = $1 AND results LIKE $2");
        let query = query_with(sql, [signed(guild.0)]).text(format!("%\"{}\"%", player.0));
        let mut found = self.results(query).await?;
        found.retain(|results| results.winners.contains(&player));
        Ok(found)
    }

    /// The winners of the latest official tournament in a server that had any.
    pub async fn latest_winners(self, guild: GuildId) -> Result<Vec<UserId>, StoreError> {
        let all =
            self.results(query_with(select_results!("guild = $1"), [signed(guild.0)])).await?;
        let latest = all.into_iter().rfind(|it| !it.is_unofficial && !it.winners.is_empty());
        Ok(latest.map(|it| it.winners).unwrap_or_default())
    }

    /// The last few games that a person won in a tournament, newest first.
    pub async fn wins_in(self, id: TournamentId, player: UserId) -> Result<Vec<Game>, StoreError> {
        let sql = select_games!(
            "WHERE tournament = $1 AND (status = 'red' AND red = $2 OR status = 'yellow' AND yellow = $2)
             ORDER BY ended_at DESC LIMIT 10"
        );
        self.db.fetch_all(query_with(sql, [id.0.cast_signed(), signed(player.0)]), read_game).await
    }

    async fn results(self, query: Statement) -> Result<Vec<Results>, StoreError> {
        let mut all = self.db.fetch_all(query, read_results).await?;
        all.sort_by_key(|results| (results.date, results.id.0));
        Ok(all)
    }
}

fn read_results(row: &Row) -> Result<Results, StoreError> {
    let results = serde_json::from_str(&text(row, "results")?).ok();
    results.ok_or_else(|| StoreError::Damaged("a tournament's results are not valid".to_owned()))
}
