//! When the bot could take a move. Clocks are charged for that time and no other.
//!
//! Time counts as up only between two messages from a shard's gateway, on one connection, with no
//! outage of the database or of Discord's API between them. Everything else is downtime, so a crash
//! needs no special case.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use parking_lot::{Mutex, MutexGuard};

use super::connection::ShardConnection;
use super::deadlines::Deadlines;
use super::time::Time;
use crate::model::{GuildId, Shards, Timestamp, shard_of};
use crate::store::UptimeSpan;

/// A process whose tick is this late was frozen, and so down.
const FROZEN_AFTER: Duration = Duration::from_secs(4);

pub struct Uptime {
    shards: Shards,
    process: u32,
    time: Arc<Time>,
    deadlines: Arc<Deadlines>,
    state: Mutex<State>,
}

struct State {
    connections: Vec<ShardConnection>,
    /// Spans that have ended, and other processes' spans, by their start, process and shard.
    past: BTreeMap<(Timestamp, u32, u32), UptimeSpan>,
    database_up: bool,
    rest_up: bool,
    blocked: Vec<&'static str>,
    /// By both clocks, since `Instant` stands still while the machine sleeps.
    last_tick: (Instant, SystemTime),
}

#[derive(Default)]
pub struct Health {
    pub database: bool,
    pub rest: bool,
    /// The routes of Discord's API that are held back.
    pub blocked: Vec<&'static str>,
    pub shards_up: usize,
    pub shards: usize,
}

impl Uptime {
    pub(super) fn new(shards: Shards, time: Arc<Time>, deadlines: Arc<Deadlines>) -> Self {
        let state = Mutex::new(State {
            connections: shards.ids().map(|_| ShardConnection::default()).collect(),
            past: BTreeMap::new(),
            database_up: true,
            rest_up: true,
            blocked: Vec::new(),
            last_tick: (Instant::now(), SystemTime::now()),
        });
        Self { shards, process: fastrand::u32(..), time, deadlines, state }
    }

    /// Records that a shard has begun or resumed a session.
    pub fn connected(&self, shard: u32) {
        let heard = Some((self.time.now(), Instant::now()));
        self.state.lock().connections[self.shards.index(shard)].heard = heard;
        self.heard(shard);
    }

    /// Records that a shard's gateway has just sent something. That counts only within a session,
    /// since Discord acknowledges heartbeats without one too.
    pub fn heard(&self, shard: u32) {
        let now = self.time.now();
        let index = self.shards.index(shard);
        let mut state = self.checked_state();
        if !state.connections[index].is_up() {
            state.end_span(index);
        }
        let connection = &mut state.connections[index];
        let Some(heard) = &mut connection.heard else { return };
        *heard = (now, Instant::now());
        connection.probed = None;
        state.begin_span(index, self.new_span(shard, now));
    }

    /// Records whether Discord's API works. While it does not, clocks stand.
    pub fn set_rest_up(&self, is_up: bool) {
        let mut state = self.state.lock();
        state.rest_up = is_up;
        state.end_all_spans();
    }

    pub fn set_blocked(&self, routes: Vec<&'static str>) {
        self.state.lock().blocked = routes;
    }

    /// Records that a shard lost its connection, at some time since it was last heard.
    pub fn disconnected(&self, shard: u32) {
        let mut state = self.state.lock();
        state.end_span(self.shards.index(shard));
        state.connections[self.shards.index(shard)] = ShardConnection::default();
    }

    pub fn is_up(&self, shard: u32) -> bool {
        self.state.lock().connections[self.shards.index(shard)].is_up()
    }

    pub fn health(&self) -> Health {
        let state = self.state.lock();
        let shards_up = state.connections.iter().filter(|it| it.is_up()).count();
        let (shards, blocked) = (state.connections.len(), state.blocked.clone());
        Health { database: state.database_up, rest: state.rest_up, blocked, shards_up, shards }
    }

    /// Returns true if it is time to probe a shard, and then counts the probe as sent.
    pub fn begin_probe(&self, shard: u32) -> bool {
        let deadline = self.deadlines.earliest_urgent(shard);
        let connection = &mut self.state.lock().connections[self.shards.index(shard)];
        let is_due = connection.should_probe(deadline, self.time.now());
        if is_due {
            connection.probed = Some(Instant::now());
        }
        is_due
    }

    /// Ticks for as long as the process runs, so that a freeze shows as a late tick.
    pub fn mark_alive(&self) {
        self.checked_state().tick();
    }

    /// Adds other processes' spans on these shards, and returns when the latest of them ends.
    /// Spans that ended before `cutoff` are forgotten.
    pub fn merge(&self, mut spans: Vec<UptimeSpan>, cutoff: Timestamp) -> Option<Timestamp> {
        spans.retain(|it| it.process != self.process && self.shards.overlap(it.shard, it.shards));
        let mut state = self.state.lock();
        state.past.retain(|_, span| span.until >= cutoff);
        for &span in &spans {
            state.add_past(span);
        }
        spans.iter().map(|span| span.until).max()
    }

    /// The stored end of a shard's present span, unless the shard or the database is down.
    pub fn confirmed_until(&self, shard: u32) -> Option<Timestamp> {
        let state = self.checked_state();
        let span = state.connections[self.shards.index(shard)].span?;
        state.database_up.then_some(span.until)
    }

    /// How long a server's players could not move, between two moments.
    pub fn downtime(&self, guild: Option<GuildId>, from: Timestamp, now: Timestamp) -> Duration {
        if from >= now {
            return Duration::ZERO;
        }
        let state = self.checked_state();
        let connection = &state.connections[self.shards.index_of(guild)];
        let present =
            connection.span.map(|it| (it.from, if connection.is_up() { now } else { it.until }));
        if present.is_some_and(|(began, until)| began <= from && now <= until) {
            return Duration::ZERO;
        }
        let served_game = |span: &&UptimeSpan| {
            if span.process == self.process {
                self.shards.index(span.shard) == self.shards.index_of(guild)
            } else {
                shard_of(guild, span.shards) == span.shard
            }
        };
        let past = state.past.values().filter(served_game).map(|span| (span.from, span.until));
        uncovered(from, now, past.chain(present).collect())
    }

    /// Ends every span, since no move can be committed.
    pub(super) fn database_failed(&self) {
        let mut state = self.state.lock();
        state.database_up = false;
        state.end_all_spans();
    }

    /// The spans that are due to be stored, or with `force` all the present ones.
    pub(super) fn spans_to_save(&self, force: bool) -> Vec<UptimeSpan> {
        self.shards.ids().filter_map(|shard| self.span_to_save(shard, force)).collect()
    }

    /// Records that the database has stored these spans, and so works.
    pub(super) fn saved(&self, spans: &[UptimeSpan]) {
        let mut state = self.state.lock();
        state.database_up = true;
        for &span in spans {
            match &mut state.connections[self.shards.index(span.shard)].span {
                Some(present) if present.from == span.from => *present = span,
                _ => state.add_past(span),
            }
        }
    }

    /// This also ends the span of a shard that is down, and begins one for a shard that is up.
    fn span_to_save(&self, shard: u32, force: bool) -> Option<UptimeSpan> {
        let deadline = self.deadlines.earliest_urgent(shard);
        let index = self.shards.index(shard);
        let mut state = self.checked_state();
        if !state.connections[index].is_up() {
            state.end_span(index);
            return None;
        }
        state.begin_span(index, self.new_span(shard, self.time.now()));
        state.connections[index].span_to_save(deadline, force)
    }

    /// Locks the state, and first ends every span if the process has been frozen.
    fn checked_state(&self) -> MutexGuard<'_, State> {
        let mut state = self.state.lock();
        let (instant, system_time) = state.last_tick;
        if instant.elapsed().max(system_time.elapsed().unwrap_or_default()) > FROZEN_AFTER {
            state.end_all_spans();
            state.tick();
        }
        state
    }

    fn new_span(&self, shard: u32, now: Timestamp) -> UptimeSpan {
        let shards = self.shards.total();
        UptimeSpan { process: self.process, shard, shards, from: now, until: now }
    }
}

impl State {
    fn tick(&mut self) {
        self.last_tick = (Instant::now(), SystemTime::now());
    }

    /// Does nothing if the shard has a span already, or Discord's API is down.
    fn begin_span(&mut self, index: usize, span: UptimeSpan) {
        if self.rest_up {
            self.connections[index].span.get_or_insert(span);
        }
    }

    /// Ends a shard's span where it was last stored.
    fn end_span(&mut self, index: usize) {
        if let Some(span) = self.connections[index].span.take() {
            self.add_past(span);
        }
    }

    fn end_all_spans(&mut self) {
        (0..self.connections.len()).for_each(|index| self.end_span(index));
    }

    fn add_past(&mut self, span: UptimeSpan) {
        if span.from < span.until {
            self.past.insert((span.from, span.process, span.shard), span);
        }
    }
}

/// How much of the time from `from` to `to` lies in none of the spans.
fn uncovered(from: Timestamp, to: Timestamp, mut spans: Vec<(Timestamp, Timestamp)>) -> Duration {
    spans.sort_unstable();
    let mut gaps = Duration::ZERO;
    let mut reached = from;
    for (began, ended) in spans {
        gaps += began.min(to).since(reached);
        reached = reached.max(began).max(ended);
    }
    gaps + to.since(reached)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gaps_between_spans_are_what_counting_each_moment_gives() {
        let mut rng = fastrand::Rng::with_seed(4);
        for _ in 0..2000 {
            let mut pair = || (rng.u64(..60), rng.u64(..60));
            let (from, to) = pair();
            let spans: Vec<_> = (0..from % 6).map(|_| pair()).collect();
            let is_down = |at: &u64| !spans.iter().any(|&(a, b)| (a..b).contains(at));
            let stamped = spans.iter().map(|&(a, b)| (Timestamp(a), Timestamp(b))).collect();
            let gaps = uncovered(Timestamp(from), Timestamp(to), stamped);
            assert_eq!(gaps.as_millis(), (from..to).filter(is_down).count() as u128, "{spans:?}");
        }
    }
}
