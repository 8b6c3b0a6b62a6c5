//! `c4 sandbox`: the real bot, a local Discord, and a web page to play on.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use tokio::net::TcpListener;

use super::print;
use crate::config::{DATABASE_CONNECTIONS, LogFormat, Settings};
use crate::discord::{self, RunError};
use crate::engine::Engine;
use crate::picture::Tile;
use crate::sandbox::{Discord, GUILD, TOKEN, Welcome};
use crate::store::{Address, Storage};
use crate::words::{Words, say};

/// A response must reach Discord within 3 s, so a much longer delay would only make commands fail.
const MAX_LATENCY_MS: u64 = 1000;

#[derive(clap::Args)]
pub struct Sandbox {
    /// The page's port, on this computer only [default: any free one]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Delay each of the bot's answers as Discord would, by 0 to 1000 milliseconds
    #[arg(long, value_name = "MS", default_value = "0")]
    #[arg(value_parser = parse_latency, allow_negative_numbers = true)]
    latency: Duration,
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("Cannot serve the page on that port: {0}. Choose another --port, or leave it out.")]
    Port(io::Error),
    #[error("The sandbox cannot run: {0}.")]
    System(#[from] io::Error),
    #[error(transparent)]
    Bot(#[from] RunError),
}

impl Sandbox {
    /// Runs until it is told to stop, and then removes its database.
    pub async fn run(self) -> Result<(), Failure> {
        let address = (Ipv4Addr::LOCALHOST, self.port.unwrap_or(0));
        let listener = TcpListener::bind(address).await.map_err(Failure::Port)?;
        let discord = Discord::start().await?;
        let folder = tempfile::TempDir::with_prefix("c4-sandbox-")?;
        let settings = settings(&discord, Address::Sqlite(folder.path().join("sandbox.db")))?;
        let announced = announce(&discord, listener.local_addr()?, self.latency);
        let welcome = Welcome {
            text: say!(Words::english(), "sandbox-welcome"),
            example: "/c4 start @someone".to_owned(),
        };
        let page = discord.page(listener, welcome);
        // The bot is added once it runs, so that it arrives as it would in a real server.
        discord.world().set_removed(GUILD, true);
        tokio::select! {
            Err(error) = announced => Err(error.into()),
            ended = hang_up() => Ok(ended?),
            ended = discord::run(settings) => Ok(ended?),
            ended = page => Ok(ended?),
        }
    }
}

fn parse_latency(text: &str) -> Result<Duration, String> {
    let millis = text.parse().ok().filter(|&millis| millis <= MAX_LATENCY_MS);
    let advice = || format!("give a whole number of milliseconds from 0 to {MAX_LATENCY_MS}");
    millis.map(Duration::from_millis).ok_or_else(advice)
}

/// Prints the page's address, once the bot has its commands and tiles, and has said hello.
async fn announce(discord: &Discord, page: SocketAddr, latency: Duration) -> io::Result<()> {
    discord.until(|world| world.application.commands.get(&None).map(drop)).await;
    discord.until(|world| world.gateway.identifies.first().map(drop)).await;
    discord
        .until(|world| world.application.emoji.keys().nth(Tile::all().count() - 1).map(drop))
        .await;
    discord.world().set_removed(GUILD, false);
    discord.until(|world| world.messages.values().next().map(drop)).await;
    discord.world().network.latency = latency;
    print(format_args!("The sandbox is at http://{page}/"))?;
    print("Open that in a browser. Ctrl-C stops it, and throws its games away.")
}

/// Ignores the environment and `.env`, which hold the real bot's settings.
fn settings(discord: &Discord, database: Address) -> io::Result<Settings> {
    Ok(Settings {
        token: format!("Bot {TOKEN}").into(),
        guild: None,
        api_url: Some(discord.url().parse().map_err(io::Error::other)?),
        solver_memory: Engine::MEMORY_MIB,
        storage: Storage::without_backups(database),
        hand_over_to: None,
        database_connections: DATABASE_CONNECTIONS,
        shards: None,
        listen: None,
        report_url: "https://example.com/report".parse().ok(),
        log_format: LogFormat::Text,
    })
}

/// Waits for the terminal to be closed. On Windows the bot stops for that itself.
async fn hang_up() -> io::Result<()> {
    #[cfg(unix)]
    tokio::signal::unix::signal(tokio::signal::unix::SignalKind::hangup())?.recv().await;
    #[cfg(not(unix))]
    std::future::pending::<()>().await;
    Ok(())
}
