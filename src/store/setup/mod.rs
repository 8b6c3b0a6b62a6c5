//! Getting a database ready: looking before anything is changed, then creating or upgrading it.

mod error;

use std::path::Path;
use std::time::{Duration, SystemTime};

pub use error::{SetupError, UnusableDatabase, advice};

use super::backups::Backups;
use super::db::{Address, Connection, Purpose, Statement, StoreError, connect_alone, postgres};
use super::files::{self, Lock};
use super::whole_file::{self, Check};
use super::{application, schema};
use crate::model::ApplicationId;

/// Where the database is, and its backups.
#[derive(Clone)]
pub struct Storage {
    pub address: Address,
    /// `None` on PostgreSQL, and if they are turned off.
    pub backups: Option<Backups>,
}

/// A database that has been looked at, and not changed.
pub struct Inspected<'a> {
    pub storage: &'a Storage,
    /// The version of its tables, or 0 if it has none yet.
    pub(super) version: usize,
    application: Option<ApplicationId>,
}

impl Storage {
    pub fn without_backups(address: Address) -> Self {
        Self { address, backups: None }
    }

    /// Fails if the database cannot be read, or is from a newer version. It reads only a few pages.
    pub async fn inspect(&self) -> Result<Inspected<'_>, SetupError> {
        let mut found = Inspected { storage: self, version: 0, application: None };
        match self.address.file() {
            Some(path) if !path.try_exists()? => return Ok(found),
            Some(path) => on_own_thread(path, require_own_log).await?,
            None => {}
        }
        let mut connection = connect_alone(&self.address, Purpose::Inspect).await?;
        found.version = schema::version(&mut connection).await?;
        if found.version > schema::VERSION {
            return Err(SetupError::TooNew);
        }
        if found.version >= application::SINCE {
            let query = Statement::new(application::SELECT);
            found.application =
                connection.fetch_all(query, application::read_application).await?.pop();
        }
        connection.close().await;
        Ok(found)
    }
}

impl Inspected<'_> {
    /// Fails if there is no database but there are backups of one, which a fresh start would age out.
    pub fn require_not_lost(self) -> Result<Self, SetupError> {
        let backups = self.storage.backups.as_ref().filter(|_| self.version == 0);
        match backups.and_then(|it| it.newest().ok()?) {
            Some(backup) => Err(SetupError::Lost(backup.path)),
            None => Ok(self),
        }
    }

    /// Fails if the database is another application's, unless it is to be handed over to this one.
    pub fn require_application(
        &self,
        given: ApplicationId,
        hand_over_to: Option<ApplicationId>,
    ) -> Result<(), SetupError> {
        match self.application {
            Some(stored) if stored != given && hand_over_to != Some(given) => {
                Err(SetupError::OtherApplication { stored: stored.0, given: given.0 })
            }
            _ => Ok(()),
        }
    }

    /// Creates or upgrades the tables, in a transaction that the caller commits. The database cannot
    /// be restored until the lock is dropped.
    pub(super) async fn prepare(&self) -> Result<(Option<Lock>, Connection), SetupError> {
        let address = &self.storage.address;
        let (backups, version) = (self.storage.backups.clone(), self.version);
        let prepare = move |path: &Path| prepare_file(path, backups.as_ref(), version);
        let lock = match address.file() {
            Some(path) => Some(on_own_thread(path, prepare).await?),
            None => None,
        };
        let mut connection = connect_alone(address, Purpose::Change).await?;
        schema::migrate(&mut connection).await?;
        Ok((lock, connection))
    }

    /// Logs what `prepare` did, once that has been committed.
    pub(super) fn announce(&self) {
        let address = &self.storage.address;
        match self.version {
            0 => tracing::info!("created a new database: {address}"),
            schema::VERSION => {}
            old => tracing::info!("upgraded {address} from version {old} to {}", schema::VERSION),
        }
    }

    /// Tries all that a start would do, changing nothing, and checks the whole of SQLite's file.
    /// Returns what it found, in words.
    pub(super) async fn rehearse(&self) -> Result<String, SetupError> {
        let address = &self.storage.address;
        match address.file() {
            Some(path) if !path.exists() => drop(files::test_folder(&files::folder_of(path))?),
            file => {
                file.map(|path| whole_file::check(path, Check::Indexes)).transpose()?;
                let migrated =
                    tokio::time::timeout(Duration::from_secs(30), try_migrating(address));
                migrated.await.map_err(StoreError::from)??;
            }
        }
        let state = match self.version {
            0 => "will be created at the next start",
            schema::VERSION => "is ready",
            _ => "will be upgraded at the next start",
        };
        let Address::Postgres(url) = address else { return Ok(format!("{address} {state}")) };
        Ok(format!("{address} {state}, with sslmode={}", postgres::tls::describe(url).await?))
    }
}

/// Work on a large file takes minutes, and must not keep Ctrl-C from being heard.
async fn on_own_thread<T: Send + 'static>(
    path: &Path,
    work: impl FnOnce(&Path) -> Result<T, SetupError> + Send + 'static,
) -> Result<T, SetupError> {
    let path = path.to_owned();
    tokio::task::spawn_blocking(move || work(&path)).await.or(Err(StoreError::Closed))?
}

/// Creates SQLite's file, or backs it up if its tables are about to change.
fn prepare_file(
    path: &Path,
    backups: Option<&Backups>,
    version: usize,
) -> Result<Lock, SetupError> {
    // Not the folder that a link leads to, which may be missing because its disk is.
    path.parent().map(std::fs::create_dir_all).transpose()?;
    let lock = Lock::shared(path)?;
    if !path.exists() {
        files::create(path)?;
    }
    if let Some(backups) = backups.filter(|_| (1..schema::VERSION).contains(&version)) {
        tracing::info!("backing up the database before upgrading it");
        backups.make(SystemTime::now().into())?;
    }
    if whole_file::use_wal(path)? { Ok(lock) } else { Err(SetupError::NoWal) }
}

async fn try_migrating(address: &Address) -> Result<(), StoreError> {
    let mut connection = connect_alone(address, Purpose::Inspect).await?;
    schema::migrate(&mut connection).await?;
    connection.rollback().await?;
    connection.close().await;
    Ok(())
}

/// Checks the whole file if someone may have copied it in beside a stale log.
fn require_own_log(path: &Path) -> Result<(), SetupError> {
    if !files::has_changed_since_log(path) {
        return Ok(());
    }
    tracing::info!("checking the whole database, since it has changed after its log");
    match whole_file::check(path, Check::Indexes) {
        Err(StoreError::Damaged(_)) if whole_file::check_without_log(path).is_ok() => {
            let [_, log, _] = files::all_of(path);
            Err(SetupError::StaleLog(log))
        }
        checked => Ok(checked?),
    }
}
