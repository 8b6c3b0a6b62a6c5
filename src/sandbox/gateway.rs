//! The WebSocket gateway, for one shard.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::{Shared, TOKEN, World};

const LARGEST_FRAME: usize = 4096;
const FRAMES_A_MINUTE: usize = 120;

/// The intents that need Discord's approval: members, presences and message content.
const PRIVILEGED: u64 = 1 << 1 | 1 << 8 | 1 << 15;

/// The code with which Discord closes a connection that breaks a rule.
type CloseCode = u16;

/// The way to a bot that has identified.
pub(super) struct Session {
    frames: mpsc::UnboundedSender<Frame>,
    sequence: u64,
}

impl World {
    /// Sends an event to the bot. With no bot connected it is lost, as on Discord.
    pub fn dispatch(&mut self, event: &str, payload: &Value) {
        if let Some(session) = &mut self.session {
            session.sequence += 1;
            let _ = session
                .frames
                .send(text(&json!({ "op": 0, "s": session.sequence, "t": event, "d": payload })));
        }
    }

    /// Closes the bot's connection with this code.
    pub fn disconnect(&mut self, code: u16) {
        if let Some(session) = self.session.take() {
            let _ = session.frames.send(close(code));
        }
    }

    /// Gives the gateway's address.
    pub(super) fn gateway_url(&self) -> String {
        format!("ws://{}", self.address)
    }

    /// Gives the answer to `/gateway/bot`.
    pub(super) fn gateway_advice(&self) -> Value {
        let remaining = 1000usize.saturating_sub(self.identifies.len());
        let limit = json!({ "total": 1000, "remaining": remaining, "reset_after": 86_400_000, "max_concurrency": 1 });
        json!({ "url": self.gateway_url(), "shards": 1, "session_start_limit": limit })
    }
}

/// Takes a bot's request to open the socket.
pub(super) async fn upgrade(
    State(shared): State<Arc<Shared>>,
    uri: Uri,
    socket: WebSocketUpgrade,
) -> Response {
    if shared.world.lock().gateway_down {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    let (frames, outbox) = mpsc::unbounded_channel();
    let is_v10 = uri.query().is_some_and(|query| query.split('&').any(|part| part == "v=10"));
    let hello = text(&json!({ "op": 10, "d": { "heartbeat_interval": 41_250 } }));
    let _ = frames.send(if is_v10 { hello } else { close(4012) });
    let connection = Connection { shared, frames, identified: false, recent: VecDeque::new() };
    socket.on_upgrade(|socket| connection.run(socket, outbox))
}

/// One bot's socket.
struct Connection {
    shared: Arc<Shared>,
    frames: mpsc::UnboundedSender<Frame>,
    identified: bool,
    /// When the frames of the last minute came.
    recent: VecDeque<Instant>,
}

impl Connection {
    /// Passes frames both ways until either side closes.
    async fn run(mut self, mut socket: WebSocket, mut outbox: mpsc::UnboundedReceiver<Frame>) {
        loop {
            tokio::select! {
                Some(frame) = outbox.recv() => drop(socket.send(frame).await),
                frame = socket.recv() => match frame {
                    Some(Ok(Frame::Text(frame))) => self.receive(&frame).unwrap_or_else(|code| self.send(close(code))),
                    Some(Ok(_)) => {}
                    Some(Err(_)) | None => return,
                },
            }
        }
    }

    /// Acts on one frame of the bot's.
    fn receive(&mut self, frame: &str) -> Result<(), CloseCode> {
        self.recent.retain(|at| at.elapsed() < Duration::from_mins(1));
        self.recent.push_back(Instant::now());
        or_close(self.recent.len() <= FRAMES_A_MINUTE, 4008)?;
        or_close(frame.len() <= LARGEST_FRAME, 4002)?;
        let frame: Value = serde_json::from_str(frame).or(Err(4002u16))?;
        match (frame["op"].as_u64(), self.identified) {
            (Some(1), _) => self.send(text(&json!({ "op": 11 }))),
            (Some(2), false) => self.identify(&frame["d"])?,
            (Some(2 | 6), true) => return Err(4005),
            // No events are kept to replay, so a session cannot be resumed.
            (Some(6), false) => self.send(text(&json!({ "op": 9, "d": false }))),
            (Some(3 | 4 | 8), identified) => or_close(identified, 4003)?,
            _ => return Err(4001),
        }
        Ok(())
    }

    /// Starts a session, if the token, the intents and the shard are right.
    fn identify(&mut self, payload: &Value) -> Result<(), CloseCode> {
        let token = payload["token"].as_str().unwrap_or_default();
        or_close(token.strip_prefix("Bot ").unwrap_or(token) == TOKEN, 4004)?;
        or_close(payload["intents"].as_u64().ok_or(4013u16)? & PRIVILEGED == 0, 4014)?;
        or_close(payload["shard"].is_null() || payload["shard"] == json!([0, 1]), 4010)?;
        self.identified = true;
        self.shared.change(|world| {
            world.identifies.push(payload.clone());
            world.session = Some(Session { frames: self.frames.clone(), sequence: 0 });
            world.dispatch("READY", &world.ready_payload());
        });
        Ok(())
    }

    /// Queues a frame. The queue is read for as long as this connection lives.
    fn send(&self, frame: Frame) {
        let _ = self.frames.send(frame);
    }
}

/// Closes with this code unless the condition holds.
fn or_close(holds: bool, code: CloseCode) -> Result<(), CloseCode> {
    holds.then_some(()).ok_or(code)
}

/// Gives a frame of JSON.
fn text(payload: &Value) -> Frame {
    Frame::text(payload.to_string())
}

/// Gives the frame that closes the socket.
fn close(code: CloseCode) -> Frame {
    Frame::Close(Some(CloseFrame { code, reason: "".into() }))
}
