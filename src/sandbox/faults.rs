//! Injected faults: failed REST requests, bans, deleted channels and removal from servers.

use std::time::Duration;

use serde_json::json;

use super::payloads::guild_payload;
use super::rejection::Rejection;
use super::{BanShape, Fault, Routes, World};

impl World {
    /// Deletes a channel or a thread. A channel's threads go with it, with no event of their own.
    pub fn delete_channel(&mut self, channel: u64) {
        let Some(place) = self.channels.remove(&channel) else { return };
        self.channels.retain(|_, other| other.parent != Some(channel));
        self.messages.retain(|_, message| self.channels.contains_key(&message.channel));
        let mut payload = json!({ "id": channel.to_string(), "guild_id": place.guild.to_string() });
        if let Some(parent) = place.parent {
            payload["type"] = json!(11);
            payload["parent_id"] = json!(parent.to_string());
            return self.dispatch("THREAD_DELETE", &payload);
        }
        payload["type"] = json!(0);
        payload["name"] = json!("gone");
        self.dispatch("CHANNEL_DELETE", &payload);
    }

    pub fn set_removed(&mut self, guild: u64, removed: bool) {
        let channels = self.channels.values_mut();
        channels
            .filter(|place| !place.is_dm && place.guild == guild)
            .for_each(|place| place.removed = removed);
        if removed {
            self.dispatch("GUILD_DELETE", &json!({ "id": guild.to_string() }));
        } else {
            self.dispatch("GUILD_CREATE", &guild_payload(guild));
        }
    }

    pub fn ban(&mut self, shape: BanShape, routes: Routes, time: Duration) {
        self.bans.begin(shape, routes, self.now() + time);
    }

    pub fn lift_ban(&mut self) {
        self.bans.lift();
    }

    /// How many requests of the last 10 minutes count towards a ban.
    pub fn invalid_requests(&self) -> usize {
        self.bans.invalid_requests(self.now())
    }

    pub(super) fn take_fault(&mut self, request: &str) -> Option<Fault> {
        let index = self.faults.iter().position(|(text, _)| request.contains(text))?;
        Some(self.faults.remove(index).1)
    }

    /// Returns the rejection for a fault that stops the request from taking effect.
    pub(super) fn reject_for_fault(&mut self, fault: Fault) -> Option<Rejection> {
        match fault {
            Fault::Status(status) => Some(Rejection::status(status)),
            Fault::RateLimit(wait) => Some(Rejection::rate_limited(wait, false)),
            Fault::GlobalRateLimit(wait) => {
                self.limited_until = self.now() + wait;
                Some(Rejection::rate_limited(wait, true))
            }
            Fault::Ban(shape, time) => {
                self.ban(shape, Routes::All, time);
                None
            }
            Fault::Drop => Some(Rejection::status(500)),
            Fault::Delay(_) | Fault::LateAnswer(_) | Fault::LostAnswer | Fault::ShownButUnknown => {
                None
            }
        }
    }
}
