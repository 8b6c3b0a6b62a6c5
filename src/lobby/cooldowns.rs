//! The wait that a server may set between one person's challenges. A restart ends every wait.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::Mutex;

use super::Asker;
use crate::game::{GuildId, Refusal, Timestamp, UserId};

/// Until when each person waits in each server.
#[derive(Default)]
pub(super) struct Cooldowns(Mutex<HashMap<(UserId, Option<GuildId>), Timestamp>>);

/// A wait that has begun. Dropping it undoes that, so a refused challenge costs nothing.
pub(super) struct Begun<'a>(&'a Cooldowns, Option<(UserId, Option<GuildId>)>);

impl Cooldowns {
    /// Begins a wait for the asker, unless it has no length, or refuses if they are in one.
    pub fn begin(
        &self,
        asker: Asker,
        wait: Duration,
        now: Timestamp,
    ) -> Result<Begun<'_>, Refusal> {
        if wait.is_zero() {
            return Ok(Begun(self, None));
        }
        let (key, mut waits) = ((asker.user, asker.place.guild), self.0.lock());
        // The server may have shortened the wait since this one began.
        let until =
            waits.entry(key).and_modify(|until| *until = (now + wait).min(*until)).or_default();
        if now < *until {
            return Err(Refusal::Cooldown(*until));
        }
        *until = now + wait;
        Ok(Begun(self, Some(key)))
    }

    /// Forgets the waits that are over, and those of anyone who `is_erased`.
    pub fn tidy(&self, now: Timestamp, is_erased: impl Fn(UserId) -> bool) {
        self.0.lock().retain(|&(user, _), until| now < *until && !is_erased(user));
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
