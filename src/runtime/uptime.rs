//! When the bot could take a move. Clocks are charged for that time and no other.
//!
//! Time counts as up only between two signs of life from a shard's gateway, on one connection, with
//! no failure of the database between them. So downtime needs no record, and a crash is no
//! special case.

use std::collections::BTreeMap;
use std::time::{Duration, Instant, SystemTime};

use parking_lot::{Mutex, MutexGuard};

use super::connection::ShardConnection;
use crate::model::{Game, Shards, Timestamp, shard_of};
use crate::store::UptimeSpan;

/// A process that has not looked at its clocks for this long was frozen, and so down.
const STALL: Duration = Duration::from_secs(4);

/// The uptime of this process's shards.
pub struct Uptime {
    shards: Shards,
    process: u32,
    state: Mutex<State>,
}

/// All that changes.
struct State {
    links: Vec<ShardConnection>,
    /// Spans that have ended, and other processes', in the order in which they began.
    past: BTreeMap<(Timestamp, u32, u32), UptimeSpan>,
    database_up: bool,
    /// By both clocks, since the first stands still while the machine sleeps.
    ticked: (Instant, SystemTime),
}

/// What works at the moment.
pub struct Health {
    pub database: bool,
    pub shards_up: usize,
    pub shards: usize,
}

impl Uptime {
    /// Gives the uptime of a process that has yet to connect.
    pub fn new(shards: Shards) -> Self {
        let links = shards.ids().map(|_| ShardConnection::default()).collect();
        let state = State { links, past: BTreeMap::new(), database_up: true, ticked: moment() };
        Self { shards, process: fastrand::u32(..), state: Mutex::new(state) }
    }

    /// Notes a sign of life from a shard.
    pub fn heard(&self, shard: u32, now: Timestamp) {
        let (mut state, index) = (self.awake(), self.shards.index(shard));
        if !state.links[index].is_up() {
            state.close(index);
        }
        let link = &mut state.links[index];
        (link.heard, link.asked) = (Some((now, Instant::now())), None);
        link.span.get_or_insert(self.span(shard, now));
    }

    /// Notes that a shard's connection has been lost, at some time since it was last heard from.
    pub fn dropped(&self, shard: u32) {
        let (mut state, index) = (self.state.lock(), self.shards.index(shard));
        state.close(index);
        state.links[index] = ShardConnection::default();
    }

    /// Tells whether a shard is connected, and not late with a sign of life.
    pub fn is_up(&self, shard: u32) -> bool {
        self.state.lock().links[self.shards.index(shard)].is_up()
    }

    /// Gives what works at the moment.
    pub fn health(&self) -> Health {
        let state = self.state.lock();
        let shards_up = state.links.iter().filter(|link| link.is_up()).count();
        Health { database: state.database_up, shards_up, shards: state.links.len() }
    }

    /// Tells whether to ask a shard for a sign of life, and if so takes it as asked.
    pub fn should_probe(&self, shard: u32, deadline: Option<Timestamp>, now: Timestamp) -> bool {
        let link = &mut self.state.lock().links[self.shards.index(shard)];
        let is_time = link.should_ask(deadline, now);
        link.asked = link.asked.or(is_time.then(Instant::now));
        is_time
    }

    /// Ends every span, since no move can be taken.
    pub fn database_failed(&self) {
        let mut state = self.state.lock();
        state.database_up = false;
        state.close_all();
    }

    /// Begins or ends a shard's span as need be, and gives it if it should be stored now.
    pub fn tick(
        &self,
        shard: u32,
        deadline: Option<Timestamp>,
        urgent: bool,
        now: Timestamp,
    ) -> Option<UptimeSpan> {
        let (mut state, index) = (self.awake(), self.shards.index(shard));
        if !state.links[index].is_up() {
            state.close(index);
            return None;
        }
        state.links[index].span.get_or_insert(self.span(shard, now));
        state.links[index].to_save(deadline, urgent)
    }

    /// Notes that the process is running.
    pub fn mark_alive(&self) {
        self.awake().ticked = moment();
    }

    /// Notes that the database has taken these spans of this process's.
    pub fn saved(&self, spans: &[UptimeSpan]) {
        let mut state = self.state.lock();
        state.database_up = true;
        for &span in spans {
            match &mut state.links[self.shards.index(span.shard)].span {
                Some(open) if open.from == span.from => *open = span,
                _ => state.keep(span),
            }
        }
    }

    /// Takes other processes' spans, forgets old ones, and gives the end of the latest that matters.
    pub fn learn(&self, spans: Vec<UptimeSpan>, forget: Timestamp) -> Option<Timestamp> {
        let mut state = self.state.lock();
        state.past.retain(|_, span| span.until >= forget);
        let matters = |span: &UptimeSpan| {
            span.process != self.process && self.shards.overlap(span.shard, span.shards)
        };
        spans
            .into_iter()
            .filter(matters)
            .inspect(|&span| state.keep(span))
            .map(|span| span.until)
            .max()
    }

    /// Gives the moment up to which the shard at `index` is known to have been up, if it is up.
    pub fn confirmed(&self, index: usize) -> Option<Timestamp> {
        let state = self.awake();
        state.links[index].span.filter(|_| state.database_up).map(|span| span.until)
    }

    /// Gives how long a game's players could not move, between its clock's last settling and `now`.
    pub fn downtime(&self, game: &Game, now: Timestamp) -> Duration {
        let (state, guild, from) = (self.awake(), game.place.guild, game.clock.adjusted_at);
        let link = &state.links[self.shards.index_of(guild)];
        let open = link.span.map(|span| (span.from, if link.is_up() { now } else { span.until }));
        if open.is_some_and(|(began, until)| began <= from && now <= until) {
            return Duration::ZERO;
        }
        let carried = |span: &&UptimeSpan| match span.process {
            own if own == self.process => {
                self.shards.index(span.shard) == self.shards.index_of(guild)
            }
            _ => shard_of(guild, span.shards) == span.shard,
        };
        let past = state.past.values().filter(carried).map(|span| (span.from, span.until));
        uncovered(from, now, past.chain(open).collect())
    }

    /// Gives the state, with every span ended if the process has been frozen.
    fn awake(&self) -> MutexGuard<'_, State> {
        let mut state = self.state.lock();
        if state.ticked.0.elapsed().max(state.ticked.1.elapsed().unwrap_or_default()) > STALL {
            state.close_all();
            state.ticked = moment();
        }
        state
    }

    /// Gives a span that begins now.
    fn span(&self, shard: u32, now: Timestamp) -> UptimeSpan {
        UptimeSpan {
            process: self.process,
            shard,
            shards: self.shards.total(),
            from: now,
            until: now,
        }
    }
}

impl State {
    /// Ends one shard's span where it was last stored.
    fn close(&mut self, index: usize) {
        if let Some(span) = self.links[index].span.take() {
            self.keep(span);
        }
    }

    /// Ends every span.
    fn close_all(&mut self) {
        (0..self.links.len()).for_each(|index| self.close(index));
    }

    /// Remembers a span, unless it is empty.
    fn keep(&mut self, span: UptimeSpan) {
        if span.from < span.until {
            self.past.insert((span.from, span.process, span.shard), span);
        }
    }
}

/// Gives the present by the machine's two clocks.
fn moment() -> (Instant, SystemTime) {
    (Instant::now(), SystemTime::now())
}

/// Gives how much of the time from `from` to `to` lies in none of the spans.
fn uncovered(from: Timestamp, to: Timestamp, mut spans: Vec<(Timestamp, Timestamp)>) -> Duration {
    spans.sort_unstable();
    let (mut gaps, mut reached) = (Duration::ZERO, from);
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
