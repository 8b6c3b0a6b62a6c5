//! Opening the daily puzzle, its results, and its post in a server.

use crate::engine::puzzle::Puzzle;
use crate::model::puzzles::{AttemptKey, DailyPlayer, DailyTally, Day, PuzzleAttempt, streak};
use crate::model::{BotTask, ChannelId, GuildId, GuildSettings, Refusal, Timestamp};
use crate::runtime::{Caller, RequestError, Runtime};
use crate::store::StoreError;
use crate::words::Language;

/// How someone has done so far at one day's puzzle.
pub struct DailyResult {
    pub day: Day,
    pub attempt: PuzzleAttempt,
    pub streak: usize,
    /// When the next day begins in the caller's server, and whether it has.
    pub ends_at: Timestamp,
    pub is_past: bool,
}

/// A day's puzzle that is to be posted in a server.
pub struct DuePost {
    pub channel: ChannelId,
    pub language: Language,
    pub day: Day,
    pub puzzle: &'static Puzzle,
    pub yesterday: DailyTally,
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
        store.add_daily_player(DailyPlayer { guild, day, player }).await?;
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

/// When a server's next puzzle is to be posted, by the stored settings.
pub async fn next_post_at(
    runtime: &Runtime,
    guild: GuildId,
) -> Result<Option<Timestamp>, StoreError> {
    let stored = runtime.background_store().guild_settings(guild).await?;
    Ok(runtime.settings.insert(guild, stored).next_daily(runtime.now()))
}

/// Today's post, unless the server wants none.
pub async fn due_post(runtime: &Runtime, guild: GuildId) -> Result<Option<DuePost>, StoreError> {
    let settings = runtime.settings.get(Some(guild));
    let day = settings.today(runtime.now());
    let (Some(post), Some(puzzle), Some(before)) =
        (settings.daily, Puzzle::daily(day.0.get()), day.before())
    else {
        return Ok(None);
    };
    let yesterday = runtime.background_store().daily_tally(guild, before).await?;
    let language = settings.public_language().unwrap_or(post.language);
    Ok(Some(DuePost { channel: post.channel, language, day, puzzle, yesterday }))
}

/// Has a post that Discord refused tried again now.
pub async fn retry_post(runtime: &Runtime, guild: GuildId) -> Result<(), StoreError> {
    let settings = runtime.settings.get(Some(guild));
    let job = settings.failure(BotTask::Daily).and(settings.daily_job(guild));
    runtime.background_store().ask(job.as_slice()).await
}

pub async fn note_posted(runtime: &Runtime, guild: GuildId, day: Day) -> Result<(), StoreError> {
    let note = |old: &GuildSettings| old.daily.map(|_| old.with_daily_posted(day));
    runtime.settings.update(guild, runtime.background_store(), note).await.map(drop)
}
