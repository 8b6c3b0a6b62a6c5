//! Gateway sessions: the events that each one gets and keeps for a resume.

use std::collections::VecDeque;

use axum::extract::ws::Utf8Bytes;
use serde_json::{Value, json};
use tokio::sync::mpsc;

const REPLAY_BUFFER: usize = 500;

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
    Frame(Utf8Bytes),
    Compressed(Utf8Bytes),
    Fault(GatewayFault),
}

pub(super) type Sender = mpsc::UnboundedSender<Outgoing>;

/// A bot that has identified. It may be disconnected for now.
#[derive(Default)]
pub(super) struct Session {
    pub id: String,
    /// Its shard, and how many there are.
    pub shard: [u64; 2],
    /// Whether its Identify asked for compression.
    pub compresses: bool,
    pub sequence: u64,
    pub sender: Option<Sender>,
    pub recent: VecDeque<Utf8Bytes>,
}

impl Session {
    /// Returns true if this session gets a server's events. Shard 0 gets those of DMs.
    pub fn handles_guild(&self, guild: Option<u64>) -> bool {
        let [shard, shards] = self.shard;
        guild.map_or(0, |guild| (guild >> 22) % shards) == shard
    }

    pub fn is_connected(&self) -> bool {
        self.sender.as_ref().is_some_and(|sender| !sender.is_closed())
    }

    /// Sends an event, and keeps it for a resume.
    pub fn send(&mut self, event: &str, payload: &Value) {
        self.sequence += 1;
        let event = json!(event);
        let sequence = self.sequence;
        let frame =
            Utf8Bytes::from(format!(r#"{{"t":{event},"s":{sequence},"op":0,"d":{payload}}}"#));
        self.recent.push_back(frame.clone());
        self.recent.drain(..self.recent.len().saturating_sub(REPLAY_BUFFER));
        self.enqueue_event(frame);
    }

    /// Discord compresses only large events. Here READY stands for those.
    pub fn enqueue_event(&self, frame: Utf8Bytes) {
        let compress = self.compresses && frame.starts_with(r#"{"t":"READY""#);
        self.enqueue(if compress { Outgoing::Compressed(frame) } else { Outgoing::Frame(frame) });
    }

    pub fn enqueue(&self, outgoing: Outgoing) {
        if let Some(sender) = &self.sender {
            let _ = sender.send(outgoing);
        }
    }
}
