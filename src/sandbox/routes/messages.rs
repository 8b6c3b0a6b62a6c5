//! What a channel's routes and an interaction's do alike to a message.

use serde_json::Value;

use crate::sandbox::rejection::{ApiResult, Rejection, require};
use crate::sandbox::{Message, World, payloads};

/// Adds or replaces a message, and returns its JSON.
pub fn store(world: &mut World, mut message: Message) -> Value {
    for role in &world.guilds.unmentionable {
        message.pings.retain(|ping| *ping != format!("<@&{role}>"));
    }
    let payload = payloads::message(&world.users, &message);
    world.messages.insert(message.id, message);
    payload
}

/// Rejects an edit in a thread that is locked or archived.
pub fn check_editable(world: &World, channel: u64) -> ApiResult<()> {
    let place = world.channels.get(&channel).ok_or(Rejection::UNKNOWN_CHANNEL)?;
    require(!place.locked, Rejection::THREAD_LOCKED)?;
    require(!place.archived, Rejection::THREAD_ARCHIVED)
}

pub fn delete(world: &mut World, id: u64) -> Value {
    world.deleted.extend(world.messages.remove_entry(&id));
    Value::Null
}
