//! Putting a backup in the place of SQLite's file. Nothing is moved until the backup has been checked.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::path::{Path, PathBuf};

use flate2::bufread::MultiGzDecoder;

use super::backups::{BackupError, TIME_FORMAT};
use super::db::StoreError;
use super::files::{self, Lock, ignore_missing};
use super::schema;
use super::setup::{Storage, UnusableDatabase};
use super::whole_file::{self, Check};

/// How every SQLite file begins.
pub(super) const SQLITE_HEADER: &[u8] = b"SQLite format 3\0";

const GZIP_HEADER: &[u8] = &[0x1f, 0x8b];

pub struct Restored {
    pub backup: PathBuf,
    pub games: u32,
    /// Where the database that was there has gone.
    pub set_aside: Option<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
pub enum RestoreError {
    #[error(
        "`c4 restore` is for SQLite. Restore PostgreSQL with its own tools, or with `c4 import`."
    )]
    Postgres,
    #[error("Backups are turned off by C4_BACKUPS, so name the file to restore.")]
    TurnedOff,
    #[error("There is no backup of this database in {}. Run this in the bot's folder, or name the file to restore. If you have only an export, move the database away and use `c4 import`.", .0.display())]
    NoBackup(PathBuf),
    #[error(
        "The bot is running on this database, or another program has it open. Stop it, and try again."
    )]
    Running,
    #[error("Nothing was changed, because {} cannot be restored: {cause}.", backup.display())]
    BadBackup { backup: PathBuf, cause: BadBackup },
    #[error(transparent)]
    Folder(#[from] BackupError),
    #[error(transparent)]
    Database(#[from] UnusableDatabase),
}

#[derive(Debug, thiserror::Error)]
pub enum BadBackup {
    #[error("it is not one of c4's backups. For an export, use `c4 import`")]
    NotABackup,
    #[error("it was made by a newer version of c4")]
    TooNew,
    #[error("{0}. Name an earlier backup")]
    Damaged(#[from] StoreError),
    #[error(transparent)]
    File(io::Error),
}

impl From<io::Error> for BadBackup {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            // These are how gzip's reader reports a file that is corrupt or cut short.
            ErrorKind::InvalidInput | ErrorKind::UnexpectedEof => {
                Self::Damaged(StoreError::Damaged(error.to_string()))
            }
            _ => Self::File(error),
        }
    }
}

/// Restores the backup that is named, or else the newest.
pub fn restore(storage: &Storage, named: Option<PathBuf>) -> Result<Restored, RestoreError> {
    let [database, ..] = files::all_of(storage.address.file().ok_or(RestoreError::Postgres)?);
    let unusable = |cause: io::Error| UnusableDatabase::new(&storage.address, cause);
    let backup = named.map_or_else(|| newest(storage), Ok)?;
    let folder = files::folder_of(&database);
    fs::create_dir_all(&folder).map_err(unusable)?;
    let lock = Lock::exclusive(&database).map_err(unusable)?;
    let _lock = lock.filter(|_| !whole_file::is_in_use(&database)).ok_or(RestoreError::Running)?;
    files::give_to_folders_owner(&Lock::path(&database));
    let work = files::work_folder(&folder, ".restoring").map_err(unusable)?;
    let copy = work.path().join("copy");
    match unpack_and_check(&backup, &copy) {
        Ok(games) => {
            Ok(Restored { backup, games, set_aside: replace(&database, &copy).map_err(unusable)? })
        }
        Err(cause) => Err(RestoreError::BadBackup { backup, cause }),
    }
}

/// Reads a file that may have been compressed with gzip.
pub(super) fn unzipped<'a>(input: impl Read + 'a) -> io::Result<Box<dyn BufRead + 'a>> {
    let mut input = BufReader::new(input);
    if input.fill_buf()?.starts_with(GZIP_HEADER) {
        return Ok(Box::new(BufReader::new(MultiGzDecoder::new(input))));
    }
    Ok(Box::new(input))
}

fn newest(storage: &Storage) -> Result<PathBuf, RestoreError> {
    let backups = storage.backups.as_ref().ok_or(RestoreError::TurnedOff)?;
    let newest = backups.newest()?.ok_or_else(|| RestoreError::NoBackup(backups.folder.clone()))?;
    Ok(newest.path)
}

/// Returns how many games the backup has.
fn unpack_and_check(backup: &Path, copy: &Path) -> Result<u32, BadBackup> {
    unpack(backup, copy)?;
    whole_file::check(copy, Check::Indexes)?;
    let (version, games) = whole_file::summary(copy).or(Err(BadBackup::NotABackup))?;
    if usize::from(version) > schema::VERSION { Err(BadBackup::TooNew) } else { Ok(games) }
}

fn unpack(backup: &Path, copy: &Path) -> Result<(), BadBackup> {
    let mut bytes = unzipped(File::open(backup)?)?;
    if !bytes.fill_buf()?.starts_with(SQLITE_HEADER) {
        return Err(BadBackup::NotABackup);
    }
    let mut file = files::create(copy)?;
    // A database that an earlier restore set aside may have moves in its log.
    if files::with_suffix(backup, "-wal").exists() {
        return Ok(whole_file::copy(backup, copy)?);
    }
    Ok(io::copy(&mut bytes, &mut file).map(drop)?)
}

/// The old files keep their endings, so that they still open together. Returns the database's new name.
fn replace(database: &Path, copy: &Path) -> io::Result<Option<PathBuf>> {
    let aside = unused_name(database);
    for (from, to) in files::all_of(database).into_iter().zip(files::all_of(&aside)) {
        ignore_missing(fs::rename(from, to))?;
    }
    files::publish(copy, database)?;
    files::give_to_folders_owner(database);
    Ok(aside.exists().then_some(aside))
}

/// A second restore within a second must not overwrite what the first set aside.
fn unused_name(database: &Path) -> PathBuf {
    loop {
        let time = jiff::Timestamp::now().strftime(TIME_FORMAT);
        let name = files::with_suffix(database, &format!(".set-aside-{time}"));
        if !name.exists() {
            return name;
        }
        std::thread::sleep(std::time::Duration::from_millis(100));
    }
}
