//! `c4 restore`.

use std::path::PathBuf;

use super::{count_of_games, print};
use crate::config::{SettingsError, StorageFlags};
use crate::store::{self, RestoreError};

#[derive(clap::Args)]
pub struct Restore {
    /// A backup, or any copy of the SQLite file [default: the newest backup]
    file: Option<PathBuf>,
    #[command(flatten)]
    storage: StorageFlags,
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Settings(#[from] SettingsError),
    #[error(transparent)]
    Restore(#[from] RestoreError),
}

impl Restore {
    pub fn run(self) -> Result<(), Failure> {
        let restored = store::restore(&self.storage.resolve()?, self.file)?;
        let (backup, games) = (restored.backup.display(), count_of_games(restored.games.into()));
        // The work is already done, so a closed pipe is not a failure.
        let _ = print(format_args!("Restored {games} from {backup}."));
        if let Some(old) = restored.set_aside {
            let _ = print(format_args!(
                "What was there is now {}. Delete it once all is well.",
                old.display()
            ));
        }
        Ok(())
    }
}
