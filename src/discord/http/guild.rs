//! A server's roles, and its calendar.

use futures_util::future::join_all;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use serenity::all::ScheduledEventId;
use serenity::http::{LightMethod, Route};

use super::call::Call;
use super::channel::ChannelRules;
use super::error::{RestError, RestResult};
use super::permissions::GuildRoles;
use super::rest::Rest;
use crate::model::tournament::Champion;
use crate::model::{ChannelId, GuildId, RoleId, Timestamp, TournamentId, UserId};

/// Discord's type for an event that is not in a voice channel, and its only privacy level.
const EXTERNAL: u8 = 3;
const GUILD_ONLY: u8 = 2;

/// Discord lists no threads among a server's channels, so each costs a request.
const MAX_THREADS: usize = 3;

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
struct Listed {
    id: ScheduledEventId,
    name: String,
    description: Option<String>,
    scheduled_start_time: String,
}

#[derive(Deserialize)]
struct Member {
    roles: Vec<RoleId>,
}

impl ServerEvent {
    fn id_line(&self) -> String {
        format!("\n`{}`", self.tournament)
    }

    fn matches(&self, listed: &Listed) -> bool {
        listed.description.as_ref().is_some_and(|it| it.ends_with(&self.id_line()))
    }

    fn is_shown_by(&self, listed: &Listed) -> bool {
        listed.scheduled_start_time.parse().ok() == Some(whole_seconds(self.starts_at))
            && listed.name == self.name
            && listed.description.as_ref().is_some_and(|it| it.starts_with(&self.description))
    }
}

impl Rest {
    pub async fn guild_roles(&self, guild: GuildId) -> RestResult<GuildRoles> {
        self.read(Route::Guild { guild_id: guild.into() }).await
    }

    /// A server's channels, and the first few threads among `wanted`.
    pub async fn guild_channels(
        &self,
        guild: GuildId,
        wanted: &[ChannelId],
    ) -> RestResult<Vec<ChannelRules>> {
        let mut all: Vec<ChannelRules> =
            self.read(Route::GuildChannels { guild_id: guild.into() }).await?;
        let unlisted = wanted.iter().filter(|&&id| all.iter().all(|listed| listed.id != id));
        let threads = unlisted.take(MAX_THREADS).map(|&id| self.channel_rules(id));
        for thread in join_all(threads.collect::<Vec<_>>()).await {
            match thread {
                Err(error) if error.is_out_of_reach() => {}
                thread => all.push(thread?),
            }
        }
        Ok(all)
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

    /// Adds an event, unless an earlier try has. It replaces one that is out of date.
    pub async fn list_event(&self, event: &ServerEvent) -> RestResult {
        match self.find_event(event).await? {
            Some(listed) if event.is_shown_by(&listed) => return Ok(()),
            Some(listed) => self.delete_event(event.guild, listed.id).await?,
            None => {}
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
        let Some(listed) = self.find_event(event).await? else { return Ok(()) };
        self.delete_event(event.guild, listed.id).await
    }

    async fn delete_event(&self, guild: GuildId, event_id: ScheduledEventId) -> RestResult {
        let route = Route::GuildScheduledEvent { guild_id: guild.into(), event_id };
        self.call(Call::delete(route)).await.map(drop)
    }

    async fn find_event(&self, event: &ServerEvent) -> RestResult<Option<Listed>> {
        let all: Vec<Listed> =
            self.read(Route::GuildScheduledEvents { guild_id: event.guild.into() }).await?;
        Ok(all.into_iter().find(|listed| event.matches(listed)))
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
