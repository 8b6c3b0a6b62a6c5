//! Putting the bot together, and running it.

use std::convert::Infallible;
use std::io;
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::mpsc;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::deletions::Deletions;
use super::error::RunError;
use super::events::EventLoop;
use super::handler::Handler;
use super::repeats::Repeats;
use super::router::Router;
use super::setup::{self, Registrar};
use super::shards::{Gateway, IDENTIFY_GAP, ShardPool};
use super::shutdown::Shutdown;
use super::{outages, shutdown};
use crate::config::Settings;
use crate::discord::boards::Redrawer;
use crate::discord::features::{self, Archiver, BOARD_VIEWS, Cards, DailyPoster, Pinger, Shared};
use crate::discord::http::Rest;
use crate::engine::Engine;
use crate::lobby::{Events, Loader, Lobby, LobbyEvent, OwedSaver, Timers};
use crate::model::ApplicationId;
use crate::runtime::Runtime;
use crate::runtime::metrics::METRICS;
use crate::runtime::monitor::Monitor;
use crate::services::backups::DailyBackups;
use crate::services::explorer::Explorer;
use crate::services::guilds::Guilds;
use crate::services::maintenance::Maintenance;
use crate::store::{Inspected, OpenStore, SetupError, UnusableDatabase};

/// Runs the bot until it is told to stop, or cannot go on.
///
/// Games are laid out by shard, so when Discord wants other shards the bot starts afresh.
pub async fn run(settings: Settings) -> Result<(), RunError> {
    let mut stop = pin!(shutdown::signal());
    // A platform restarts a service that is slow to open its port.
    let monitor = Monitor::start(settings.listen).await?;
    let mut is_restart = false;
    loop {
        let delay = if is_restart { IDENTIFY_GAP } else { Duration::ZERO };
        let started = tokio::select! {
            // The signal is listened for before anything is made that would need cleaning up.
            biased;
            stopped = &mut stop => return Ok(stopped?),
            started = sleep(delay).then(|()| Bot::start(&settings, &monitor)) => started,
        };
        match async { Box::pin(started?.serve(stop.as_mut())).await }.await {
            Err(RunError::WrongShards { advised, .. }) if settings.shards.is_none() => {
                tracing::info!("Discord wants {advised} shards, so the bot is starting again");
                is_restart = true;
            }
            Err(error) if is_restart && error.may_pass() => tracing::warn!("{error}"),
            ended => return ended,
        }
    }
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
    /// Does all that can fail before connecting, so that a restart loop uses no connection.
    async fn start(settings: &Settings, monitor: &Monitor) -> Result<Self, RunError> {
        let unusable = |cause| UnusableDatabase::new(&settings.storage.address, cause);
        let engine = Engine::new(settings.solver_memory)?;
        let database = settings.storage.inspect().await.and_then(Inspected::require_not_lost);
        let database = database.map_err(unusable)?;
        let rest =
            Rest::new(&settings.token, settings.api_url.clone()).map_err(io::Error::other)?;
        let gateway = Gateway::locate(&rest, settings.shards).await?;
        rest.limiter.share(gateway.shards);
        let application = setup::check_at_start(&rest, &gateway, settings).await?;
        let store = open_store(&database, application.into(), settings).await.map_err(unusable)?;
        let runtime = Runtime::new(engine, store, gateway.shards);
        monitor.watch(&runtime.uptime);
        let mut bot = Self::load(settings, runtime, rest, gateway).await?;
        bot.registrar.try_first(application).await?;
        Ok(bot)
    }

    /// Goes online until `stop`, or until it cannot go on, and then shuts down.
    async fn serve(
        self,
        stop: Pin<&mut impl Future<Output = io::Result<()>>>,
    ) -> Result<(), RunError> {
        let Self { runtime, mut shards, registrar, mut background, shutdown } = self;
        let ended = tokio::select! {
            ended = shards.run() => ended,
            ended = registrar.run() => ended,
            stopped = stop => stopped.map_err(RunError::from),
            never = background.run() => match never {},
        };
        tracing::info!("stopping");
        shards.close().await;
        background.events.drain();
        shutdown.run(&runtime.db).await;
        ended
    }

    /// Loads this process's games.
    async fn load(
        settings: &Settings,
        runtime: Runtime,
        rest: Arc<Rest>,
        gateway: Gateway,
    ) -> Result<Self, RunError> {
        let database = &settings.storage.address;
        runtime.time.set(gateway.time.unwrap_or_default());
        METRICS.live_games.set(0);
        let (events, receiver) = Events::channel();
        let shared = Shared::new(runtime, rest, events, BOARD_VIEWS);
        let loader = Loader::load(&shared.runtime, &shared.lobby, shared.events.clone()).await;
        let loader = loader.map_err(|error| UnusableDatabase::new(database, error))?;
        let (shards, games) = (gateway.shards, METRICS.live_games.get());
        tracing::info!("serving shards {shards}, with {games} live games from {database}");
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
        let events = EventLoop::new(&shared, cards, pinger, repeats, receiver);
        let background = Background::new(&shared, settings, loader, events, guilds.clone());
        let handler = Arc::new(Handler::new(&shared, router, notices, shutdown.clone(), guilds));
        let dispatch = Box::new(move |context, event, data| handler.spawn(context, event, data));
        let shards = ShardPool::new(gateway, rest.clone(), runtime.uptime.clone(), dispatch);
        Self { runtime: shared.runtime, shards, registrar, background, shutdown }
    }
}

/// Opens the database for an application, unless it is another's. That bot would find none of its
/// channels and servers, and so end its games and in time delete its data.
async fn open_store(
    database: &Inspected<'_>,
    application: ApplicationId,
    settings: &Settings,
) -> Result<OpenStore, SetupError> {
    database.require_application(application, settings.hand_over_to)?;
    let store = OpenStore::open(database, settings.database_connections).await?;
    store.without_deadline().set_application(application).await?;
    Ok(store)
}

/// All that runs with no request behind it.
struct Background {
    runtime: Runtime,
    lobby: Arc<Lobby>,
    timers: Timers,
    maintenance: Maintenance,
    events: EventLoop,
    archiver: Archiver,
    daily_poster: DailyPoster,
    explorer: Explorer,
    backups: DailyBackups,
    saver: Arc<OwedSaver>,
    guilds: Arc<Guilds>,
    deletions: Deletions,
    redrawer: Arc<Redrawer>,
    rest: Arc<Rest>,
}

impl Background {
    fn new(
        shared: &Shared,
        settings: &Settings,
        loader: Loader,
        events: EventLoop,
        guilds: Arc<Guilds>,
    ) -> Self {
        let Shared { runtime, lobby, .. } = shared;
        Self {
            runtime: runtime.clone(),
            lobby: lobby.clone(),
            timers: Timers::new(runtime, lobby, shared.events.clone()),
            saver: loader.owed_saver(),
            maintenance: Maintenance::new(
                runtime,
                lobby.clone(),
                loader,
                shared.tournaments.clone(),
            ),
            events,
            archiver: Archiver::new(shared),
            daily_poster: DailyPoster::new(shared),
            explorer: Explorer::new(runtime),
            backups: DailyBackups::new(runtime, settings.storage.backups.clone()),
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
            never = db.tidy() => never,
            never = self.timers.run() => never,
            never = Box::pin(self.lobby.matchmaker.run()) => never,
            never = self.lobby.unseen.run() => never,
            never = self.guilds.run() => never,
            never = self.maintenance.run() => never,
            never = self.archiver.run() => never,
            never = Box::pin(self.daily_poster.run()) => never,
            never = self.explorer.run() => never,
            never = self.backups.run() => never,
            never = self.events.run() => never,
            never = self.saver.run() => never,
            never = self.deletions.run() => never,
            never = self.redrawer.run() => never,
            never = outages::watch(&self.rest, uptime) => never,
            never = outages::list_blocked_routes(&self.rest, uptime) => never,
        }
    }
}
