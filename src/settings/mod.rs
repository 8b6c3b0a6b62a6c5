//! The bot's settings, from flags, then the environment, then `.env`.

mod dotenv;

use std::num::{NonZeroU16, NonZeroU64};

use reqwest::Url;
use secrecy::SecretString;

use crate::engine::Engine;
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
}

/// Checked settings.
pub struct Settings {
    /// The value of the `Authorization` header: `Bot`, a space and the token.
    pub token: SecretString,
    pub guild: Option<NonZeroU64>,
    /// What stands in for `https://discord.com`.
    pub api_url: Option<Url>,
    /// In MiB.
    pub solver_memory: usize,
}

/// A setting that cannot be used, and what to do about it. None of these repeats a value.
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
    /// Fills what is missing from `.env`, and gives the checked settings.
    pub fn resolve(self) -> Result<Settings, SettingsError> {
        let file = DotEnv::read()?;
        let value = |given: Option<String>, name: &str| {
            let given = given.as_deref().and_then(tidy);
            given.or_else(|| file.values(name).rev().find_map(tidy))
        };
        let token = value(self.token, "DISCORD_TOKEN").ok_or_else(dotenv::why_no_token)?;
        let guild = value(self.guild_id, "DISCORD_GUILD_ID").map(|id| id.parse());
        let memory =
            value(self.solver_memory, "C4_SOLVER_MEMORY").map(|mib| mib.parse::<NonZeroU16>());
        let memory = memory.transpose().or(Err(SettingsError::BadMemory))?;
        Ok(Settings {
            solver_memory: memory.map_or(Engine::MEMORY_MIB, |mib| mib.get().into()),
            token: parse_token(&token)?,
            guild: guild.transpose().or(Err(SettingsError::BadGuild))?,
            api_url: value(self.api_url, "DISCORD_API_URL")
                .as_deref()
                .map(parse_url)
                .transpose()?,
        })
    }
}

/// Gives a value without the spaces and quotes around it, or `None` if nothing is left.
fn tidy(value: &str) -> Option<String> {
    let bare = value.trim_matches(|c: char| c.is_whitespace() || "\"'“”‘’".contains(c));
    (!bare.is_empty()).then(|| bare.to_owned())
}

/// Gives a token as Discord wants it, whether or not it was written with `Bot ` before it.
fn parse_token(written: &str) -> Result<SecretString, SettingsError> {
    let token = written.strip_prefix("Bot ").unwrap_or(written).trim();
    let sound = token.bytes().all(|byte| byte.is_ascii_graphic());
    sound.then(|| format!("Bot {token}").into()).ok_or(SettingsError::BadToken)
}

/// Gives the address of a stand-in for Discord, less the `/api/v10` that every route adds.
fn parse_url(written: &str) -> Result<Url, SettingsError> {
    let mut url = Url::parse(written).or(Err(SettingsError::BadUrl))?;
    let is_web = matches!(url.scheme(), "http" | "https");
    if !is_web || url.query().is_some() || url.fragment().is_some() {
        return Err(SettingsError::BadUrl);
    }
    let path = url.path().trim_end_matches('/');
    let root =
        path.strip_suffix("/api/v10").or(path.strip_suffix("/api")).unwrap_or(path).to_owned();
    url.set_path(&root);
    Ok(url)
}
