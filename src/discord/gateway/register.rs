//! Registering the commands, so that none is listed twice, and the invite link.

use std::collections::HashSet;
use std::time::Duration;

use serenity::all::{ApplicationId, CreateCommand, GuildId, Permissions};
use serenity::http::{LightMethod, Route};
use tokio::sync::mpsc;

use crate::discord::RunError;
use crate::discord::gateway::application;
use crate::discord::http::error::RestError;
use crate::discord::http::rest::{Call, Rest};
use crate::discord::interaction::define as commands;

/// What the invite link asks for. A plain game needs none of it.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::CREATE_PUBLIC_THREADS);

/// How long the gateway may take to let the bot in for the first time.
const CONNECTING: Duration = Duration::from_secs(20);

/// What each further shard adds to that. Discord lets one in at a time, whichever process it is in.
const PER_SHARD: Duration = Duration::from_secs(10);

/// How long to wait before registering again, where Discord names no time.
const RETRY: Duration = Duration::from_mins(1);

/// A bot in no more servers than this is likely a developer's, and cheap to check for leftovers.
const FEW_SERVERS: usize = 10;

/// What the gateway has shown about the commands.
pub enum Notice {
    Connected(ApplicationId, Vec<GuildId>),
    /// Someone used a command that is registered in this server only.
    ServerCommandUsed(GuildId),
}

/// Keeps Discord's list of commands right.
pub struct Registry<'a> {
    pub rest: &'a Rest,
    /// The one server to register in, if not everywhere.
    pub guild: Option<GuildId>,
    /// How many shards there are in all processes together.
    pub shards: u32,
}

impl Registry<'_> {
    /// Acts on notices for as long as they come. It ends the bot if that cannot connect or register.
    pub async fn run(&self, mut notices: mpsc::Receiver<Notice>) -> Result<(), RunError> {
        let patience = CONNECTING + PER_SHARD * self.shards.saturating_sub(1);
        let connected = tokio::time::timeout(patience, connection(&mut notices)).await;
        let (application, guilds) = connected.ok().flatten().ok_or(RunError::GatewaySilent)?;
        self.register(application, &guilds).await?;
        let mut tidied = HashSet::new();
        while let Some(notice) = notices.recv().await {
            if let Notice::ServerCommandUsed(guild) = notice
                && tidied.insert(guild)
            {
                self.tidy(application, guild).await;
            }
        }
        Ok(())
    }

    /// Logs the invite link, registers the commands, and removes leftovers where that is cheap.
    async fn register(
        &self,
        application: ApplicationId,
        guilds: &[GuildId],
    ) -> Result<(), RunError> {
        let link = invite_link(application);
        tracing::info!("invite the bot with {link}");
        self.register_with_retry(application).await.map_err(|error| self.explain(error, link))?;
        for &guild in guilds.iter().filter(|_| guilds.len() <= FEW_SERVERS) {
            self.tidy(application, guild).await;
        }
        tracing::info!("commands registered");
        Ok(())
    }

    /// Registers, waiting out rate limits and outages. Commands from an earlier run work meanwhile.
    async fn register_with_retry(&self, application: ApplicationId) -> Result<(), RestError> {
        while let Err(error) = self.put_commands(application).await {
            let Some(wait) = error.retry_delay(RETRY) else {
                return Err(error);
            };
            tracing::warn!("registering the commands again in {wait:.0?}: {error}");
            tokio::time::sleep(wait.max(Duration::from_secs(1))).await;
        }
        Ok(())
    }

    /// Gives what to tell the operator when Discord refuses the commands for good.
    fn explain(&self, error: RestError, link: String) -> RunError {
        if self.guild.is_some() && error.is_out_of_reach() {
            RunError::NotInServer { link }
        } else {
            RunError::Register(error)
        }
    }

    /// Registers everywhere, or in the one server and nowhere else.
    async fn put_commands(&self, application_id: ApplicationId) -> Result<(), RestError> {
        let everywhere = Route::Commands { application_id };
        let Some(guild_id) = self.guild else {
            return self.put(everywhere, &commands::global(self.has_user_install().await?)).await;
        };
        self.put(Route::GuildCommands { application_id, guild_id }, &commands::for_one_server())
            .await?;
        self.put(everywhere, &[]).await
    }

    /// Asks whether the application has user install turned on. If Discord will not say, it is taken as off.
    async fn has_user_install(&self) -> Result<bool, RestError> {
        match self.rest.call(Call::get(Route::Oauth2ApplicationCurrent)).await {
            Err(error) if error.is_refusal() => Ok(false),
            answer => Ok(application::has_user_install(&answer?)),
        }
    }

    /// Removes the commands that an earlier run with `DISCORD_GUILD_ID` left in another server.
    async fn tidy(&self, application_id: ApplicationId, guild_id: GuildId) {
        let route = Route::GuildCommands { application_id, guild_id };
        if self.guild != Some(guild_id)
            && let Err(error) = self.clear(route).await
        {
            tracing::warn!("server {guild_id} may list the commands twice: {error}");
        }
    }

    /// Empties a list of commands, unless it is empty already.
    async fn clear(&self, route: Route<'_>) -> Result<(), RestError> {
        let listed = self.rest.call(Call::get(route)).await?;
        if listed.get(0).is_some() { self.put(route, &[]).await } else { Ok(()) }
    }

    /// Replaces one list of commands.
    async fn put(&self, route: Route<'_>, commands: &[CreateCommand]) -> Result<(), RestError> {
        self.rest.call(Call::send(LightMethod::Put, route, &commands)).await.map(drop)
    }
}

/// Waits for the gateway to name the application and its servers, and gives them.
async fn connection(notices: &mut mpsc::Receiver<Notice>) -> Option<(ApplicationId, Vec<GuildId>)> {
    loop {
        if let Notice::Connected(application, guilds) = notices.recv().await? {
            return Some((application, guilds));
        }
    }
}

/// Gives the link that adds the bot to a server.
pub fn invite_link(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={}",
        PERMISSIONS.bits()
    )
}
