//! Keeping one shard connected, and passing its events to the handler.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use serde_json::value::RawValue;
use serde_json::{Value, json};
use serenity::all::{Context, GatewayIntents, ShardId};
use tokio::time::{Instant, MissedTickBehavior, interval, sleep_until};
use tokio_util::sync::CancellationToken;

use super::connection::Connection;
use super::identify::{Backoff, IdentifyQueue};
use super::locate::Gateway;
use super::session::Session;
use super::socket::{self, Ended, Frame};
use crate::discord::gateway::error::RunError;
use crate::discord::http::Rest;
use crate::runtime::Uptime;

const TICK: Duration = Duration::from_millis(200);

/// The least time from the start of one connection to that of the next, however the first ends.
/// It is multiplied by the number that have failed in a row, up to [`MOST_GAPS`].
const CONNECTION_GAP: Duration = Duration::from_secs(1);
const MOST_GAPS: u32 = 5;

// Discord's close codes. After any other, the session can be resumed.
const BAD_TOKEN: u16 = 4004;
const SESSION_OVER: [u16; 3] = [4003, 4007, 4009];
const WRONG_SHARDS: [u16; 2] = [4010, 4011];
const BAD_VERSION_OR_INTENTS: [u16; 3] = [4012, 4013, 4014];

/// Takes an event's name and data. It must not block.
pub type Dispatch = Box<dyn Fn(Context, String, Box<RawValue>) + Send + Sync>;

/// What all of a process's shards use.
pub struct Common {
    pub gateway: Gateway,
    pub rest: Arc<Rest>,
    pub uptime: Arc<Uptime>,
    pub dispatch: Dispatch,
    pub identifies: IdentifyQueue,
    pub stop: CancellationToken,
}

pub struct Shard {
    id: u32,
    common: Arc<Common>,
    context: Context,
    session: Option<Session>,
    backoff: Backoff,
    /// How many connections have been begun since the shard was last up.
    attempts: u32,
}

impl Shard {
    pub fn new(id: u32, common: Arc<Common>, context: Context) -> Self {
        let context = Context { shard_id: ShardId(id), ..context };
        Self { id, common, context, session: None, backoff: Backoff::default(), attempts: 0 }
    }

    /// Runs until the bot stops, or Discord would turn every further connection down.
    pub async fn run(mut self) -> Result<(), RunError> {
        loop {
            let began = Instant::now();
            self.attempts = self.attempts.saturating_add(1);
            let Err(ended) = self.connect_and_serve().await;
            self.common.uptime.disconnected(self.id);
            if self.common.stop.is_cancelled() {
                return Ok(());
            }
            self.check_not_fatal(&ended).await?;
            self.prepare_to_reconnect(&ended);
            sleep_until(began + CONNECTION_GAP * self.attempts.clamp(1, MOST_GAPS)).await;
        }
    }

    async fn connect_and_serve(&mut self) -> Result<Infallible, Ended> {
        let mut connection = self.connect().await?;
        let mut ticks = interval(TICK);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                frame = connection.receive() => self.on_frame(&mut connection, frame?).await?,
                _ = ticks.tick() => self.on_tick(&mut connection).await?,
            }
        }
    }

    /// Resumes the session, or identifies if there is none.
    async fn connect(&mut self) -> Result<Connection, Ended> {
        let Common { gateway, identifies, .. } = &*self.common;
        if let Some(session) = &self.session {
            // Every other attempt goes to the first address, in case the session's own host is gone.
            let url =
                if self.attempts % 2 == 1 { &session.resume_gateway_url } else { &gateway.url };
            let mut connection = Connection::open(url).await?;
            let payload = session.resume_payload(self.context.http.token());
            connection.socket.send(socket::RESUME, payload).await?;
            return Ok(connection);
        }
        let mut turn = identifies.wait_for_turn(self.id, self.backoff.next_identify()).await;
        let mut connection = Connection::open(&gateway.url).await?;
        turn.spend();
        self.backoff.identified();
        connection.socket.send(socket::IDENTIFY, self.identify_payload()).await?;
        Ok(connection)
    }

    fn identify_payload(&self) -> Value {
        json!({
            "token": self.context.http.token(),
            "intents": GatewayIntents::GUILDS.bits(),
            "shard": [self.id, self.common.gateway.shards.total()],
            "compress": true,
            "properties": { "os": std::env::consts::OS, "browser": "c4", "device": "c4" },
        })
    }

    async fn on_frame(&mut self, connection: &mut Connection, frame: Frame) -> Result<(), Ended> {
        match frame.op {
            socket::DISPATCH => self.on_event(frame),
            socket::HEARTBEAT => connection.send_heartbeat(self.sequence()).await?,
            socket::HEARTBEAT_ACK => self.common.uptime.heard(self.id),
            socket::RECONNECT => return Err(Ended::Reconnect),
            socket::INVALID_SESSION => {
                return Err(Ended::InvalidSession { can_resume: frame.read() == Some(true) });
            }
            _ => {}
        }
        Ok(())
    }

    fn on_event(&mut self, mut frame: Frame) {
        let event = frame.event.take().unwrap_or_default();
        if event == "READY" {
            self.session = frame.read();
        }
        if let Some(session) = &mut self.session {
            session.sequence = frame.sequence.unwrap_or(session.sequence);
        }
        if event == "READY" || event == "RESUMED" {
            tracing::info!("shard {} is up", self.id);
            self.common.uptime.connected(self.id);
            self.attempts = 0;
        }
        (self.common.dispatch)(self.context.clone(), event, frame.data);
    }

    /// A closing connection is still read, so that the events on their way are answered.
    async fn on_tick(&self, connection: &mut Connection) -> Result<(), Ended> {
        let Common { uptime, stop, .. } = &*self.common;
        if stop.is_cancelled() {
            connection.socket.close().await
        } else if connection.is_silent() {
            Err(Ended::Silent)
        } else if uptime.begin_probe(self.id) || connection.is_heartbeat_due(uptime.is_up(self.id))
        {
            connection.send_heartbeat(self.sequence()).await
        } else {
            Ok(())
        }
    }

    fn sequence(&self) -> Option<u64> {
        self.session.as_ref().map(|session| session.sequence)
    }

    async fn check_not_fatal(&self, ended: &Ended) -> Result<(), RunError> {
        match *ended {
            Ended::Closed(BAD_TOKEN) => Err(RunError::TokenRejected),
            Ended::Closed(code) if BAD_VERSION_OR_INTENTS.contains(&code) => {
                Err(RunError::GatewayClosed(code))
            }
            Ended::Closed(code) if WRONG_SHARDS.contains(&code) => {
                self.common.gateway.check_shards(&self.common.rest).await
            }
            _ => Ok(()),
        }
    }

    /// Forgets a session that Discord has ended, or has turned down a resume of.
    fn prepare_to_reconnect(&mut self, ended: &Ended) {
        if matches!(ended, Ended::Reconnect) {
            tracing::info!("shard {} is connecting again: {ended}", self.id);
        } else {
            tracing::warn!("shard {} is connecting again: {ended}", self.id);
        }
        self.session.take_if(|_| match ended {
            Ended::Closed(code) if SESSION_OVER.contains(code) || WRONG_SHARDS.contains(code) => {
                true
            }
            Ended::InvalidSession { can_resume: false } => true,
            Ended::Closed(_) | Ended::InvalidSession { .. } => self.attempts > 0,
            _ => false,
        });
    }
}
