//! Giving each player Red as often as Yellow. The serde names are stored.

use serde::{Deserialize, Serialize};

use crate::rules::{BySide, Side};

/// The colours that a player has had. Of two players, the lesser should get Red.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Colours {
    /// Games as Red minus games as Yellow.
    pub balance: i16,
    /// 1 after Red, -1 after Yellow, and 0 before any game.
    pub last: i8,
}

impl Colours {
    pub fn add(&mut self, side: Side) {
        self.balance = self.balance.saturating_add(side.sign().into());
        self.last = side.sign();
    }

    /// The cost, from 0 to 4, of pairing two players who may be due the same colour. `None` if one
    /// of them would have had a colour three times more than the other.
    pub fn clash(self, other: Self) -> Option<i64> {
        let is_same_way = self.balance.signum() == other.balance.signum();
        let shared = self.balance.unsigned_abs().min(other.balance.unsigned_abs());
        match if is_same_way { shared } else { 0 } {
            0 => Some((self.cmp(&Self::default()) == other.cmp(&Self::default())).into()),
            1 => Some(4),
            _ => None,
        }
    }
}

/// Red goes to whoever has had it less often, then to whoever did not have it last, then to `one`.
pub fn seats(one: (usize, Colours), other: (usize, Colours)) -> BySide<usize> {
    let (red, yellow) = if other.1 < one.1 { (other, one) } else { (one, other) };
    BySide { red: red.0, yellow: yellow.0 }
}
