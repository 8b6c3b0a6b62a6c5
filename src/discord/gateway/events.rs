//! Acting on the lobby's events, which have no request to answer.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;

use super::repeats::Repeats;
use crate::discord::boards::{Boards, LastClicks, Redrawer};
use crate::discord::features::{Cards, Pinger, Poster, Shared};
use crate::lobby::LobbyEvent;

const PRUNE_EVERY: Duration = Duration::from_mins(5);

pub struct EventLoop {
    events: mpsc::UnboundedReceiver<LobbyEvent>,
    boards: Arc<Boards>,
    redrawer: Arc<Redrawer>,
    clicks: Arc<LastClicks>,
    poster: Arc<Poster>,
    cards: Arc<Cards>,
    pinger: Arc<Pinger>,
    repeats: Arc<Repeats>,
}

impl EventLoop {
    pub fn new(
        shared: &Shared,
        cards: Arc<Cards>,
        pinger: Arc<Pinger>,
        repeats: Arc<Repeats>,
        events: mpsc::UnboundedReceiver<LobbyEvent>,
    ) -> Self {
        let poster = Arc::new(Poster::new(shared, cards.clone()));
        let Shared { boards, redrawer, .. } = shared;
        Self {
            events,
            boards: boards.clone(),
            redrawer: redrawer.clone(),
            clicks: shared.clicks.clone(),
            poster,
            cards,
            pinger,
            repeats,
        }
    }

    pub async fn run(&mut self) -> Infallible {
        let mut prune = tokio::time::interval(PRUNE_EVERY);
        loop {
            tokio::select! {
                Some(event) = self.events.recv() => self.handle(event),
                _ = prune.tick() => {
                    self.boards.prune();
                    self.clicks.prune();
                    self.cards.prune();
                    self.pinger.prune();
                    self.repeats.prune();
                }
            }
        }
    }

    /// Handles the events that are still queued when the bot stops.
    pub fn drain(&mut self) {
        while let Ok(event) = self.events.try_recv() {
            self.handle(event);
        }
    }

    fn handle(&self, event: LobbyEvent) {
        match event {
            LobbyEvent::GameChanged(game) => self.redrawer.redraw_soon(game),
            LobbyEvent::BoardInDoubt(game) => self.redrawer.redraw_anyway(game),
            LobbyEvent::GameEvicted(game) => self.boards.forget(game),
            LobbyEvent::PingDue(game) => self.pinger.send_due_soon(game),
            LobbyEvent::PingOutdated(game, message) => self.pinger.delete_soon(game, message),
            LobbyEvent::TournamentDue(id) => self.poster.wake(id),
            LobbyEvent::OtherProcessSeen => self.redrawer.check_recent_boards(),
        }
    }
}
