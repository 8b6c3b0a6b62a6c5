//! The parts that features and jobs share.

use std::sync::Arc;

use tokio_util::task::TaskTracker;

use crate::discord::boards::{BoardViews, Boards, LastClicks, Redrawer};
use crate::discord::http::Rest;
use crate::discord::render::HostLinks;
use crate::lobby::{Events, Lobby};
use crate::runtime::Runtime;
use crate::services::tournaments::Tournaments;

#[derive(Clone)]
pub struct Shared {
    pub runtime: Runtime,
    pub rest: Arc<Rest>,
    pub lobby: Arc<Lobby>,
    pub tournaments: Arc<Tournaments>,
    pub boards: Arc<Boards>,
    pub redrawer: Arc<Redrawer>,
    pub clicks: Arc<LastClicks>,
    pub links: Arc<HostLinks>,
    /// All that is in flight, which shutting down waits for.
    pub tasks: TaskTracker,
}

impl Shared {
    pub fn new(
        runtime: Runtime,
        rest: Arc<Rest>,
        events: Events,
        views: BoardViews,
        links: HostLinks,
    ) -> Self {
        let lobby = Arc::new(Lobby::new(&runtime, events));
        let tournaments = Arc::new(Tournaments::new(&runtime));
        let boards = Arc::new(Boards::new(&runtime, rest.clone(), lobby.clone(), views));
        let tasks = TaskTracker::new();
        let redrawer =
            Arc::new(Redrawer::new(&runtime, boards.clone(), lobby.clone(), tasks.clone()));
        let clicks = Arc::new(LastClicks::new(runtime.time.clone()));
        Self {
            runtime,
            rest,
            lobby,
            tournaments,
            boards,
            redrawer,
            clicks,
            links: Arc::new(links),
            tasks,
        }
    }
}
