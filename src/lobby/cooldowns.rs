//! Waits for one person in one server: between their challenges, or their pings. A restart ends them.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use parking_lot::Mutex;

use super::pings::QUIET_TIME;
use super::{Caller, Lobby};
use crate::model::{Refusal, Timestamp, UserId};

/// Until when each person waits in each server. The keys are hashes, so there is no id to erase.
#[derive(Default)]
pub(super) struct Cooldowns(Mutex<HashMap<u64, Timestamp>>, RandomState);

/// A wait that has begun. Dropping it undoes that, so a refused challenge costs nothing.
pub(super) struct Begun<'a>(&'a Cooldowns, Option<u64>);

impl Cooldowns {
    /// Begins a wait for the asker, unless it has no length, or refuses if they are in one.
    pub fn begin(
        &self,
        caller: Caller,
        wait: Duration,
        now: Timestamp,
    ) -> Result<Begun<'_>, Refusal> {
        if wait.is_zero() {
            return Ok(Begun(self, None));
        }
        let (key, mut waits) = (self.1.hash_one((caller.user, caller.place.guild)), self.0.lock());
        // The server may have shortened the wait since this one began.
        let until =
            waits.entry(key).and_modify(|until| *until = (now + wait).min(*until)).or_default();
        if now < *until {
            return Err(Refusal::Cooldown(*until));
        }
        *until = now + wait;
        Ok(Begun(self, Some(key)))
    }
}

impl Lobby {
    /// Tells whether to ping someone into a new thread, whose room knows of no earlier ping.
    pub fn summons(&self, caller: Caller, user: UserId) -> bool {
        self.summoned
            .begin(Caller { user, ..caller }, QUIET_TIME, self.time.now())
            .map(Begun::keep)
            .is_ok()
    }

    /// Forgets the waits that are over.
    pub(super) fn end_waits(&self) {
        let now = self.time.now();
        for waits in [&self.cooldowns, &self.summoned] {
            waits.0.lock().retain(|_, until| now < *until);
        }
    }
}

impl Begun<'_> {
    /// Lets the wait run.
    pub fn keep(mut self) {
        self.1 = None;
    }
}

impl Drop for Begun<'_> {
    /// Ends the wait, unless it has been kept.
    fn drop(&mut self) {
        self.1.inspect(|key| _ = self.0.0.lock().remove(key));
    }
}
