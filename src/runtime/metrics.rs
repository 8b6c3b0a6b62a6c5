//! The figures that `/metrics` serves. Their names outlive releases.

use std::sync::{LazyLock, OnceLock};
use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

pub static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::default);

pub type ByOutcome = Family<[(&'static str, &'static str); 1], Counter>;

/// Every figure. [`Metrics::text`] says what each one is.
#[derive(Default)]
pub struct Metrics {
    pub interactions: ByOutcome,
    pub discord_requests: ByOutcome,
    jobs: Family<[(&'static str, &'static str); 2], Counter>,
    pub running_jobs: Gauge,
    pub answer_seconds: Seconds,
    pub commits: Counter,
    pub conflicts: Counter,
    pub database_faults: Counter,
    pub live_games: Gauge,
    pub servers: Gauge,
    pub daily_games: Gauge,
    pub daily_players: Gauge,
    pub database_up: Gauge,
    pub rest_up: Gauge,
    pub blocked_routes: Gauge,
    pub owed_boards: Gauge,
    pub shards_up: Gauge,
    pub shards: Gauge,
    /// Only a bot that makes backups has it.
    backup_age: OnceLock<Gauge>,
}

/// A histogram whose buckets go up to the 3 s that Discord waits.
pub struct Seconds(pub Histogram);

impl Default for Seconds {
    fn default() -> Self {
        Self(Histogram::new([0.005, 0.025, 0.1, 0.25, 0.5, 1.0, 2.0, 3.0]))
    }
}

impl Metrics {
    pub fn count_job(&self, kind: &'static str, outcome: &'static str) {
        self.jobs.get_or_create(&[("kind", kind), ("outcome", outcome)]).inc();
    }

    pub fn set_backup_age(&self, age: Duration) {
        self.backup_age.get_or_init(Gauge::default).set(age.as_secs().cast_signed());
    }

    /// Every figure, in Prometheus's text format.
    pub fn text(&self) -> String {
        let mut all = Registry::with_prefix("c4");
        all.register("interactions", "Commands and clicks", self.interactions.clone());
        all.register("discord_requests", "Requests to Discord", self.discord_requests.clone());
        all.register(
            "answer_seconds",
            "From event to first response",
            self.answer_seconds.0.clone(),
        );
        all.register("jobs", "Work done in the background", self.jobs.clone());
        all.register("running_jobs", "Jobs that are under way", self.running_jobs.clone());
        all.register("commits", "Changes to games", self.commits.clone());
        all.register("conflicts", "Changes that lost a race", self.conflicts.clone());
        all.register("database_faults", "Failed reads and writes", self.database_faults.clone());
        all.register("live_games", "Challenges and games in play", self.live_games.clone());
        all.register("servers", "Servers that have the bot", self.servers.clone());
        all.register("daily_games", "Games finished in 24 hours", self.daily_games.clone());
        all.register("daily_players", "People who played in those", self.daily_players.clone());
        all.register("database_up", "Whether the database takes writes", self.database_up.clone());
        all.register("rest_up", "Whether Discord's API answers", self.rest_up.clone());
        all.register("blocked_routes", "Routes that are held back", self.blocked_routes.clone());
        all.register("owed_boards", "Boards that are behind their games", self.owed_boards.clone());
        all.register("shards_up", "Shards that are connected", self.shards_up.clone());
        all.register("shards", "Shards that this process serves", self.shards.clone());
        if let Some(age) = self.backup_age.get() {
            all.register("backup_age_seconds", "Since the newest backup", age.clone());
        }
        let mut text = String::new();
        // Writing to a string cannot fail.
        let _ = prometheus_client::encoding::text::encode(&mut text, &all);
        text
    }
}

pub fn count(counters: &ByOutcome, outcome: &'static str) {
    counters.get_or_create(&[("outcome", outcome)]).inc();
}
