//! Registering the commands, so that none is listed twice, and the invite link.

use std::collections::HashSet;

use reqwest::StatusCode;
use serenity::all::{ApplicationId, CreateCommand, GuildId, Permissions};
use serenity::http::{LightMethod, Route};
use tokio::sync::mpsc;

use super::commands;
use super::connect::RunError;
use super::rest::{Call, Rest, RestError};
use crate::words::Words;

/// What the invite link asks for. A plain game needs none of it.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::CREATE_PUBLIC_THREADS);

/// What the gateway has shown about the commands.
pub enum Notice {
    Connected(ApplicationId),
    /// Someone used a command that is registered in this server only.
    ServerCommandUsed(GuildId),
}

/// Keeps Discord's list of commands right.
pub struct Registry<'a> {
    pub rest: &'a Rest,
    /// The one server to register in, if not everywhere.
    pub guild: Option<GuildId>,
}

impl Registry<'_> {
    /// Acts on notices for as long as they come. Failing to register ends the bot.
    pub async fn run(&self, mut notices: mpsc::Receiver<Notice>) -> Result<(), RunError> {
        let (mut application, mut tidied) = (None, HashSet::new());
        while let Some(notice) = notices.recv().await {
            match (notice, application) {
                (Notice::Connected(id), _) => self.register(*application.insert(id)).await?,
                (Notice::ServerCommandUsed(guild), Some(id))
                    if self.guild != Some(guild) && tidied.insert(guild) =>
                {
                    self.remove_leftovers(id, guild).await;
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Logs the invite link, and registers the commands.
    async fn register(&self, application_id: ApplicationId) -> Result<(), RunError> {
        let link = format!(
            "https://discord.com/oauth2/authorize?client_id={application_id}&scope=bot+applications.commands&permissions={}",
            PERMISSIONS.bits()
        );
        tracing::info!("invite the bot with {link}");
        self.put_commands(application_id).await.map_err(|error| match self.guild {
            Some(_)
                if [StatusCode::FORBIDDEN, StatusCode::NOT_FOUND]
                    .iter()
                    .any(|&status| error.has_status(status)) =>
            {
                RunError::NotInServer { link }
            }
            _ => RunError::Register(error),
        })?;
        tracing::info!("commands registered");
        Ok(())
    }

    /// Registers everywhere, or in the one server and nowhere else.
    async fn put_commands(&self, application_id: ApplicationId) -> Result<(), RestError> {
        let (everywhere, words) = (Route::Commands { application_id }, Words::english());
        let Some(guild_id) = self.guild else {
            return self.put(everywhere, &commands::global(words)).await;
        };
        self.put(
            Route::GuildCommands { application_id, guild_id },
            &commands::for_one_server(words),
        )
        .await?;
        self.put(everywhere, &[]).await
    }

    /// Removes the commands that an earlier run with `DISCORD_GUILD_ID` left in a server.
    async fn remove_leftovers(&self, application_id: ApplicationId, guild_id: GuildId) {
        match self.put(Route::GuildCommands { application_id, guild_id }, &[]).await {
            Ok(()) => tracing::info!("removed the commands left over in server {guild_id}"),
            Err(error) => tracing::warn!("commands left over in server {guild_id} remain: {error}"),
        }
    }

    /// Replaces one list of commands.
    async fn put(&self, route: Route<'_>, commands: &[CreateCommand]) -> Result<(), RestError> {
        self.rest.call(Call::send(LightMethod::Put, route, &commands)).await.map(drop)
    }
}
