//! What the servers hold besides channels: roles and calendars.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use jiff::Timestamp;
use serde_json::{Value, json};

use super::clock::Clock;
use super::model::{EVERYONE, MANAGE_ROLES, Users};
use super::rejection::{ApiResult, Rejection, require};
use super::{BOT, Role, check};

const MAX_EVENTS: usize = 100;

/// Every server has the same roles, owner and language.
#[derive(Default)]
pub struct Guilds {
    pub roles: BTreeMap<u64, Role>,
    pub owner: u64,
    pub locale: &'static str,
    /// Where Discord posts who has joined.
    pub system_channel: Option<u64>,
    /// When each server last added the bot, unless that was long ago.
    pub joined_at: BTreeMap<u64, Duration>,
    /// The roles that the bot cannot ping, as it lacks Mention Everyone.
    pub unmentionable: BTreeSet<u64>,
    /// The entries of the servers' calendars.
    pub events: BTreeMap<u64, Value>,
}

impl Guilds {
    /// The role `@everyone` has the server's id.
    pub fn payload(&self, guild: u64) -> Value {
        let everyone = Role { name: "@everyone", permissions: EVERYONE, ..Role::default() };
        let payload = |(&id, role): (&u64, &Role)| self.role_payload(id, role);
        let roles: Value = self.roles.iter().chain([(&guild, &everyone)]).map(payload).collect();
        json!({ "id": guild.to_string(), "owner_id": self.owner.to_string(), "roles": roles })
    }

    pub fn role_payload(&self, id: u64, role: &Role) -> Value {
        json!({
            "id": id.to_string(), "name": role.name, "position": role.position, "hoist": false,
            "permissions": role.permissions.to_string(), "managed": role.managed,
            "mentionable": !self.unmentionable.contains(&id), "color": 0,
            "colors": { "primary_color": 0, "secondary_color": null, "tertiary_color": null },
        })
    }

    /// What the bot's roles allow it, besides what each channel does.
    pub fn bot_permissions(&self, users: &Users) -> u64 {
        let held = bot_roles(users).filter_map(|id| self.roles.get(id));
        held.fold(0, |all, role| all | role.permissions)
    }

    /// To give or take a role, the bot needs Manage Roles and a role above that one.
    pub fn check_manageable(&self, role: u64, users: &Users) -> ApiResult<()> {
        let is_managed = self.roles.get(&role).ok_or(Rejection::UNKNOWN_ROLE)?.managed;
        let rank = |id: &u64| Some((self.roles.get(id)?.position, Reverse(*id)));
        let is_above = bot_roles(users).any(|held| rank(held) > rank(&role));
        let may_manage = self.bot_permissions(users) & MANAGE_ROLES != 0;
        require(may_manage && is_above && !is_managed, Rejection::MISSING_PERMISSIONS)
    }

    /// The events that have not ended.
    pub fn events_in(&self, guild: u64, now: Duration) -> impl Iterator<Item = &Value> {
        let guild = guild.to_string();
        let here = self.events.values().filter(move |event| event["guild_id"] == guild);
        here.filter(move |event| is_ahead(&event["scheduled_end_time"], now))
    }

    pub fn create_event(&mut self, guild: u64, body: &Value, clock: &mut Clock) -> ApiResult {
        let now = clock.now();
        require(self.events_in(guild, now).count() < MAX_EVENTS, Rejection::TOO_MANY_EVENTS)?;
        check::event(body)?;
        let [start, end] = ["scheduled_start_time", "scheduled_end_time"].map(|field| &body[field]);
        check::rule(is_ahead(start, now), "an event starts in the future")?;
        check::rule(moment(start) < moment(end), "an event ends after its start")?;
        let (id, mut event) = (clock.next_id(), body.clone());
        (event["id"], event["guild_id"]) = (json!(id.to_string()), json!(guild.to_string()));
        // Discord writes times back in its own way.
        event["scheduled_start_time"] = json!(start.as_str().map(|at| at.replace('Z', "+00:00")));
        self.events.insert(id, event.clone());
        Ok(event)
    }
}

fn bot_roles(users: &Users) -> impl Iterator<Item = &u64> {
    users.get(&BOT).into_iter().flat_map(|bot| &bot.roles)
}

fn is_ahead(time: &Value, now: Duration) -> bool {
    moment(time).is_some_and(|moment| moment.as_duration().unsigned_abs() > now)
}

fn moment(time: &Value) -> Option<Timestamp> {
    time.as_str()?.parse().ok()
}
