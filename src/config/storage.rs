//! The settings that say where the database and its backups are. Some commands need no others.

use std::path::{Path, PathBuf};

use super::dotenv::DotEnv;
use super::{SettingsError, lasting_disk};
use crate::store::{Address, Backups, Storage};

#[derive(Clone, clap::Args)]
pub struct DatabaseFlag {
    /// Where games are stored: sqlite:PATH, or a postgres:// URL [default: sqlite:c4.db]
    #[arg(long, env = "DATABASE_URL", hide_env_values = true, value_name = "URL")]
    database_url: Option<String>,
}

#[derive(Clone, clap::Args)]
pub struct StorageFlags {
    #[command(flatten)]
    database: DatabaseFlag,
    /// The folder for SQLite's daily backups, or off [default: backups, beside the database]
    #[arg(long, env = "C4_BACKUPS", hide_env_values = true, value_name = "FOLDER")]
    backups: Option<String>,
}

impl DatabaseFlag {
    /// Validates the address, taking it from `.env` if it is missing.
    pub fn resolve(self) -> Result<Address, SettingsError> {
        Ok(self.chosen(&DotEnv::read()?)?.unwrap_or_default())
    }

    fn chosen(self, file: &DotEnv) -> Result<Option<Address>, SettingsError> {
        let bad = SettingsError::BadDatabase;
        let address = file.setting(self.database_url, "DATABASE_URL", Address::parse, bad)?;
        address.iter().filter_map(Address::file).try_for_each(check_path)?;
        Ok(address)
    }
}

impl StorageFlags {
    /// Validates the settings, taking any that are missing from `.env`.
    pub fn resolve(self) -> Result<Storage, SettingsError> {
        self.resolve_in(&DotEnv::read()?)
    }

    pub(super) fn stand_in() -> Self {
        let database = DatabaseFlag { database_url: Some("sqlite:c4.db".to_owned()) };
        Self { database, backups: Some("off".to_owned()) }
    }

    pub(super) fn resolve_in(self, file: &DotEnv) -> Result<Storage, SettingsError> {
        let address = self.database.chosen(file)?.map_or_else(default_address, Ok)?;
        let not_at_home = |text: &str| (!text.starts_with('~')).then(|| text.to_owned());
        let bad = SettingsError::Tilde("C4_BACKUPS");
        let folder = file.setting(self.backups, "C4_BACKUPS", not_at_home, bad)?;
        let database = address.file().filter(|_| !folder.as_deref().is_some_and(means_off));
        let backups = database.map(|file| Backups::new(file, folder.map(PathBuf::from)));
        Ok(Storage { address, backups })
    }
}

/// Fails where a new database would be lost at the next deploy.
fn default_address() -> Result<Address, SettingsError> {
    let address = Address::default();
    if !address.file().is_some_and(Path::exists) && !lasting_disk::working_folder_lasts() {
        return Err(SettingsError::DiskDoesNotLast);
    }
    Ok(address)
}

fn means_off(text: &str) -> bool {
    ["off", "false", "no", "none", "0"].contains(&&*text.to_lowercase())
}

/// Refuses a path that would put SQLite's file somewhere that was not meant.
fn check_path(path: &Path) -> Result<(), SettingsError> {
    let path = path.to_string_lossy();
    if path.starts_with("~/") {
        return Err(SettingsError::Tilde("DATABASE_URL"));
    }
    // To some programs, the third slash of `sqlite:///./x.db` only ends the empty host name.
    if let Some(name) = path.strip_prefix("/./").or(path.strip_prefix("/../")) {
        let relative = path.trim_start_matches('/');
        return Err(SettingsError::AmbiguousPath(relative.to_owned(), name.to_owned()));
    }
    Ok(())
}
