//! The routes of a server: its roles, its members' roles, and its calendar.

use serde_json::{Value, json};

use super::{Request, id};
use crate::sandbox::model::CREATE_EVENTS;
use crate::sandbox::rejection::{ApiResult, Rejection, require};
use crate::sandbox::{World, payloads};

pub fn route(world: &mut World, request: &Request, guild: u64, path: &[&str]) -> ApiResult {
    check_member(world, guild)?;
    let (body, now) = (&request.body, world.now());
    let may_create_events = world.guilds.bot_permissions(&world.users) & CREATE_EVENTS != 0;
    match (request.method.as_str(), path) {
        ("GET", []) => Ok(world.guilds.payload(guild)),
        ("GET", ["channels"]) => Ok(payloads::channels(&world.channels, guild)),
        ("GET", ["members", user]) => {
            let user = world.users.get(&id(user)).ok_or(Rejection::UNKNOWN_MEMBER)?;
            Ok(json!({ "roles": user.roles.iter().map(u64::to_string).collect::<Value>() }))
        }
        ("PUT" | "DELETE", ["members", user, "roles", role]) => {
            set_role(world, id(user), id(role), request.method == "PUT")
        }
        ("GET", ["scheduled-events"]) => Ok(world.guilds.events_in(guild, now).cloned().collect()),
        (_, ["scheduled-events", ..]) if !may_create_events => Err(Rejection::MISSING_PERMISSIONS),
        ("POST", ["scheduled-events"]) => world.guilds.create_event(guild, body, &mut world.clock),
        ("DELETE", ["scheduled-events", event]) => {
            world.guilds.events.remove(&id(event)).ok_or(Rejection::UNKNOWN_EVENT)?;
            Ok(Value::Null)
        }
        _ => Err(Rejection::status(404)),
    }
}

/// Rejects a request about a server that the bot is not in.
pub fn check_member(world: &World, guild: u64) -> ApiResult<()> {
    let is_member = world.channels.values().any(|place| place.guild == guild && !place.removed);
    require(is_member, Rejection::MISSING_ACCESS)
}

fn set_role(world: &mut World, user: u64, role: u64, is_given: bool) -> ApiResult {
    world.guilds.check_manageable(role, &world.users)?;
    let roles = &mut world.users.get_mut(&user).ok_or(Rejection::UNKNOWN_MEMBER)?.roles;
    roles.retain(|&held| held != role);
    roles.extend(is_given.then_some(role));
    Ok(Value::Null)
}
