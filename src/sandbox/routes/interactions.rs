//! The routes that use an interaction's token: its response, edits and follow-ups.

use std::time::Duration;

use serde_json::{Value, json};

use super::Request;
use crate::sandbox::check::{self, EPHEMERAL, flags};
use crate::sandbox::limits::Bucket;
use crate::sandbox::rejection::{ApiResult, Rejection, require};
use crate::sandbox::{Interaction, Message, World, payloads};

const RESPONSE_DEADLINE: Duration = Duration::from_secs(3);
const TOKEN_LIFETIME: Duration = Duration::from_mins(15);
const USER_INSTALL_FOLLOW_UPS: usize = 5;

/// The mention types that an interaction's message allows when it has no `allowed_mentions`.
const DEFAULT_MENTIONS: &[&str] = &["users"];

/// Handles an interaction's first response. A second is rejected.
pub fn callback(world: &mut World, id: u64, token: &str, body: &Value) -> ApiResult {
    let known = world.interaction_of(token).filter(|known| known.id == id);
    let mut interaction = known.ok_or(Rejection::UNKNOWN_INTERACTION)?.clone();
    let kind = body["type"].as_u64().unwrap_or(0);
    let took = world.now().saturating_sub(interaction.made_at);
    require(interaction.response.is_none(), Rejection::ALREADY_ANSWERED)?;
    require(took <= RESPONSE_DEADLINE, Rejection::UNKNOWN_INTERACTION)?;
    check::callback(body)?;
    interaction.response = Some((kind, took));
    if interaction.suggestions.is_some() {
        interaction.suggestions = Some(check::suggestions(body)?.to_vec());
        world.interactions.insert(id, interaction);
        return Ok(Value::Null);
    }
    let message = respond(world, &interaction, body)?;
    interaction.original = Some(message.id);
    interaction.deferred = kind == 6;
    world.interactions.insert(id, interaction);
    Ok(json!({
        "interaction": { "id": id.to_string(), "response_message_id": message.id.to_string() },
        "resource": { "type": kind, "message": world.store_message(message) },
    }))
}

/// Handles the routes that follow the first response.
pub fn route(world: &mut World, request: &Request, token: &str, path: &[&str]) -> ApiResult {
    let (interaction, body) = (active_interaction(world, token)?, &request.body);
    let which = path.get(1).unwrap_or(&"@original");
    match (request.method.as_str(), path, message_of(world, &interaction, which)) {
        // Straight after a deferral, a follow-up fills the placeholder.
        ("POST", [], Ok(original)) if original.loading => edit(world, &interaction, original, body),
        ("POST", [], _) => follow_up(world, interaction, body),
        ("GET", ["messages", _], message) => Ok(payloads::message(&world.users, &message?)),
        ("PATCH", ["messages", _], message) => edit(world, &interaction, message?, body),
        ("DELETE", ["messages", _], message) => Ok(world.delete_message(message?.id)),
        _ => Err(Rejection::status(404)),
    }
}

fn follow_up(world: &mut World, mut interaction: Interaction, body: &Value) -> ApiResult {
    let is_capped = world.channel(interaction.channel)?.user_install;
    let has_room = !is_capped || interaction.follow_ups.len() < USER_INSTALL_FOLLOW_UPS;
    require(has_room, Rejection::TOO_MANY_FOLLOW_UPS)?;
    world.limits.take(Bucket::of_follow_ups(interaction.channel), world.clock.now())?;
    let message = empty_message(world, &interaction, body)?.created(body, DEFAULT_MENTIONS)?;
    interaction.follow_ups.push(message.id);
    interaction.deferred = false;
    world.interactions.insert(interaction.id, interaction);
    Ok(world.store_message(message))
}

/// Edits one of an interaction's messages. Whether it is ephemeral cannot change.
fn edit(world: &mut World, interaction: &Interaction, message: Message, body: &Value) -> ApiResult {
    world.channel(message.channel)?.check_editable()?;
    let edited = message.edited(body, DEFAULT_MENTIONS)?;
    world.interactions.entry(interaction.id).and_modify(|stored| stored.deferred = false);
    Ok(world.store_message(edited))
}

/// Returns `@original`, or a follow-up by its id.
fn message_of(world: &World, interaction: &Interaction, which: &str) -> ApiResult<Message> {
    let mut own = interaction.original.iter().chain(&interaction.follow_ups);
    let id = own.find(|id| which == "@original" || which == id.to_string());
    id.and_then(|id| world.messages.get(id)).cloned().ok_or(Rejection::UNKNOWN_MESSAGE)
}

fn respond(world: &mut World, interaction: &Interaction, body: &Value) -> ApiResult<Message> {
    let data = &body["data"];
    let clicked = |id: u64| world.messages.get(&id).cloned().ok_or(Rejection::UNKNOWN_MESSAGE);
    match (body["type"].as_u64().unwrap_or(0), interaction.clicked.map(clicked)) {
        (4, _) => empty_message(world, interaction, data)?.created(data, DEFAULT_MENTIONS),
        (5, _) => Ok(Message { loading: true, ..empty_message(world, interaction, data)? }),
        (6, Some(message)) => message,
        (7, Some(message)) => {
            world.channel(interaction.channel)?.check_editable()?;
            message?.edited(data, DEFAULT_MENTIONS)
        }
        _ => Err(Rejection::invalid("this interaction does not take that type of callback")),
    }
}

/// Returns an empty message in answer to an interaction, which reopens an archived thread.
///
/// It is ephemeral if the request says so, or a user's install may not post here.
fn empty_message(world: &mut World, interaction: &Interaction, body: &Value) -> ApiResult<Message> {
    let place = world.channels.get_mut(&interaction.channel).ok_or(Rejection::UNKNOWN_CHANNEL)?;
    let is_private = flags(body) & EPHEMERAL != 0 || place.forces_ephemeral();
    require(is_private || !place.locked, Rejection::THREAD_LOCKED)?;
    place.archived &= is_private;
    let (id, channel) = (world.clock.next_id(), interaction.channel);
    let only_for = is_private.then_some(interaction.user);
    let command = interaction.command.clone().filter(|_| interaction.original.is_none());
    let used = command.map(|command| (interaction.user, command));
    let installer = Some(interaction.installer);
    Ok(Message { id, channel, used, only_for, installer, ..Message::default() })
}

/// Returns a token's interaction, if it has been responded to and has not expired.
fn active_interaction(world: &World, token: &str) -> ApiResult<Interaction> {
    let answered = world.interaction_of(token).filter(|known| known.response.is_some());
    let interaction = answered.ok_or(Rejection::UNKNOWN_WEBHOOK)?;
    let is_removed = world.channel(interaction.channel).is_ok_and(|place| place.removed);
    let is_fresh = world.now() < interaction.made_at + TOKEN_LIFETIME;
    require(is_fresh && !is_removed, Rejection::EXPIRED_TOKEN)?;
    Ok(interaction.clone())
}
