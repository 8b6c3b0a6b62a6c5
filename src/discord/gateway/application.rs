//! What Discord says about the bot's application. Asking does not put the bot online.

use std::io;
use std::sync::Arc;

use serde::Deserialize;
use serenity::all::{ApplicationId, GuildId};
use serenity::http::Route;

use crate::config::Settings;
use crate::discord::RunError;
use crate::discord::gateway::connect;
use crate::discord::gateway::register as registry;
use crate::discord::http::rest::{Call, Rest};
use crate::model::Shards;

/// The application that a token belongs to.
pub struct Application {
    rest: Arc<Rest>,
    facts: Facts,
    pub has_user_install: bool,
}

/// The part of Discord's answer that matters.
#[derive(Deserialize)]
struct Facts {
    id: ApplicationId,
    name: String,
    interactions_endpoint_url: Option<String>,
}

/// An application whose commands go somewhere else.
#[derive(Debug, thiserror::Error)]
#[error(
    "Discord sends commands to an Interactions Endpoint URL, so the bot would never see them. Empty that field under General Information at https://discord.com/developers/applications."
)]
pub struct Diverted;

impl Application {
    /// Gives the application, if Discord can be reached and takes the token.
    pub async fn fetch(settings: &Settings) -> Result<Self, RunError> {
        let rest =
            Rest::new(&settings.token, settings.api_url.clone()).map_err(io::Error::other)?;
        let answer = connect::fetch(&rest, Route::Oauth2ApplicationCurrent).await?;
        let facts = Facts::deserialize(&answer.body)
            .map_err(|_| RunError::NotDiscord(rest.destination()))?;
        Ok(Self { rest, facts, has_user_install: has_user_install(&answer.body) })
    }

    /// Gives the application's name.
    pub fn name(&self) -> &str {
        &self.facts.name
    }

    /// Gives the link that adds the bot to a server.
    pub fn invite_link(&self) -> String {
        registry::invite_link(self.facts.id)
    }

    /// Refuses if interactions would not come through the gateway.
    pub fn check_endpoint(&self) -> Result<(), Diverted> {
        let is_free = self.facts.interactions_endpoint_url.as_deref().is_none_or(str::is_empty);
        is_free.then_some(()).ok_or(Diverted)
    }

    /// Gives the shards that the bot would serve, if Discord would let it connect.
    pub async fn check_gateway(&self, settings: &Settings) -> Result<Shards, RunError> {
        Ok(connect::locate_gateway(&self.rest, settings.shards).await?.shards)
    }

    /// Refuses unless the bot could register commands in a server.
    pub async fn check_server(&self, guild_id: GuildId) -> Result<(), RunError> {
        let commands = Call::get(Route::GuildCommands { application_id: self.facts.id, guild_id });
        self.rest.call(commands).await.map(drop).map_err(|cause| {
            if cause.is_out_of_reach() {
                RunError::NotInServer { link: self.invite_link() }
            } else {
                RunError::Unreachable { place: self.rest.destination(), cause }
            }
        })
    }
}

/// Tells whether Discord's description of an application has user install, its type 1, turned on.
pub(in crate::discord) fn has_user_install(application: &serde_json::Value) -> bool {
    application["integration_types_config"].get("1").is_some()
}
