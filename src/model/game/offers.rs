//! Draw offers, undo requests and rematches, which need both players' consent. The serde names are
//! stored.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::model::{Refusal, Timestamp};
use crate::rules::{BySide, Side};

/// The most time allowed between the two players' presses of Rematch.
pub const REMATCH_WINDOW: Duration = Duration::from_mins(5);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Offers {
    /// The offer that waits for an answer.
    pub open: Option<Offer>,
    /// Who has used up their one offer for this turn.
    pub(super) made: BySide<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    event: Option<TurnEvent>,
}

/// What has happened since the last move, other than an offer being made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TurnEvent {
    Began,
    /// It began with a move that accepted the challenge, and could not be played.
    BeganWithoutMove,
    Declined,
    /// The last move was made in place of an answer.
    Lapsed,
    Withdrawn,
    Undone,
}

impl Offers {
    pub(super) fn after(event: TurnEvent) -> Self {
        Self { event: Some(event), ..Self::default() }
    }

    /// Opens an offer, which uses up its player's one offer for this turn.
    pub(super) fn with(mut self, offer: Offer) -> Result<Self, Refusal> {
        if std::mem::replace(&mut self.made[offer.by], true) {
            return Err(Refusal::AlreadyOffered);
        }
        Ok(Self { open: Some(offer), event: None, ..self })
    }

    pub(super) fn closed(self, event: TurnEvent) -> Self {
        Self { open: None, event: Some(event), ..self }
    }

    /// A game stored by an earlier release has no event, but shows a declined offer by `made`.
    pub fn last_event(self) -> Option<TurnEvent> {
        let was_declined = self.open.is_none() && (self.made.red || self.made.yellow);
        self.event.or(was_declined.then_some(TurnEvent::Declined))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Offer {
    pub kind: OfferKind,
    pub by: Side,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString,
)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[strum(serialize_all = "kebab-case")]
pub enum OfferKind {
    Draw,
    /// Take back the proposer's last move, and any reply to it.
    Undo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Rematch {
    Unasked,
    Wanted {
        by: Side,
        at: Timestamp,
    },
    /// It was wanted, and not agreed to in time.
    Lapsed,
    Agreed,
}

impl Rematch {
    /// When the request runs out, if there is one.
    pub fn lapses_at(self) -> Option<Timestamp> {
        if let Self::Wanted { at, .. } = self { Some(at + REMATCH_WINDOW) } else { None }
    }

    /// True if the other player asked recently enough for `side` to agree.
    pub(super) fn awaits(self, side: Side, now: Timestamp) -> bool {
        matches!(self, Self::Wanted { by, at } if by != side && now <= at + REMATCH_WINDOW)
    }
}
