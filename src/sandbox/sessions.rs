//! Gateway sessions: the events that each one gets and keeps for a resume.

use std::collections::VecDeque;
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::World;

/// How many events a session can replay.
const REPLAYABLE: usize = 500;

/// Beyond this many sessions, the oldest disconnected one is dropped.
const MOST_SESSIONS: usize = 16;

/// Discord allows one Identify in 5 s. This is a little less, to allow for network jitter.
const BETWEEN_IDENTIFIES: Duration = Duration::from_millis(4500);

/// A fault to inject into every gateway connection.
#[derive(Clone, Copy, Debug)]
pub enum GatewayFault {
    /// It is closed with this code.
    Close(u16),
    /// It ends without a close frame.
    Drop,
    /// It stays open, and nothing passes either way.
    Silence,
    /// The bot is asked to reconnect.
    Reconnect,
    /// The bot is told that its session is invalid.
    Invalidate { resumable: bool },
}

/// An item in a connection's outgoing queue.
pub(super) enum Order {
    Send(Utf8Bytes),
    Suffer(GatewayFault),
}

pub(super) type Line = mpsc::UnboundedSender<Order>;

/// A bot that has identified. It may be disconnected for now.
pub(super) struct Session {
    pub id: String,
    /// Its shard, and how many there are.
    pub shard: [u64; 2],
    pub sequence: u64,
    line: Option<Line>,
    recent: VecDeque<Utf8Bytes>,
}

impl Session {
    /// Returns true if this session gets a server's events. Shard 0 gets those of DMs.
    pub fn carries(&self, guild: Option<u64>) -> bool {
        let [shard, shards] = self.shard;
        guild.map_or(0, |guild| (guild >> 22) % shards) == shard
    }

    /// Sends an event, and keeps it for a resume.
    fn send(&mut self, event: &str, payload: &Value) {
        self.sequence += 1;
        let event = json!(event);
        let sequence = self.sequence;
        let frame =
            Utf8Bytes::from(format!(r#"{{"t":{event},"s":{sequence},"op":0,"d":{payload}}}"#));
        self.recent.push_back(frame.clone());
        self.recent.drain(..self.recent.len().saturating_sub(REPLAYABLE));
        self.order(Order::Send(frame));
    }

    fn order(&self, order: Order) {
        if let Some(line) = &self.line {
            let _ = line.send(order);
        }
    }
}

impl World {
    /// Sends an event to every session on its server's shard. With none it is lost, as on Discord.
    pub fn dispatch(&mut self, event: &str, payload: &Value) {
        let guild = &payload[if event.starts_with("GUILD_") { "id" } else { "guild_id" }];
        let guild = guild.as_str().and_then(|id| id.parse().ok());
        for session in self.sessions.iter_mut().filter(|session| session.carries(guild)) {
            session.send(event, payload);
        }
    }

    /// Injects a fault into every connection. Some faults end the sessions too.
    pub fn upset_gateway(&mut self, fault: GatewayFault) {
        use GatewayFault::{Close, Invalidate};
        for session in &mut self.sessions {
            session.order(Order::Suffer(fault));
            session.line = None;
        }
        if let Close(4003 | 4004 | 4007 | 4009..) | Invalidate { resumable: false } = fault {
            self.sessions.clear();
        }
    }

    /// Returns `[shard, shard count]` for each connected session.
    pub fn connected(&self) -> Vec<[u64; 2]> {
        let is_open =
            |session: &&Session| session.line.as_ref().is_some_and(|line| !line.is_closed());
        self.sessions.iter().filter(is_open).map(|session| session.shard).collect()
    }

    /// Begins a session and returns its id, or `None` if the last Identify was too recent.
    pub(super) fn begin_session(
        &mut self,
        identify: &Value,
        shard: [u64; 2],
        line: Line,
    ) -> Option<String> {
        if self.identified_at.is_some_and(|last| self.now() < last + BETWEEN_IDENTIFIES) {
            return None;
        }
        self.identified_at = Some(self.now());
        self.identifies.push(identify.clone());
        let id = format!("session-{}", self.identifies.len());
        let mut session = Session {
            id: id.clone(),
            shard,
            sequence: 0,
            line: Some(line),
            recent: VecDeque::new(),
        };
        session.send("READY", &self.ready_payload(&session));
        let is_lost = |old: &Session| old.line.as_ref().is_none_or(Line::is_closed);
        let oldest_lost = self.sessions.iter().position(is_lost);
        if let Some(index) = oldest_lost.filter(|_| self.sessions.len() >= MOST_SESSIONS) {
            self.sessions.remove(index);
        }
        self.sessions.push(session);
        Some(id)
    }

    /// Moves a session to a new connection and replays what it missed, if that can be done.
    pub(super) fn resume_session(&mut self, id: &str, seen: u64, line: Line) -> Option<()> {
        let session = self.sessions.iter_mut().find(|session| session.id == id)?;
        let missed = usize::try_from(session.sequence.checked_sub(seen)?).ok()?;
        let first = session.recent.len().checked_sub(missed)?;
        session.line = Some(line);
        session.recent.range(first..).for_each(|frame| session.order(Order::Send(frame.clone())));
        session.send("RESUMED", &json!({}));
        self.resumes += 1;
        Some(())
    }

    pub(super) fn gateway_url(&self) -> String {
        format!("ws://{}", self.address)
    }

    pub(super) fn gateway_advice(&self) -> Value {
        let remaining = 1000usize.saturating_sub(self.identifies.len());
        let limit = json!({ "total": 1000, "remaining": remaining, "reset_after": 86_400_000, "max_concurrency": 1 });
        json!({ "url": self.gateway_url(), "shards": self.advised_shards, "session_start_limit": limit })
    }
}
