//! The daily puzzle's post in a server: when it is due, and what it has to say.

use crate::engine::Review;
use crate::engine::puzzle::Puzzle;
use crate::model::puzzles::{DailySolver, Day, Week};
use crate::model::{
    BotTask, ChannelId, Game, GuildId, GuildSettings, Job, Names, Timestamp, UserId,
};
use crate::rules::Side;
use crate::runtime::Runtime;
use crate::store::StoreError;
use crate::words::Language;

/// A day's puzzle that is to be posted in a server.
pub struct DuePost {
    pub channel: ChannelId,
    pub language: Language,
    pub day: Day,
    pub puzzle: &'static Puzzle,
    pub streak: u16,
    pub yesterday: Vec<DailySolver>,
    /// On a Monday, if anything was played.
    pub last_week: Option<LastWeek>,
    /// Whether anyone had asked for a reminder before this post.
    has_reminders: bool,
}

pub struct LastWeek {
    pub games: u32,
    pub climber: Option<(UserId, i32)>,
    pub best: Option<Game>,
    pub names: Names,
}

/// When a server's next puzzle is to be posted, by the stored settings.
pub async fn next_at(runtime: &Runtime, guild: GuildId) -> Result<Option<Timestamp>, StoreError> {
    let stored = runtime.background_store().guild_settings(guild).await?;
    Ok(runtime.settings.insert(guild, stored).next_daily(runtime.now()))
}

/// Today's post, unless the server wants none.
pub async fn due(runtime: &Runtime, guild: GuildId) -> Result<Option<DuePost>, StoreError> {
    let (settings, store) = (runtime.settings.get(Some(guild)), runtime.background_store());
    let day = settings.today(runtime.now());
    let (Some(post), Some(puzzle), Some(before)) =
        (settings.daily, Puzzle::daily(day.0.get()), day.before())
    else {
        return Ok(None);
    };
    Ok(Some(DuePost {
        channel: post.channel,
        language: settings.public_language().unwrap_or(post.language),
        day,
        puzzle,
        streak: settings.daily_streak(day),
        yesterday: store.daily_solvers(guild, before).await?,
        last_week: last_week(runtime, guild, day).await?,
        has_reminders: !store.reminded(guild, day).await?.is_empty(),
    }))
}

/// Has a post that Discord refused tried again now.
pub async fn retry(runtime: &Runtime, guild: GuildId) -> Result<(), StoreError> {
    let settings = runtime.settings.get(Some(guild));
    let job = settings.failure(BotTask::Daily).and(settings.daily_job(guild));
    runtime.background_store().ask(job.as_slice()).await
}

/// The reminder is asked for first, so that a crash in between does not lose it.
pub async fn note_posted(
    runtime: &Runtime,
    guild: GuildId,
    due: &DuePost,
) -> Result<(), StoreError> {
    let store = runtime.background_store();
    if due.has_reminders {
        store.ask(&[Job::RemindOfDaily(guild).due(guild, runtime.now())]).await?;
    }
    let note = |old: &GuildSettings| old.daily.map(|_| old.with_daily_posted(due.day));
    runtime.settings.update(guild, store, note).await.map(drop)
}

async fn last_week(
    runtime: &Runtime,
    guild: GuildId,
    day: Day,
) -> Result<Option<LastWeek>, StoreError> {
    let Some(first) = (0..7).try_fold(day, |day, _| day.before()).filter(|_| day.is_monday())
    else {
        return Ok(None);
    };
    let (settings, store) = (runtime.settings.get(Some(guild)), runtime.background_store());
    let hidden: Vec<_> = store.hidden_players(guild).await?.iter().map(|it| it.player).collect();
    let (times, mut week) = (settings.time_on(first, 0)..settings.time_on(day, 0), Week::default());
    store.each_result_in(guild, times, |game| week.add(game, &hidden)).await?;
    let (games, climber) = (week.games, week.climber());
    let best = best_played(runtime, guild, week.longest).await;
    let players = best.iter().flat_map(|game| Side::BOTH.map(|side| game.person(side))).flatten();
    let people = players.chain(climber.map(|(user, _)| user)).collect();
    let names = runtime.background_store().names(guild, people).await?;
    Ok((games > 0).then_some(LastWeek { games, climber, best, names }))
}

/// The game with the most good play: its length, times the accuracy of its less accurate player.
async fn best_played(runtime: &Runtime, guild: GuildId, games: Vec<Game>) -> Option<Game> {
    let search = runtime.workers.search(UserId(guild.0), move |engine, _| {
        games.into_iter().max_by_key(|game| {
            let review = Review::of(&game.position, engine.solver()).ok()?;
            let review = review.after_opening(game.terms.dealt());
            let accuracy = review.accuracy(Side::Red).min(review.accuracy(Side::Yellow))?;
            Some(accuracy * game.position.moves().len())
        })
    });
    search.await.ok().flatten()
}
