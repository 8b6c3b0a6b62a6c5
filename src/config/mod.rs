//! The bot's settings, from flags, then the environment, then `.env`.

mod dotenv;
mod error;

use std::net::{Ipv4Addr, SocketAddr};
use std::num::{NonZeroU16, NonZeroU64};

use secrecy::SecretString;
use url::Url;

use crate::engine::Engine;
use crate::model::Shards;
use crate::store::Address;
use dotenv::DotEnv;
pub use dotenv::save_token;
pub use error::SettingsError;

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
    pub database: DatabaseFlag,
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
    /// How to write the log: text or json [default: text]
    #[arg(long, env = "C4_LOG_FORMAT", hide_env_values = true, value_name = "FORMAT")]
    log_format: Option<String>,
}

/// Separate from [`Flags`], because `export` and `import` need no other setting.
#[derive(Clone, clap::Args)]
pub struct DatabaseFlag {
    /// Where games are stored: sqlite:PATH, or a postgres:// URL [default: sqlite:c4.db]
    #[arg(long, env = "DATABASE_URL", hide_env_values = true, value_name = "URL")]
    database_url: Option<String>,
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
    pub database: Address,
    pub database_connections: usize,
    /// `None` means all the shards that Discord recommends.
    pub shards: Option<Shards>,
    pub listen: Option<Listen>,
    pub log_format: LogFormat,
}

impl Flags {
    pub fn with_token(self, token: String) -> Self {
        Self { token: Some(token), ..self }
    }

    /// Has the default database stand in, so that a mistake in that setting hides no other.
    pub fn with_default_database(self) -> Self {
        Self { database: DatabaseFlag { database_url: Some("sqlite:c4.db".to_owned()) }, ..self }
    }

    /// Validates the settings, taking any that are missing from `.env`.
    pub fn resolve(self) -> Result<Settings, SettingsError> {
        use SettingsError::{
            BadConnections, BadGuild, BadLogFormat, BadMemory, BadShards, BadToken, BadUrl,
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
            database: self.database.resolve_in(&file)?,
            database_connections: connections.map_or(DATABASE_CONNECTIONS, |it| it.get().into()),
            shards: file.setting(self.shards, "C4_SHARDS", Shards::parse, BadShards)?,
            listen: file.listen(self.http_addr, self.port)?,
            log_format: log_format.unwrap_or_default(),
            // This comes last, so that nobody is asked for a token and then told of another mistake.
            token: token.ok_or_else(dotenv::why_no_token)?,
        })
    }
}

impl DatabaseFlag {
    /// Validates the address, taking it from `.env` if it is missing.
    pub fn resolve(self) -> Result<Address, SettingsError> {
        self.resolve_in(&DotEnv::read()?)
    }

    fn resolve_in(self, file: &DotEnv) -> Result<Address, SettingsError> {
        let bad = SettingsError::BadDatabase;
        let address = file.setting(self.database_url, "DATABASE_URL", Address::parse, bad)?;
        if let Some(Address::Sqlite(path)) = &address {
            check_path(&path.to_string_lossy())?;
        }
        Ok(address.unwrap_or_default())
    }
}

/// Refuses a path that would put SQLite's file somewhere that was not meant.
fn check_path(path: &str) -> Result<(), SettingsError> {
    if path.starts_with("~/") {
        return Err(SettingsError::Tilde);
    }
    // To some programs, the third slash of `sqlite:///./x.db` only ends the empty host name.
    if let Some(name) = path.strip_prefix("/./").or(path.strip_prefix("/../")) {
        let relative = path.trim_start_matches('/');
        return Err(SettingsError::AmbiguousPath(relative.to_owned(), name.to_owned()));
    }
    Ok(())
}

impl DotEnv {
    /// Parses the `given` value, or else this file's last value for `name`. Blank values are ignored.
    #[allow(clippy::needless_pass_by_value, reason = "each flag is used once")]
    fn setting<T>(
        &self,
        given: Option<String>,
        name: &str,
        parse: impl Fn(&str) -> Option<T>,
        bad: SettingsError,
    ) -> Result<Option<T>, SettingsError> {
        if let Some(given) = given.as_deref().and_then(unquote) {
            return parse(&given).ok_or(bad).map(Some);
        }
        let value = self.values(name).rev().find_map(unquote);
        self.check_unchanged(name, value.as_deref().unwrap_or_default())?;
        value.map(|value| parse(&value).ok_or(bad)).transpose()
    }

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

/// Trims spaces and quotes. Returns `None` if nothing is left.
fn unquote(value: &str) -> Option<String> {
    let bare = value.trim_matches(|c: char| c.is_whitespace() || "\"'“”‘’".contains(c));
    (!bare.is_empty()).then(|| bare.to_owned())
}

fn parse<T: std::str::FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}

/// Returns the `Authorization` header for a token, written with or without `Bot ` before it.
fn parse_token(text: &str) -> Option<SecretString> {
    let token = text.strip_prefix("Bot ").unwrap_or(text).trim();
    token.bytes().all(|byte| byte.is_ascii_graphic()).then(|| format!("Bot {token}").into())
}

/// Parses the API's base URL, and removes any `/api/v10`, since every route adds that.
fn parse_url(text: &str) -> Option<Url> {
    let mut url = Url::parse(text).ok()?;
    let is_web = matches!(url.scheme(), "http" | "https");
    if !is_web || url.query().is_some() || url.fragment().is_some() {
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
