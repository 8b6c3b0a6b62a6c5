//! What a shard needs to resume its session.

use serde::Deserialize;
use serde_json::{Value, json};

/// It is read from READY.
#[derive(Deserialize)]
pub struct Session {
    #[serde(rename = "session_id")]
    id: String,
    resume_gateway_url: String,
    /// The number of the last event.
    #[serde(skip)]
    pub sequence: u64,
    /// How many connections have been tried since the session was last up.
    #[serde(skip)]
    pub attempts: u32,
}

impl Session {
    /// Chooses the address of a new connection. Every other attempt goes to the first address, in
    /// case the session's own host is gone.
    pub fn next_url<'a>(&'a mut self, first_url: &'a str) -> &'a str {
        self.attempts += 1;
        if self.attempts % 2 == 1 { &self.resume_gateway_url } else { first_url }
    }

    pub fn resume_payload(&self, token: &str) -> Value {
        json!({ "token": token, "session_id": self.id, "seq": self.sequence })
    }
}
