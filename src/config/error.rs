//! What can be wrong with the settings.

/// A setting that cannot be used, and what to do about it. No message shows a value that may be a secret.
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
    #[error(
        "C4_REPORT_URL is not a web address of up to 256 characters. Write it like https://discord.gg/abc123."
    )]
    BadReportUrl,
    #[error("C4_SOLVER_MEMORY is not a size. Write a number of MiB from 1 to 65535, such as 64.")]
    BadMemory,
    #[error(
        "DATABASE_URL is not understood. Write it like sqlite:data/c4.db or postgres://user:password@host/database, with any of / ? # in the password as %2F %3F %23."
    )]
    BadDatabase,
    #[error(
        "DATABASE_URL could mean two files. Write sqlite:{0} for the one by the working folder, or sqlite:/{1} for the one in the root."
    )]
    AmbiguousPath(String, String),
    #[error("{0} has a ~, which only a shell reads as your home. Write the path in full.")]
    Tilde(&'static str),
    #[error(
        "A new database in this folder would be lost at the next deploy, since the folder is not on a mounted disk. Do one of these:
  - Mount a volume on it. With Docker, add: -v c4:/data
  - Set DATABASE_URL to a PostgreSQL database.
  - If this disk does last, say so by setting DATABASE_URL=sqlite:c4.db"
    )]
    DiskDoesNotLast,
    #[error(
        "C4_HAND_OVER_TO is not an application's id. Copy it from General Information in the Developer Portal, or leave the setting out."
    )]
    BadApplication,
    #[error(
        "C4_DATABASE_CONNECTIONS is not a number of connections. Write one from 1 to 65535, such as 5."
    )]
    BadConnections,
    #[error(
        "C4_SHARDS is not a range of shards. Write it like 0-3/8 for the first four of eight, or leave the setting out."
    )]
    BadShards,
    #[error("C4_HTTP_ADDR is not an address with a port. Write it like 127.0.0.1:9090.")]
    BadHttpAddr,
    #[error("PORT is not a port. Write a number up to 65535, such as 8080.")]
    BadPort,
    #[error("C4_LOG_FORMAT is not a format. Write text or json.")]
    BadLogFormat,
    #[error("The file .env cannot be read ({0}). Make it a readable text file, or remove it.")]
    Unreadable(std::io::Error),
    #[error("The file .env cannot be read, because {0}. Run: {command}", command = .0.command)]
    WrongOwner(crate::store::WrongOwner),
    #[error(
        "The file .env is over 1 MiB, so it is not a list of settings. Start again from .env.example."
    )]
    TooLarge,
    #[error(
        "Line {0} of .env is not understood. Write it as NAME=value, with quotes around a value that has spaces."
    )]
    BadLine(usize),
    #[error(
        "Line {line} of .env has a backslash, which is kept only in single quotes. Write it as {right}"
    )]
    Backslash { line: usize, right: String },
    #[error(
        "Line {line} of .env has a $, which is read as the start of a variable's name. Set that variable, or keep the $ by writing the line as {right}"
    )]
    Dollar { line: usize, right: String },
    #[error("The file .env cannot be written ({0}), so the token was not saved.")]
    Unwritable(std::io::Error),
}
