//! One WebSocket to the gateway: the frames that it takes, and those that close it.

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use futures_util::FutureExt;
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::gateway::{GatewayFault, GatewayState, Outgoing, Sender, Shard, is_on_shard};
use super::{APPLICATION, BOT, Shared, World, payloads};

const MAX_FRAME_BYTES: usize = 4096;
const FRAMES_A_MINUTE: usize = 120;

/// The intents that need Discord's approval: members, presences and message content.
const PRIVILEGED: u64 = 1 << 1 | 1 << 8 | 1 << 15;

/// Discord gives another host to resume at. Here it is another path.
pub(super) const RESUME_PATH: &str = "/resume";

type CloseCode = u16;

pub async fn upgrade(
    State(shared): State<Arc<Shared>>,
    uri: Uri,
    socket: WebSocketUpgrade,
) -> Response {
    let state = shared.world.lock().gateway.state;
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
                self.shared.change(|world| world.gateway.end_session(self.session.as_deref()));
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
        let gateway = &mut self.shared.world.lock().gateway;
        gateway.heartbeats += 1;
        let own = self.session.as_ref().and_then(|id| gateway.session(id));
        close_unless(own.is_none_or(|own| seen.as_u64().unwrap_or(0) <= own.sequence), 4007)?;
        self.send(&json!({ "op": 11 }));
        Ok(())
    }

    fn identify(&mut self, payload: &Value) -> Result<(), CloseCode> {
        self.check_token(payload)?;
        close_unless(payload["intents"].as_u64().ok_or(4013u16)? & PRIVILEGED == 0, 4014)?;
        let shard = self.check_shard(&payload["shard"])?;
        let session = self.shared.change(|world| begin_session(world, payload, shard));
        if let Some(id) = &session {
            self.send_ready(id.clone());
        }
        self.attach_session(session);
        Ok(())
    }

    fn check_token(&self, payload: &Value) -> Result<(), CloseCode> {
        let valid = self.shared.change(|world| world.application.token());
        let token = payload["token"].as_str().unwrap_or_default();
        close_unless(token.strip_prefix("Bot ").unwrap_or(token) == valid, 4004)
    }

    /// Returns the shard that an Identify asks for, if it is allowed.
    fn check_shard(&self, given: &Value) -> Result<Shard, CloseCode> {
        let given: Option<Shard> = serde_json::from_value(given.clone()).or(Err(4010u16))?;
        let [shard, total] = given.unwrap_or([0, 1]);
        let gateway = &self.shared.world.lock().gateway;
        close_unless(shard < total && total.is_multiple_of(gateway.max_concurrency), 4010)?;
        close_unless(total >= gateway.required_shards, 4011)?;
        Ok([shard, total])
    }

    /// A session keeps its events until READY is due.
    fn send_ready(&self, id: String) {
        let (shared, sender) = (self.shared.clone(), self.sender.clone());
        let delay = shared.world.lock().gateway.ready_delay;
        let send = move || shared.change(|world| send_guilds(world, &id, sender));
        if delay.is_zero() {
            send();
        } else {
            tokio::spawn(tokio::time::sleep(delay).map(|()| send()));
        }
    }

    fn resume(&mut self, payload: &Value) -> Result<(), CloseCode> {
        self.check_token(payload)?;
        let id = payload["session_id"].as_str().ok_or(4002u16)?;
        let seen = payload["seq"].as_u64().ok_or(4002u16)?;
        let resumed = self.shared.change(|world| {
            let session = world.gateway.session(id)?;
            session.replay(seen, self.sender.clone())?.send("RESUMED", &json!({}));
            world.gateway.resumes.push(self.is_at_resume_url);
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
        let _ = self.sender.send(Outgoing::Frame(Frame::text(payload.to_string())));
    }

    fn close(&self, code: CloseCode) {
        let _ = self.sender.send(Outgoing::Fault(GatewayFault::Close(code)));
    }
}

/// Begins a session whose first event is READY, and returns its id.
fn begin_session(world: &mut World, identify: &Value, shard: Shard) -> Option<String> {
    let id = world.gateway.identify(identify, shard, world.clock.now())?;
    let guilds = guilds_on(world, shard).into_iter();
    let ready = json!({
        "v": 10,
        "user": payloads::user(&world.users, BOT),
        "guilds": guilds.map(|id| json!({ "id": id.to_string(), "unavailable": true })).collect::<Value>(),
        "session_id": id,
        "resume_gateway_url": world.gateway_url() + RESUME_PATH,
        "shard": shard,
        "application": { "id": APPLICATION.to_string(), "flags": 0 },
    });
    world.gateway.session(&id)?.send("READY", &ready);
    Some(id)
}

/// Sends what a session has kept, and then each of its servers in full.
fn send_guilds(world: &mut World, id: &str, sender: Sender) -> Option<()> {
    let shard = world.gateway.session(id)?.replay(0, sender)?.shard;
    for guild in guilds_on(world, shard) {
        let payload = world.guild_payload(guild);
        world.gateway.session(id)?.send("GUILD_CREATE", &payload);
    }
    Some(())
}

fn guilds_on(world: &World, shard: Shard) -> BTreeSet<u64> {
    let with_bot = world.channels.values().filter(|place| !place.is_dm && place.has_bot());
    with_bot.map(|place| place.guild).filter(|&guild| is_on_shard(Some(guild), shard)).collect()
}

/// Writes a frame or applies a fault. Returns false if the connection should end.
async fn write_outgoing(socket: &mut WebSocket, outgoing: Outgoing) -> bool {
    let text = |payload: Value| Frame::text(payload.to_string());
    let frame = match outgoing {
        Outgoing::Frame(frame) => frame,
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

fn close_unless(holds: bool, code: CloseCode) -> Result<(), CloseCode> {
    if holds { Ok(()) } else { Err(code) }
}
