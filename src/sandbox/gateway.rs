//! The gateway: its WebSocket connections, and the sessions that they begin and resume.

use std::collections::VecDeque;
use std::io::Read;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::read::ZlibEncoder;
use futures_util::FutureExt;
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::sessions::{GatewayFault, GatewayState, Outgoing, Sender, Session};
use super::{Shared, World};

const MAX_FRAME_BYTES: usize = 4096;
const FRAMES_A_MINUTE: usize = 120;

/// Beyond this many sessions, the oldest disconnected one is dropped.
const MAX_SESSIONS: usize = 16;

/// Discord allows each bucket of shards one Identify in 5 s. This is a little less, to allow for network jitter.
const IDENTIFY_INTERVAL: Duration = Duration::from_millis(4500);

/// The intents that need Discord's approval: members, presences and message content.
const PRIVILEGED: u64 = 1 << 1 | 1 << 8 | 1 << 15;

/// How many Identifies a bot has in a day.
const IDENTIFY_LIMIT: u64 = 1000;

/// Discord gives another host to resume at. Here it is another path.
pub(super) const RESUME_PATH: &str = "/resume";

type CloseCode = u16;

pub(super) async fn upgrade(
    State(shared): State<Arc<Shared>>,
    uri: Uri,
    socket: WebSocketUpgrade,
) -> Response {
    let state = shared.world.lock().gateway;
    match state {
        GatewayState::Down => return StatusCode::SERVICE_UNAVAILABLE.into_response(),
        GatewayState::Hung => return std::future::pending().await,
        GatewayState::Silent => return socket.on_upgrade(ignore),
        GatewayState::Up | GatewayState::RefusingSessions => {}
    }
    let (sender, queue) = mpsc::unbounded_channel();
    let is_at_resume_url = uri.path() == RESUME_PATH;
    let connection =
        Connection { shared, sender, session: None, recent: VecDeque::new(), is_at_resume_url };
    if uri.query().is_some_and(|query| query.split('&').any(|part| part == "v=10")) {
        connection.send(&json!({ "op": 10, "d": { "heartbeat_interval": 41_250 } }));
    } else {
        connection.close(4012);
    }
    socket.on_upgrade(|socket| connection.run(socket, queue))
}

async fn ignore(mut socket: WebSocket) {
    while let Some(Ok(_)) = socket.recv().await {}
}

struct Connection {
    shared: Arc<Shared>,
    sender: Sender,
    session: Option<String>,
    /// When each frame of the last minute arrived, for the rate limit.
    recent: VecDeque<Instant>,
    is_at_resume_url: bool,
}

impl Connection {
    async fn run(mut self, mut socket: WebSocket, mut queue: mpsc::UnboundedReceiver<Outgoing>) {
        while tokio::select! {
            Some(outgoing) = queue.recv() => write_outgoing(&mut socket, outgoing).await,
            frame = socket.recv() => frame.and_then(Result::ok).map(|frame| self.receive(frame)).is_some(),
        } {}
        drop(queue);
        self.shared.change(|_| ());
    }

    /// Handles one frame from the bot. A normal close ends the session.
    fn receive(&mut self, frame: Frame) {
        match frame {
            Frame::Text(text) => self.read(&text).unwrap_or_else(|code| self.close(code)),
            Frame::Close(Some(CloseFrame { code: 1000 | 1001, .. })) => {
                self.shared.change(|world| {
                    world.sessions.retain(|session| Some(&session.id) != self.session.as_ref());
                });
            }
            _ => {}
        }
    }

    fn read(&mut self, frame: &str) -> Result<(), CloseCode> {
        self.recent.retain(|at| at.elapsed() < Duration::from_mins(1));
        self.recent.push_back(Instant::now());
        close_unless(self.recent.len() <= FRAMES_A_MINUTE, 4008)?;
        close_unless(frame.len() <= MAX_FRAME_BYTES, 4002)?;
        let frame: Value = serde_json::from_str(frame).or(Err(4002u16))?;
        match (frame["op"].as_u64(), self.session.is_some()) {
            (Some(1), _) => self.acknowledge(&frame["d"]),
            (Some(2), false) => self.identify(&frame["d"]),
            (Some(6), false) => self.resume(&frame["d"]),
            (Some(2 | 6), true) => Err(4005),
            (Some(3 | 4 | 8), identified) => close_unless(identified, 4003),
            _ => Err(4001),
        }
    }

    /// Acknowledges a heartbeat, unless it claims an event that was never sent.
    fn acknowledge(&self, seen: &Value) -> Result<(), CloseCode> {
        let mut world = self.shared.world.lock();
        world.heartbeats += 1;
        let own = world.sessions.iter().find(|session| Some(&session.id) == self.session.as_ref());
        close_unless(own.is_none_or(|own| seen.as_u64().unwrap_or(0) <= own.sequence), 4007)?;
        self.send(&json!({ "op": 11 }));
        Ok(())
    }

    fn identify(&mut self, payload: &Value) -> Result<(), CloseCode> {
        check_token(payload, self.shared.change(|world| world.token()))?;
        close_unless(payload["intents"].as_u64().ok_or(4013u16)? & PRIVILEGED == 0, 4014)?;
        let shard: Option<[u64; 2]> =
            serde_json::from_value(payload["shard"].clone()).or(Err(4010u16))?;
        let shard = shard.unwrap_or([0, 1]);
        self.shared.world.lock().check_shard(shard)?;
        let session = self.shared.change(|world| world.begin_session(payload, shard));
        if let Some(id) = &session {
            self.send_ready(id.clone());
        }
        self.attach_session(session);
        Ok(())
    }

    /// A session keeps its events until READY is due.
    fn send_ready(&self, id: String) {
        let (shared, sender) = (self.shared.clone(), self.sender.clone());
        let delay = shared.world.lock().ready_delay;
        let send = move || shared.change(|world| world.replay(&id, 0, sender).is_some());
        if delay.is_zero() {
            send();
        } else {
            tokio::spawn(tokio::time::sleep(delay).map(|()| send()));
        }
    }

    fn resume(&mut self, payload: &Value) -> Result<(), CloseCode> {
        check_token(payload, self.shared.change(|world| world.token()))?;
        let (id, seen) =
            payload["session_id"].as_str().zip(payload["seq"].as_u64()).ok_or(4002u16)?;
        let resumed = self.shared.change(|world| {
            world.replay(id, seen, self.sender.clone())?.send("RESUMED", &json!({}));
            world.resumes.push(self.is_at_resume_url);
            Some(())
        });
        self.attach_session(resumed.map(|()| id.to_owned()));
        Ok(())
    }

    /// Attaches this connection to a session, or sends Invalid Session if there is none.
    fn attach_session(&mut self, session: Option<String>) {
        if session.is_none() {
            self.send(&json!({ "op": 9, "d": false }));
        }
        self.session = session;
    }

    fn send(&self, payload: &Value) {
        let _ = self.sender.send(Outgoing::Frame(payload.to_string().into()));
    }

    fn close(&self, code: CloseCode) {
        let _ = self.sender.send(Outgoing::Fault(GatewayFault::Close(code)));
    }
}

/// Writes a frame or applies a fault. Returns false if the connection should end.
async fn write_outgoing(socket: &mut WebSocket, outgoing: Outgoing) -> bool {
    let text = |payload: Value| Frame::text(payload.to_string());
    let frame = match outgoing {
        Outgoing::Frame(frame) => Frame::Text(frame),
        Outgoing::Compressed(frame) => Frame::binary(deflate(&frame)),
        Outgoing::Fault(GatewayFault::Close(code)) => {
            Frame::Close(Some(CloseFrame { code, reason: "".into() }))
        }
        Outgoing::Fault(GatewayFault::Reconnect) => text(json!({ "op": 7, "d": null })),
        Outgoing::Fault(GatewayFault::Invalidate { resumable }) => {
            text(json!({ "op": 9, "d": resumable }))
        }
        Outgoing::Fault(GatewayFault::Drop) => return false,
        Outgoing::Fault(GatewayFault::Silence) => std::future::pending().await,
    };
    socket.send(frame).await.is_ok()
}

fn deflate(text: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    // Reading from memory cannot fail.
    let _ = ZlibEncoder::new(text.as_bytes(), Compression::fast()).read_to_end(&mut bytes);
    bytes
}

fn check_token(payload: &Value, valid: &str) -> Result<(), CloseCode> {
    let token = payload["token"].as_str().unwrap_or_default();
    close_unless(token.strip_prefix("Bot ").unwrap_or(token) == valid, 4004)
}

fn close_unless(holds: bool, code: CloseCode) -> Result<(), CloseCode> {
    if !holds {
        return Err(code);
    }
    Ok(())
}

impl World {
    /// Sends an event to every session on its server's shard. With none it is lost, as on Discord.
    pub fn dispatch(&mut self, event: &str, payload: &Value) {
        let guild = &payload[if event.starts_with("GUILD_") { "id" } else { "guild_id" }];
        let guild = guild.as_str().and_then(|id| id.parse().ok());
        for session in self.sessions.iter_mut().filter(|session| session.handles_guild(guild)) {
            session.send(event, payload);
        }
    }

    /// Injects a fault into every connection. Some faults end the sessions too.
    pub fn inject_gateway_fault(&mut self, fault: GatewayFault) {
        use GatewayFault::{Close, Invalidate};
        for session in &mut self.sessions {
            session.enqueue(Outgoing::Fault(fault));
            session.sender = None;
        }
        if let Close(4003 | 4004 | 4007 | 4009..) | Invalidate { resumable: false } = fault {
            self.sessions.clear();
        }
    }

    /// Returns `[shard, shard count]` for each connected session.
    pub fn connected(&self) -> Vec<[u64; 2]> {
        self.sessions.iter().filter(|it| it.is_connected()).map(|it| it.shard).collect()
    }

    fn check_shard(&self, [shard, total]: [u64; 2]) -> Result<(), CloseCode> {
        close_unless(shard < total && total.is_multiple_of(self.max_concurrency), 4010)?;
        close_unless(total >= self.required_shards, 4011)
    }

    /// Begins a session and returns its id, or `None` if its bucket's last Identify was too recent.
    fn begin_session(&mut self, identify: &Value, shard: [u64; 2]) -> Option<String> {
        self.identifies_used += 1;
        let (now, bucket) = (self.now(), shard[0].checked_rem(self.max_concurrency)?);
        let is_early =
            self.identified_at.get(&bucket).is_some_and(|&it| now < it + IDENTIFY_INTERVAL);
        if is_early || self.gateway == GatewayState::RefusingSessions {
            return None;
        }
        self.identified_at.insert(bucket, now);
        self.identifies.push(identify.clone());
        let id = format!("session-{}", self.identifies.len());
        let compresses = identify["compress"] == true;
        let mut session = Session { id: id.clone(), shard, compresses, ..Session::default() };
        session.send("READY", &self.ready_payload(&session));
        let oldest_disconnected = self.sessions.iter().position(|old| !old.is_connected());
        if let Some(index) = oldest_disconnected.filter(|_| self.sessions.len() >= MAX_SESSIONS) {
            self.sessions.remove(index);
        }
        self.sessions.push(session);
        Some(id)
    }

    /// Moves a session to a new connection and replays what it missed, if that can be done.
    fn replay(&mut self, id: &str, seen: u64, sender: Sender) -> Option<&mut Session> {
        let session = self.sessions.iter_mut().find(|session| session.id == id)?;
        let missed = usize::try_from(session.sequence.checked_sub(seen)?).ok()?;
        let first = session.recent.len().checked_sub(missed)?;
        session.sender = Some(sender);
        for frame in session.recent.range(first..) {
            session.enqueue_event(frame.clone());
        }
        Some(session)
    }

    pub(super) fn gateway_url(&self) -> String {
        format!("ws://{}", self.address)
    }

    pub(super) fn resume_url(&self) -> String {
        self.gateway_url() + RESUME_PATH
    }

    pub(super) fn gateway_bot_payload(&self) -> Value {
        let remaining = IDENTIFY_LIMIT.saturating_sub(self.identifies_used);
        let limit = json!({ "total": IDENTIFY_LIMIT, "remaining": remaining, "reset_after": 86_400_000, "max_concurrency": self.max_concurrency });
        json!({ "url": self.gateway_url(), "shards": self.advised_shards, "session_start_limit": limit })
    }
}
