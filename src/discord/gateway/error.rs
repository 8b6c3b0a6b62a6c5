//! What ends the bot.

use std::io;

use crate::config::SettingsError;
use crate::discord::http::RestError;
use crate::engine::solver::MemoryError;
use crate::model::Shards;
use crate::runtime::monitor::CannotListen;
use crate::store::UnusableDatabase;

/// Why the bot stopped, and what to do about it.
#[derive(Debug, thiserror::Error)]
pub enum RunError {
    #[error(transparent)]
    Settings(#[from] SettingsError),
    #[error("The bot {0}. Lower C4_SOLVER_MEMORY.")]
    Memory(#[from] MemoryError),
    #[error(
        "Discord rejected the token. Get a new one from https://discord.com/developers/applications (Bot, Reset Token) and set DISCORD_TOKEN to it."
    )]
    TokenRejected,
    #[error(transparent)]
    Database(#[from] UnusableDatabase),
    #[error(
        "Discord sends commands to an Interactions Endpoint URL, so the bot would never see them. Empty that field under General Information at https://discord.com/developers/applications."
    )]
    HasEndpointUrl,
    #[error(
        "The gateway cannot use {0}, and cannot be reached without it. Let this machine connect to Discord's gateway directly."
    )]
    OnlyByProxy(&'static str),
    #[error(
        "The bot scope could not be added: {0}. Add it under Installation at https://discord.com/developers/applications."
    )]
    BotScope(RestError),
    #[error(
        "That was not saved: {0}. You can set it under General Information in the Developer Portal."
    )]
    Profile(RestError),
    #[error(transparent)]
    Listen(#[from] CannotListen),
    #[error(
        "Discord allows the bot only {0} more connections today, and resets the token of a bot that runs out. Find out why it has been restarting, and start it again in a few hours."
    )]
    FewConnectionsLeft(u64),
    #[error(
        "Could not reach Discord at {place}: {cause}. Check the network, and DISCORD_API_URL if it is set."
    )]
    Unreachable { place: String, cause: RestError },
    #[error(
        "{0} did not answer as Discord does. Check that DISCORD_API_URL is the address of a Discord REST proxy."
    )]
    NotDiscord(String),
    #[error(
        "Discord's gateway could not be reached. Check that this machine may open WebSocket connections, and see the warnings above."
    )]
    GatewaySilent,
    #[error(
        "Discord turned down the shards {shards}, and advises {advised} in all. Change the number after the slash in C4_SHARDS and share the shards out again, or remove that setting."
    )]
    WrongShards { shards: Shards, advised: u32 },
    #[error(
        "The bot is not in the server that DISCORD_GUILD_ID names. Check the id, invite the bot with {link} and start it again."
    )]
    NotInServer { link: String },
    #[error("The commands could not be registered: {0}. Give the bot an application of its own.")]
    Register(RestError),
    #[error(
        "Discord closed the connection for good, with code {0}. Check the bot's page in the Developer Portal, and start it again."
    )]
    GatewayClosed(u16),
    #[error(
        "The system could not run the bot: {0}. Check its limits on memory, threads and open files."
    )]
    System(#[from] io::Error),
}

impl RunError {
    /// Whether an outage or a ban could be the cause. A bot that has run before waits those out.
    pub fn may_pass(&self) -> bool {
        use RunError::{Database, GatewaySilent, NotDiscord, Register, Unreachable};
        matches!(
            self,
            Database(_) | GatewaySilent | NotDiscord(_) | Register(_) | Unreachable { .. }
        )
    }
}
