//! The bot's settings, from flags, then the environment, then `.env`.

mod dotenv;
mod error;
mod lasting_disk;
mod storage;

use std::net::{Ipv4Addr, SocketAddr};
use std::num::{NonZeroU16, NonZeroU64};

use secrecy::SecretString;
use url::Url;

use crate::engine::Engine;
use crate::model::{ApplicationId, Shards};
use crate::store::Storage;
use dotenv::DotEnv;
pub use dotenv::save_token;
pub use error::SettingsError;
pub use storage::{DatabaseFlag, StorageFlags};

/// The most connections that a process keeps to PostgreSQL, unless it is told otherwise.
pub const DATABASE_CONNECTIONS: usize = 10;

/// The settings as given on the command line or in the environment, still unchecked.
///
/// They are all text, because clap would print a value that it could not parse, and a token is
/// easily pasted in the wrong place.
#[derive(Clone, clap::Args)]
pub struct Flags {
    /// The bot's token, from Discord's Developer Portal
    #[arg(long, env = "DISCORD_TOKEN", hide_env_values = true)]
    token: Option<String>,
    /// Register the commands in this server only (for development)
    #[arg(long, env = "DISCORD_GUILD_ID", hide_env_values = true, value_name = "ID")]
    guild_id: Option<String>,
    /// Reach Discord only through this REST proxy or local Discord
    #[arg(long, env = "DISCORD_API_URL", hide_env_values = true, value_name = "URL")]
    api_url: Option<String>,
    /// The memory that all searches share [default: 64]
    #[arg(long, env = "C4_SOLVER_MEMORY", hide_env_values = true, value_name = "MIB")]
    solver_memory: Option<String>,
    #[command(flatten)]
    pub storage: StorageFlags,
    /// Give the database to this Discord application, although it has been another's
    #[arg(long, env = "C4_HAND_OVER_TO", hide_env_values = true, value_name = "ID")]
    hand_over_to: Option<String>,
    /// The most connections to keep to PostgreSQL [default: 10]
    #[arg(long, env = "C4_DATABASE_CONNECTIONS", hide_env_values = true, value_name = "N")]
    database_connections: Option<String>,
    /// The shards that this process serves, such as 0-3/8 [default: all that Discord advises]
    #[arg(long, env = "C4_SHARDS", hide_env_values = true, value_name = "RANGE")]
    shards: Option<String>,
    /// Serve /healthz and /metrics here, such as 127.0.0.1:9090
    #[arg(long, env = "C4_HTTP_ADDR", hide_env_values = true, value_name = "ADDRESS")]
    http_addr: Option<String>,
    /// Without --http-addr, serve /healthz alone on this port of every interface
    #[arg(long, env = "PORT", hide_env_values = true, value_name = "N")]
    port: Option<String>,
    /// Where players can report a problem, such as a support server's invite
    #[arg(long, env = "C4_REPORT_URL", hide_env_values = true, value_name = "URL")]
    report_url: Option<String>,
    /// How to write the log: text or json [default: text]
    #[arg(long, env = "C4_LOG_FORMAT", hide_env_values = true, value_name = "FORMAT")]
    log_format: Option<String>,
}

#[derive(Clone, Copy, Default, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum LogFormat {
    #[default]
    Text,
    Json,
}

/// Where to answer whoever watches the bot.
#[derive(Clone, Copy)]
pub enum Listen {
    Address(SocketAddr),
    /// A platform's port, which the whole internet may reach, so it has no `/metrics`.
    Port(u16),
}

impl Listen {
    pub fn address(self) -> SocketAddr {
        match self {
            Self::Address(address) => address,
            Self::Port(port) => (Ipv4Addr::UNSPECIFIED, port).into(),
        }
    }

    pub fn setting(self) -> &'static str {
        match self {
            Self::Address(_) => "C4_HTTP_ADDR",
            Self::Port(_) => "PORT",
        }
    }
}

/// Checked settings.
pub struct Settings {
    /// The value of the `Authorization` header: `Bot`, a space and the token.
    pub token: SecretString,
    pub guild: Option<NonZeroU64>,
    /// Replaces `https://discord.com`.
    pub api_url: Option<Url>,
    /// In MiB.
    pub solver_memory: usize,
    pub storage: Storage,
    /// An application that may take the database over from another.
    pub hand_over_to: Option<ApplicationId>,
    pub database_connections: usize,
    /// `None` means all the shards that Discord recommends.
    pub shards: Option<Shards>,
    pub listen: Option<Listen>,
    pub report_url: Option<Url>,
    pub log_format: LogFormat,
}

impl Flags {
    pub fn with_token(self, token: String) -> Self {
        Self { token: Some(token), ..self }
    }

    /// Replaces the storage settings with valid ones, so that a mistake in those hides no other.
    pub fn with_stand_in_storage(self) -> Self {
        Self { storage: StorageFlags::stand_in(), ..self }
    }

    /// Validates the settings, taking any that are missing from `.env`.
    pub fn resolve(self) -> Result<Settings, SettingsError> {
        use SettingsError::{
            BadApplication, BadConnections, BadGuild, BadLogFormat, BadMemory, BadReportUrl,
            BadShards, BadToken, BadUrl,
        };
        let file = DotEnv::read()?;
        let token = file.setting(self.token, "DISCORD_TOKEN", parse_token, BadToken)?;
        let memory =
            file.setting(self.solver_memory, "C4_SOLVER_MEMORY", parse::<NonZeroU16>, BadMemory)?;
        let connections: Option<NonZeroU16> = file.setting(
            self.database_connections,
            "C4_DATABASE_CONNECTIONS",
            parse,
            BadConnections,
        )?;
        let log_format = file.setting(self.log_format, "C4_LOG_FORMAT", parse, BadLogFormat)?;
        Ok(Settings {
            guild: file.setting(self.guild_id, "DISCORD_GUILD_ID", parse, BadGuild)?,
            api_url: file.setting(self.api_url, "DISCORD_API_URL", parse_url, BadUrl)?,
            solver_memory: memory.map_or(Engine::MEMORY_MIB, |mib| mib.get().into()),
            listen: file.listen(self.http_addr, self.port)?,
            storage: self.storage.resolve_in(&file)?,
            hand_over_to: file
                .setting(self.hand_over_to, "C4_HAND_OVER_TO", parse, BadApplication)?
                .map(ApplicationId),
            database_connections: connections.map_or(DATABASE_CONNECTIONS, |it| it.get().into()),
            shards: file.setting(self.shards, "C4_SHARDS", Shards::parse, BadShards)?,
            report_url: file.setting(
                self.report_url,
                "C4_REPORT_URL",
                web_address,
                BadReportUrl,
            )?,
            log_format: log_format.unwrap_or_default(),
            // This comes last, so that nobody is asked for a token and then told of another mistake.
            token: token.ok_or_else(dotenv::why_no_token)?,
        })
    }
}

impl DotEnv {
    fn listen(
        &self,
        address: Option<String>,
        port: Option<String>,
    ) -> Result<Option<Listen>, SettingsError> {
        match self.setting(address, "C4_HTTP_ADDR", parse_socket, SettingsError::BadHttpAddr)? {
            Some(address) => Ok(Some(Listen::Address(address))),
            None => {
                Ok(self.setting(port, "PORT", parse, SettingsError::BadPort)?.map(Listen::Port))
            }
        }
    }
}

fn parse<T: std::str::FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}

/// Returns the `Authorization` header for a token, written with or without `Bot ` before it.
fn parse_token(text: &str) -> Option<SecretString> {
    let token = text.strip_prefix("Bot ").unwrap_or(text).trim();
    token.bytes().all(|byte| byte.is_ascii_graphic()).then(|| format!("Bot {token}").into())
}

/// A longer one could push a message past Discord's limit.
pub fn web_address(text: &str) -> Option<Url> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    url.filter(|url| url.as_str().len() <= 256)
}

/// Parses the API's base URL, and removes any `/api/v10`, since every route adds that.
fn parse_url(text: &str) -> Option<Url> {
    let mut url = web_address(text)?;
    if url.query().is_some() || url.fragment().is_some() {
        return None;
    }
    let path = url.path().trim_end_matches('/');
    let root =
        path.strip_suffix("/api/v10").or(path.strip_suffix("/api")).unwrap_or(path).to_owned();
    url.set_path(&root);
    Some(url)
}

/// Parses an IP address and port. The only host name allowed is `localhost`.
fn parse_socket(text: &str) -> Option<SocketAddr> {
    parse(&text.replacen("localhost:", "127.0.0.1:", 1))
}
