//! The interactions that have arrived lately, so that a second delivery is ignored.
//!
//! The store catches a repeat of one that changed a game. This also catches one that was refused,
//! and might be allowed by the time it comes again.

use std::collections::HashSet;

use parking_lot::Mutex;

use crate::game::InteractionId;

/// At least this many are remembered, and at most twice as many.
const REMEMBERED: usize = 14_000;

/// The newer ids, and the older.
#[derive(Default)]
pub(super) struct Seen(Mutex<[HashSet<InteractionId>; 2]>);

impl Seen {
    /// Notes an interaction, and tells whether it is new.
    pub fn is_new(&self, id: InteractionId) -> bool {
        let [newer, older] = &mut *self.0.lock();
        if newer.len() >= REMEMBERED {
            std::mem::swap(newer, older);
            newer.clear();
        }
        !older.contains(&id) && newer.insert(id)
    }
}
