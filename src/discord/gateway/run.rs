//! Putting the bot together, and running it.

use std::convert::Infallible;
use std::io;
use std::pin::pin;
use std::sync::Arc;

use tokio::net::TcpListener;
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;

use super::deletions::Deletions;
use super::error::RunError;
use super::events::EventLoop;
use super::handler::Handler;
use super::register::Registrar;
use super::repeats::Repeats;
use super::router::Router;
use super::shards::{Gateway, Sessions, ShardPool};
use super::shutdown::Shutdown;
use super::{outages, shutdown};
use crate::config::Settings;
use crate::discord::boards::Redrawer;
use crate::discord::features::{self, Archiver, BOARD_VIEWS, Cards, Pinger, Shared};
use crate::discord::http::Rest;
use crate::engine::Engine;
use crate::lobby::{Events, Loader, LobbyEvent, OwedSaver, Timers};
use crate::runtime::metrics::METRICS;
use crate::runtime::{Runtime, monitor};
use crate::services::guilds::Guilds;
use crate::services::maintenance::Maintenance;
use crate::store::Store;

/// Runs the bot until it is told to stop, or cannot go on.
pub async fn run(settings: Settings) -> Result<(), RunError> {
    let mut stop = pin!(shutdown::signal());
    let Bot { runtime, shards, registrar, mut background, shutdown } = tokio::select! {
        // The signal is listened for before anything is made that would need cleaning up.
        biased;
        stopped = &mut stop => return Ok(stopped?),
        bot = Bot::start(&settings) => bot?,
    };
    let ended = tokio::select! {
        Err(fatal) = shards.run() => Err(fatal),
        ended = registrar.run() => ended,
        stopped = stop => stopped.map_err(RunError::from),
        never = background.run() => match never {},
    };
    background.events.drain();
    shutdown.run(&shards, &runtime.db).await;
    ended
}

/// A bot that is ready to go online.
struct Bot {
    runtime: Runtime,
    shards: ShardPool,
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
        runtime.time.catch_up(gateway.time.unwrap_or_default());
        let loader = Loader::load(runtime, lobby, shared.events.clone()).await;
        let loader = loader.map_err(|error| error.at(database))?;
        let games = METRICS.live_games.get();
        tracing::info!(
            "serving shards {}, with {games} live games from {database}",
            runtime.shards
        );
        if let Some(address) = settings.http_addr {
            let listener = TcpListener::bind(address).await.map_err(RunError::Listen)?;
            tokio::spawn(monitor::serve(listener, runtime.uptime.clone()));
        }
        Ok(Self::assemble(settings, shared, loader, receiver, gateway))
    }

    /// Puts the features behind the shards, and makes what runs beside them.
    fn assemble(
        settings: &Settings,
        shared: Shared,
        loader: Loader,
        receiver: mpsc::UnboundedReceiver<LobbyEvent>,
        gateway: Gateway,
    ) -> Self {
        let Shared { runtime, rest, .. } = &shared;
        let cards = Arc::new(Cards::new(&shared));
        let pinger = Arc::new(Pinger::new(&shared));
        let repeats = Arc::new(Repeats::new(&shared));
        let features = features::all(&shared, cards.clone(), pinger.clone());
        let router = Router::new(features, repeats.clone(), runtime.time.clone());
        let (registrar, notices) = Registrar::new(&shared, settings.guild, router.commands());
        let shutdown = Shutdown { tasks: shared.tasks.clone(), give_up: CancellationToken::new() };
        let guilds = Arc::new(Guilds::new(runtime));
        let sessions = Arc::new(Sessions::new(runtime.shards));
        let events = EventLoop::new(&shared, cards, pinger, repeats, receiver);
        let background = Background::new(&shared, loader, events, guilds.clone());
        let handler =
            Handler::new(&shared, router, notices, shutdown.clone(), guilds, sessions.clone());
        let shards = ShardPool::new(runtime, rest.clone(), gateway, sessions, Arc::new(handler));
        Self { runtime: shared.runtime, shards, registrar, background, shutdown }
    }
}

/// All that runs with no request behind it.
struct Background {
    runtime: Runtime,
    timers: Timers,
    maintenance: Maintenance,
    events: EventLoop,
    archiver: Archiver,
    saver: Arc<OwedSaver>,
    guilds: Arc<Guilds>,
    deletions: Deletions,
    redrawer: Arc<Redrawer>,
    rest: Arc<Rest>,
}

impl Background {
    fn new(shared: &Shared, loader: Loader, events: EventLoop, guilds: Arc<Guilds>) -> Self {
        let Shared { runtime, lobby, .. } = shared;
        Self {
            runtime: runtime.clone(),
            timers: Timers::new(runtime, lobby, shared.events.clone()),
            saver: loader.owed_saver(),
            maintenance: Maintenance::new(runtime, loader, shared.tournaments.clone()),
            events,
            archiver: Archiver::new(shared),
            guilds,
            deletions: Deletions::new(shared),
            redrawer: shared.redrawer.clone(),
            rest: shared.rest.clone(),
        }
    }

    async fn run(&mut self) -> Infallible {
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
            never = self.saver.run() => never,
            never = self.deletions.run() => never,
            never = self.redrawer.run() => never,
            never = outages::watch(&self.rest, uptime) => never,
        }
    }
}
