//! What the boards must hear of, when no request is there to draw them.

use tokio::sync::mpsc;

use crate::model::GameKey;

#[derive(Clone, Copy)]
pub enum LobbyEvent {
    /// Its board is out of date, or the computer is to move.
    GameChanged(GameKey),
    /// Another process, which has ended, may have left its board behind or drawn an older one.
    BoardInDoubt(GameKey),
    /// It has ended, and is now only in the store.
    GameEvicted(GameKey),
    /// Another process has lately served the same shards, and may have drawn the same boards.
    OtherProcessSeen,
}

#[derive(Clone)]
pub struct Events(mpsc::UnboundedSender<LobbyEvent>);

impl Events {
    pub fn channel() -> (Self, mpsc::UnboundedReceiver<LobbyEvent>) {
        let (sender, receiver) = mpsc::unbounded_channel();
        (Self(sender), receiver)
    }

    pub fn send(&self, event: LobbyEvent) {
        // Nobody listens once the bot is stopping. The next click then redraws the board.
        let _ = self.0.send(event);
    }

    pub fn send_all(&self, events: impl IntoIterator<Item = LobbyEvent>) {
        events.into_iter().for_each(|event| self.send(event));
    }
}
