//! A server's roles, and its calendar.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use serenity::all::{Permissions, ScheduledEventId};
use serenity::http::{LightMethod, Route};

use super::call::Call;
use super::error::{RestError, RestResult};
use super::rest::Rest;
use crate::model::tournament::Champion;
use crate::model::{GuildId, RoleId, Timestamp, TournamentId, UserId};

/// Discord's type for an event that is not in a voice channel, and its only privacy level.
const EXTERNAL: u8 = 3;
const GUILD_ONLY: u8 = 2;

#[derive(Deserialize)]
pub struct GuildRoles {
    pub id: GuildId,
    pub owner_id: UserId,
    pub roles: Vec<Role>,
}

#[derive(Deserialize)]
pub struct Role {
    pub id: RoleId,
    pub position: i32,
    pub permissions: Permissions,
    /// Whether it belongs to a bot or another integration.
    pub managed: bool,
}

/// An entry in a server's calendar.
pub struct ServerEvent {
    pub guild: GuildId,
    /// Shown after the description, where it tells this entry from any other.
    pub tournament: TournamentId,
    pub name: String,
    pub description: String,
    pub location: String,
    pub starts_at: Timestamp,
    pub ends_at: Timestamp,
}

#[derive(Deserialize)]
struct Member {
    roles: Vec<RoleId>,
}

impl ServerEvent {
    fn id_line(&self) -> String {
        format!("\n`{}`", self.tournament)
    }

    fn matches(&self, listed: &Value) -> bool {
        listed["description"].as_str().is_some_and(|it| it.ends_with(&self.id_line()))
    }
}

impl Rest {
    pub async fn guild_roles(&self, guild: GuildId) -> RestResult<GuildRoles> {
        self.read(Route::Guild { guild_id: guild.into() }).await
    }

    /// A member's roles, without `@everyone`.
    pub async fn roles_of(&self, guild: GuildId, user: UserId) -> RestResult<Vec<RoleId>> {
        let route = Route::GuildMember { guild_id: guild.into(), user_id: user.into() };
        Ok(self.read::<Member>(route).await?.roles)
    }

    pub async fn give_role(&self, champion: Champion) -> RestResult {
        self.call(Call::put(role_route(champion))).await.map(drop)
    }

    pub async fn take_role(&self, champion: Champion) -> RestResult {
        self.call(Call::delete(role_route(champion))).await.map(drop)
    }

    /// Adds an event, unless an earlier try has.
    pub async fn list_event(&self, event: &ServerEvent) -> RestResult {
        if self.find_event(event).await?.is_some() {
            return Ok(());
        }
        let body = json!({
            "name": event.name, "description": format!("{}{}", event.description, event.id_line()),
            "entity_type": EXTERNAL, "privacy_level": GUILD_ONLY,
            "entity_metadata": { "location": event.location },
            "scheduled_start_time": whole_seconds(event.starts_at).to_string(),
            "scheduled_end_time": whole_seconds(event.ends_at).to_string(),
        });
        let route = Route::GuildScheduledEvents { guild_id: event.guild.into() };
        self.call(Call::send(LightMethod::Post, route, &body)).await.map(drop)
    }

    /// Removes an event, if it is there. Create Events lets the bot remove its own.
    pub async fn unlist_event(&self, event: &ServerEvent) -> RestResult {
        let Some(event_id) = self.find_event(event).await? else { return Ok(()) };
        let route = Route::GuildScheduledEvent { guild_id: event.guild.into(), event_id };
        self.call(Call::delete(route)).await.map(drop)
    }

    async fn find_event(&self, event: &ServerEvent) -> RestResult<Option<ScheduledEventId>> {
        let all: Vec<Value> =
            self.read(Route::GuildScheduledEvents { guild_id: event.guild.into() }).await?;
        let found = all.iter().find(|listed| event.matches(listed));
        Ok(found.and_then(|listed| ScheduledEventId::deserialize(&listed["id"]).ok()))
    }

    pub(super) async fn read<T: DeserializeOwned>(&self, route: Route<'_>) -> RestResult<T> {
        serde_json::from_value(self.call(Call::get(route)).await?).or(Err(RestError::Unreadable))
    }
}

fn role_route<'a>(Champion { guild, player, role }: Champion) -> Route<'a> {
    Route::GuildMemberRole { guild_id: guild.into(), user_id: player.into(), role_id: role.into() }
}

fn whole_seconds(moment: Timestamp) -> jiff::Timestamp {
    Timestamp(moment.0 / 1000 * 1000).into()
}
