//! The command line.

use std::fmt::Display;
use std::io;
use std::process::ExitCode;

use clap::Parser;
use clap::error::{ContextKind, ContextValue};
use tracing::Level;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

use crate::discord;
use crate::settings::Flags;
use crate::terminal::complain;
use crate::terminal::play::Play;

/// No word of a command is this long, and every token is longer.
const LONGEST_ECHO: usize = 32;

/// Connect Four and tic-tac-toe for Discord. With no command, it runs the bot.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    flags: Flags,
}

/// What the program can do.
#[derive(clap::Subcommand)]
enum Command {
    /// Run the bot
    Run(Flags),
    /// Play in this terminal
    Play(Play),
    #[command(flatten)]
    Solver(crate::terminal::solver::Command),
}

/// Runs the command that the arguments name, and gives the program's exit status.
#[must_use]
pub fn main() -> ExitCode {
    let cli = Cli::try_parse().unwrap_or_else(|error| without_secrets(error).exit());
    start_logging();
    match cli.command.unwrap_or(Command::Run(cli.flags)) {
        Command::Run(flags) => report(run_bot(flags)),
        Command::Play(play) => report(play.run()),
        Command::Solver(command) => command.run(),
    }
}

/// Runs the bot until it is told to stop, or cannot go on.
fn run_bot(flags: Flags) -> Result<(), discord::RunError> {
    let settings = flags.resolve()?;
    let runtime = tokio::runtime::Runtime::new()?;
    let ended = runtime.block_on(discord::run(settings));
    runtime.shutdown_background();
    ended
}

/// Sends the log to standard error.
fn start_logging() {
    // Below WARN, serenity logs tokens; its socket reader logs whole payloads even there.
    let targets = Targets::new()
        .with_default(Level::WARN)
        .with_target("serenity::gateway::ws", LevelFilter::OFF)
        .with_target("c4", Level::INFO);
    let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr).with_target(false);
    tracing_subscriber::registry().with(lines).with(targets).init();
}

/// Gives a usage error that does not repeat a stray argument long enough to be a token.
fn without_secrets(mut error: clap::Error) -> clap::Error {
    for kind in [ContextKind::InvalidArg, ContextKind::InvalidSubcommand, ContextKind::InvalidValue]
    {
        if matches!(error.get(kind), Some(ContextValue::String(word)) if word.len() > LONGEST_ECHO)
        {
            error.insert(kind, ContextValue::String("(hidden)".to_owned()));
            error.remove(ContextKind::Suggested);
        }
    }
    error
}

/// Prints what went wrong, if anything did, and gives the exit status.
fn report(result: Result<(), impl Display>) -> ExitCode {
    result.map_or_else(complain, |()| ExitCode::SUCCESS)
}
