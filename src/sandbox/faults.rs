//! Injected faults: failed REST requests, deleted channels and removal from servers.

use serde_json::json;

use super::payloads::guild_payload;
use super::rejection::Rejection;
use super::{Fault, World};

impl World {
    pub fn delete_channel(&mut self, channel: u64) {
        let guild = self.channels.remove(&channel).map(|place| place.guild.to_string());
        self.messages.retain(|_, message| message.channel != channel);
        let payload =
            json!({ "id": channel.to_string(), "guild_id": guild, "type": 0, "name": "gone" });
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
            Fault::Drop => Some(Rejection::status(500)),
            Fault::Delay(_) | Fault::LateAnswer(_) | Fault::LostAnswer => None,
        }
    }
}
