//! The command line.

use std::fmt::Display;
use std::io;
use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue};
use clap::{CommandFactory, Parser};
use tracing::Level;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

use crate::config::{Flags, LogFormat};
use crate::discord;
use crate::terminal::archive::{Export, Import};
use crate::terminal::block::Block;
use crate::terminal::play::Play;
use crate::terminal::replay::Replay;
use crate::terminal::restore::Restore;
use crate::terminal::sandbox::Sandbox;
use crate::terminal::{check, first_run, print, print_error};

/// A usage error hides any longer argument. Every token is longer, and no word of a command is.
const MAX_SHOWN_ARG_LEN: usize = 32;

/// Connect Four and tic-tac-toe for Discord. With no command, it runs the bot.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
#[command(
    after_long_help = "To remake the built-in data, see: c4 help book, c4 help puzzles, c4 help tune"
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    flags: Flags,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Run the bot
    Run(Flags),
    /// Try the bot in a browser, with no Discord account
    Sandbox(Sandbox),
    /// Test the settings, the token and the database, without going online
    Check(Flags),
    /// Put back the newest backup of the SQLite database, or the one named
    Restore(Restore),
    /// Write everything in the database as JSON Lines, even while the bot runs
    Export(Export),
    /// Read an export into a database that has no games, all or nothing
    Import(Import),
    /// Keep a person or a server off the bot, or let them back on
    Block(Block),
    /// Play in this terminal
    Play(Play),
    #[command(flatten)]
    Solver(crate::terminal::solver::Command),
    /// Draw a game as an animated GIF, or its last position as a PNG
    Replay(Replay),
    /// Print the script that completes these commands in a shell
    Completions { shell: clap_complete::Shell },
}

/// Parses the arguments and runs the command.
#[must_use]
pub fn main() -> ExitCode {
    let cli = Cli::try_parse().unwrap_or_else(|error| without_secrets(error).exit());
    match cli.command.unwrap_or(Command::Run(cli.flags)) {
        Command::Run(flags) => block_on(run_bot(flags)),
        Command::Sandbox(sandbox) => {
            start_logging(LogFormat::Text, Level::WARN);
            block_on(sandbox.run())
        }
        Command::Check(flags) => block_on(check::run(flags)),
        Command::Completions { shell } => exit_status(print(completions(shell))),
        Command::Export(export) => block_on(export.run()),
        Command::Import(import) => {
            start_logging(LogFormat::Text, Level::INFO);
            block_on(import.run())
        }
        Command::Restore(restore) => exit_status(restore.run()),
        Command::Block(block) => block_on(block.run()),
        Command::Play(play) => exit_status(play.run()),
        Command::Solver(command) => command.run(),
        Command::Replay(replay) => exit_status(replay.run()),
    }
}

async fn run_bot(flags: Flags) -> Result<(), discord::RunError> {
    let settings = first_run::settings(flags).await?;
    start_logging(settings.log_format, Level::INFO);
    Box::pin(discord::run(settings)).await
}

/// Runs an async command, without waiting for any background tasks that it leaves.
fn block_on(work: impl Future<Output = Result<(), impl Display>>) -> ExitCode {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    match tokio::runtime::Builder::new_multi_thread().worker_threads(threads).enable_all().build() {
        Ok(runtime) => {
            let status = exit_status(runtime.block_on(work));
            runtime.shutdown_background();
            status
        }
        Err(error) => print_error(discord::RunError::System(error)),
    }
}

fn completions(shell: clap_complete::Shell) -> String {
    // Given standard output itself, clap would panic on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "c4", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

/// Sends the log to standard error.
fn start_logging(format: LogFormat, level: Level) {
    // Below WARN, libraries may log tokens.
    // sqlx logs the parts of a URL that it does not recognise, which may be pieces of a password.
    let targets = Targets::new()
        .with_default(Level::WARN)
        .with_target("sqlx", LevelFilter::OFF)
        .with_target("c4", level);
    let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr).with_target(false);
    let lines = match format {
        LogFormat::Text => lines.boxed(),
        LogFormat::Json => lines.json().flatten_event(true).with_span_list(false).boxed(),
    };
    tracing_subscriber::registry().with(lines).with(targets).init();
}

/// Hides any argument in a usage error that is long enough to be a token.
fn without_secrets(mut error: clap::Error) -> clap::Error {
    for kind in [ContextKind::InvalidArg, ContextKind::InvalidSubcommand, ContextKind::InvalidValue]
    {
        if matches!(error.get(kind), Some(ContextValue::String(word)) if word.len() > MAX_SHOWN_ARG_LEN)
        {
            error.insert(kind, ContextValue::String("(hidden)".to_owned()));
            error.remove(ContextKind::Suggested);
        }
    }
    error
}

fn exit_status(result: Result<(), impl Display>) -> ExitCode {
    result.map_or_else(print_error, |()| ExitCode::SUCCESS)
}
