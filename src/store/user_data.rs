//! Collecting everything stored about one person.

use serde::Serialize;
use serde_json::{Value, json};

use super::db::row::Row;
use super::db::{Connection, Statement, query_with, signed};
use super::games::{read_game, select_games};
use super::prefs::read_prefs;
use super::profiles::{read_profile, select_profiles};
use super::puzzles::attempts::{read_attempt, select_attempts};
use super::puzzles::daily_players::read_daily_player;
use super::puzzles::ratings::read_solver;
use super::puzzles::reminders::read_reminder;
use super::ratings::read_rating;
use super::tournaments::champions::read_champion;
use super::tournaments::read_tournament;
use super::votes::{read_vote, select_votes};
use super::{Store, StoreError};
use crate::model::puzzles::{DailyPlayer, PuzzleAttempt, Reminder, SolverRecord};
use crate::model::tournament::Champion;
use crate::model::{
    Game, GuildId, PlayerRating, Prefs, Profile, Tournament, TournamentId, UserId, Vote,
};

/// Selects the games of the player `$1`, and the void ones and teams' whose state is like `$2`.
const GAMES_NAMING: &str = select_games!(
    "WHERE id IN (SELECT id FROM games WHERE red = $1 AND ended_at IS NULL
        UNION ALL SELECT id FROM games WHERE yellow = $1 AND ended_at IS NULL
        UNION ALL SELECT id FROM games WHERE red = $1 AND ended_at IS NOT NULL
        UNION ALL SELECT id FROM games WHERE yellow = $1 AND ended_at IS NOT NULL
        UNION ALL SELECT id FROM games WHERE status = 'void' AND state LIKE $2
        UNION ALL SELECT id FROM games WHERE teams IS NOT NULL AND state LIKE $2)
     ORDER BY id"
);

/// Every record that holds one person's id, but for their games, which may be too many to hold.
/// As JSON it is part of the copy that they can download.
#[derive(Serialize)]
pub struct UserData {
    pub user: UserId,
    #[serde(skip)]
    pub games: usize,
    pub ratings: Vec<PlayerRating>,
    pub tournaments: Vec<Participation>,
    pub puzzles: Vec<PuzzleAttempt>,
    puzzle_rating: Option<SolverRecord>,
    dailies_opened_in: Vec<DailyPlayer>,
    daily_reminders: Vec<Reminder>,
    pub votes: Vec<Vote>,
    preferences: Option<Prefs>,
    profiles: Vec<Profile>,
    /// These go only once Discord has taken them, and so are no reason to delete again.
    pub champion_roles: Vec<Champion>,
    /// How many strangers they have blocked. Who those are is not theirs to know.
    blocked_players: usize,
    /// Kept under a hash since they last deleted their data, and so no reason to delete again.
    restricted_in: Vec<GuildId>,
    /// The host's to lift, and so no reason to delete again either.
    blocked_by_host: bool,
}

/// A person's own part in a tournament.
#[derive(Serialize)]
pub struct Participation {
    pub id: TournamentId,
    #[serde(flatten)]
    details: Value,
}

impl UserData {
    pub fn is_empty(&self) -> bool {
        self.games == 0
            && self.tournaments.is_empty()
            && self.ratings.is_empty()
            && self.puzzles.is_empty()
            && self.puzzle_rating.is_none()
            && self.dailies_opened_in.is_empty()
            && self.daily_reminders.is_empty()
            && self.votes.is_empty()
            && self.preferences.is_none()
            && self.profiles.is_empty()
            && self.blocked_players == 0
    }
}

impl Participation {
    fn of(user: UserId, tournament: &Tournament) -> Self {
        let own = tournament.standings().into_iter().find(|it| it.entrant.player == Some(user));
        let details = json!({
            "guild": tournament.guild, "channel": tournament.channel, "name": tournament.format.name,
            "stage": tournament.stage, "hosted": tournament.host == Some(user), "place": own.map(|it| it.place),
            "score": own.map(|it| f64::from(it.score) / 2.0), "withdrawn": own.map(|it| it.entrant.withdrawn),
            "removed": tournament.has_removed(user), "joins_every_time": own.map(|it| it.entrant.regular.is_some()),
            "format": tournament.format.system.name(), "medal": own.map(|it| it.has_medal),
        });
        Self { id: tournament.id, details }
    }
}

impl Store<'_> {
    /// Streams a person's games to `visit`, and returns the rest. This can be slow.
    pub async fn user_data(
        self,
        user: UserId,
        visit: impl FnMut(Game) + Send,
    ) -> Result<UserData, StoreError> {
        let data = self.db.read_slowly(async move |db| read(db, user, visit).await).await?;
        let blocked_by_host = self.blocklist().await?.contains(&user.0);
        Ok(UserData { restricted_in: self.excluding_guilds(user).await?, blocked_by_host, ..data })
    }
}

async fn read(
    db: &mut Connection,
    user: UserId,
    visit: impl FnMut(Game) + Send,
) -> Result<UserData, StoreError> {
    let own = |sql| query_with(sql, [signed(user.0)]);
    let ratings = own("SELECT state FROM ratings WHERE player = $1");
    let solver = own("SELECT state FROM solvers WHERE player = $1");
    let dailies = own("SELECT * FROM daily_players WHERE player = $1");
    let reminders = own("SELECT * FROM reminders WHERE player = $1");
    let prefs = own("SELECT player, state FROM prefs WHERE player = $1");
    let roles = own("SELECT guild, player, role FROM champions WHERE player = $1");
    let blocks = own(
        "SELECT 1 FROM blocks WHERE player = $1 UNION ALL SELECT 1 FROM exclusions WHERE blocker = $1",
    );
    Ok(UserData {
        user,
        games: each_game(db, user, visit).await?,
        tournaments: tournaments(db, user).await?,
        ratings: db.fetch_all(ratings, read_rating).await?,
        puzzles: db.fetch_all(own(select_attempts!("WHERE player = $1")), read_attempt).await?,
        puzzle_rating: db.fetch_all(solver, read_solver).await?.pop(),
        dailies_opened_in: db.fetch_all(dailies, read_daily_player).await?,
        daily_reminders: db.fetch_all(reminders, read_reminder).await?,
        votes: db.fetch_all(own(select_votes!("WHERE player = $1")), read_vote).await?,
        preferences: db.fetch_all(prefs, read_prefs).await?.pop().map(|(_, prefs)| prefs),
        profiles: db.fetch_all(own(select_profiles!("WHERE player = $1")), read_profile).await?,
        champion_roles: db.fetch_all(roles, read_champion).await?,
        blocked_players: db.fetch_all(blocks, |_| Ok(())).await?.len(),
        restricted_in: Vec::new(),
        blocked_by_host: false,
    })
}

/// Returns how many there were.
async fn each_game(
    db: &mut Connection,
    user: UserId,
    mut visit: impl FnMut(Game) + Send,
) -> Result<usize, StoreError> {
    let query = query_with(GAMES_NAMING, [signed(user.0)]).text(naming(user));
    let mut count = 0;
    let keep = |row: &Row| {
        let game = read_game(row)?;
        if game.participant(user).is_named() {
            count += 1;
            visit(game);
        }
        Ok::<_, StoreError>(())
    };
    db.run(query, keep).await.map(|_| count)
}

async fn tournaments(db: &mut Connection, user: UserId) -> Result<Vec<Participation>, StoreError> {
    let query =
        Statement::new("SELECT state FROM tournaments WHERE state LIKE $1").text(naming(user));
    let read = |row: &Row| {
        let tournament = read_tournament(row)?;
        Ok(tournament.contains_user(user).then(|| Participation::of(user, &tournament)))
    };
    Ok(db.fetch_all(query, read).await?.into_iter().flatten().collect())
}

/// A `LIKE` pattern for JSON that names a person. It also matches other kinds of id with the same digits.
fn naming(user: UserId) -> String {
    format!("%\"{}\"%", user.0)
}
