//! Going online, and staying there.

use std::convert::Infallible;
use std::io;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;

use reqwest::StatusCode;
use serenity::all::{Client, ClientBuilder, GatewayIntents, ShardManager};
use serenity::http::Route;
use tokio::net::TcpListener;
use tokio::sync::mpsc;

use crate::config::Settings;
use crate::discord::Bot;
use crate::discord::RunError;
use crate::discord::gateway::handler::Handler;
use crate::discord::gateway::register::{Notice, Registry};
use crate::discord::gateway::shutdown as stop;
use crate::discord::gateway::watch;
use crate::discord::http::rest::{Answer, Call, Rest};
use crate::engine::Engine;
use crate::lobby::LobbyEvent;
use crate::model::{Shards, Timestamp};
use crate::runtime::metrics::METRICS;
use crate::runtime::{Runtime, monitor};
use crate::store::Store;

/// The bot does not start on its last few connections of the day, since it may have to reconnect.
const SPARE_CONNECTIONS: u64 = 20;

/// What Discord says about connecting.
pub(in crate::discord) struct Gateway {
    url: String,
    pub shards: Shards,
    /// Discord's time of day.
    time: Option<Timestamp>,
}

/// A bot that is ready to go online.
struct Prepared {
    bot: Arc<Bot>,
    client: Client,
    events: mpsc::UnboundedReceiver<LobbyEvent>,
    notices: mpsc::Receiver<Notice>,
}

/// Runs the bot until it is told to stop, or cannot go on.
pub async fn run(settings: Settings) -> Result<(), RunError> {
    let mut stop = pin!(stop::signal());
    let Prepared { bot, mut client, mut events, notices } = tokio::select! {
        // The signal is listened for before anything is made that would need cleaning up.
        biased;
        stopped = &mut stop => return Ok(stopped?),
        prepared = Box::pin(prepare(&settings)) => prepared?,
    };

    let (manager, shards) = (Arc::clone(&client.shard_manager), bot.shards);
    let guild = settings.guild.map(Into::into);
    let registry = Registry { rest: &bot.rest, guild, shards: shards.total() };
    // serenity takes the end of this range as included.
    let range = *shards.ids().start()..*shards.ids().end();
    let ended = tokio::select! {
        ended = client.start_shard_range(range, shards.total()) => ended.map_err(RunError::from),
        ended = registry.run(notices) => ended,
        stopped = stop => stopped.map_err(RunError::from),
        never = background(&bot, &manager, &mut events) => match never {},
    };
    std::iter::from_fn(|| events.try_recv().ok()).for_each(|item| bot.follow(&item));
    stop::gracefully(&bot, &manager).await;
    ended
}

/// Opens the store, asks Discord how to connect, and loads this process's games.
async fn prepare(settings: &Settings) -> Result<Prepared, RunError> {
    let (engine, database) = (Engine::new(settings.solver_memory)?, &settings.database);
    let store = Store::open(database).await.map_err(|error| error.at(database))?;
    let rest = Rest::new(&settings.token, settings.api_url.clone()).map_err(io::Error::other)?;
    let gateway = locate_gateway(&rest, settings.shards).await?;
    rest.limiter.share(gateway.shards);
    let (announce, events) = crate::lobby::Events::channel();
    let (notify, notices) = mpsc::channel(16);
    let bot = Bot::load(&Runtime::new(engine, store, gateway.shards), rest, announce).await;
    let bot = Arc::new(bot.map_err(|error| error.at(database))?);
    bot.time.catch_up(gateway.time.unwrap_or_default());
    let games = METRICS.live_games.get();
    tracing::info!("serving shards {}, with {games} live games from {database}", gateway.shards);
    start_monitor(settings.http_addr, &bot).await.map_err(RunError::Listen)?;
    let client = client(&bot.rest, Handler::new(Arc::clone(&bot), notify), gateway.url).await?;
    Ok(Prepared { bot, client, events, notices })
}

/// Runs the timers, draws what they do, and watches the shards, for ever.
async fn background(
    bot: &Arc<Bot>,
    manager: &Arc<ShardManager>,
    events: &mut mpsc::UnboundedReceiver<LobbyEvent>,
) -> Infallible {
    tokio::select! {
            never = bot.uptime.mark_alive() => never,
    never = bot.db.record_uptime() => never,
    never = bot.db.run_checkpoints() => never,
    never = bot.timers.run() => never,
    never = bot.guilds.run() => never,
    never = bot.maintenance.run() => never,
            never = bot.follow_all(events) => never,
            never = watch::shards(bot, manager) => never,
        }
}

/// Serves `/healthz` and `/metrics` at an address, if there is one.
async fn start_monitor(address: Option<SocketAddr>, bot: &Bot) -> io::Result<()> {
    if let Some(address) = address {
        tokio::spawn(monitor::serve(TcpListener::bind(address).await?, Arc::clone(&bot.uptime)));
    }
    Ok(())
}

/// Checks the token, and gives how to connect: with the shards that were chosen, or else advised.
pub(in crate::discord) async fn locate_gateway(
    rest: &Rest,
    chosen: Option<Shards>,
) -> Result<Gateway, RunError> {
    let advice = fetch(rest, Route::GatewayBot).await?.body;
    let advised = advice["shards"].as_u64().and_then(|count| u32::try_from(count).ok());
    let shards = chosen.unwrap_or(Shards::all(advised.unwrap_or(1)));
    let needed = u64::from(shards.count()) + SPARE_CONNECTIONS;
    if let Some(left) =
        advice["session_start_limit"]["remaining"].as_u64().filter(|&left| left < needed)
    {
        return Err(RunError::FewConnectionsLeft(left));
    }
    let gateway = fetch(rest, Route::Gateway).await?;
    let url = gateway.body["url"].as_str().filter(|url| url.starts_with("ws"));
    let url = url.ok_or_else(|| RunError::NotDiscord(rest.destination()))?.to_owned();
    Ok(Gateway { url, shards, time: gateway.time() })
}

/// Reads a route at start-up, when a failure is worth stopping for.
pub(in crate::discord) async fn fetch(rest: &Rest, route: Route<'_>) -> Result<Answer, RunError> {
    rest.exchange(Call::get(route)).await.map_err(|cause| match cause {
        _ if cause.has_status(StatusCode::UNAUTHORIZED) => RunError::TokenRejected,
        _ => RunError::Unreachable { place: rest.destination(), cause },
    })
}

/// Gives a gateway client that will connect to `gateway` and nowhere else.
async fn client(rest: &Rest, handler: Handler, gateway: String) -> Result<Client, RunError> {
    let client = ClientBuilder::new_with_http(rest.for_serenity(), GatewayIntents::GUILDS)
        .raw_event_handler(handler)
        .await?;
    // serenity asks for the address too, and on any error takes the real Discord's.
    *client.ws_url.lock().await = gateway;
    Ok(client)
}
