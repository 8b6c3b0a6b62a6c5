//! Opening the daily puzzle, its results, and which servers are owed its post.

use std::sync::Arc;

use crate::engine::puzzle::Puzzle;
use crate::model::puzzles::{
    AttemptKey, AttemptResult, DailyPlayer, DailyTally, Day, PuzzleAttempt, streak,
};
use crate::model::{ChannelId, GuildId, GuildSettings, Refusal, UserId};
use crate::runtime::{
    Caller, Database, RequestError, Runtime, SettingsCache, Time, background_deadline,
    request_deadline,
};
use crate::store::{Store, StoreError};
use crate::words::Language;

pub struct Dailies {
    db: Arc<Database>,
    time: Arc<Time>,
    settings: Arc<SettingsCache>,
}

/// How someone has done so far at one day's puzzle.
pub struct DailyResult {
    pub day: Day,
    pub attempt: PuzzleAttempt,
    pub streak: usize,
    /// Whether a later day has begun.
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

impl Dailies {
    pub fn new(runtime: &Runtime) -> Self {
        let Runtime { db, time, settings, .. } = runtime;
        Self { db: db.clone(), time: time.clone(), settings: settings.clone() }
    }

    pub fn today(&self) -> Day {
        Day::of(self.time.now())
    }

    /// Returns a day's puzzle, and stores that the caller has seen it. An earlier day's that they
    /// missed is opened as any other puzzle, so that a gap in a streak cannot be filled later.
    pub async fn open(&self, caller: Caller, day: Day) -> Result<&'static Puzzle, RequestError> {
        let (deadline, now, player) = (request_deadline(), self.time.now(), caller.user);
        let puzzle = Puzzle::daily(day.0.get()).filter(|_| day.start() <= now);
        let puzzle = puzzle.ok_or(Refusal::UnknownButton)?;
        if day.end() <= now && self.result(player, day).await?.is_some() {
            return Ok(puzzle);
        }
        let today = Some(day).filter(|_| now < day.end());
        let new = PuzzleAttempt::new(AttemptKey { player, day: today, puzzle: puzzle.key }, now);
        self.db.with_deadline(deadline, |store| store.open_attempt(&new)).await?;
        if let Some((guild, day)) = caller.installed_guild().zip(today) {
            let add = |store| Store::add_daily_player(store, DailyPlayer { guild, day, player });
            self.db.with_deadline(deadline, add).await?;
        }
        Ok(puzzle)
    }

    /// Returns `None` if the person did not open that day's puzzle on its day.
    pub async fn result(
        &self,
        player: UserId,
        day: Day,
    ) -> Result<Option<DailyResult>, StoreError> {
        let attempts = self.db.with_deadline(request_deadline(), |it| it.dailies(player)).await?;
        let streak = streak(&attempts, day);
        // An upgrade can change the puzzles within a day, which makes a second attempt.
        let of_day = attempts.into_iter().filter(|it| it.key.day == Some(day));
        let attempt = of_day.max_by_key(|it| it.result != AttemptResult::Open);
        let is_past = day.end() <= self.time.now();
        Ok(attempt.map(|attempt| DailyResult { day, attempt, streak, is_past }))
    }

    /// The servers whose hour has come, and where today's puzzle has not been posted.
    pub fn owed(&self) -> Vec<GuildId> {
        self.settings.matching(|settings| self.is_owed(settings))
    }

    /// Returns `None` if the post is no longer owed.
    pub async fn due_post(&self, guild: GuildId) -> Result<Option<DuePost>, StoreError> {
        let (settings, day) = (self.settings.get(Some(guild)), self.today());
        let post = settings.daily.filter(|_| self.is_owed(&settings));
        let (Some(post), Some(puzzle), Some(before)) =
            (post, Puzzle::daily(day.0.get()), day.before())
        else {
            return Ok(None);
        };
        let tally = |store| Store::daily_tally(store, guild, before);
        let yesterday = self.db.with_deadline(background_deadline(), tally).await?;
        let language = settings.language.unwrap_or(post.language);
        Ok(Some(DuePost { channel: post.channel, language, day, puzzle, yesterday }))
    }

    pub async fn note_posted(&self, guild: GuildId, day: Day) -> Result<(), StoreError> {
        let note = |it: &GuildSettings| it.daily.map(|_| it.with_daily_posted(day));
        self.settings.update(guild, background_deadline(), note).await.map(drop)
    }

    fn is_owed(&self, settings: &GuildSettings) -> bool {
        let now = self.time.now();
        settings.next_daily(now).is_some_and(|due| due <= now)
    }
}

impl DailyResult {
    pub fn is_open(&self) -> bool {
        self.attempt.result == AttemptResult::Open
    }
}
