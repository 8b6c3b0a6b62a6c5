//! Putting the bot together, and running it.

use std::convert::Infallible;
use std::io;
use std::pin::pin;
use std::sync::Arc;

use serenity::all::{Client, ShardManager};
use tokio::net::TcpListener;
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;

use super::connect::Gateway;
use super::error::RunError;
use super::events::EventLoop;
use super::handler::Handler;
use super::register::Registrar;
use super::repeats::Repeats;
use super::router::Router;
use super::shutdown::Shutdown;
use super::watch::Sequences;
use super::{shutdown, watch};
use crate::config::Settings;
use crate::discord::features::{self, Archiver, BOARD_VIEWS, Cards, Pinger, Shared};
use crate::discord::http::Rest;
use crate::engine::Engine;
use crate::lobby::{Events, Loader, LobbyEvent, Timers};
use crate::runtime::metrics::METRICS;
use crate::runtime::{Runtime, monitor};
use crate::services::guilds::Guilds;
use crate::services::maintenance::Maintenance;
use crate::store::Store;

/// Runs the bot until it is told to stop, or cannot go on.
pub async fn run(settings: Settings) -> Result<(), RunError> {
    let mut stop = pin!(shutdown::signal());
    let Bot { runtime, mut client, registrar, mut background, shutdown } = tokio::select! {
        // The signal is listened for before anything is made that would need cleaning up.
        biased;
        stopped = &mut stop => return Ok(stopped?),
        bot = Bot::start(&settings) => bot?,
    };
    let manager = Arc::clone(&client.shard_manager);
    let shards = runtime.shards;
    // serenity takes the end of this range as included.
    let range = *shards.ids().start()..*shards.ids().end();
    let ended = tokio::select! {
        ended = client.start_shard_range(range, shards.total()) => ended.map_err(RunError::from),
        ended = registrar.run() => ended,
        stopped = stop => stopped.map_err(RunError::from),
        never = background.run(&manager) => match never {},
    };
    background.events.drain();
    shutdown.run(&manager, &runtime.db).await;
    ended
}

/// A bot that is ready to go online.
struct Bot {
    runtime: Runtime,
    client: Client,
    registrar: Registrar,
    background: Background,
    shutdown: Shutdown,
}

impl Bot {
    /// Opens the store, asks Discord how to connect, and loads this process's games.
    async fn start(settings: &Settings) -> Result<Self, RunError> {
        let database = &settings.database;
        let engine = Engine::new(settings.solver_memory)?;
        let store = Store::open(database).await.map_err(|error| error.at(database))?;
        let rest =
            Rest::new(&settings.token, settings.api_url.clone()).map_err(io::Error::other)?;
        let gateway = Gateway::locate(&rest, settings.shards).await?;
        rest.limiter.share(gateway.shards);
        let (events, receiver) = Events::channel();
        let shared =
            Shared::new(Runtime::new(engine, store, gateway.shards), rest, events, BOARD_VIEWS);
        let Shared { runtime, lobby, .. } = &shared;
        let loader = Loader::load(runtime, lobby).await.map_err(|error| error.at(database))?;
        runtime.time.catch_up(gateway.time.unwrap_or_default());
        let games = METRICS.live_games.get();
        tracing::info!(
            "serving shards {}, with {games} live games from {database}",
            runtime.shards
        );
        if let Some(address) = settings.http_addr {
            let listener = TcpListener::bind(address).await.map_err(RunError::Listen)?;
            tokio::spawn(monitor::serve(listener, runtime.uptime.clone()));
        }
        Self::assemble(settings, shared, loader, receiver, gateway).await
    }

    /// Puts the features behind serenity's client, and makes what runs beside it.
    async fn assemble(
        settings: &Settings,
        shared: Shared,
        loader: Loader,
        receiver: mpsc::UnboundedReceiver<LobbyEvent>,
        gateway: Gateway,
    ) -> Result<Self, RunError> {
        let Shared { runtime, lobby, rest, .. } = &shared;
        let cards = Arc::new(Cards::new(&shared));
        let pinger = Arc::new(Pinger::new(&shared));
        let repeats = Arc::new(Repeats::new(&shared));
        let features = features::all(&shared, cards.clone(), pinger.clone());
        let router = Router::new(features, repeats.clone(), runtime.time.clone());
        let (registrar, notices) = Registrar::new(&shared, settings.guild, router.commands());
        let shutdown = Shutdown { tasks: shared.tasks.clone(), give_up: CancellationToken::new() };
        let guilds = Arc::new(Guilds::new(runtime));
        let sequences = Arc::new(Sequences::new(runtime.shards));
        let background = Background {
            timers: Timers::new(runtime, lobby, shared.events.clone()),
            maintenance: Maintenance::new(runtime, loader, shared.tournaments.clone()),
            events: EventLoop::new(&shared, cards, pinger, repeats, receiver),
            archiver: Archiver::new(&shared),
            guilds: guilds.clone(),
            sequences: sequences.clone(),
            runtime: runtime.clone(),
        };
        let handler = Handler::new(&shared, router, notices, shutdown.clone(), guilds, sequences);
        let client = gateway.client(rest, handler).await?;
        Ok(Self { runtime: shared.runtime, client, registrar, background, shutdown })
    }
}

/// All that runs with no request behind it.
struct Background {
    runtime: Runtime,
    timers: Timers,
    maintenance: Maintenance,
    events: EventLoop,
    archiver: Archiver,
    guilds: Arc<Guilds>,
    sequences: Arc<Sequences>,
}

impl Background {
    async fn run(&mut self, manager: &Arc<ShardManager>) -> Infallible {
        let Runtime { uptime, db, .. } = &self.runtime;
        tokio::select! {
            never = uptime.mark_alive() => never,
            never = db.record_uptime() => never,
            never = db.run_checkpoints() => never,
            never = self.timers.run() => never,
            never = self.guilds.run() => never,
            never = self.maintenance.run() => never,
            never = self.archiver.run() => never,
            never = self.events.run() => never,
            never = watch::shards(uptime, &self.sequences, manager) => never,
        }
    }
}
