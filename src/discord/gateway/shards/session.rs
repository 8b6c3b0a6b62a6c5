//! What a shard needs to resume its session. serenity knows it too, but does not tell.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use parking_lot::Mutex;
use serde_json::json;
use serenity::all::{Event, GatewayEvent, Ready};

use crate::model::Shards;

pub struct Sessions(Shards, Vec<Session>);

impl Sessions {
    pub fn new(shards: Shards) -> Self {
        Self(shards, shards.ids().map(|_| Session::default()).collect())
    }

    pub fn of(&self, shard: u32) -> &Session {
        &self.1[self.0.index(shard)]
    }
}

#[derive(Default)]
pub struct Session {
    resume: Mutex<Option<Resume>>,
    /// How many events the session has had, which is the sequence number of the last.
    events: AtomicU64,
    /// serenity reads this whenever it connects, as it does to resume by itself.
    pub(super) url: Arc<tokio::sync::Mutex<String>>,
}

struct Resume {
    id: String,
    url: String,
    /// How many connections have been tried since the session was last up.
    attempts: u32,
}

impl Session {
    pub fn count_event(&self) {
        self.events.fetch_add(1, Relaxed);
    }

    pub async fn began(&self, ready: &Ready) {
        let (id, url) = (ready.session_id.clone(), ready.resume_gateway_url.clone());
        self.url.lock().await.clone_from(&url);
        *self.resume.lock() = Some(Resume { id, url, attempts: 0 });
    }

    pub fn resumed(&self) {
        if let Some(resume) = &mut *self.resume.lock() {
            resume.attempts = 0;
        }
    }

    pub(super) fn events(&self) -> u64 {
        self.events.load(Relaxed)
    }

    pub(super) fn can_resume(&self) -> bool {
        self.resume.lock().is_some()
    }

    /// Whether the present connection has had READY or RESUMED.
    pub(super) fn is_established(&self) -> bool {
        self.resume.lock().as_ref().is_some_and(|resume| resume.attempts == 0)
    }

    pub(super) fn forget(&self) {
        *self.resume.lock() = None;
    }

    /// Chooses the address of a new connection. Every other attempt to resume goes to the first
    /// address, in case the session's own host is gone.
    pub(super) fn next_url(&self, first_url: &str) -> String {
        let mut resume = self.resume.lock();
        let Some(resume) = &mut *resume else {
            self.events.store(0, Relaxed);
            return first_url.to_owned();
        };
        resume.attempts += 1;
        if resume.attempts % 2 == 1 { resume.url.clone() } else { first_url.to_owned() }
    }

    /// An event that gives a new `Shard` this session. It then answers Hello by resuming.
    pub(super) fn as_ready(&self) -> Option<GatewayEvent> {
        let ready = json!({
            "session_id": self.resume.lock().as_ref()?.id,
            "v": 10, "user": { "id": "1", "username": "" }, "guilds": [], "resume_gateway_url": "",
            "application": { "id": "1", "flags": 0 },
        });
        Some(GatewayEvent::Dispatch(
            self.events(),
            Event::Ready(serde_json::from_value(ready).ok()?),
        ))
    }
}
