//! SQLite's files as the system sees them: where they are, who may read them, and who is using them.

mod lock;
mod log;
mod owner;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

pub use lock::Lock;
pub use log::{has_changed_since_log, keep_log_newer};
pub use owner::{WrongOwner, give_to_folders_owner, make_private};

/// The database, its log and the log's index. SQLite follows a link, and keeps them together.
pub fn all_of(database: &Path) -> [PathBuf; 3] {
    ["", "-wal", "-shm"].map(|suffix| with_suffix(&follow_links(database), suffix))
}

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// The folder that really holds a file.
pub fn folder_of(file: &Path) -> PathBuf {
    let real = follow_links(file);
    real.parent().filter(|it| *it != Path::new("")).unwrap_or(Path::new(".")).to_owned()
}

/// Opens a file, and if it is missing creates it for its owner alone. SQLite gives the log the same mode.
pub fn create(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.read(true).write(true).create(true).truncate(false).open(path)
}

/// Puts a finished file in its place, so that after a power cut it is whole or absent.
pub fn publish(finished: &Path, place: &Path) -> io::Result<()> {
    File::options().write(true).open(finished)?.sync_all()?;
    fs::rename(finished, place)?;
    #[cfg(unix)]
    File::open(folder_of(place))?.sync_all()?;
    Ok(())
}

/// Makes a private folder that is deleted when it is dropped. It replaces one that a crash has left.
pub fn work_folder(parent: &Path, name: &str) -> io::Result<TempDir> {
    ignore_missing(fs::remove_dir_all(parent.join(name)))?;
    let folder = tempfile::Builder::new().prefix(name).rand_bytes(0).tempdir_in(parent)?;
    keep_private(folder.path());
    Ok(folder)
}

/// Writes a temporary file in a folder, or in the nearest one above it that exists. Returns how many
/// bytes are free there.
pub fn test_folder(folder: &Path) -> io::Result<u64> {
    let folder = std::path::absolute(folder)?;
    let nearest = folder.ancestors().find(|it| it.exists()).unwrap_or(&folder);
    // SQLite needs as much as this to open a database.
    tempfile::tempfile_in(nearest)?.write_all(&vec![0; 256 << 10])?;
    fs4::available_space(nearest)
}

/// Some disks have no permissions, which is no reason to stop.
pub fn keep_private(path: &Path) {
    if let Err(error) = ignore_missing(make_private(path)) {
        tracing::warn!("other users may be able to read {}: {error}", path.display());
    }
}

pub fn ignore_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

/// Unlike `canonicalize`, this works for a link whose file is gone.
fn follow_links(path: &Path) -> PathBuf {
    let next = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(10).last().unwrap_or_default()
}

/// The files that a connection has open, to tell when they have been deleted or replaced.
#[derive(Clone)]
pub struct OpenFiles([(PathBuf, u64); 3]);

impl OpenFiles {
    pub fn of(database: &Path) -> io::Result<Self> {
        let [file, log, index] = all_of(database).map(|path| inode(&path).map(|it| (path, it)));
        Ok(Self([file?, log?, index?]))
    }

    pub fn are_in_place(&self) -> bool {
        self.0.iter().all(|(path, opened)| inode(path).is_ok_and(|now| now == *opened))
    }
}

/// Windows lets nobody replace a file that SQLite has open.
fn inode(path: &Path) -> io::Result<u64> {
    #[cfg(unix)]
    return path.metadata().map(|it| std::os::unix::fs::MetadataExt::ino(&it));
    #[cfg(not(unix))]
    path.metadata().map(|_| 0)
}
