//! The bot as Discord sees it: commands and clicks in, messages out.

mod access;
mod application;
mod button;
mod commands;
mod connect;
mod director;
mod dispatch;
mod error;
mod events;
mod explain;
mod fields;
mod files;
mod handler;
mod ids;
mod league;
mod limiter;
mod options;
mod page_id;
mod pages;
mod posting;
mod present;
mod privacy;
mod registry;
mod reply;
mod request;
mod rest;
mod rest_error;
mod seen;
mod settings;
mod show;
mod state;
mod stop;
mod study;
mod threads;
mod tournaments;
mod view;
mod watch;

pub use application::Application;
pub use connect::run;
pub use error::RunError;

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::lobby::Lobby;
use crate::model::TournamentId;
use rest::Rest;
use seen::Presses;
use state::{Cards, MessageStates};
use watch::Sequences;

/// How many boards are redrawn at once for timers. More would only queue ahead of players' edits.
const REDRAWS: usize = 16;

/// What every interaction's task shares.
struct Bot {
    lobby: Arc<Lobby>,
    rest: Arc<Rest>,
    message_states: MessageStates,
    cards: Cards,
    presses: Presses,
    /// The tournaments that a task is running, and whether each has been called for again.
    directing: Mutex<HashMap<TournamentId, bool>>,
    sequences: Sequences,
    redraws: Semaphore,
    /// All that is in flight, which stopping waits for.
    tasks: TaskTracker,
    /// Raised when stopping can wait no longer.
    giving_up: CancellationToken,
}

impl Bot {
    /// Gives a bot with nothing in flight.
    fn new(lobby: Lobby, rest: Arc<Rest>) -> Self {
        Self {
            sequences: Sequences::new(lobby.shards),
            lobby: Arc::new(lobby),
            rest,
            message_states: MessageStates::new(),
            cards: Cards::new(),
            presses: Presses::default(),
            directing: Mutex::default(),
            redraws: Semaphore::new(REDRAWS),
            tasks: TaskTracker::new(),
            giving_up: CancellationToken::new(),
        }
    }
}
