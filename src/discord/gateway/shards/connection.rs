//! One connection to the gateway. It lasts for as long as its heartbeats are answered, however
//! late READY is.

use std::time::Duration;

use serde::Deserialize;
use serde_json::json;
use tokio::time::{Instant, timeout};

use super::socket::{Ended, Frame, HEARTBEAT, Socket};

/// How long the gateway has to accept a connection and say Hello.
pub const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

/// A connection on which nothing follows a heartbeat for this long is replaced.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(8);

/// The time between heartbeats while a shard is not up, so that a dead connection soon shows.
const INTERVAL_WHILE_DOWN: Duration = Duration::from_secs(5);

#[derive(Deserialize)]
struct Hello {
    heartbeat_interval: u64,
}

pub struct Connection {
    pub socket: Socket,
    interval: Duration,
    last_heartbeat: Instant,
    /// When the oldest heartbeat that nothing has followed was sent.
    waiting_since: Option<Instant>,
}

impl Connection {
    pub async fn open(url: &str) -> Result<Self, Ended> {
        timeout(CONNECT_TIMEOUT, Self::await_hello(url)).await.or(Err(Ended::Silent))?
    }

    /// Any frame is a sign of life, since an acknowledgement can be queued behind many events.
    pub async fn receive(&mut self) -> Result<Frame, Ended> {
        let frame = self.socket.receive().await?;
        self.waiting_since = None;
        Ok(frame)
    }

    pub fn is_silent(&self) -> bool {
        self.waiting_since.is_some_and(|sent| sent.elapsed() > ANSWER_TIMEOUT)
    }

    pub fn is_heartbeat_due(&self, is_up: bool) -> bool {
        self.last_heartbeat.elapsed() >= if is_up { self.interval } else { INTERVAL_WHILE_DOWN }
    }

    pub async fn send_heartbeat(&mut self, sequence: Option<u64>) -> Result<(), Ended> {
        self.last_heartbeat = Instant::now();
        self.waiting_since.get_or_insert(self.last_heartbeat);
        self.socket.send(HEARTBEAT, json!(sequence)).await
    }

    async fn await_hello(url: &str) -> Result<Self, Ended> {
        let mut socket = Socket::open(url).await?;
        // The only other frame that can come first is Reconnect.
        let hello: Hello = socket.receive().await?.read().ok_or(Ended::Reconnect)?;
        let interval = Duration::from_millis(hello.heartbeat_interval);
        Ok(Self { socket, interval, last_heartbeat: Instant::now(), waiting_since: None })
    }
}
