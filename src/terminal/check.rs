//! `c4 check`: testing an operator's set-up, without going online or changing anything.

use std::fmt::Display;
use std::io;

use super::print;
use crate::config::{Flags, Settings, SettingsError};
use crate::discord::{Application, RunError};
use crate::engine::Engine;
use crate::store::{self, Address};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("The bot is not ready to run. Each FAILED line says what to do.")]
    NotReady,
    #[error(transparent)]
    Output(#[from] io::Error),
}

#[derive(Default)]
struct Report {
    failed: bool,
}

/// Prints a line for each check, and the invite link. One failure does not hide another.
pub async fn run(flags: Flags) -> Result<(), Failure> {
    let mut report = Report::default();
    let database = flags.database.clone().resolve();
    let settings = flags.resolve();
    match &settings {
        Ok(settings) => report.line("Settings", check_resources(settings))?,
        Err(why) => report.line("Settings", Err::<&str, _>(why))?,
    }
    match database {
        Ok(address) => report.line("Database", check_database(&address).await)?,
        Err(why @ SettingsError::BadDatabase) => report.line("Database", Err::<&str, _>(why))?,
        Err(_) => skip("Database", "the settings")?,
    }
    match settings {
        Ok(settings) => report.discord(&settings).await?,
        Err(_) => skip("Token", "the settings")?,
    }
    if report.failed { Err(Failure::NotReady) } else { Ok(print("Ready: run c4 to go online.")?) }
}

impl Report {
    /// Checks the token, and then the application that it belongs to.
    async fn discord(&mut self, settings: &Settings) -> io::Result<()> {
        let application = Application::fetch(settings).await;
        self.line("Token", application.as_ref().map(|app| format!("belongs to {:?}", app.name())))?;
        let Ok(application) = application else {
            return skip("Events", "the token");
        };
        let endpoint = application.check_endpoint();
        self.line("Events", endpoint.map(|()| "no interactions endpoint URL diverts them"))?;
        let gateway = application.check_gateway(settings).await;
        self.line("Gateway", gateway.map(|shards| format!("shards {shards}")))?;
        let reach = if application.has_user_install {
            "on, so games work in any chat"
        } else {
            "off, so games work in servers and the bot's DMs"
        };
        self.line("User install", Ok::<_, &str>(reach))?;
        if let Some(guild) = settings.guild {
            let server = application.check_server(guild.into()).await;
            self.line("Server", server.map(|()| "the bot is in it"))?;
        }
        print(format_args!("\nInvite the bot with {}", application.invite_link()))
    }

    fn line(&mut self, name: &str, result: Result<impl Display, impl Display>) -> io::Result<()> {
        self.failed |= result.is_err();
        match result {
            Ok(finding) => print(format_args!("ok       {name}: {finding}")),
            Err(advice) => print(format_args!("FAILED   {name}: {advice}")),
        }
    }
}

/// Checks that the solver's memory can be allocated, and the HTTP port bound.
fn check_resources(settings: &Settings) -> Result<&'static str, RunError> {
    Engine::new(settings.solver_memory)?;
    settings.http_addr.map(std::net::TcpListener::bind).transpose().map_err(RunError::Listen)?;
    Ok("understood")
}

fn skip(name: &str, needs: &str) -> io::Result<()> {
    print(format_args!("skipped  {name}: mend {needs} first"))
}

async fn check_database(address: &Address) -> Result<String, store::UnusableDatabase> {
    let is_current = store::dry_run(address).await.map_err(|error| error.at(address))?;
    let state = if is_current { "is ready" } else { "will be set up at the next start" };
    Ok(format!("{address} {state}"))
}
