//! The bot's settings, from flags, then the environment, then `.env`.

mod dotenv;

use std::net::SocketAddr;
use std::num::{NonZeroU16, NonZeroU64};

use secrecy::SecretString;
use url::Url;

use crate::engine::Engine;
use crate::model::Shards;
use crate::store::Address;
use dotenv::DotEnv;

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
    /// The shards that this process serves, such as 0-3/8 [default: all that Discord advises]
    #[arg(long, env = "C4_SHARDS", hide_env_values = true, value_name = "RANGE")]
    shards: Option<String>,
    /// Serve /healthz and /metrics here, such as 127.0.0.1:9090
    #[arg(long, env = "C4_HTTP_ADDR", hide_env_values = true, value_name = "ADDRESS")]
    http_addr: Option<String>,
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
    /// `None` means all the shards that Discord recommends.
    pub shards: Option<Shards>,
    pub http_addr: Option<SocketAddr>,
    pub log_format: LogFormat,
}

/// A setting that cannot be used, and what to do about it. No message shows the value, which may be a secret.
#[derive(Debug, thiserror::Error)]
pub enum SettingsError {
    #[error(
        "DISCORD_TOKEN is not set. Copy the bot's token from https://discord.com/developers/applications (Bot, Reset Token) into a file named .env in this folder, as DISCORD_TOKEN=your-token."
    )]
    NoToken,
    #[error(
        "DISCORD_TOKEN is not set, but there is a file named .env.txt here. Rename it to .env."
    )]
    SavedAsText,
    #[error(
        "DISCORD_TOKEN has a space or a character that no token has. Copy it again from the Developer Portal (Bot, Reset Token)."
    )]
    BadToken,
    #[error(
        "DISCORD_GUILD_ID is not a server's id. Turn on Developer Mode in Discord, right-click the server and choose Copy Server ID, or leave the setting out."
    )]
    BadGuild,
    #[error(
        "DISCORD_API_URL is not a web address. Write it like http://127.0.0.1:8080, or leave the setting out to use Discord itself."
    )]
    BadUrl,
    #[error("C4_SOLVER_MEMORY is not a size. Write a number of MiB from 1 to 65535, such as 64.")]
    BadMemory,
    #[error(
        "DATABASE_URL is not understood. Write it like sqlite:data/c4.db or postgres://user:password@host/database, with any of / ? # in the password as %2F %3F %23."
    )]
    BadDatabase,
    #[error(
        "C4_SHARDS is not a range of shards. Write it like 0-3/8 for the first four of eight, or leave the setting out."
    )]
    BadShards,
    #[error("C4_HTTP_ADDR is not an address with a port. Write it like 127.0.0.1:9090.")]
    BadHttpAddr,
    #[error("C4_LOG_FORMAT is not a format. Write text or json.")]
    BadLogFormat,
    #[error("The file .env cannot be read ({0}). Make it a readable text file, or remove it.")]
    Unreadable(std::io::Error),
    #[error(
        "The file .env is over 1 MiB, so it is not a list of settings. Start again from .env.example."
    )]
    TooLarge,
    #[error(
        "Line {0} of .env is not understood. Write it as NAME=value, with quotes around a value that has spaces."
    )]
    BadLine(usize),
}

impl Flags {
    /// Validates the settings, taking any that are missing from `.env`.
    pub fn resolve(self) -> Result<Settings, SettingsError> {
        use SettingsError::{
            BadGuild, BadHttpAddr, BadLogFormat, BadMemory, BadShards, BadToken, BadUrl,
        };
        let file = DotEnv::read()?;
        let token = file.setting(self.token, "DISCORD_TOKEN", parse_token, BadToken)?;
        let memory =
            file.setting(self.solver_memory, "C4_SOLVER_MEMORY", parse::<NonZeroU16>, BadMemory)?;
        let log_format = file.setting(self.log_format, "C4_LOG_FORMAT", parse, BadLogFormat)?;
        Ok(Settings {
            token: token.ok_or_else(dotenv::why_no_token)?,
            guild: file.setting(self.guild_id, "DISCORD_GUILD_ID", parse, BadGuild)?,
            api_url: file.setting(self.api_url, "DISCORD_API_URL", parse_url, BadUrl)?,
            solver_memory: memory.map_or(Engine::MEMORY_MIB, |mib| mib.get().into()),
            database: self.database.resolve_in(&file)?,
            shards: file.setting(self.shards, "C4_SHARDS", Shards::parse, BadShards)?,
            http_addr: file.setting(self.http_addr, "C4_HTTP_ADDR", parse_socket, BadHttpAddr)?,
            log_format: log_format.unwrap_or_default(),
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
        Ok(address.unwrap_or_default())
    }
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
        let value = given.as_deref().into_iter().chain(self.values(name).rev()).find_map(unquote);
        value.map(|value| parse(&value).ok_or(bad)).transpose()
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
