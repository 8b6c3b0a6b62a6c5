//! Registering the commands so that none is listed twice, and the invite link.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use serenity::all::{
    ApplicationId, CreateCommand, GuildId, InstallationContext, InteractionContext, Permissions,
};
use serenity::http::{LightMethod, Route};
use tokio::sync::mpsc;

use super::error::RunError;
use crate::discord::features::Shared;
use crate::discord::http::{Call, Rest, RestResult};
use crate::discord::interaction::{Subcommands, define};
use crate::model::Shards;

/// What the invite link asks for. A plain game needs none of it.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::CREATE_PUBLIC_THREADS);

/// How long the gateway may take to let the bot in for the first time.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(20);

/// What each further shard adds to that. Discord lets one in at a time, whichever process it is in.
const PER_SHARD: Duration = Duration::from_secs(10);

/// How long to wait before registering again, where Discord names no time.
const RETRY_AFTER: Duration = Duration::from_mins(1);

/// A bot in no more servers than this is likely a developer's, and cheap to check for leftovers.
const FEW_SERVERS: usize = 10;

/// What the handler tells the registrar.
pub enum Notice {
    Connected(ApplicationId, Vec<GuildId>),
    /// Someone used a command that is registered in this server only.
    ServerCommandUsed(GuildId),
}

pub struct Registrar {
    rest: Arc<Rest>,
    /// The one server to register in, if not everywhere.
    guild: Option<GuildId>,
    shards: Shards,
    /// These two lack the contexts that only global commands have.
    player_commands: Vec<CreateCommand>,
    admin_command: CreateCommand,
    notices: mpsc::Receiver<Notice>,
}

impl Registrar {
    pub fn new(
        shared: &Shared,
        guild: Option<impl Into<GuildId>>,
        all: Subcommands,
    ) -> (Self, mpsc::Sender<Notice>) {
        let (sender, notices) = mpsc::channel(16);
        let mut player_commands =
            vec![define::command("c4", all.c4), define::command("ttt", all.ttt)];
        player_commands.extend(all.user_menu);
        let admin_command = define::command("c4-admin", all.admin)
            .default_member_permissions(Permissions::MANAGE_GUILD);
        let guild = guild.map(Into::into);
        let shards = shared.runtime.shards;
        (
            Self {
                rest: shared.rest.clone(),
                guild,
                shards,
                player_commands,
                admin_command,
                notices,
            },
            sender,
        )
    }

    /// Acts on notices for as long as they come. Fails if the bot cannot connect or register.
    pub async fn run(mut self) -> Result<(), RunError> {
        let timeout = CONNECT_TIMEOUT + PER_SHARD * self.shards.total().saturating_sub(1);
        let connected = tokio::time::timeout(timeout, self.connection()).await;
        let (application, guilds) = connected.ok().flatten().ok_or(RunError::GatewaySilent)?;
        self.register(application, &guilds).await?;
        let mut checked = HashSet::new();
        while let Some(notice) = self.notices.recv().await {
            if let Notice::ServerCommandUsed(guild) = notice
                && checked.insert(guild)
            {
                self.remove_leftovers(application, guild).await;
            }
        }
        Ok(())
    }

    async fn connection(&mut self) -> Option<(ApplicationId, Vec<GuildId>)> {
        loop {
            if let Notice::Connected(application, guilds) = self.notices.recv().await? {
                return Some((application, guilds));
            }
        }
    }

    async fn register(
        &self,
        application: ApplicationId,
        guilds: &[GuildId],
    ) -> Result<(), RunError> {
        let link = invite_link(application);
        tracing::info!("invite the bot with {link}");
        self.put_with_retry(application).await.map_err(|error| match self.guild {
            Some(_) if error.is_out_of_reach() => RunError::NotInServer { link },
            _ => RunError::Register(error),
        })?;
        for &guild in guilds.iter().filter(|_| guilds.len() <= FEW_SERVERS) {
            self.remove_leftovers(application, guild).await;
        }
        tracing::info!("commands registered");
        Ok(())
    }

    /// Waits out rate limits and outages. Commands from an earlier run work meanwhile.
    async fn put_with_retry(&self, application: ApplicationId) -> RestResult {
        while let Err(error) = self.put_commands(application).await {
            let Some(wait) = error.retry_delay(RETRY_AFTER) else { return Err(error) };
            tracing::warn!("registering the commands again in {wait:.0?}: {error}");
            tokio::time::sleep(wait.max(Duration::from_secs(1))).await;
        }
        Ok(())
    }

    /// Registers everywhere, or in the one server and nowhere else.
    async fn put_commands(&self, application_id: ApplicationId) -> RestResult {
        let everywhere = Route::Commands { application_id };
        let Some(guild_id) = self.guild else {
            return self.put(everywhere, &self.global_commands().await?).await;
        };
        let commands = [self.player_commands.clone(), vec![self.admin_command.clone()]].concat();
        self.put(Route::GuildCommands { application_id, guild_id }, &commands).await?;
        self.put(everywhere, &[]).await
    }

    /// For servers and the bot's DMs, and for anywhere if the application has user install on.
    async fn global_commands(&self) -> RestResult<Vec<CreateCommand>> {
        let mut contexts = vec![InteractionContext::Guild];
        let mut installs = vec![InstallationContext::Guild];
        let admin = self
            .admin_command
            .clone()
            .contexts(contexts.clone())
            .integration_types(installs.clone());
        contexts.push(InteractionContext::BotDm);
        let application = match self.rest.call(Call::get(Route::Oauth2ApplicationCurrent)).await {
            Err(error) if error.is_refusal() => serde_json::Value::Null,
            answer => answer?,
        };
        if has_user_install(&application) {
            contexts.push(InteractionContext::PrivateChannel);
            installs.push(InstallationContext::User);
        }
        let place = |it: &CreateCommand| {
            it.clone().contexts(contexts.clone()).integration_types(installs.clone())
        };
        Ok(self.player_commands.iter().map(place).chain([admin]).collect())
    }

    /// Removes the commands that an earlier run with `DISCORD_GUILD_ID` left in another server.
    async fn remove_leftovers(&self, application_id: ApplicationId, guild_id: GuildId) {
        let route = Route::GuildCommands { application_id, guild_id };
        if self.guild != Some(guild_id)
            && let Err(error) = self.clear(route).await
        {
            tracing::warn!("server {guild_id} may list the commands twice: {error}");
        }
    }

    async fn clear(&self, route: Route<'_>) -> RestResult {
        let listed = self.rest.call(Call::get(route)).await?;
        if listed.get(0).is_some() { self.put(route, &[]).await } else { Ok(()) }
    }

    async fn put(&self, route: Route<'_>, commands: &[CreateCommand]) -> RestResult {
        self.rest.call(Call::send(LightMethod::Put, route, &commands)).await.map(drop)
    }
}

pub fn invite_link(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={}",
        PERMISSIONS.bits()
    )
}

/// User install is Discord's integration type 1.
pub fn has_user_install(application: &serde_json::Value) -> bool {
    application["integration_types_config"].get("1").is_some()
}
