//! The votes of the team games that are in play.

use super::db::row::{Row, id, number};
use super::db::{Statement, lookup, query_with, signed};
use super::games::{read_game, select_games};
use super::{Store, StoreError, interactions, jobs};
use crate::model::{DueJob, Game, GameId, InteractionId, UserId, Vote};
use crate::rules::Side;

/// Builds the SQL that selects whole votes, followed by the given clauses.
macro_rules! select_votes {
    ($rest:literal) => {
        concat!("SELECT game, turn, player, choice, interaction FROM votes ", $rest)
    };
}
pub(super) use select_votes;

impl Store<'_> {
    /// Stores a vote with the job that counts it. Returns false if its turn is over, if the person has
    /// cast a later one, or if it has been stored before.
    pub async fn save_vote(self, vote: Vote, count: DueJob) -> Result<bool, StoreError> {
        // Pressing the same column again keeps the vote's place in a tie.
        let sql = "INSERT INTO votes SELECT $1, $2, $3, $4, $5
                   WHERE EXISTS (SELECT 1 FROM games WHERE id = $1 AND ended_at IS NULL
                                 AND length(replace(moves, '-', '')) = $2)
                   ON CONFLICT (game, turn, player) DO UPDATE
                   SET choice = $4, interaction = CASE WHEN votes.choice = $4 THEN votes.interaction ELSE $5 END
                   WHERE votes.interaction < $5";
        let statements =
            vec![interactions::insert(vote.cast_by), bind(sql, vote), jobs::ask_by(count)];
        let is_saved = self.db.commit(statements).await?;
        self.db.observer.iter().filter(|_| is_saved).for_each(|it| it.asked_for(&[count]));
        Ok(is_saved)
    }

    pub async fn votes(self, game: GameId, first_turn: u8) -> Result<Vec<Vote>, StoreError> {
        let sql = select_votes!("WHERE game = $1 AND turn >= $2");
        let query = query_with(sql, [game.0.cast_signed(), first_turn.into()]);
        self.db.fetch_all(query, read_vote).await
    }

    pub async fn last_vote(self, game: GameId, player: UserId) -> Result<Option<Vote>, StoreError> {
        let sql = select_votes!("WHERE player = $1 AND game = $2 ORDER BY turn DESC LIMIT 1");
        self.db
            .fetch_optional(lookup(sql, [signed(player.0), game.0.cast_signed()]), read_vote)
            .await
    }

    /// Whether anyone's latest vote was for this side.
    pub async fn has_voters(self, game: GameId, side: Side) -> Result<bool, StoreError> {
        let sql = "SELECT player FROM votes WHERE game = $1 GROUP BY player HAVING max(turn) % 2 = $2 LIMIT 1";
        let query = query_with(sql, [game.0.cast_signed(), i64::from(side == Side::Yellow)]);
        Ok(self.db.fetch_optional(query, |_| Ok(())).await?.is_some())
    }

    /// The live games in which a person has voted.
    pub async fn games_voted_in(self, player: UserId) -> Result<Vec<Game>, StoreError> {
        let sql = select_games!(
            "WHERE id IN (SELECT game FROM votes WHERE player = $1) AND status = 'playing'"
        );
        self.db.fetch_all(lookup(sql, [signed(player.0)]), read_game).await
    }

    pub async fn delete_votes(self, game: GameId) -> Result<(), StoreError> {
        self.db.write(query_with("DELETE FROM votes WHERE game = $1", [game.0.cast_signed()])).await
    }
}

pub(super) fn insert(vote: Vote) -> Statement {
    bind("INSERT INTO votes VALUES ($1, $2, $3, $4, $5)", vote)
}

pub(super) fn read_vote(row: &Row) -> Result<Vote, StoreError> {
    Ok(Vote {
        game: GameId(number::<i64>(row, 0)?.cast_unsigned()),
        turn: number(row, 1)?,
        player: UserId(id(row, 2)?),
        column: number(row, 3)?,
        cast_by: InteractionId(id(row, 4)?),
    })
}

fn bind(sql: &'static str, Vote { game, turn, player, column, cast_by }: Vote) -> Statement {
    let game = game.0.cast_signed();
    query_with(sql, [game, turn.into(), signed(player.0), column.into(), signed(cast_by.0)])
}
