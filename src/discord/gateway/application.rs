//! What Discord says about the bot's application, for `c4 check`. Asking does not put it online.

use std::io;
use std::sync::Arc;

use serde::Deserialize;
use serenity::all::{ApplicationId, GuildId};
use serenity::http::Route;

use super::error::RunError;
use super::register::{has_user_install, invite_link};
use super::shards::{Gateway, fetch};
use crate::config::Settings;
use crate::discord::http::{Call, Rest};
use crate::model::Shards;

pub struct Application {
    rest: Arc<Rest>,
    info: ApplicationInfo,
    pub has_user_install: bool,
}

#[derive(Deserialize)]
struct ApplicationInfo {
    id: ApplicationId,
    name: String,
    interactions_endpoint_url: Option<String>,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "Discord sends commands to an Interactions Endpoint URL, so the bot would never see them. Empty that field under General Information at https://discord.com/developers/applications."
)]
pub struct HasEndpointUrl;

impl Application {
    pub async fn fetch(settings: &Settings) -> Result<Self, RunError> {
        let rest =
            Rest::new(&settings.token, settings.api_url.clone()).map_err(io::Error::other)?;
        let body = fetch(&rest, Route::Oauth2ApplicationCurrent).await?.body;
        let info = ApplicationInfo::deserialize(&body);
        let info = info.map_err(|_| RunError::NotDiscord(rest.destination()))?;
        Ok(Self { rest, info, has_user_install: has_user_install(&body) })
    }

    pub fn name(&self) -> &str {
        &self.info.name
    }

    pub fn invite_link(&self) -> String {
        invite_link(self.info.id)
    }

    /// Fails if interactions would not come through the gateway.
    pub fn check_endpoint(&self) -> Result<(), HasEndpointUrl> {
        if self.info.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty()) {
            return Err(HasEndpointUrl);
        }
        Ok(())
    }

    /// Returns the shards that the bot would serve, if Discord would let it connect.
    pub async fn check_gateway(&self, settings: &Settings) -> Result<Shards, RunError> {
        Ok(Gateway::locate(&self.rest, settings.shards).await?.shards)
    }

    /// Fails unless the bot could register commands in a server.
    pub async fn check_server(&self, guild_id: GuildId) -> Result<(), RunError> {
        let commands = Call::get(Route::GuildCommands { application_id: self.info.id, guild_id });
        self.rest.call(commands).await.map(drop).map_err(|cause| match cause {
            _ if cause.is_out_of_reach() => RunError::NotInServer { link: self.invite_link() },
            _ => RunError::Unreachable { place: self.rest.destination(), cause },
        })
    }
}
