//! The routes of a channel: its messages and its threads.

use std::time::Duration;

use serde_json::{Value, json};

use super::{Request, id};
use crate::sandbox::check::{self, EPHEMERAL, flags};
use crate::sandbox::model::MANAGE_THREADS;
use crate::sandbox::rejection::{ApiResult, Rejection, require};
use crate::sandbox::{Channel, Message, World, payloads};

/// The mention types that a channel message allows when it has no `allowed_mentions`.
const DEFAULT_MENTIONS: &[&str] = &["users", "roles", "everyone"];

/// Discord says "a few minutes".
const NONCE_LASTS: Duration = Duration::from_mins(5);

pub fn route(world: &mut World, request: &Request, channel: u64, path: &[&str]) -> ApiResult {
    let place = world.channel(channel)?;
    require(!place.hidden && place.has_bot(), Rejection::MISSING_ACCESS)?;
    let body = &request.body;
    match (request.method.as_str(), path) {
        ("GET", []) => Ok(place.payload_with_overwrites(channel)),
        ("PATCH", []) => edit_thread(world, channel, place, body),
        ("DELETE", []) => delete_thread(world, channel, place),
        ("POST", ["threads"]) => make_thread(world, channel, place, body),
        ("POST", ["messages"]) => post(world, channel, place, body),
        ("PATCH", ["messages", which]) => {
            let message = public_message(world, channel, id(which))?.clone();
            place.check_editable()?;
            Ok(world.store_message(message.edited(body, DEFAULT_MENTIONS)?))
        }
        ("DELETE", ["messages", which]) => {
            Ok(world.delete_message(public_message(world, channel, id(which))?.id))
        }
        _ => Err(Rejection::status(404)),
    }
}

/// Posts a message, which reopens an archived thread.
fn post(world: &mut World, channel: u64, place: Channel, body: &Value) -> ApiResult {
    require(!place.locked, Rejection::THREAD_LOCKED)?;
    require(!place.muted, Rejection::MISSING_PERMISSIONS)?;
    let is_public = flags(body) & EPHEMERAL == 0;
    check::rule(is_public, "only an interaction's message can be ephemeral")?;
    let nonce = body.get("nonce").cloned();
    let recent = world.messages.range(world.clock.first_id_within(NONCE_LASTS)..);
    let repeats =
        |old: &&Message| body["enforce_nonce"] == true && nonce.is_some() && old.nonce == nonce;
    if let Some(first) = recent.map(|(_, message)| message).find(repeats) {
        return Ok(payloads::message(&world.users, first));
    }
    let message = Message { id: world.clock.next_id(), channel, nonce, ..Message::default() }
        .created(body, DEFAULT_MENTIONS)?;
    world.channels.insert(channel, Channel { archived: false, ..place });
    Ok(world.store_message(message))
}

fn make_thread(world: &mut World, channel: u64, place: Channel, body: &Value) -> ApiResult {
    let id = world.clock.next_id();
    require(!place.no_threads, Rejection::MISSING_PERMISSIONS)?;
    let is_allowed = place.parent.is_none() && !place.is_dm && body["type"] == 11;
    check::rule(is_allowed, "a public thread is made in a server's channel")?;
    name_thread(world, id, body)?;
    world.channels.insert(id, Channel { parent: Some(channel), ..place });
    let parent = channel.to_string();
    Ok(json!({ "id": id.to_string(), "type": 11, "parent_id": parent, "name": body["name"] }))
}

/// Renames or archives a thread. Without Manage Threads, a bot may edit only its own.
fn edit_thread(world: &mut World, id: u64, place: Channel, body: &Value) -> ApiResult {
    let is_own = place.parent.is_some() && world.channel_names.contains_key(&id);
    require(is_own, Rejection::MISSING_PERMISSIONS)?;
    require(!place.locked, Rejection::THREAD_LOCKED)?;
    require(!place.archived || body["archived"] == false, Rejection::THREAD_ARCHIVED)?;
    if body.get("name").is_some() {
        name_thread(world, id, body)?;
    }
    world.channels.insert(id, Channel { archived: body["archived"] == true, ..place });
    Ok(json!({ "id": id.to_string(), "type": 11 }))
}

fn delete_thread(world: &mut World, id: u64, place: Channel) -> ApiResult {
    let may_manage = world.guilds.bot_permissions(&world.users) & MANAGE_THREADS != 0;
    require(may_manage && place.parent.is_some(), Rejection::MISSING_PERMISSIONS)?;
    world.delete_channel(id);
    world.channel_names.remove(&id);
    Ok(place.payload(id))
}

fn name_thread(world: &mut World, id: u64, body: &Value) -> ApiResult<()> {
    let name = body["name"].as_str().unwrap_or_default();
    check::rule((1..=100).contains(&name.chars().count()), "a name has 1 to 100 characters")?;
    world.channel_names.insert(id, name.to_owned());
    Ok(())
}

fn public_message(world: &World, channel: u64, id: u64) -> ApiResult<&Message> {
    let is_here = |message: &&Message| message.channel == channel && message.only_for.is_none();
    world.messages.get(&id).filter(is_here).ok_or(Rejection::UNKNOWN_MESSAGE)
}
