//! `c4 export` and `c4 import`.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::count_of_games;
use crate::config::{DatabaseFlag, SettingsError, StorageFlags};
use crate::store::{self, Address, ArchiveError, UnusableDatabase};

#[derive(clap::Args)]
pub struct Export {
    /// The file to write, which must be new [default: standard output]
    file: Option<PathBuf>,
    #[command(flatten)]
    database: DatabaseFlag,
}

#[derive(clap::Args)]
pub struct Import {
    /// A file that `c4 export` wrote, which may be gzipped [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    storage: StorageFlags,
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Settings(#[from] SettingsError),
    #[error(transparent)]
    Database(#[from] UnusableDatabase),
    #[error("Cannot use {name}: {cause}.")]
    File { name: String, cause: io::Error },
    #[error("Nothing was imported: {0}.")]
    Refused(ArchiveError),
}

impl Export {
    /// The file appears only once it is complete, and never replaces another.
    pub async fn run(self) -> Result<(), Failure> {
        let address = self.database.resolve()?;
        let file = unless_dash(self.file.as_deref());
        let games = match file {
            Some(path) => export_to(&address, path).await,
            None => store::export(&address, &mut BufWriter::new(io::stdout())).await,
        };
        print_count("Exported", games.map_err(|error| explain(error, &address, file))?);
        Ok(())
    }
}

impl Import {
    /// Stores all of the export, or none of it.
    pub async fn run(self) -> Result<(), Failure> {
        let storage = self.storage.resolve()?;
        let file = unless_dash(self.file.as_deref());
        let games = async {
            let input: Box<dyn Read> = match file {
                Some(path) => Box::new(File::open(path)?),
                None => Box::new(io::stdin()),
            };
            store::import(&storage, input).await
        };
        let games = games.await.map_err(|error| explain(error, &storage.address, file))?;
        print_count("Imported", games);
        Ok(())
    }
}

/// Exports to a temporary file, then renames it. Returns the number of games.
async fn export_to(address: &Address, path: &Path) -> Result<u64, ArchiveError> {
    if path.try_exists()? {
        return Err(io::Error::other("it exists already, so name a new file").into());
    }
    let temp_file = NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    let games = store::export(address, &mut BufWriter::new(temp_file.as_file())).await?;
    temp_file.as_file().sync_all()?;
    temp_file.persist_noclobber(path).map_err(io::Error::from)?;
    Ok(games)
}

/// Returns `None` for `-`, which means standard input or output.
fn unless_dash(argument: Option<&Path>) -> Option<&Path> {
    argument.filter(|path| *path != Path::new("-"))
}

/// Adds the name of the database or file to an error.
fn explain(error: ArchiveError, address: &Address, file: Option<&Path>) -> Failure {
    let name = file.map_or_else(|| "the pipe".to_owned(), |path| path.display().to_string());
    match error {
        ArchiveError::Database(cause) => UnusableDatabase::new(address, cause).into(),
        ArchiveError::File(cause) => Failure::File { name, cause },
        refusal => Failure::Refused(refusal),
    }
}

fn print_count(verb: &str, games: u64) {
    // The work is already done, so a closed standard error is not a failure.
    let _ = writeln!(io::stderr(), "{verb} {}.", count_of_games(games));
}
