//! What a server's players have done: stats, past games and the leaderboard.

use std::collections::{BTreeMap, BTreeSet};

use crate::engine::Level;
use crate::model::puzzles::{self, SolverRecord};
use crate::model::tournament::Results;
use crate::model::{
    Game, Ladder, LeaderboardRow, Names, PlayerRating, Profile, Rank, Refusal, Restriction, Tally,
    Timestamp, UserId,
};
use crate::rules::Side;
use crate::runtime::{Caller, RequestError, Runtime};
use crate::store::{Store, StoreError};

/// Each game on a page of history has a button in a row of five.
const GAMES_PER_PAGE: u32 = 5;

/// The most games in a download, which is then under 2 MB.
pub const MAX_DOWNLOADED: u32 = 10_000;

/// For a leaderboard, and for a tournament's standings.
pub const PLAYERS_PER_PAGE: u32 = 10;

pub struct PlayerStats {
    pub player: UserId,
    /// The present season, if this is a server that has added the bot.
    pub season: Option<u16>,
    pub ratings_are_on: bool,
    /// Their rating and rank, if they have played a rated game in this server.
    pub rated: Option<(PlayerRating, Rank)>,
    /// Their rating between servers. Only they can ask for it, since it could show a stranger who they are.
    pub cross_server: Option<PlayerRating>,
    /// Their rated results against the caller, if that is someone else in a server.
    pub against_caller: Option<(UserId, Tally)>,
    /// The tournaments that they have won in this server, oldest first.
    pub titles: Vec<Results>,
    pub best_win: Option<Level>,
    /// Their results as Red, by the column of their first move.
    pub first_moves: BTreeMap<u8, Tally>,
    pub puzzles_solved: usize,
    pub daily_streak: usize,
    pub solver: Option<SolverRecord>,
    pub at: Timestamp,
}

#[derive(Clone, Copy)]
pub struct Paging {
    /// Counted from 0.
    pub page: u16,
    pub has_more: bool,
}

/// One page of a leaderboard. Each row comes with its place.
pub struct Leaderboard {
    pub season: u16,
    pub ended_at: Option<Timestamp>,
    pub paging: Paging,
    pub players: u32,
    pub rows: Vec<(u32, LeaderboardRow)>,
    pub own: Option<(u32, LeaderboardRow)>,
    /// Whether the caller has a rating, but has been taken off the leaderboard.
    pub is_caller_hidden: bool,
    pub ratings_are_on: bool,
    pub names: Names,
}

/// Whom an admin takes off the leaderboard, or puts back.
#[derive(Clone, Copy)]
pub enum Listed {
    Person(UserId),
    /// Whoever has this number, from 1, in the list that they are now on.
    Number(u32),
}

impl Paging {
    /// A page of a list of players, or the last page if there are not that many.
    pub fn of_players(wanted: u16, players: u32) -> Self {
        let last = page_of(players);
        Self { page: wanted.min(last), has_more: wanted < last }
    }

    pub fn players_before(self) -> u32 {
        u32::from(self.page) * PLAYERS_PER_PAGE
    }
}

/// A person's stats in the caller's server or DM.
pub async fn stats(
    runtime: &Runtime,
    caller: Caller,
    player: UserId,
) -> Result<PlayerStats, StoreError> {
    let store = runtime.store();
    let at = runtime.now();
    let settings = runtime.settings.get(caller.place.guild);
    let ladder = Ladder { guild: caller.place.guild, season: settings.season() };
    let (rated, cross_server, against_caller, titles, best_win, puzzles_solved, dailies) = tokio::try_join!(
        rating_in_guild(store, ladder, player, at),
        store.ratings(Ladder::CROSS_SERVER, [player; 2]),
        results_against(store, caller, player),
        titles(store, caller, player),
        store.best_win(caller.place, player),
        store.puzzles_solved(player),
        store.dailies(player)
    )?;
    let daily_streak = puzzles::streak(&dailies, at);
    Ok(PlayerStats {
        player,
        season: caller.installed_guild().map(|_| settings.season()),
        ratings_are_on: settings.ratings,
        rated,
        cross_server: cross_server.into_iter().find(|row| row.player == caller.user),
        against_caller,
        titles,
        best_win,
        first_moves: store.first_moves(caller.place, player).await?,
        puzzles_solved,
        daily_streak,
        solver: store.solver(player).await?,
        at,
    })
}

/// A page of the games that a person has finished in the caller's server or DM.
pub async fn history(
    runtime: &Runtime,
    caller: Caller,
    player: UserId,
    page: u16,
) -> Result<(Vec<Game>, Paging), StoreError> {
    let skipped = u32::from(page) * GAMES_PER_PAGE;
    let mut games =
        runtime.store().history(caller.place, player, skipped, GAMES_PER_PAGE + 1).await?;
    let has_more = games.len() > GAMES_PER_PAGE as usize;
    games.truncate(GAMES_PER_PAGE as usize);
    Ok((games, Paging { page, has_more }))
}

/// The caller's own last games in their server or DM, with their opponents' names.
pub async fn download(
    runtime: &Runtime,
    caller: Caller,
) -> Result<(Vec<Game>, Names), RequestError> {
    let _turn = runtime.workers.turn_to_copy(caller.user).await?;
    let store = runtime.background_store();
    let games = store.history(caller.place, caller.user, 0, MAX_DOWNLOADED).await?;
    let Some(guild) = caller.place.guild else { return Ok((games, Names::new())) };
    let people = games.iter().flat_map(|game| Side::BOTH.map(|side| game.person(side))).flatten();
    let names = store.names(guild, Vec::from_iter(people.collect::<BTreeSet<_>>())).await?;
    Ok((games, names))
}

/// The defaults are the present season, and the page that the caller is on.
pub async fn leaderboard(
    runtime: &Runtime,
    caller: Caller,
    season: Option<u16>,
    page: Option<u16>,
) -> Result<Leaderboard, RequestError> {
    let guild = caller.installed_guild().ok_or(Refusal::ServersOnly)?;
    let settings = runtime.settings.get(Some(guild));
    let season = season.unwrap_or(settings.season());
    let ladder = Ladder { guild: Some(guild), season };
    let ended_at = settings.season_end(season)?;
    let at = ended_at.unwrap_or(runtime.now());
    let store = runtime.store();
    let (rating, rank) = rating_and_rank(store, ladder, caller.user, at).await?;
    let paging = Paging::of_players(page.or(rank.place.map(page_of)).unwrap_or(0), rank.players);
    let rows = rows_from(store, ladder, rank, paging.players_before(), at).await?;
    let people = rows.iter().map(|(_, row)| row.player).chain([caller.user]).collect();
    Ok(Leaderboard {
        season,
        ended_at,
        paging,
        players: rank.players,
        rows,
        is_caller_hidden: rating.is_some() && rank.place.is_none(),
        own: rank.place.zip(rating.map(|rating| LeaderboardRow::of(&rating, at))),
        ratings_are_on: settings.ratings,
        names: store.names(guild, people).await?,
    })
}

/// The people who are off the leaderboard of the caller's server.
pub async fn hidden_players(
    runtime: &Runtime,
    caller: Caller,
) -> Result<Vec<Profile>, RequestError> {
    let guild = caller.installed_guild().ok_or(Refusal::ServersOnly)?;
    Ok(runtime.store().hidden_players(guild).await?)
}

/// Takes someone off the leaderboard, or puts them back. It does not check the caller's permission.
pub async fn set_hidden(
    runtime: &Runtime,
    caller: Caller,
    who: Listed,
    hidden: bool,
) -> Result<UserId, RequestError> {
    let guild = caller.installed_guild().ok_or(Refusal::ServersOnly)?;
    let player = match who {
        Listed::Person(player) => player,
        Listed::Number(place) if hidden => player_in_place(runtime, caller, place).await?,
        Listed::Number(number) => {
            let mut numbered = (1..).zip(hidden_players(runtime, caller).await?);
            numbered.find(|row| row.0 == number).ok_or(Refusal::NoSuchPlayer)?.1.player
        }
    };
    runtime.store().restrict(guild, player, Restriction::OffLeaderboard, hidden).await?;
    Ok(player)
}

async fn player_in_place(
    runtime: &Runtime,
    caller: Caller,
    place: u32,
) -> Result<UserId, RequestError> {
    let rows = leaderboard(runtime, caller, None, Some(page_of(place))).await?.rows;
    Ok(rows.iter().find(|row| row.0 == place).ok_or(Refusal::NoSuchPlayer)?.1.player)
}

/// The page that a place is on. Places count from 1, and pages from 0.
fn page_of(place: u32) -> u16 {
    u16::try_from(place.saturating_sub(1) / PLAYERS_PER_PAGE).unwrap_or(u16::MAX)
}

/// A page of rows with their places. Established players come before provisional ones.
async fn rows_from(
    store: Store<'_>,
    ladder: Ladder,
    Rank { players, established, .. }: Rank,
    from: u32,
    at: Timestamp,
) -> Result<Vec<(u32, LeaderboardRow)>, StoreError> {
    let to = (from + PLAYERS_PER_PAGE).min(players);
    let upper = from.min(established)..to.min(established);
    let lower = from.saturating_sub(established)..to.saturating_sub(established);
    let mut rows = store.leaderboard_rows(ladder, false, (upper, established), at).await?;
    rows.extend(store.leaderboard_rows(ladder, true, (lower, players - established), at).await?);
    Ok((from + 1..).zip(rows).collect())
}

async fn rating_and_rank(
    store: Store<'_>,
    ladder: Ladder,
    player: UserId,
    at: Timestamp,
) -> Result<(Option<PlayerRating>, Rank), StoreError> {
    let rating = store.ratings(ladder, [player; 2]).await?.pop();
    let is_hidden = match ladder.guild {
        Some(guild) => store.profile(guild, player).await?.is_some_and(|it| it.hidden),
        None => false,
    };
    let rank = store.rank(ladder, rating.as_ref().filter(|_| !is_hidden), at).await?;
    Ok((rating, rank))
}

async fn rating_in_guild(
    store: Store<'_>,
    ladder: Ladder,
    player: UserId,
    at: Timestamp,
) -> Result<Option<(PlayerRating, Rank)>, StoreError> {
    if ladder.guild.is_none() {
        return Ok(None);
    }
    let (rating, rank) = rating_and_rank(store, ladder, player, at).await?;
    Ok(rating.map(|rating| (rating, rank)))
}

async fn results_against(
    store: Store<'_>,
    caller: Caller,
    player: UserId,
) -> Result<Option<(UserId, Tally)>, StoreError> {
    let Some(guild) = caller.place.guild.filter(|_| player != caller.user) else { return Ok(None) };
    Ok(Some((caller.user, store.head_to_head(guild, [player, caller.user]).await?)))
}

async fn titles(
    store: Store<'_>,
    caller: Caller,
    player: UserId,
) -> Result<Vec<Results>, StoreError> {
    let Some(guild) = caller.place.guild else { return Ok(Vec::new()) };
    store.titles(guild, player).await
}
