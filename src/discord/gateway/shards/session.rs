//! What a shard needs to resume its session.

use serde::Deserialize;
use serde_json::{Value, json};

/// It is read from READY.
#[derive(Deserialize)]
pub struct Session {
    #[serde(rename = "session_id")]
    id: String,
    pub resume_gateway_url: String,
    /// The number of the last event.
    #[serde(skip)]
    pub sequence: u64,
}

impl Session {
    pub fn resume_payload(&self, token: &str) -> Value {
        json!({ "token": token, "session_id": self.id, "seq": self.sequence })
    }
}
