//! One WebSocket connection to the gateway.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::sessions::{GatewayFault, Line, Order};
use super::{Shared, TOKEN};

const LARGEST_FRAME: usize = 4096;
const FRAMES_A_MINUTE: usize = 120;

/// The intents that need Discord's approval: members, presences and message content.
const PRIVILEGED: u64 = 1 << 1 | 1 << 8 | 1 << 15;

/// A gateway close code.
type CloseCode = u16;

pub(super) async fn upgrade(
    State(shared): State<Arc<Shared>>,
    uri: Uri,
    socket: WebSocketUpgrade,
) -> Response {
    if shared.world.lock().gateway_down {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    let (line, orders) = mpsc::unbounded_channel();
    let connection = Connection { shared, line, session: None, recent: VecDeque::new() };
    if uri.query().is_some_and(|query| query.split('&').any(|part| part == "v=10")) {
        connection.send(&json!({ "op": 10, "d": { "heartbeat_interval": 41_250 } }));
    } else {
        connection.close(4012);
    }
    socket.on_upgrade(|socket| connection.run(socket, orders))
}

struct Connection {
    shared: Arc<Shared>,
    line: Line,
    session: Option<String>,
    /// When each frame of the last minute arrived, for the rate limit.
    recent: VecDeque<Instant>,
}

impl Connection {
    async fn run(mut self, mut socket: WebSocket, mut orders: mpsc::UnboundedReceiver<Order>) {
        while tokio::select! {
            Some(order) = orders.recv() => obey(&mut socket, order).await,
            frame = socket.recv() => frame.and_then(Result::ok).map(|frame| self.receive(frame)).is_some(),
        } {}
        drop(orders);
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
        or_close(self.recent.len() <= FRAMES_A_MINUTE, 4008)?;
        or_close(frame.len() <= LARGEST_FRAME, 4002)?;
        let frame: Value = serde_json::from_str(frame).or(Err(4002u16))?;
        match (frame["op"].as_u64(), self.session.is_some()) {
            (Some(1), _) => self.acknowledge(&frame["d"]),
            (Some(2), false) => self.identify(&frame["d"]),
            (Some(6), false) => self.resume(&frame["d"]),
            (Some(2 | 6), true) => Err(4005),
            (Some(3 | 4 | 8), identified) => or_close(identified, 4003),
            _ => Err(4001),
        }
    }

    /// Acknowledges a heartbeat, unless it claims an event that was never sent.
    fn acknowledge(&self, seen: &Value) -> Result<(), CloseCode> {
        let world = self.shared.world.lock();
        let own = world.sessions.iter().find(|session| Some(&session.id) == self.session.as_ref());
        or_close(own.is_none_or(|own| seen.as_u64().unwrap_or(0) <= own.sequence), 4007)?;
        self.send(&json!({ "op": 11 }));
        Ok(())
    }

    fn identify(&mut self, payload: &Value) -> Result<(), CloseCode> {
        check_token(payload)?;
        or_close(payload["intents"].as_u64().ok_or(4013u16)? & PRIVILEGED == 0, 4014)?;
        let shard: Option<[u64; 2]> =
            serde_json::from_value(payload["shard"].clone()).or(Err(4010u16))?;
        let shard = shard.unwrap_or([0, 1]);
        or_close(shard[0] < shard[1], 4010)?;
        let session =
            self.shared.change(|world| world.begin_session(payload, shard, self.line.clone()));
        self.enter(session);
        Ok(())
    }

    fn resume(&mut self, payload: &Value) -> Result<(), CloseCode> {
        check_token(payload)?;
        let (id, seen) =
            payload["session_id"].as_str().zip(payload["seq"].as_u64()).ok_or(4002u16)?;
        let resumed = self.shared.change(|world| world.resume_session(id, seen, self.line.clone()));
        self.enter(resumed.map(|()| id.to_owned()));
        Ok(())
    }

    /// Attaches this connection to a session, or sends Invalid Session if there is none.
    fn enter(&mut self, session: Option<String>) {
        if session.is_none() {
            self.send(&json!({ "op": 9, "d": false }));
        }
        self.session = session;
    }

    fn send(&self, payload: &Value) {
        let _ = self.line.send(Order::Send(payload.to_string().into()));
    }

    fn close(&self, code: CloseCode) {
        let _ = self.line.send(Order::Suffer(GatewayFault::Close(code)));
    }
}

/// Writes a frame or applies a fault. Returns false if the connection should end.
async fn obey(socket: &mut WebSocket, order: Order) -> bool {
    let text = |payload: Value| Frame::text(payload.to_string());
    let frame = match order {
        Order::Send(frame) => Frame::Text(frame),
        Order::Suffer(GatewayFault::Close(code)) => {
            Frame::Close(Some(CloseFrame { code, reason: "".into() }))
        }
        Order::Suffer(GatewayFault::Reconnect) => text(json!({ "op": 7, "d": null })),
        Order::Suffer(GatewayFault::Invalidate { resumable }) => {
            text(json!({ "op": 9, "d": resumable }))
        }
        Order::Suffer(GatewayFault::Drop) => return false,
        Order::Suffer(GatewayFault::Silence) => std::future::pending().await,
    };
    socket.send(frame).await.is_ok()
}

fn check_token(payload: &Value) -> Result<(), CloseCode> {
    let token = payload["token"].as_str().unwrap_or_default();
    or_close(token.strip_prefix("Bot ").unwrap_or(token) == TOKEN, 4004)
}

fn or_close(holds: bool, code: CloseCode) -> Result<(), CloseCode> {
    if !holds {
        return Err(code);
    }
    Ok(())
}
