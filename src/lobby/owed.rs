//! Which boards are owed, and since when.
//!
//! Nearly every board is drawn at once, and storing those would double a move's writes. So a board
//! becomes a job only once it is late, and after a crash all those of the last seconds are owed too.

use std::ops::Range;
use std::time::Duration;

use dashmap::DashMap;
use tokio::time::Instant;

use crate::model::{DueJob, GameKey, GuildId, Job, Timestamp};
use crate::runtime::Runtime;
use crate::runtime::metrics::METRICS;
use crate::store::StoreError;

/// Whoever makes a change draws it. After this long, the board becomes a job too.
const JOB_AFTER: Duration = Duration::from_secs(2);

/// A board that is drawn within this time gives nothing back, which would cost a move a second write.
pub(super) const USUAL_DRAW_TIME: Duration = Duration::from_secs(1);

/// A job is asked for again this often, since another process may have finished it with an older board.
const ASK_AGAIN_AFTER: Duration = Duration::from_mins(1);

/// How long a clock stands for a board that fails while Discord works. The board stays owed.
const MAX_PAUSE: Duration = Duration::from_mins(15);

/// So many fit in one transaction, even on a distant database.
const JOBS_AT_ONCE: usize = 100;

#[derive(Default)]
pub struct OwedBoards(DashMap<GameKey, Owed>);

#[derive(Clone)]
struct Owed {
    guild: Option<GuildId>,
    /// Drawing this version of the game, or a later one, is enough.
    version: u32,
    /// When the game's clock stands.
    pause: Range<Timestamp>,
    /// By the machine's clock, which never jumps.
    late_from: Instant,
    job_at: Instant,
}

impl OwedBoards {
    /// A board that is owed already keeps its earlier start.
    pub fn add(
        &self,
        key: GameKey,
        guild: Option<GuildId>,
        version: u32,
        since: Timestamp,
        now: Timestamp,
    ) {
        let job_at = Instant::now() + JOB_AFTER;
        let late_from = Instant::now() + USUAL_DRAW_TIME.saturating_sub(now.since(since));
        let new = Owed { guild, version, pause: since..now + MAX_PAUSE, late_from, job_at };
        let mut owed = self.0.entry(key).or_insert_with(|| {
            METRICS.owed_boards.inc();
            new
        });
        owed.version = owed.version.max(version);
    }

    /// Whether drawing this version ends a pause that is long enough to give back.
    pub fn ends_long_pause(&self, key: GameKey, version: u32) -> bool {
        self.0.get(&key).is_some_and(|it| it.version <= version && it.late_from <= Instant::now())
    }

    pub fn remove(&self, key: GameKey, version: u32) {
        self.remove_if(key, |owed| owed.version <= version);
    }

    pub fn pause(&self, key: GameKey) -> Option<Range<Timestamp>> {
        self.0.get(&key).map(|owed| owed.pause.clone())
    }

    pub fn is_paused(&self, key: GameKey, now: Timestamp) -> bool {
        self.pause(key).is_some_and(|pause| now < pause.end)
    }

    /// Keeps an outage of Discord's from counting towards the longest pause.
    pub fn extend_pauses(&self, now: Timestamp) {
        self.0.iter_mut().for_each(|mut owed| owed.pause.end = now + MAX_PAUSE);
    }

    /// Asks for a job for each board that is late. One that another process will draw is then forgotten.
    pub async fn ask_for_late(&self, runtime: &Runtime) -> Result<(), StoreError> {
        let late = self.0.iter().filter(|owed| owed.job_at <= Instant::now());
        let job =
            |key, owed: &Owed| Job::DrawBoard(key, owed.pause.start).due(owed.guild, runtime.now());
        let (keys, jobs): (Vec<GameKey>, Vec<DueJob>) =
            late.map(|owed| (*owed.key(), job(*owed.key(), &owed))).take(JOBS_AT_ONCE).unzip();
        runtime.background_store().ask(&jobs).await?;
        for key in keys {
            self.0.entry(key).and_modify(|owed| owed.job_at = Instant::now() + ASK_AGAIN_AFTER);
            self.remove_if(key, |owed| !runtime.shards.carries(owed.guild));
        }
        Ok(())
    }

    fn remove_if(&self, key: GameKey, is_done: impl FnOnce(&Owed) -> bool) {
        if self.0.remove_if(&key, |_, owed| is_done(owed)).is_some() {
            METRICS.owed_boards.dec();
        }
    }
}
