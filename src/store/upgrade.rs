//! Bringing records from before the queue of jobs up to date, for a migration and an import alike.
//!
//! Each kept its own marks of pending work, which become jobs here.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::db::row::{Row, id, number, optional, text};
use super::db::{Connection, Statement, StoreError, query_with};
use super::games::{read_game, select_games};
use super::guild_settings::read_guild_settings;
use super::{jobs, tournaments};
use crate::model::tournament::Stage;
use crate::model::{
    ARCHIVE_AFTER, ChannelId, DueJob, Game, GameId, GuildId, Job, Timestamp, Tournament,
};

/// The migration that makes the table of jobs. The next one drops the old marks.
pub const MIGRATION: usize = 13;

pub const SELECT_THREADS: &str = "SELECT id, guild, parent, idle_since FROM threads ORDER BY id";
pub const SELECT_OWED_BOARDS: &str = "SELECT game, since FROM owed_boards ORDER BY game";

const AT_ONCE: Timestamp = Timestamp(0);

/// A thread in an export.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ThreadLine {
    pub id: ChannelId,
    pub guild: GuildId,
    pub parent: ChannelId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    idle_since: Option<Timestamp>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OwedBoard {
    game: GameId,
    since: Timestamp,
}

pub async fn migrate(db: &mut Connection) -> Result<(), StoreError> {
    let all = |sql: &'static str| Statement::new(sql);
    let mut jobs = db.fetch_all(all(SELECT_THREADS), |row| Ok(read_thread(row)?.job())).await?;
    let breaks = all(select_games!("WHERE break_until IS NOT NULL"));
    jobs.extend(
        db.fetch_all(breaks, |row| Ok(read_game(row).ok().and_then(|it| break_job(&it)))).await?,
    );
    let daily = |row: &Row| Ok(read_guild_settings(row).ok().and_then(|it| it.1.daily_job(it.0)));
    jobs.extend(db.fetch_all(all("SELECT guild, state FROM houses"), daily).await?);
    for board in db.fetch_all(all(SELECT_OWED_BOARDS), read_owed_board).await? {
        jobs.push(board.job(db).await?);
    }
    for job in jobs.into_iter().flatten() {
        db.execute(jobs::ask(job)).await?;
    }
    migrate_tournaments(db).await
}

/// A damaged one is left as it is, so that it keeps no other from opening.
async fn migrate_tournaments(db: &mut Connection) -> Result<(), StoreError> {
    let read = |row: &Row| Ok((text(row, 0)?, optional::<i64>(row, 1)?.is_some()));
    let rows = db.fetch_all(Statement::new("SELECT state, due_at FROM tournaments"), read).await?;
    for (state, is_due) in rows {
        let Ok((tournament, jobs)) = tournament(&state, is_due) else { continue };
        db.execute(tournaments::rewrite(&tournament)).await?;
        for job in jobs {
            db.execute(jobs::ask(job)).await?;
        }
    }
    Ok(())
}

/// Reads a tournament of any release, with the jobs that its marks stand for. `is_due` is the one
/// mark that was in no export.
pub fn tournament(state: &str, is_due: bool) -> serde_json::Result<(Tournament, Vec<DueJob>)> {
    let mut state: Value = serde_json::from_str(state)?;
    let mut take = |parent, field| state.pointer_mut(parent)?.as_object_mut()?.remove(field);
    let Some(announced) = take("", "announced") else {
        return Ok((serde_json::from_value(state)?, Vec::new()));
    };
    let needs_reminder = take("/schedule", "needs_reminder") == Some(Value::Bool(true));
    let is_listed = take("/schedule", "is_listed") == Some(Value::Bool(true));
    let _unneeded = [take("", "claimed_until"), take("/schedule", "needs_card")];
    let tournament = with_system(state)?;
    let (id, schedule) = (tournament.id, tournament.schedule.as_ref());
    let is_news = announced.as_u64() < Some(tournament.announcements() as u64);
    if !(is_due || is_news || is_listed || tournament.is_live()) {
        // This sends nothing unless a game of it has yet to be ended.
        let run = Job::RunTournament(id).due(tournament.guild, AT_ONCE);
        let jobs = Vec::from_iter((tournament.stage == Stage::Cancelled).then_some(run));
        return Ok((tournament, jobs));
    }
    let at_once = [Job::RunTournament(id), Job::PostBoards(id), Job::DrawCard(id)]
        .into_iter()
        .chain(is_news.then_some(Job::Announce(id)))
        .chain(schedule.map(|_| Job::UpdateCalendar(id)))
        .map(|job| (job, AT_ONCE));
    let reminder =
        schedule.filter(|_| needs_reminder).map(|it| (Job::Remind(id), it.reminder_at()));
    let jobs = at_once.chain(reminder).map(|(job, at)| job.due(tournament.guild, at)).collect();
    Ok((tournament, jobs))
}

/// The first release had only a Swiss, in which anyone could score and win a medal. Its entrants
/// keep their points by counting as having turned up, and its medallists as having stayed.
fn with_system(mut state: Value) -> serde_json::Result<Tournament> {
    let format = state.get_mut("format").and_then(Value::as_object_mut);
    let Some(format) = format.filter(|format| !format.contains_key("system")) else {
        return serde_json::from_value(state);
    };
    format.insert("system".to_owned(), json!("swiss"));
    let last_round = state["rounds"].as_array().and_then(|rounds| rounds.last());
    if state["stage"] == "finished" && state["finished_at"].is_null() {
        state["finished_at"] = last_round.map(|it| it["paired_at"].clone()).unwrap_or_default();
    }
    let mut swiss: Tournament = serde_json::from_value(state)?;
    let has_begun = swiss.has_begun();
    swiss.entrants.iter_mut().for_each(|entrant| entrant.has_moved = has_begun);
    if swiss.stage == Stage::Finished && swiss.is_valid() {
        keep_medals(&mut swiss);
    }
    Ok(swiss)
}

fn keep_medals(swiss: &mut Tournament) {
    let mut with_everyone = swiss.clone();
    for entrant in &mut with_everyone.entrants {
        (entrant.withdrawn, entrant.won_nothing) = (false, false);
    }
    for medallist in with_everyone.standings().into_iter().filter(|it| it.has_medal) {
        swiss.entrants[medallist.index] = medallist.entrant;
    }
}

pub fn break_job(game: &Game) -> Option<DueJob> {
    Some(Job::EndBreak(game.key()).due(game.place.guild, game.break_until()?))
}

impl ThreadLine {
    pub fn job(&self) -> Option<DueJob> {
        Some(Job::ArchiveThread(self.id).due(self.guild, self.idle_since? + ARCHIVE_AFTER))
    }
}

impl OwedBoard {
    /// `None` if its game has been deleted.
    pub async fn job(self, db: &mut Connection) -> Result<Option<DueJob>, StoreError> {
        let query = query_with(select_games!("WHERE id = $1"), [self.game.0.cast_signed()]);
        let game = db.fetch_all(query, |row| Ok(read_game(row).ok())).await?.pop().flatten();
        Ok(game.map(|game| Job::DrawBoard(game.key(), self.since).due(game.place.guild, AT_ONCE)))
    }
}

pub fn read_thread(row: &Row) -> Result<ThreadLine, StoreError> {
    Ok(ThreadLine {
        id: ChannelId(id(row, 0)?),
        guild: GuildId(id(row, 1)?),
        parent: ChannelId(id(row, 2)?),
        idle_since: optional(row, 3)?.map(Timestamp),
    })
}

pub fn read_owed_board(row: &Row) -> Result<OwedBoard, StoreError> {
    let [game, since] = [number::<i64>(row, 0)?, number(row, 1)?].map(i64::cast_unsigned);
    Ok(OwedBoard { game: GameId(game), since: Timestamp(since) })
}
