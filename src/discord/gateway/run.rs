//! Putting the bot together, and running it.

use std::io;
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use serenity::all::ApplicationId as DiscordId;
use tokio::sync::mpsc;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::background::Background;
use super::error::RunError;
use super::handler::Handler;
use super::repeats::Repeats;
use super::router::Router;
use super::setup::{self, Registrar};
use super::shards::{Gateway, IDENTIFY_GAP, ShardPool};
use super::shutdown::{self, Shutdown};
use super::tiles;
use crate::config::Settings;
use crate::discord::features::{self, BOARD_VIEWS, Cards, Jobs, Pinger, Shared};
use crate::discord::http::Rest;
use crate::discord::jobs::Runner;
use crate::discord::render::HostLinks;
use crate::engine::Engine;
use crate::lobby::{Events, Loader, LobbyEvent};
use crate::model::ApplicationId;
use crate::runtime::Runtime;
use crate::runtime::metrics::METRICS;
use crate::runtime::monitor::Monitor;
use crate::services::guilds::Guilds;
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
        let served = async {
            let (bot, application) = started?;
            Box::pin(bot.serve(application, stop.as_mut())).await
        };
        match served.await {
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
    shards: ShardPool,
    registrar: Registrar,
    background: Background,
    events: mpsc::UnboundedReceiver<LobbyEvent>,
    shutdown: Shutdown,
}

impl Bot {
    /// Does all that can fail before connecting, so that a restart loop uses no connection.
    async fn start(settings: &Settings, monitor: &Monitor) -> Result<(Self, DiscordId), RunError> {
        let unusable = |cause| UnusableDatabase::new(&settings.storage.address, cause);
        let engine = Engine::new(settings.solver_memory)?;
        let database = settings.storage.inspect().await.and_then(Inspected::require_not_lost);
        let database = database.map_err(unusable)?;
        let rest =
            Rest::new(&settings.token, settings.api_url.clone()).map_err(io::Error::other)?;
        let gateway = Gateway::locate(&rest, settings.shards).await?;
        rest.limiter.share(gateway.shards);
        let application = setup::check_at_start(&rest, &gateway, settings).await?;
        let store =
            open_store(&database, application.id().into(), settings).await.map_err(unusable)?;
        let runtime = Runtime::new(engine, store, gateway.shards);
        monitor.watch(&runtime.uptime);
        let mut bot =
            Self::load(settings, runtime, rest, gateway, application.links(settings)).await?;
        bot.registrar.try_first(application.id()).await?;
        Ok((bot, application.id()))
    }

    /// Goes online until `stop`, or until it cannot go on, and then shuts down.
    async fn serve(
        self,
        application: DiscordId,
        stop: Pin<&mut impl Future<Output = io::Result<()>>>,
    ) -> Result<(), RunError> {
        let Self { mut shards, registrar, background, mut events, shutdown } = self;
        let ended = tokio::select! {
            ended = shards.run() => ended,
            ended = registrar.run() => ended,
            stopped = stop => stopped.map_err(RunError::from),
            () = background.wait_for_upgrade() => Ok(()),
            never = tiles::keep(&background.shared, application) => match never {},
            never = background.run(&mut events) => match never {},
        };
        tracing::info!("stopping");
        shards.close().await;
        std::iter::from_fn(|| events.try_recv().ok()).for_each(|event| background.handle(event));
        shutdown.run(&background.shared.runtime.db).await;
        ended
    }

    /// Loads this process's games.
    async fn load(
        settings: &Settings,
        runtime: Runtime,
        rest: Arc<Rest>,
        gateway: Gateway,
        links: HostLinks,
    ) -> Result<Self, RunError> {
        let database = &settings.storage.address;
        runtime.time.set(gateway.time.unwrap_or_default());
        METRICS.live_games.set(0);
        let (events, receiver) = Events::channel();
        let shared = Shared::new(runtime, rest, events, BOARD_VIEWS, links);
        let loader = Loader::load(&shared.lobby).await;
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
        events: mpsc::UnboundedReceiver<LobbyEvent>,
        gateway: Gateway,
    ) -> Self {
        let Shared { runtime, rest, .. } = &shared;
        let cards = Arc::new(Cards::new(&shared));
        let pinger = Arc::new(Pinger::new(&shared));
        let repeats = Arc::new(Repeats::new(&shared));
        let features = features::all(&shared, cards.clone(), pinger.clone());
        let router = Router::new(features, repeats.clone());
        let (registrar, notices) = Registrar::new(&shared, settings.guild, router.commands());
        let shutdown = Shutdown { tasks: shared.tasks.clone(), give_up: CancellationToken::new() };
        let guilds = Arc::new(Guilds::new(runtime));
        let handler =
            Arc::new(Handler::new(&shared, router, notices, shutdown.clone(), guilds.clone()));
        let dispatch = Box::new(move |context, event, data| handler.spawn(context, event, data));
        let shards = ShardPool::new(gateway, rest.clone(), runtime.uptime.clone(), dispatch);
        let jobs = Jobs { shared: shared.clone(), cards: cards.clone(), pinger: pinger.clone() };
        let runner = Runner::new(runtime, Box::new(jobs), shared.tasks.clone());
        let backups = settings.storage.backups.clone();
        let background =
            Background { shared, runner, loader, backups, guilds, cards, pinger, repeats };
        Self { shards, registrar, background, events, shutdown }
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
