//! The routes of a server: its roles, its members' roles, and its calendar.

use std::cmp::Reverse;

use jiff::Timestamp;
use serde_json::{Value, json};

use super::id;
use crate::sandbox::rejection::{ApiResult, Rejection, require};
use crate::sandbox::world::{CREATE_EVENTS, MANAGE_ROLES, READ_HISTORY, VIEW_CHANNEL};
use crate::sandbox::{BOT, Role, World, check};

const MAX_EVENTS: usize = 100;

impl World {
    pub(super) fn route_in_guild(
        &mut self,
        method: &str,
        guild: u64,
        path: &[&str],
        body: &Value,
    ) -> ApiResult {
        self.check_member(guild)?;
        match (method, path) {
            ("GET", []) => Ok(self.guild_with_roles(guild)),
            ("GET", ["members", user]) => {
                let user = self.users.get(&id(user)).ok_or_else(|| Rejection::code(10007))?;
                Ok(json!({ "roles": user.roles.iter().map(u64::to_string).collect::<Value>() }))
            }
            ("PUT" | "DELETE", ["members", user, "roles", role]) => {
                self.set_role(id(user), id(role), method == "PUT")
            }
            ("GET", ["scheduled-events"]) => Ok(self.events_in(guild).cloned().collect()),
            ("POST", ["scheduled-events"]) => self.create_event(guild, body),
            ("DELETE", ["scheduled-events", event]) => {
                require(self.bot_permissions() & CREATE_EVENTS != 0, 50013)?;
                self.events.remove(&id(event)).ok_or_else(|| Rejection::code(10070))?;
                Ok(Value::Null)
            }
            _ => Err(Rejection::status(404)),
        }
    }

    /// The events that have not ended.
    pub fn events_in(&self, guild: u64) -> impl Iterator<Item = &Value> {
        let is_ahead = |event: &&Value| self.is_ahead(&event["scheduled_end_time"]);
        let guild = guild.to_string();
        let here = self.events.values().filter(move |event| event["guild_id"] == guild);
        here.filter(is_ahead)
    }

    /// The role `@everyone` has the server's id.
    fn guild_with_roles(&self, guild: u64) -> Value {
        let permissions = VIEW_CHANNEL | READ_HISTORY;
        let everyone = Role { name: "@everyone", permissions, ..Role::default() };
        let payload = |(&id, role): (&u64, &Role)| self.role_payload(id, role);
        let roles: Value = self.roles.iter().chain([(&guild, &everyone)]).map(payload).collect();
        json!({ "id": guild.to_string(), "owner_id": self.owner.to_string(), "roles": roles })
    }

    /// The bot needs Manage Roles, and a role above this one.
    fn set_role(&mut self, user: u64, role: u64, is_given: bool) -> ApiResult {
        let rank = |id: &u64| Some((self.roles.get(id)?.position, Reverse(*id)));
        let is_managed = self.roles.get(&role).ok_or_else(|| Rejection::code(10011))?.managed;
        let is_above = self
            .users
            .get(&BOT)
            .is_some_and(|bot| bot.roles.iter().any(|it| rank(it) > rank(&role)));
        require(is_above && !is_managed && self.bot_permissions() & MANAGE_ROLES != 0, 50013)?;
        let roles = &mut self.users.get_mut(&user).ok_or_else(|| Rejection::code(10007))?.roles;
        roles.retain(|&held| held != role);
        roles.extend(is_given.then_some(role));
        Ok(Value::Null)
    }

    fn create_event(&mut self, guild: u64, body: &Value) -> ApiResult {
        require(self.bot_permissions() & CREATE_EVENTS != 0, 50013)?;
        require(self.events_in(guild).count() < MAX_EVENTS, 30038)?;
        check::event(body)?;
        let [start, end] = ["scheduled_start_time", "scheduled_end_time"].map(|field| &body[field]);
        check::rule(self.is_ahead(start), "an event starts in the future")?;
        check::rule(moment(start) < moment(end), "an event ends after its start")?;
        let (id, mut event) = (self.next_id(), body.clone());
        (event["id"], event["guild_id"]) = (json!(id.to_string()), json!(guild.to_string()));
        // Discord writes times back in its own way.
        event["scheduled_start_time"] = json!(start.as_str().map(|it| it.replace('Z', "+00:00")));
        self.events.insert(id, event.clone());
        Ok(event)
    }

    fn is_ahead(&self, time: &Value) -> bool {
        moment(time).is_some_and(|it| it.as_duration().unsigned_abs() > self.now())
    }
}

fn moment(time: &Value) -> Option<Timestamp> {
    time.as_str()?.parse().ok()
}
