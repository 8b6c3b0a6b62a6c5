//! The bot's application: its token, its settings in the Developer Portal, and its commands.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::check::{self, ENTRY_POINT, SLASH_COMMAND, items};
use super::clock::Clock;
use super::rejection::{ApiResult, Rejection, require};
use super::{Channel, Emoji, GUILD};

/// The only bot token that is accepted.
pub const TOKEN: &str = "MTAwMA.local.only-the-local-discord-takes-this-token";
pub const APPLICATION: u64 = 900;

#[derive(Default)]
pub struct Application {
    /// Takes the place of [`TOKEN`], which is then rejected.
    pub reset_token: Option<&'static str>,
    /// The URL to which Discord would send interactions instead of the gateway.
    pub endpoint_url: Option<String>,
    /// Whether the application has user install turned on.
    pub user_install: bool,
    /// The scopes and permissions of the application's Add App button for servers, if it has one.
    pub install_params: Option<Value>,
    /// Its `icon`, `description`, `privacy_policy_url` and `terms_of_service_url`, where it has them.
    pub profile: BTreeMap<&'static str, String>,
    /// The registered commands: under `None` the global ones, else a server's.
    pub commands: BTreeMap<Option<u64>, Vec<Value>>,
    pub emoji: BTreeMap<u64, Emoji>,
}

impl Application {
    pub fn token(&self) -> &'static str {
        self.reset_token.unwrap_or(TOKEN)
    }

    pub fn payload(&self) -> Value {
        let mut installs = json!({ "0": {} });
        if let Some(params) = &self.install_params {
            installs["0"]["oauth2_install_params"] = params.clone();
        }
        if self.user_install {
            installs["1"] = json!({});
        }
        json!({
            "id": APPLICATION.to_string(), "name": "c4", "interactions_endpoint_url": self.endpoint_url,
            "integration_types_config": installs, "icon": self.profile.get("icon"),
            "description": self.profile.get("description").map_or("", String::as_str),
            "privacy_policy_url": self.profile.get("privacy_policy_url"),
            "terms_of_service_url": self.profile.get("terms_of_service_url"),
        })
    }

    /// A field that is left out stays as it is.
    pub fn edit(&mut self, body: &Value) -> ApiResult {
        check::application(body)?;
        if let Some(installs) = body.get("integration_types_config") {
            self.set_installs(installs)?;
        }
        let given = ["icon", "description"]
            .into_iter()
            .filter_map(|it| Some((it, body[it].as_str()?.to_owned())));
        self.profile.extend(given);
        Ok(self.payload())
    }

    /// The new install settings replace the old, so a type that is left out is turned off.
    fn set_installs(&mut self, installs: &Value) -> ApiResult<()> {
        let params = &installs["0"]["oauth2_install_params"];
        let is_whole = params["scopes"].is_array() && params["permissions"].is_string();
        check::rule(is_whole, "install params have scopes and permissions")?;
        self.install_params = Some(params.clone());
        self.user_install = installs.get("1").is_some();
        Ok(())
    }

    pub fn registered(&self, guild: Option<u64>) -> &[Value] {
        self.commands.get(&guild).map_or(&[], Vec::as_slice)
    }

    /// Replaces the global commands, or a server's.
    pub fn register(&mut self, guild: Option<u64>, body: &Value, clock: &mut Clock) -> ApiResult {
        check::commands(body, guild.is_none(), self.user_install)?;
        let has_entry_point = |all: &[Value]| all.iter().any(|one| one["type"] == ENTRY_POINT);
        let is_kept = !has_entry_point(self.registered(guild)) || has_entry_point(items(body));
        require(is_kept, Rejection::ENTRY_POINT_REMOVED)?;
        // A command that keeps its name keeps its id, and so its mentions go on working.
        let old_id = |new: &Value| {
            let same = self.registered(guild).iter().find(|old| old["name"] == new["name"]);
            same?["id"].as_str()?.parse().ok()
        };
        let with_id =
            |it: &Value| with_ids(it, old_id(it).unwrap_or_else(|| clock.next_id()), guild);
        let commands = items(body).iter().map(with_id).collect();
        self.commands.insert(guild, commands);
        Ok(self.registered(guild).into())
    }

    /// Returns the commands that the client lists in a channel: none in an archived thread.
    pub fn offered_in(&self, place: Channel) -> impl Iterator<Item = &Value> {
        let is_in_guild = !place.is_dm && !place.user_install;
        let own = if is_in_guild { self.registered(Some(GUILD)) } else { &[] };
        let all = own.iter().chain(self.registered(None));
        all.filter(move |command| !place.archived && !place.removed && is_offered(command, place))
    }
}

/// Returns a command with the fields that Discord adds as it registers it.
fn with_ids(command: &Value, id: u64, guild: Option<u64>) -> Value {
    let mut command = command.clone();
    command["id"] = json!(id.to_string());
    command["version"] = json!(id.to_string());
    command["type"] = json!(command["type"].as_u64().unwrap_or(SLASH_COMMAND));
    command["application_id"] = json!(APPLICATION.to_string());
    command["guild_id"] = json!(guild.map(|guild| guild.to_string()));
    command
}

/// Returns true if a command is registered for this channel's context and type of install.
fn is_offered(command: &Value, place: Channel) -> bool {
    let lists = |field: &str, number: u8| items(&command[field]).contains(&json!(number));
    (command["contexts"].is_null() || lists("contexts", place.context()))
        && (!place.user_install || lists("integration_types", 1))
}
