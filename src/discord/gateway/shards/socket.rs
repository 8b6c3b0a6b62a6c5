//! The gateway's WebSocket, and the frames that pass over it.
//!
//! <https://docs.discord.com/developers/events/gateway>

use flate2::read::ZlibDecoder;
use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::{self, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};
use url::Url;

// Discord's opcodes.
pub const DISPATCH: u8 = 0;
pub const HEARTBEAT: u8 = 1;
pub const IDENTIFY: u8 = 2;
pub const RESUME: u8 = 6;
pub const RECONNECT: u8 = 7;
pub const INVALID_SESSION: u8 = 9;
pub const HEARTBEAT_ACK: u8 = 11;

/// Why a connection is over.
#[derive(Debug, thiserror::Error)]
pub enum Ended {
    #[error("Discord closed the connection with code {0}")]
    Closed(u16),
    #[error("Discord asked for a new connection")]
    Reconnect,
    #[error("Discord called the session invalid")]
    InvalidSession { can_resume: bool },
    #[error("the gateway did not answer")]
    Silent,
    #[error("the connection was dropped")]
    Dropped,
    #[error(transparent)]
    Address(#[from] url::ParseError),
    #[error(transparent)]
    Socket(#[from] Box<tungstenite::Error>),
}

#[derive(Deserialize)]
pub struct Frame {
    pub op: u8,
    #[serde(rename = "s")]
    pub sequence: Option<u64>,
    #[serde(rename = "t")]
    pub event: Option<String>,
    /// Left as text, so that an event is parsed in its own task.
    #[serde(rename = "d", default)]
    pub data: Box<RawValue>,
}

impl Frame {
    pub fn read<'a, T: Deserialize<'a>>(&'a self) -> Option<T> {
        serde_json::from_str(self.data.get()).ok()
    }
}

/// Dropping it leaves its session to be resumed.
pub struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub async fn open(url: &str) -> Result<Self, Ended> {
        let mut url = Url::parse(url)?;
        url.set_query(Some("v=10&encoding=json"));
        Ok(Self(connect_async(url.as_str()).await.map_err(Box::new)?.0))
    }

    pub async fn send(&mut self, op: u8, data: Value) -> Result<(), Ended> {
        let text = json!({ "op": op, "d": data }).to_string();
        Ok(self.0.send(Message::Text(text)).await.map_err(Box::new)?)
    }

    /// Skips a frame that cannot be read, since a resume would only bring it again.
    pub async fn receive(&mut self) -> Result<Frame, Ended> {
        loop {
            let frame = match self.0.next().await.ok_or(Ended::Dropped)?.map_err(Box::new)? {
                Message::Text(text) => serde_json::from_str(&text),
                Message::Binary(bytes) => inflate(&bytes),
                Message::Close(Some(close)) => return Err(Ended::Closed(close.code.into())),
                _ => continue,
            };
            if let Ok(frame) = frame {
                return Ok(frame);
            }
            // The error's own words could quote a token.
            tracing::warn!("the gateway sent a frame that could not be read");
        }
    }

    /// Ends the session, which takes the shard offline at once.
    pub async fn close(&mut self) -> Result<(), Ended> {
        let close = CloseFrame { code: CloseCode::Normal, reason: "".into() };
        Ok(self.0.close(Some(close)).await.map_err(Box::new)?)
    }
}

/// Discord compresses large events, each as a zlib stream of its own.
fn inflate(bytes: &[u8]) -> serde_json::Result<Frame> {
    let text = std::io::read_to_string(ZlibDecoder::new(bytes)).map_err(serde_json::Error::io)?;
    serde_json::from_str(&text)
}
