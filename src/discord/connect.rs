//! Going online, staying there, and stopping.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use reqwest::StatusCode;
use serde_json::Value;
use serenity::all::{Client, ClientBuilder, GatewayError, GatewayIntents};
use serenity::http::Route;
use tokio::sync::mpsc;
use tokio::time::interval;

use super::Bot;
use super::handler::{Handler, Rescuer};
use super::registry::Registry;
use super::rest::{Call, Rest, RestError};
use super::screen::Screens;
use crate::engine::Engine;
use crate::engine::solver::MemoryError;
use crate::lobby::Lobby;
use crate::settings::{Settings, SettingsError};

/// Why the bot stopped, and what to do about it.
#[derive(Debug, thiserror::Error)]
pub enum RunError {
    #[error(transparent)]
    Settings(#[from] SettingsError),
    #[error("The bot {0}. Lower C4_SOLVER_MEMORY.")]
    Memory(#[from] MemoryError),
    #[error(
        "Discord rejected the token. Get a new one from https://discord.com/developers/applications (Bot, Reset Token) and set DISCORD_TOKEN to it."
    )]
    TokenRejected,
    #[error(
        "Could not reach Discord at {place}: {cause}. Check the network, and DISCORD_API_URL if it is set."
    )]
    Unreachable { place: String, cause: RestError },
    #[error(
        "{0} did not name a gateway. Check that DISCORD_API_URL is the address of a Discord REST proxy."
    )]
    NoGateway(String),
    #[error(
        "Discord's gateway did not let the bot in. Check that this machine may open WebSocket connections, and see the warnings above."
    )]
    GatewaySilent,
    #[error(
        "The bot is not in the server that DISCORD_GUILD_ID names. Check the id, invite the bot with {link} and start it again."
    )]
    NotInServer { link: String },
    #[error(
        "The commands could not be registered: {0}. Give the bot an application of its own, with no Activity turned on."
    )]
    Register(RestError),
    #[error(
        "Discord closed the connection for good: {0}. Check the bot's page in the Developer Portal, and start it again."
    )]
    Gateway(Box<serenity::Error>),
    #[error(
        "The system could not run the bot: {0}. Check its limits on memory, threads and open files."
    )]
    System(#[from] io::Error),
}

impl From<serenity::Error> for RunError {
    /// Tells a rejected token from the gateway's other failures.
    fn from(error: serenity::Error) -> Self {
        match error {
            serenity::Error::Gateway(GatewayError::InvalidAuthentication) => Self::TokenRejected,
            other => Self::Gateway(Box::new(other)),
        }
    }
}

/// Runs the bot until it is told to stop, or cannot go on.
pub async fn run(settings: Settings) -> Result<(), RunError> {
    let lobby = Arc::new(Lobby::new(Engine::new(settings.solver_memory)?));
    let rest = Rest::new(&settings.token, settings.api_url).map_err(io::Error::other)?;
    let (gateway, shards) = locate_gateway(&rest).await?;
    let bot = Arc::new(Bot { lobby, rest, screens: Screens::default() });
    let (notify, notices) = mpsc::channel(16);
    let mut client = client(&bot.rest, Handler::new(Arc::clone(&bot), notify), gateway).await?;
    let registry = Registry { rest: &bot.rest, guild: settings.guild.map(Into::into) };
    let manager = Arc::clone(&client.shard_manager);
    let ended = tokio::select! {
        ended = client.start_shards(shards) => return Ok(ended?),
        ended = registry.run(notices) => ended,
        ended = stop_signal() => ended.map_err(RunError::from),
        never = keep_time(&bot) => match never {},
    };
    // Closing the sockets shows the bot as offline at once, but is not worth hanging for.
    let _ = tokio::time::timeout(Duration::from_secs(3), manager.shutdown_all()).await;
    ended
}

/// Checks the token, and gives the gateway's address and the number of shards to use.
async fn locate_gateway(rest: &Rest) -> Result<(String, u32), RunError> {
    let advice = fetch(rest, Route::GatewayBot).await?;
    let shards = advice["shards"].as_u64().and_then(|count| u32::try_from(count).ok());
    let gateway = fetch(rest, Route::Gateway).await?;
    let url = gateway["url"].as_str().filter(|url| url.starts_with("ws"));
    let url = url.ok_or_else(|| RunError::NoGateway(rest.destination()))?;
    Ok((url.to_owned(), shards.unwrap_or(1).max(1)))
}

/// Reads a route at start-up, when a failure is worth stopping for.
async fn fetch(rest: &Rest, route: Route<'_>) -> Result<Value, RunError> {
    rest.call(Call::get(route)).await.map_err(|cause| match cause {
        _ if cause.has_status(StatusCode::UNAUTHORIZED) => RunError::TokenRejected,
        _ => RunError::Unreachable { place: rest.destination(), cause },
    })
}

/// Gives a gateway client that will connect to `gateway` and nowhere else.
async fn client(rest: &Rest, handler: Handler, gateway: String) -> Result<Client, RunError> {
    let handler = Arc::new(handler);
    let client = ClientBuilder::new_with_http(rest.for_serenity(), GatewayIntents::GUILDS)
        .event_handler_arc(Arc::clone(&handler))
        .raw_event_handler(Rescuer(handler))
        .await?;
    // serenity asks for the address too, and on any error takes the real Discord's.
    *client.ws_url.lock().await = gateway;
    Ok(client)
}

/// Expires challenges and forgets dead tokens, for ever.
async fn keep_time(bot: &Arc<Bot>) -> std::convert::Infallible {
    let (mut sweep, mut prune) =
        (interval(Duration::from_millis(500)), interval(Duration::from_mins(5)));
    loop {
        tokio::select! {
            _ = sweep.tick() => bot.redraw_soon(bot.lobby.sweep()),
            _ = prune.tick() => bot.screens.prune(bot.lobby.clock.now()),
        }
    }
}

/// Waits for Ctrl-C, or for a service manager's request to stop.
#[cfg(unix)]
async fn stop_signal() -> io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    tokio::select! {
        pressed = tokio::signal::ctrl_c() => pressed,
        _ = terminate.recv() => Ok(()),
    }
}

/// Waits for Ctrl-C.
#[cfg(not(unix))]
async fn stop_signal() -> io::Result<()> {
    tokio::signal::ctrl_c().await
}
