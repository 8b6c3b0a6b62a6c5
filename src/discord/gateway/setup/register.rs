//! Registering the commands so that none is listed twice.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::{
    ApplicationId, CreateCommand, GuildId, InstallationContext, InteractionContext, Permissions,
};
use serenity::http::{LightMethod, Route};
use tokio::sync::mpsc;

use super::application::has_user_install;
use crate::discord::features::Shared;
use crate::discord::gateway::error::RunError;
use crate::discord::http::{Call, Rest, RestError, RestResult, remember_commands};
use crate::discord::interaction::{Subcommands, define};
use crate::discord::render::invite_link;

/// How long to wait before registering again, where Discord names no time.
const RETRY_AFTER: Duration = Duration::from_mins(1);

/// A bot in no more servers than this is likely a developer's, and cheap to check for leftovers.
const FEW_SERVERS: usize = 10;

/// The type of the command that Discord adds to an application with Activities turned on.
const ENTRY_POINT: u64 = 4;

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
    /// These two lack the contexts that only global commands have.
    player_commands: Vec<CreateCommand>,
    admin_command: CreateCommand,
    notices: mpsc::Receiver<Notice>,
    /// How registering went before the bot connected.
    first_try: RestResult,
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
        (
            Self {
                rest: shared.rest.clone(),
                guild,
                player_commands,
                admin_command,
                notices,
                first_try: Ok(()),
            },
            sender,
        )
    }

    /// Registers before the bot connects, so that a refusal uses none of the day's connections.
    pub async fn try_first(&mut self, application: ApplicationId) -> Result<(), RunError> {
        match self.put_commands(application).await {
            Err(error) if error.is_refusal() => return Err(self.explain(error, application)),
            tried => self.first_try = tried,
        }
        Ok(())
    }

    /// Acts on notices for as long as they come. Fails if the bot cannot register.
    pub async fn run(mut self) -> Result<(), RunError> {
        let Some((application, guilds)) = self.connection().await else { return Ok(()) };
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
        &mut self,
        application: ApplicationId,
        guilds: &[GuildId],
    ) -> Result<(), RunError> {
        tracing::info!("invite the bot with {}", invite_link(application));
        self.retry_if_needed(application)
            .await
            .map_err(|error| self.explain(error, application))?;
        for &guild in guilds.iter().filter(|_| guilds.len() <= FEW_SERVERS) {
            self.remove_leftovers(application, guild).await;
        }
        tracing::info!("commands registered");
        Ok(())
    }

    /// If the first try failed, waits out rate limits and outages. Commands from an earlier run work meanwhile.
    async fn retry_if_needed(&mut self, application: ApplicationId) -> RestResult {
        let mut tried = std::mem::replace(&mut self.first_try, Ok(()));
        while let Err(error) = tried {
            let Some(wait) = error.retry_delay(RETRY_AFTER) else { return Err(error) };
            tracing::warn!("registering the commands again in {wait:.0?}: {error}");
            tokio::time::sleep(wait.max(Duration::from_secs(1))).await;
            tried = self.put_commands(application).await;
        }
        Ok(())
    }

    fn explain(&self, refusal: RestError, application: ApplicationId) -> RunError {
        if self.guild.is_some() && refusal.is_out_of_reach() {
            return RunError::NotInServer { link: invite_link(application) };
        }
        RunError::Register(refusal)
    }

    /// Registers everywhere, or in the one server and nowhere else.
    async fn put_commands(&self, application_id: ApplicationId) -> RestResult {
        let Some(guild_id) = self.guild else {
            let registered = self.put_global(application_id, &self.global_commands().await?).await;
            return registered.map(|all| remember_commands(&all));
        };
        let commands = [self.player_commands.clone(), vec![self.admin_command.clone()]].concat();
        remember_commands(
            &self.put(Route::GuildCommands { application_id, guild_id }, &commands).await?,
        );
        self.put_global(application_id, &[]).await.map(drop)
    }

    /// Keeps any Entry Point command, since Discord refuses a list that leaves it out.
    async fn put_global(
        &self,
        application_id: ApplicationId,
        ours: &[CreateCommand],
    ) -> RestResult<Value> {
        let route = Route::Commands { application_id };
        let listed = self.get_or_null(Call::get(route).with_localizations()).await?;
        let kept = listed.as_array().into_iter().flatten().filter(|it| it["type"] == ENTRY_POINT);
        let all: Vec<Value> =
            ours.iter().map(|it| json!(it)).chain(kept.cloned().map(as_definition)).collect();
        self.put(route, &all).await
    }

    /// A REST proxy may refuse a route that the bot can do without.
    async fn get_or_null(&self, call: Call<'_>) -> RestResult<Value> {
        match self.rest.call(call).await {
            Err(error) if error.is_refusal() || error.is_out_of_reach() => Ok(Value::Null),
            answer => answer,
        }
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
        let application = self.get_or_null(Call::get(Route::Oauth2ApplicationCurrent)).await?;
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
        if listed.get(0).is_some() {
            self.put(route, &[] as &[Value]).await.map(drop)
        } else {
            Ok(())
        }
    }

    async fn put(&self, route: Route<'_>, commands: &[impl Serialize]) -> RestResult<Value> {
        self.rest.call(Call::send(LightMethod::Put, route, &commands)).await
    }
}

/// The parts of a fetched command that can be sent back.
fn as_definition(mut command: Value) -> Value {
    let is_discords = |key: &str| ["application_id", "guild_id", "version"].contains(&key);
    if let Some(fields) = command.as_object_mut() {
        fields.retain(|key, value| !is_discords(key) && !value.is_null());
    }
    command
}
