//! `c4 check`: testing an operator's set-up, without going online or changing anything.

use std::io;

use super::print;
use crate::config::{Flags, Settings, SettingsError};
use crate::discord::{Application, Finding, RunError, Verdict};
use crate::engine::Engine;
use crate::runtime::monitor;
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
    let settings = report.settings(flags.with_default_database()).await?;
    match database {
        Ok(address) => report.line(Finding::of("Database", check_database(&address).await))?,
        Err(why) if settings.is_some() || matches!(why, SettingsError::BadDatabase) => {
            report.fail("Database", why)?;
        }
        Err(_) => skip("Database", "the settings")?,
    }
    match settings {
        Some(settings) => report.discord(&settings).await?,
        None => skip("Token", "the settings")?,
    }
    if report.failed { Err(Failure::NotReady) } else { Ok(print("Ready: run c4 to go online.")?) }
}

impl Report {
    /// Returns the settings if they are understood.
    async fn settings(&mut self, flags: Flags) -> io::Result<Option<Settings>> {
        let settings = match flags.resolve() {
            Ok(settings) => settings,
            Err(why) => return self.fail("Settings", why).map(|()| None),
        };
        self.line(Finding::of("Settings", check_resources(&settings).await))?;
        Ok(Some(settings))
    }

    /// Checks the token, and then the application that it belongs to.
    async fn discord(&mut self, settings: &Settings) -> io::Result<()> {
        let application = match Application::fetch(settings).await {
            Ok(application) => application,
            Err(why) => return self.fail("Token", why).and(skip("Events", "the token")),
        };
        let owner = Verdict::Ok(format!("belongs to {:?}", application.name()));
        let mut findings = vec![Finding { name: "Token", verdict: owner }];
        findings.extend(application.gateway_findings(settings).await);
        findings.extend(application.findings(settings).await);
        findings.into_iter().try_for_each(|finding| self.line(finding))?;
        print(format_args!("\nInvite the bot with {}", application.invite_link()))
    }

    fn fail(&mut self, name: &'static str, why: impl Into<RunError>) -> io::Result<()> {
        self.line(Finding { name, verdict: Verdict::Failed(why.into()) })
    }

    fn line(&mut self, Finding { name, verdict }: Finding) -> io::Result<()> {
        self.failed |= matches!(verdict, Verdict::Failed(_));
        match verdict {
            Verdict::Ok(found) => print(format_args!("ok       {name}: {found}")),
            Verdict::Warning(advice) => print(format_args!("warning  {name}: {advice}")),
            Verdict::Failed(advice) => print(format_args!("FAILED   {name}: {advice}")),
        }
    }
}

/// Checks that the solver's memory can be allocated, and the HTTP port bound.
async fn check_resources(settings: &Settings) -> Result<&'static str, RunError> {
    Engine::new(settings.solver_memory)?;
    if let Some(listen) = settings.listen {
        monitor::bind(listen).await?;
    }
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
