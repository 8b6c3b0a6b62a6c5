//! The gateway's sessions: how they begin, and the events that each gets and keeps for a resume.

use std::collections::{BTreeMap, VecDeque};
use std::io::Read;
use std::time::Duration;

use axum::extract::ws::Message as Frame;
use flate2::Compression;
use flate2::read::ZlibEncoder;
use serde_json::{Value, json};
use tokio::sync::mpsc;

const REPLAY_BUFFER: usize = 500;

/// Beyond this many sessions, the oldest disconnected one is dropped.
const MAX_SESSIONS: usize = 16;

/// Discord allows each bucket of shards one Identify in 5 s. This is a little less, to allow for network jitter.
const IDENTIFY_INTERVAL: Duration = Duration::from_millis(4500);

/// How many Identifies a bot has in a day.
const IDENTIFY_LIMIT: u64 = 1000;

#[derive(Clone, Copy, Debug)]
pub enum GatewayFault {
    Close(u16),
    /// The connection ends without a close frame.
    Drop,
    /// The connection stays open, but nothing passes either way.
    Silence,
    Reconnect,
    Invalidate {
        resumable: bool,
    },
}

/// How the gateway treats a new connection.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GatewayState {
    #[default]
    Up,
    /// It answers the request to open a WebSocket with 503.
    Down,
    /// It never answers that request.
    Hung,
    /// It opens the WebSocket, and then says nothing.
    Silent,
    /// It answers every Identify with Invalid Session.
    RefusingSessions,
}

pub(super) enum Outgoing {
    Frame(Frame),
    Fault(GatewayFault),
}

/// A shard's number, and how many there are.
pub type Shard = [u64; 2];

pub(super) type Sender = mpsc::UnboundedSender<Outgoing>;

#[derive(Default)]
pub struct Gateway {
    pub state: GatewayState,
    /// The payload of every Identify that began a session.
    pub identifies: Vec<Value>,
    /// How many of the day's Identifies have been used, whether or not they began a session.
    pub identifies_used: u64,
    /// For each Resume that worked, whether it came to the address that READY gave.
    pub resumes: Vec<bool>,
    pub heartbeats: usize,
    /// The shard count that `/gateway/bot` recommends.
    pub advised_shards: u64,
    /// An Identify with fewer shards than this is closed with 4011.
    pub required_shards: u64,
    /// How many shards may identify at once. A shard count that is no multiple of it gets 4010.
    pub max_concurrency: u64,
    /// How long READY takes to follow an Identify. Heartbeats are answered meanwhile.
    pub ready_delay: Duration,
    sessions: Vec<Session>,
    /// When each bucket of shards last identified.
    identified_at: BTreeMap<u64, Duration>,
}

impl Gateway {
    pub(super) fn new() -> Self {
        Self { advised_shards: 1, max_concurrency: 1, ..Self::default() }
    }

    /// Sends an event to every session on its server's shard. With none it is lost, as on Discord.
    pub fn dispatch(&mut self, event: &str, payload: &Value) {
        let guild = &payload
            [if matches!(event, "GUILD_CREATE" | "GUILD_DELETE") { "id" } else { "guild_id" }];
        let guild = guild.as_str().and_then(|id| id.parse().ok());
        for session in self.sessions.iter_mut().filter(|session| is_on_shard(guild, session.shard))
        {
            session.send(event, payload);
        }
    }

    /// Injects a fault into every connection. Some faults end the sessions too.
    pub fn inject_fault(&mut self, fault: GatewayFault) {
        use GatewayFault::{Close, Invalidate};
        for session in &mut self.sessions {
            session.enqueue(Outgoing::Fault(fault));
            session.sender = None;
        }
        if let Close(4003 | 4004 | 4007 | 4009..) | Invalidate { resumable: false } = fault {
            self.sessions.clear();
        }
    }

    /// Returns the shard of each connected session.
    pub fn connected(&self) -> Vec<Shard> {
        let connected = self.sessions.iter().filter(|session| session.is_connected());
        connected.map(|session| session.shard).collect()
    }

    /// Begins a session and returns its id, unless its bucket's last Identify was too recent.
    pub fn identify(&mut self, payload: &Value, shard: Shard, now: Duration) -> Option<String> {
        self.identifies_used += 1;
        let bucket = shard[0].checked_rem(self.max_concurrency)?;
        let last = self.identified_at.get(&bucket);
        let is_early = last.is_some_and(|&last| now < last + IDENTIFY_INTERVAL);
        if is_early || self.state == GatewayState::RefusingSessions {
            return None;
        }
        self.identified_at.insert(bucket, now);
        self.identifies.push(payload.clone());
        self.make_room();
        let id = format!("session-{}", self.identifies.len());
        let compresses = payload["compress"] == true;
        self.sessions.push(Session { id: id.clone(), shard, compresses, ..Session::default() });
        Some(id)
    }

    fn make_room(&mut self) {
        let oldest_disconnected = self.sessions.iter().position(|old| !old.is_connected());
        if let Some(index) = oldest_disconnected.filter(|_| self.sessions.len() >= MAX_SESSIONS) {
            self.sessions.remove(index);
        }
    }

    pub(super) fn session(&mut self, id: &str) -> Option<&mut Session> {
        self.sessions.iter_mut().find(|session| session.id == id)
    }

    pub(super) fn end_session(&mut self, id: Option<&str>) {
        self.sessions.retain(|session| Some(session.id.as_str()) != id);
    }

    pub(super) fn payload(&self, url: &str) -> Value {
        let remaining = IDENTIFY_LIMIT.saturating_sub(self.identifies_used);
        let limit = json!({ "total": IDENTIFY_LIMIT, "remaining": remaining, "reset_after": 86_400_000, "max_concurrency": self.max_concurrency });
        json!({ "url": url, "shards": self.advised_shards, "session_start_limit": limit })
    }
}

/// A bot that has identified. It may be disconnected for now.
#[derive(Default)]
pub(super) struct Session {
    id: String,
    pub shard: Shard,
    /// Whether its Identify asked for compression.
    compresses: bool,
    pub sequence: u64,
    sender: Option<Sender>,
    recent: VecDeque<Frame>,
}

impl Session {
    fn is_connected(&self) -> bool {
        self.sender.as_ref().is_some_and(|sender| !sender.is_closed())
    }

    /// Sends an event, and keeps it for a resume.
    pub fn send(&mut self, event: &str, payload: &Value) {
        self.sequence += 1;
        let text =
            format!(r#"{{"t":{},"s":{},"op":0,"d":{payload}}}"#, json!(event), self.sequence);
        // Discord compresses only large events. Here READY stands for those.
        let is_compressed = self.compresses && event == "READY";
        let frame = if is_compressed { Frame::binary(deflate(&text)) } else { Frame::text(text) };
        self.recent.push_back(frame.clone());
        self.recent.drain(..self.recent.len().saturating_sub(REPLAY_BUFFER));
        self.enqueue(Outgoing::Frame(frame));
    }

    /// Moves to a new connection and replays the events after `seen`, if they are all still kept.
    pub fn replay(&mut self, seen: u64, sender: Sender) -> Option<&mut Self> {
        let missed = usize::try_from(self.sequence.checked_sub(seen)?).ok()?;
        let first = self.recent.len().checked_sub(missed)?;
        self.sender = Some(sender);
        for frame in self.recent.range(first..) {
            self.enqueue(Outgoing::Frame(frame.clone()));
        }
        Some(self)
    }

    fn enqueue(&self, outgoing: Outgoing) {
        if let Some(sender) = &self.sender {
            let _ = sender.send(outgoing);
        }
    }
}

/// Returns true if a shard gets a server's events. Shard 0 gets those of DMs.
pub fn is_on_shard(guild: Option<u64>, [shard, total]: Shard) -> bool {
    guild.map_or(0, |guild| (guild >> 22) % total) == shard
}

fn deflate(text: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    // Reading from memory cannot fail.
    let _ = ZlibEncoder::new(text.as_bytes(), Compression::fast()).read_to_end(&mut bytes);
    bytes
}
