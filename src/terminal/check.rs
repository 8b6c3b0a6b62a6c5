//! `c4 check`: testing an operator's set-up, without going online or changing anything.

use std::io;
use std::time::{Duration, SystemTime};

use super::print;
use crate::config::SettingsError::{BadDatabase, DiskDoesNotLast};
use crate::config::{Flags, Settings};
use crate::discord::{Application, Finding, RunError, Verdict};
use crate::engine::Engine;
use crate::runtime::monitor;
use crate::store::{Inspected, OpenStore, SetupError, Storage, UnusableDatabase};

/// A day, and time for the next backup to be made.
const BACKUP_OVERDUE: Duration = Duration::from_hours(26);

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
    let storage = flags.storage.clone().resolve();
    let settings = report.settings(flags.with_stand_in_storage()).await?;
    let database = match storage {
        Ok(ref storage) => report.storage(storage).await?,
        Err(why) if settings.is_some() || matches!(why, BadDatabase | DiskDoesNotLast) => {
            report.fail("Database", why).map(|()| None)?
        }
        Err(_) => skip("Database", "the settings").map(|()| None)?,
    };
    match settings {
        Some(settings) => report.discord(&settings, database).await?,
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

    /// Checks the database and its backups. Returns the database if it is sound.
    async fn storage<'a>(&mut self, storage: &'a Storage) -> io::Result<Option<Inspected<'a>>> {
        let (found, database) = match check_database(storage).await {
            Ok((found, database)) => (Ok(found), Some(database)),
            Err(why) => (Err(UnusableDatabase::new(&storage.address, why)), None),
        };
        self.line(Finding::of("Database", found))?;
        self.line(Finding { name: "Backups", verdict: check_backups(storage) })?;
        Ok(database)
    }

    /// Checks the token, and then the application that it belongs to.
    async fn discord(
        &mut self,
        settings: &Settings,
        database: Option<Inspected<'_>>,
    ) -> io::Result<()> {
        let application = match Application::fetch(settings).await {
            Ok(application) => application,
            Err(why) => return self.fail("Token", why).and(skip("Events", "the token")),
        };
        let mut findings =
            vec![Finding::of("Token", check_owner(&application, settings, database))];
        findings.extend(application.gateway_findings(settings).await);
        findings.extend(application.findings(settings).await);
        findings.extend(application.link_findings(settings));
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
    match settings.listen {
        Some(listen) if monitor::check(listen).await? => {
            Ok("understood, and a healthy bot is running with them")
        }
        _ => Ok("understood"),
    }
}

fn skip(name: &str, needs: &str) -> io::Result<()> {
    print(format_args!("skipped  {name}: mend {needs} first"))
}

async fn check_database(storage: &Storage) -> Result<(String, Inspected<'_>), SetupError> {
    let database = storage.inspect().await?.require_not_lost()?;
    Ok((OpenStore::dry_run(&database).await?, database))
}

/// Says whose the token is, unless the database is another application's.
fn check_owner(
    application: &Application,
    settings: &Settings,
    database: Option<Inspected<'_>>,
) -> Result<String, UnusableDatabase> {
    if let Some(database) = database {
        let checked = database.require_application(application.id().into(), settings.hand_over_to);
        checked.map_err(|why| UnusableDatabase::new(&database.storage.address, why))?;
    }
    Ok(format!("belongs to {:?}", application.name()))
}

fn check_backups(storage: &Storage) -> Verdict {
    let Some(backups) = &storage.backups else {
        let why =
            if storage.address.file().is_some() { "they are off" } else { "it is PostgreSQL" };
        return Verdict::Ok(format!("c4 makes none, since {why}. `c4 export` makes a copy"));
    };
    let folder = backups.folder.display();
    match backups.require_room().and_then(|()| backups.age(SystemTime::now().into())) {
        Ok(None) => Verdict::Ok(format!("none yet. The bot makes one a day, in {folder}")),
        Ok(Some(age)) => {
            let found = format!("the newest in {folder} is {} h old", age.as_secs() / 3600);
            if age < BACKUP_OVERDUE {
                return Verdict::Ok(found);
            }
            Verdict::Warning(format!("{found}. If the bot has been running, its log says why."))
        }
        Err(why) => Verdict::Warning(why.to_string()),
    }
}
