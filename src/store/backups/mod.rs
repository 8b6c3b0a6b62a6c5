//! The folder of SQLite's backups.

mod make;

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::time::Duration;

use sha2::{Digest, Sha384};

use super::db::StoreError;
use super::files::{self, WrongOwner, ignore_missing};
use crate::model::Timestamp;

const DEFAULT_FOLDER: &str = "backups";

/// An older backup is deleted when the next is made, so none outlasts the privacy policy's week by much.
const KEPT_FOR: Duration = Duration::from_hours(6 * 24 + 1);

/// How far apart the host's clock and Discord's may be, before a backup's date is taken to be wrong.
const CLOCKS_DIFFER_BY: Duration = Duration::from_hours(1);

/// The time in a file's name, in UTC. Windows allows no colon there.
pub const TIME_FORMAT: &str = "%Y-%m-%dT%H%M%SZ";

/// The backups of one database. Other files in their folder are left alone.
#[derive(Clone)]
pub struct Backups {
    database: PathBuf,
    pub folder: PathBuf,
}

/// A checked copy of the database, in a file such as `c4-2027-01-02T093000Z-v11.db.gz`. The 11
/// is the version of its tables.
pub struct Backup {
    pub path: PathBuf,
    made_at: Timestamp,
}

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error(transparent)]
    Database(#[from] StoreError),
    #[error("{} has {} MiB free, and a backup needs {}. Make room, or set C4_BACKUPS to another folder.", folder.display(), free >> 20, needed >> 20)]
    NoRoom { folder: PathBuf, free: u64, needed: u64 },
    #[error("{0}. Run: {command}", command = .0.command)]
    WrongOwner(WrongOwner),
    #[error("{} cannot be used ({cause}). Set C4_BACKUPS to another folder.", folder.display())]
    Folder { folder: PathBuf, cause: io::Error },
}

impl Backups {
    /// With no folder named, they go in `backups` beside the database.
    pub fn new(database: &Path, folder: Option<PathBuf>) -> Self {
        let folder = folder.unwrap_or_else(|| files::folder_of(database).join(DEFAULT_FOLDER));
        Self { database: database.to_owned(), folder }
    }

    pub fn newest(&self) -> Result<Option<Backup>, BackupError> {
        Ok(self.list()?.pop())
    }

    /// The time since the last backup. One that a wrong clock has dated in the future does not count.
    pub fn age(&self, now: Timestamp) -> Result<Option<Duration>, BackupError> {
        let last = self.list()?.into_iter().rfind(|it| it.made_at <= now + CLOCKS_DIFFER_BY);
        Ok(last.map(|it| now.since(it.made_at)))
    }

    /// Deletes the backups that a new one makes needless: those that are too old or dated in the
    /// future, and any with the same contents, as an upgrade that keeps failing would pile up.
    fn prune(&self, new: &Backup) -> Result<(), BackupError> {
        let kept = new.made_at.minus(KEPT_FOR)..new.made_at + CLOCKS_DIFFER_BY;
        let contents = new.checksum().map_err(|it| self.explain(it))?;
        for old in self.list()?.iter().filter(|it| it.path != new.path) {
            if !kept.contains(&old.made_at) || old.checksum().is_ok_and(|it| it == contents) {
                fs::remove_file(&old.path).map_err(|it| self.explain(it))?;
            }
        }
        Ok(())
    }

    /// Oldest first.
    fn list(&self) -> Result<Vec<Backup>, BackupError> {
        let entries = ignore_missing(fs::read_dir(&self.folder)).map_err(|it| self.explain(it))?;
        let (entries, prefix) = (entries.into_iter().flatten(), self.prefix());
        let mut backups: Vec<_> =
            entries.filter_map(|it| Backup::parse(it.ok()?.path(), &prefix)).collect();
        backups.sort_by_key(|backup| backup.made_at);
        Ok(backups)
    }

    /// Names the folder in one of its errors, and its owner if that is the cause.
    fn explain(&self, cause: io::Error) -> BackupError {
        match WrongOwner::find(&self.folder, &[self.lock_path()]) {
            Some(wrong) => BackupError::WrongOwner(wrong),
            None => BackupError::Folder { folder: self.folder.clone(), cause },
        }
    }

    fn lock_path(&self) -> PathBuf {
        self.folder.join(".lock")
    }

    fn name(&self, made_at: Timestamp, version: u16) -> Backup {
        let time = jiff::Timestamp::from(made_at).strftime(TIME_FORMAT);
        let path = self.folder.join(format!("{}{time}-v{version}.db.gz", self.prefix()));
        Backup { path, made_at }
    }

    /// A folder elsewhere may serve several databases called `c4.db`, so there a name also has a
    /// hash of its database's folder.
    fn prefix(&self) -> String {
        let stem = self.database.file_stem().unwrap_or_default().display();
        let real = |folder: &Path| folder.canonicalize().or(std::path::absolute(folder)).ok();
        let home = real(&files::folder_of(&self.database)).unwrap_or_default();
        if real(&self.folder) == real(&home.join(DEFAULT_FOLDER)) {
            return format!("{stem}-");
        }
        let hash = Sha384::digest(home.as_os_str().as_encoded_bytes());
        format!("{stem}-{:02x}{:02x}{:02x}-", hash[0], hash[1], hash[2])
    }
}

impl Backup {
    fn parse(path: PathBuf, prefix: &str) -> Option<Self> {
        let name = path.file_name()?.to_str()?.strip_prefix(prefix)?;
        let (time, _version) = name.strip_suffix(".db.gz")?.split_once("-v")?;
        let time = jiff::civil::DateTime::strptime(TIME_FORMAT, time).ok()?;
        let made_at = jiff::tz::Offset::UTC.to_timestamp(time).ok()?.into();
        Some(Self { path, made_at })
    }

    /// A gzip file ends with the CRC and the length of what it holds.
    fn checksum(&self) -> io::Result<[u8; 8]> {
        let (mut file, mut bytes) = (File::open(&self.path)?, [0; 8]);
        file.seek(SeekFrom::End(-8))?;
        file.read_exact(&mut bytes).map(|()| bytes)
    }
}
