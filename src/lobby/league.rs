//! What a server's players have done: stats, past games and the leaderboard.

use tokio::time::Instant;

use super::change::REQUEST_TIMEOUT;
use super::{Caller, Lobby, RequestError};
use crate::engine::Level;
use crate::model::{
    self, Day, Game, GuildId, Ladder, LeaderboardRow, PlayerRating, Rank, Refusal, Tally,
    Timestamp, UserId,
};
use crate::store::StoreError;

/// The games on a page of history: each has a button in a row.
const GAMES_PER_PAGE: u32 = 5;

/// The players on a page of a leaderboard, or of a tournament's standings.
pub const PLAYERS_PER_PAGE: u32 = 10;

/// One person's stats.
pub struct PlayerStats {
    pub player: UserId,
    /// Their rated games and their place, if they have any in this server.
    pub rated: Option<(PlayerRating, Rank)>,
    /// Their rated results against the asker, if that is someone else in a server.
    pub against_caller: Option<(UserId, Tally)>,
    pub best_win: Option<Level>,
    pub puzzles_solved: usize,
    pub daily_streak: usize,
    pub at: Timestamp,
}

/// Which page of a list this is.
#[derive(Clone, Copy)]
pub struct Paging {
    /// Counted from 0.
    pub page: u16,
    pub has_more: bool,
}

/// A page of a leaderboard.
pub struct Leaderboard {
    pub season: u16,
    /// When that season ended, if it has.
    pub ended_at: Option<Timestamp>,
    pub paging: Paging,
    pub players: u32,
    /// Each with its place.
    pub lines: Vec<(u32, LeaderboardRow)>,
    pub own: Option<(u32, LeaderboardRow)>,
}

impl Paging {
    /// Gives a page of a list of players, or its last if there are fewer.
    pub fn of_players(wanted: u16, players: u32) -> Self {
        let last = u16::try_from(players.saturating_sub(1) / PLAYERS_PER_PAGE).unwrap_or(u16::MAX);
        Self { page: wanted.min(last), has_more: wanted < last }
    }

    /// Gives how many players come before this page.
    pub fn players_before(self) -> u32 {
        u32::from(self.page) * PLAYERS_PER_PAGE
    }
}

impl Lobby {
    /// Gives a person's stats in the asker's server or DM.
    pub async fn profile(
        &self,
        caller: Caller,
        player: UserId,
    ) -> Result<PlayerStats, RequestError> {
        let (store, at) = (self.store(), self.time.now());
        let (rated, against_caller) =
            (self.rated(caller.place.guild, player, at), self.head_to_head(caller, player));
        let all = async {
            tokio::try_join!(
                rated,
                against_caller,
                store.best_win(caller.place, player),
                store.puzzles_solved(player),
                store.dailies(player)
            )
        };
        let (rated, against_caller, best_win, puzzles_solved, dailies) =
            self.with_deadline(Instant::now() + REQUEST_TIMEOUT, all).await?;
        let daily_streak = model::streak(&dailies, Day::of(at));
        Ok(PlayerStats {
            player,
            rated,
            against_caller,
            best_win,
            puzzles_solved,
            daily_streak,
            at,
        })
    }

    /// Gives a page of the games that a person has finished in the asker's server or DM.
    pub async fn history(
        &self,
        caller: Caller,
        player: UserId,
        page: u16,
    ) -> Result<(Vec<Game>, Paging), RequestError> {
        let games = self.store().history(
            caller.place,
            player,
            u32::from(page) * GAMES_PER_PAGE,
            GAMES_PER_PAGE + 1,
        );
        let mut games = self.with_deadline(Instant::now() + REQUEST_TIMEOUT, games).await?;
        let has_more = games.len() > GAMES_PER_PAGE as usize;
        games.truncate(GAMES_PER_PAGE as usize);
        Ok((games, Paging { page, has_more }))
    }

    /// Gives a page of a season's leaderboard in the asker's server: by default the present one, and their own page.
    pub async fn leaderboard(
        &self,
        caller: Caller,
        season: Option<u16>,
        page: Option<u16>,
    ) -> Result<Leaderboard, RequestError> {
        let (guild, settings) =
            (caller.installed_guild().ok_or(Refusal::ServersOnly)?, self.house_of(caller));
        let ladder = Ladder { guild, season: season.unwrap_or(settings.season()) };
        let board =
            self.read_leaderboard(ladder, settings.season_end(ladder.season)?, caller.user, page);
        Ok(self.with_deadline(Instant::now() + REQUEST_TIMEOUT, board).await?)
    }

    /// Reads a page of a leaderboard: the established players, and then the provisional ones.
    async fn read_leaderboard(
        &self,
        ladder: Ladder,
        ended_at: Option<Timestamp>,
        user: UserId,
        page: Option<u16>,
    ) -> Result<Leaderboard, StoreError> {
        let now = ended_at.unwrap_or(self.time.now());
        let (player_rating, rank) = self.placing(ladder, user, now).await?;
        let own_page =
            rank.place.and_then(|place| ((place - 1) / PLAYERS_PER_PAGE).try_into().ok());
        let paging = Paging::of_players(page.or(own_page).unwrap_or(0), rank.players);
        let (from, to) = (paging.players_before(), paging.players_before() + PLAYERS_PER_PAGE);
        let firm = from.min(rank.established)..to.min(rank.established);
        let rest = from.saturating_sub(rank.established)
            ..to.min(rank.players).saturating_sub(rank.established);
        let mut lines =
            self.store().leaderboard_rows(ladder, false, (firm, rank.established), now).await?;
        lines.extend(
            self.store()
                .leaderboard_rows(ladder, true, (rest, rank.players - rank.established), now)
                .await?,
        );
        let own = rank
            .place
            .zip(player_rating.map(|player_rating| LeaderboardRow::of(&player_rating, now)));
        Ok(Leaderboard {
            season: ladder.season,
            ended_at,
            paging,
            players: rank.players,
            lines: (from + 1..).zip(lines).collect(),
            own,
        })
    }

    /// Reads a person's career and their place, if this is a server in which they have one.
    async fn rated(
        &self,
        guild: Option<GuildId>,
        user: UserId,
        now: Timestamp,
    ) -> Result<Option<(PlayerRating, Rank)>, StoreError> {
        let Some(guild) = guild else { return Ok(None) };
        self.placing(
            self.settings.ladder(guild, Instant::now() + REQUEST_TIMEOUT).await?,
            user,
            now,
        )
        .await
        .map(|(player_rating, rank)| player_rating.zip(Some(rank)))
    }

    /// Reads a person's rated results against the asker, if that is someone else in a server.
    async fn head_to_head(
        &self,
        caller: Caller,
        user: UserId,
    ) -> Result<Option<(UserId, Tally)>, StoreError> {
        let Some(guild) = caller.place.guild.filter(|_| user != caller.user) else {
            return Ok(None);
        };
        let head_to_head =
            self.store().head_to_head(guild, [user, caller.user], self.time.now()).await?;
        Ok(Some((caller.user, head_to_head.tally)))
    }

    /// Reads a person's career in a server, and where it stands there.
    async fn placing(
        &self,
        ladder: Ladder,
        user: UserId,
        now: Timestamp,
    ) -> Result<(Option<PlayerRating>, Rank), StoreError> {
        let player_rating = self.store().ratings(ladder, [user; 2]).await?.pop();
        let rank = self.store().rank(ladder, player_rating.as_ref(), now).await?;
        Ok((player_rating, rank))
    }
}
