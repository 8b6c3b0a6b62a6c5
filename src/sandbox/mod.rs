//! A local Discord on loopback: the gateway and the REST routes, as strict as the real ones.
//!
//! It speaks the wire protocol and knows nothing of games. It serves the tests and `c4 sandbox`,
//! and is private to this package.
#![allow(
    missing_docs,
    clippy::missing_errors_doc,
    clippy::must_use_candidate,
    reason = "private to this package"
)]

mod application;
mod check;
mod clock;
mod connection;
mod faults;
mod gateway;
mod guilds;
mod limits;
mod message;
mod model;
mod origin;
mod page;
mod payloads;
mod rejection;
mod routes;
mod typing;
mod world;

use std::io;
use std::net::Ipv4Addr;
use std::sync::Arc;

use parking_lot::{Mutex, MutexGuard};
use tokio::net::TcpListener;
use tokio::sync::watch;
use tokio::task::JoinHandle;

pub use application::{APPLICATION, TOKEN};
pub use faults::{BanShape, Fault, Routes};
pub use gateway::{GatewayFault, GatewayState};
pub use message::Message;
pub use model::{BOT, Channel, Emoji, Exchange, GUILD, Interaction, Role, User};
pub use page::Welcome;
pub use typing::TypingError;
pub use world::World;

/// A running local Discord. Dropping it stops it.
pub struct Discord {
    shared: Arc<Shared>,
    server: JoinHandle<io::Result<()>>,
}

struct Shared {
    world: Mutex<World>,
    /// Signalled after everything that the bot, or a player in the page, does.
    changed: watch::Sender<()>,
}

impl Shared {
    fn change<T>(&self, apply: impl FnOnce(&mut World) -> T) -> T {
        let result = apply(&mut self.world.lock());
        self.changed.send_replace(());
        result
    }
}

impl Discord {
    /// Starts the server on a free port, with no people and no channels.
    pub async fn start() -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        let world = Mutex::new(World::new(listener.local_addr()?.to_string()));
        let shared = Arc::new(Shared { world, changed: watch::Sender::new(()) });
        let router = axum::Router::new()
            .route("/", axum::routing::get(connection::upgrade))
            .route(connection::RESUME_PATH, axum::routing::get(connection::upgrade))
            .fallback(routes::serve)
            .layer(axum::extract::DefaultBodyLimit::max(3 * check::MAX_FILE_BYTES))
            .layer(axum::middleware::from_fn(origin::guard))
            .with_state(Arc::clone(&shared));
        // Without `TCP_NODELAY`, each small frame would wait for the previous one's ACK.
        let listener =
            axum::serve::ListenerExt::tap_io(listener, |socket| drop(socket.set_nodelay(true)));
        let server = tokio::spawn(axum::serve(listener, router).into_future());
        Ok(Self { shared, server })
    }

    /// Returns the value for `DISCORD_API_URL`.
    pub fn url(&self) -> String {
        format!("http://{}", self.world().address)
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.shared.world.lock()
    }

    /// Waits until `find` returns `Some`, checking again after every change.
    pub async fn until<T>(&self, mut find: impl FnMut(&World) -> Option<T>) -> T {
        let mut changes = self.shared.changed.subscribe();
        loop {
            if let Some(found) = find(&self.world()) {
                return found;
            }
            // The sender lives as long as `self`.
            let _ = changes.changed().await;
        }
    }
}

impl Drop for Discord {
    fn drop(&mut self) {
        self.server.abort();
    }
}
