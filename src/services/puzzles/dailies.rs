//! Opening the daily puzzle, its results, and reminders of it.

use crate::engine::puzzle::Puzzle;
use crate::model::puzzles::{
    AttemptKey, AttemptResult, DailyPlayer, Day, PuzzleAttempt, Reminder, streak,
};
use crate::model::{GuildSettings, Refusal, Timestamp};
use crate::runtime::{Caller, RequestError, Runtime};
use crate::store::StoreError;

/// How someone has done so far at one day's puzzle.
pub struct DailyResult {
    pub day: Day,
    pub attempt: PuzzleAttempt,
    pub streak: usize,
    /// When the next day begins in the caller's server, and whether it has.
    pub ends_at: Timestamp,
    pub is_past: bool,
}

/// The day in the caller's server. In a DM, it is that of UTC.
pub fn today(runtime: &Runtime, caller: Caller) -> Day {
    runtime.settings.get(caller.place.guild).today(runtime.now())
}

/// Returns a day's puzzle, and stores that the caller has seen it. An earlier day's counts for
/// nothing, so that a gap in a streak cannot be filled later.
pub async fn open(
    runtime: &Runtime,
    caller: Caller,
    day: Day,
    is_from_post: bool,
) -> Result<&'static Puzzle, RequestError> {
    let (store, now, player) = (runtime.store(), runtime.now(), caller.user);
    let puzzle = Puzzle::daily(day.0.get()).filter(|_| day <= Day::latest(now));
    let puzzle = puzzle.ok_or(Refusal::UnknownButton)?;
    // A post's day is ahead of the server's if the zone has been changed since.
    if day < today(runtime, caller) {
        return Ok(puzzle);
    }
    let key = AttemptKey { player, day: Some(day), puzzle: puzzle.key };
    store.open_attempt(&PuzzleAttempt::new(key, now)).await?;
    if let Some(guild) = caller.installed_guild() {
        let is_named = is_from_post
            && store.attempts_at(key).await?.iter().any(|it| it.key == key && it.is_open());
        store.add_daily_player(DailyPlayer { guild, day, player, is_named }).await?;
    }
    Ok(puzzle)
}

/// Returns `None` if the caller did not open that day's puzzle on its day. A finished one has
/// the streak as it was then.
pub async fn result(
    runtime: &Runtime,
    caller: Caller,
    day: Day,
) -> Result<Option<DailyResult>, StoreError> {
    let all = runtime.store().dailies(caller.user).await?;
    // An upgrade can change the puzzles within a day, which makes a second attempt.
    let of_day = all.iter().filter(|it| it.key.day == Some(day));
    let Some(attempt) = of_day.max_by_key(|it| !it.is_open()).cloned() else { return Ok(None) };
    let now = runtime.now();
    let streak = streak(&all, if attempt.is_open() { now } else { attempt.dealt_at });
    let ends_at = runtime.settings.get(caller.place.guild).time_on(day.next(), 0);
    Ok(Some(DailyResult { day, attempt, streak, ends_at, is_past: ends_at <= now }))
}

/// Adds today to the streak of the caller's server, if they have solved its puzzle.
pub async fn note_solved(
    runtime: &Runtime,
    caller: Caller,
    result: &DailyResult,
) -> Result<(), StoreError> {
    let counts = result.attempt.result == AttemptResult::Solved && !result.is_past;
    let Some(guild) = caller.installed_guild().filter(|_| counts) else { return Ok(()) };
    let note = |old: &GuildSettings| old.with_daily_solved(result.day);
    runtime.settings.update(guild, runtime.store(), note).await.map(drop)
}

pub async fn set_reminder(
    runtime: &Runtime,
    caller: Caller,
    is_on: bool,
) -> Result<(), RequestError> {
    let guild = caller.installed_guild().ok_or(Refusal::ServersOnly)?;
    let reminder = Reminder { guild, player: caller.user, day: today(runtime, caller) };
    Ok(runtime.store().set_reminder(reminder, is_on).await?)
}
