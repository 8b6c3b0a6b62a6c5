//! The interactions that have arrived lately, so that a second delivery or a double click is ignored.
//!
//! The store catches a repeat of one that changed a game. This also catches one that was refused,
//! and might be allowed by the time it comes again.

use std::collections::HashSet;
use std::hash::{BuildHasher, Hash, RandomState};
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::model::InteractionId;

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

/// How soon a second press of a button is taken for a double click.
const DOUBLE_CLICK: Duration = Duration::from_secs(2);

/// The latest presses of buttons that post a message, as hashes, which name nobody.
#[derive(Default)]
pub(super) struct Presses(Mutex<Vec<(u64, Instant)>>, RandomState);

impl Presses {
    /// Notes a press, and tells whether the same one has just come.
    pub fn is_double(&self, press: impl Hash) -> bool {
        let (mut recent, press) = (self.0.lock(), self.1.hash_one(press));
        recent.retain(|(_, at)| at.elapsed() < DOUBLE_CLICK);
        let is_double = recent.iter().any(|&(earlier, _)| earlier == press);
        recent.extend((!is_double).then(|| (press, Instant::now())));
        is_double
    }
}
