//! What a request changed, and what must happen next.

use super::pings::Ping;
use crate::model::GameKey;

#[derive(Debug)]
pub struct Committed {
    /// The game to show in answer.
    pub game: GameKey,
    pub revision: u32,
    /// Whether the caller took the free seat of an open challenge.
    pub has_joined: bool,
    /// To be carried out in this order, once the game has been shown.
    pub effects: Vec<Effect>,
}

#[derive(Clone, Copy, Debug)]
pub enum Effect {
    /// Keep the request's token, which can post the caller's next board in their tournament.
    KeepClick,
    /// Another game in its channel changed too: a replaced challenge, or the game before a rematch.
    Redraw(GameKey),
    /// Store the caller's name, since they have taken a seat.
    NoteName,
    Ping(Ping),
}

impl Committed {
    /// For showing a game again.
    pub fn unchanged(game: GameKey) -> Self {
        Self { game, revision: 0, has_joined: false, effects: Vec::new() }
    }

    pub fn ping(&self) -> Option<Ping> {
        self.effects
            .iter()
            .find_map(|&it| if let Effect::Ping(ping) = it { Some(ping) } else { None })
    }

    /// Takes the ping off the list if it passes a test, for a message that will carry it.
    pub fn take_ping(&mut self, test: impl FnOnce(Ping) -> bool) -> Option<Ping> {
        let ping = self.ping().filter(|&ping| test(ping))?;
        self.effects.retain(|effect| !matches!(effect, Effect::Ping(_)));
        Some(ping)
    }
}
