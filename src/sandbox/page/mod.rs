//! The web page: a small chat client for the local Discord. It knows nothing of games.

mod socket;
mod view;

use std::io;
use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, State};
use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use serde::Serialize;
use tokio::net::TcpListener;

use super::model::{CREATE_EVENTS, MANAGE_ROLES, MEMBER};
use super::{BOT, Channel, Discord, GUILD, Role, Shared, User, World, origin};

/// The test players: id, name and permissions. The admin has them all, and owns the server.
const PLAYERS: [(u64, &str, u64); 4] = [
    (1, "player1", MEMBER),
    (2, "player2", MEMBER),
    (3, "player3", MEMBER),
    (4, "admin", (1 << 51) - 1),
];

const BOT_PERMISSIONS: u64 = MANAGE_ROLES | CREATE_EVENTS;

/// The channels: id and name. The first two share a server, and the bot is not in the next two.
const CHANNELS: [(u64, &str); 5] = [
    (701, "general"),
    (702, "games"),
    (703, "group-dm"),
    (704, "server-without-bot"),
    (705, "second-server"),
];

/// A player's DM with the bot has this id, plus their own.
const DMS: u64 = 710;

/// The roles. The first two players have the first, and have installed the application.
const ROLES: [(u64, Role); 3] = [
    (601, Role { name: "regulars", position: 1, permissions: 0, managed: false }),
    (602, Role { name: "champion", position: 2, permissions: 0, managed: false }),
    (603, Role { name: "bot", position: 3, permissions: BOT_PERMISSIONS, managed: true }),
];

/// The page may load nothing from elsewhere, and no other page may frame it.
const POLICY: &str =
    "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'";

/// Embeds the named files of `web/` as `(name, contents)` pairs.
macro_rules! embedded {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!("web/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = embedded!(
    "index.html",
    "style.css",
    "app.js",
    "composer.js",
    "controls.js",
    "dom.js",
    "embeds.js",
    "markdown.js",
    "messages.js",
    "settle.js",
    "suggest.js",
    "times.js"
);

/// The getting-started text shown at the top of each channel.
#[derive(Serialize)]
pub struct Welcome {
    /// In markdown.
    pub text: String,
    /// A command for a button to send. `@someone` in it becomes another player.
    pub example: String,
}

struct Page {
    shared: Arc<Shared>,
    welcome: Welcome,
}

impl Discord {
    /// Adds the test players and channels, and returns the page's server, which runs until dropped.
    pub fn page(
        &self,
        listener: TcpListener,
        welcome: Welcome,
    ) -> impl Future<Output = io::Result<()>> + use<> {
        populate(&mut self.world());
        let router = Router::new()
            .route("/socket", get(socket::upgrade))
            .route("/files/{id}", get(attachment))
            .fallback(get(file))
            .layer(axum::middleware::from_fn(origin::guard))
            .with_state(Arc::new(Page { shared: Arc::clone(&self.shared), welcome }));
        axum::serve(listener, router).into_future()
    }
}

fn populate(world: &mut World) {
    let user = |(id, name, permissions): (u64, &str, u64)| {
        let has_app = id <= 2;
        let roles = if has_app { vec![ROLES[0].0] } else { Vec::new() };
        (id, User { name: name.to_owned(), permissions, has_app, roles, ..User::default() })
    };
    world.users.extend(PLAYERS.map(user));
    let channel = |(id, _)| {
        let (is_dm, no_bot) = (id == CHANNELS[2].0, id == CHANNELS[3].0);
        let guild = GUILD + u64::from(no_bot) + 2 * u64::from(id == CHANNELS[4].0);
        (id, Channel { is_dm, user_install: is_dm, no_bot, guild, ..Channel::default() })
    };
    world.channels.extend(CHANNELS.map(channel));
    world.channel_names.extend(CHANNELS.map(|(id, name)| (id, name.to_owned())));
    for id in PLAYERS.map(|(player, ..)| DMS + player) {
        world.channels.insert(id, Channel { is_dm: true, ..Channel::default() });
        world.channel_names.insert(id, "dm-with-the-bot".to_owned());
    }
    world.application.user_install = true;
    world.guilds.roles.extend(ROLES);
    world.users.entry(BOT).or_default().roles.push(ROLES[2].0);
    world.guilds.owner = PLAYERS[3].0;
    world.guilds.system_channel = Some(CHANNELS[0].0);
}

async fn file(uri: Uri) -> Response {
    let wanted =
        uri.path().strip_prefix('/').filter(|name| !name.is_empty()).unwrap_or("index.html");
    let kind = match wanted.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        _ => "text/html; charset=utf-8",
    };
    file_response(kind, FILES.iter().find(|(name, _)| *name == wanted).map(|&(_, text)| text))
}

/// Serves an attachment. With this content type a browser shows a picture, but runs nothing.
async fn attachment(State(page): State<Arc<Page>>, Path(id): Path<u64>) -> Response {
    file_response("application/octet-stream", page.shared.world.lock().files.get(&id).cloned())
}

fn file_response(kind: &'static str, body: Option<impl IntoResponse>) -> Response {
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    body.map(|body| (headers, body)).ok_or(StatusCode::NOT_FOUND).into_response()
}
