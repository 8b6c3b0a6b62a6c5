//! Collecting everything stored about one person.

use serde_json::{Value, json};

use super::db::signed;
use super::games::{StoredGame, read_game, select_games};
use super::prefs::read_prefs;
use super::profiles::{read_profile, select_profiles};
use super::puzzles::attempts::{read_attempt, select_attempts};
use super::puzzles::daily_players::read_daily_player;
use super::puzzles::ratings::read_solver;
use super::ratings::read_rating;
use super::tournaments::champions::read_champion;
use super::tournaments::read_tournament;
use super::{Store, StoreError};
use crate::model::puzzles::{DailyPlayer, PuzzleAttempt, SolverRecord};
use crate::model::tournament::Champion;
use crate::model::{Game, PlayerRating, Prefs, Profile, Tournament, UserId};

/// Selects the games of the player `$1`, and the void ones whose state is like `$2`.
const GAMES_NAMING: &str = select_games!(
    "WHERE id IN (SELECT id FROM games WHERE red = $1 AND ended_at IS NULL
        UNION ALL SELECT id FROM games WHERE yellow = $1 AND ended_at IS NULL
        UNION ALL SELECT id FROM games WHERE red = $1 AND ended_at IS NOT NULL
        UNION ALL SELECT id FROM games WHERE yellow = $1 AND ended_at IS NOT NULL
        UNION ALL SELECT id FROM games WHERE status = 'void' AND state LIKE $2)
     ORDER BY id"
);

/// Every record that holds one person's id.
pub struct UserData {
    pub user: UserId,
    pub games: Vec<Game>,
    pub tournaments: Vec<Tournament>,
    pub ratings: Vec<PlayerRating>,
    pub attempts: Vec<PuzzleAttempt>,
    pub solver: Option<SolverRecord>,
    pub dailies: Vec<DailyPlayer>,
    pub prefs: Option<Prefs>,
    pub profiles: Vec<Profile>,
    pub roles: Vec<Champion>,
    /// How many strangers they have blocked. Who those are is not theirs to know.
    pub blocks: usize,
}

impl UserData {
    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
            && self.tournaments.is_empty()
            && self.ratings.is_empty()
            && self.attempts.is_empty()
            && self.solver.is_none()
            && self.dailies.is_empty()
            && self.prefs.is_none()
            && self.profiles.is_empty()
            && self.roles.is_empty()
            && self.blocks == 0
    }

    /// The JSON that the person can download. For a tournament, it has only their own part.
    pub fn to_json(&self) -> Value {
        let own_part = |tournament: &Tournament| {
            let own =
                tournament.standings().into_iter().find(|it| it.entrant.player == Some(self.user));
            json!({
                "id": tournament.id, "guild": tournament.guild, "channel": tournament.channel, "name": tournament.format.name,
                "stage": tournament.stage, "hosted": tournament.host == Some(self.user), "place": own.map(|it| it.place),
                "score": own.map(|it| f64::from(it.score) / 2.0), "withdrawn": own.map(|it| it.entrant.withdrawn),
                "format": tournament.format.system.name(), "medal": own.map(|it| it.has_medal),
            })
        };
        json!({
            "user": self.user,
            "games": self.games.iter().map(|game| StoredGame::from(&game.copy_for(self.user))).collect::<Vec<_>>(),
            "ratings": self.ratings,
            "tournaments": self.tournaments.iter().map(own_part).collect::<Value>(),
            "puzzles": self.attempts,
            "puzzle_rating": self.solver,
            "dailies_opened_in": self.dailies,
            "preferences": self.prefs,
            "profiles": self.profiles,
            "champion_roles": self.roles,
            "blocked_players": self.blocks,
        })
    }
}

impl Store {
    /// This can be slow.
    pub async fn user_data(&self, user: UserId) -> Result<UserData, StoreError> {
        let id = signed(user.0);
        let quoted = format!("%\"{}\"%", user.0);
        let games = sqlx::query(GAMES_NAMING);
        let tournaments =
            sqlx::query("SELECT state FROM tournaments WHERE state LIKE $1").bind(quoted.clone());
        let ratings = sqlx::query("SELECT state FROM ratings WHERE player = $1").bind(id);
        let attempts = select_attempts!("WHERE player = $1").bind(id);
        let solver = sqlx::query("SELECT state FROM solvers WHERE player = $1").bind(id);
        let dailies = sqlx::query("SELECT * FROM daily_players WHERE player = $1").bind(id);
        let prefs = sqlx::query("SELECT player, state FROM prefs WHERE player = $1").bind(id);
        let profiles = sqlx::query(select_profiles!("WHERE player = $1")).bind(id);
        let roles =
            sqlx::query("SELECT guild, player, role FROM champions WHERE player = $1").bind(id);
        let blocks = sqlx::query("SELECT 1 FROM blocks WHERE player = $1").bind(id);
        let mut reader = self.db.reader().await?;
        let mut user_data = UserData {
            user,
            games: reader.fetch_all(games.bind(id).bind(quoted), read_game).await?,
            tournaments: reader.fetch_all(tournaments, read_tournament).await?,
            ratings: reader.fetch_all(ratings, read_rating).await?,
            attempts: reader.fetch_all(attempts, read_attempt).await?,
            solver: reader.fetch_all(solver, read_solver).await?.pop(),
            dailies: reader.fetch_all(dailies, read_daily_player).await?,
            prefs: reader.fetch_all(prefs, read_prefs).await?.pop().map(|(_, prefs)| prefs),
            profiles: reader.fetch_all(profiles, read_profile).await?,
            roles: reader.fetch_all(roles, read_champion).await?,
            blocks: reader.fetch_all(blocks, |_| Ok(())).await?.len(),
        };
        // `LIKE` also matches other kinds of id with the same digits.
        user_data.games.retain(|game| game.contains_user(user));
        user_data.tournaments.retain(|tournament| tournament.contains_user(user));
        reader.finish().await?;
        Ok(user_data)
    }
}
