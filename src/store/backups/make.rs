//! Making a backup. It appears in the folder only once it is checked, whole and on disk.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;
use tempfile::TempDir;

use super::{BackupError, Backups};
use crate::model::Timestamp;
use crate::store::files;
use crate::store::whole_file::{self, Check};

/// A backup leaves at least this much of the disk free.
const SPARE_BYTES: u64 = 50 << 20;

/// A move's sync may have to wait for the backup's, so that is made in small pieces.
const SYNC_EVERY_BYTES: u64 = 4 << 20;

impl Backups {
    /// Checks the whole database and backs it up, while play goes on. It can take minutes.
    /// Old backups are deleted only once that has worked.
    pub fn make(&self, now: Timestamp) -> Result<(), BackupError> {
        let (_lock, work) = self.prepare_folder().map_err(|cause| self.explain(cause))?;
        self.require_room()?;
        let (copy, packed) = (work.path().join("copy"), work.path().join("packed"));
        whole_file::check(&self.database, Check::Pages)?;
        whole_file::copy(&self.database, &copy)?;
        // The slower check is made on the copy, since a long read keeps the log from being emptied.
        whole_file::check(&copy, Check::Indexes)?;
        let backup = self.name(now, whole_file::summary(&copy)?.0);
        let published =
            compress(&copy, &packed).and_then(|()| files::publish(&packed, &backup.path));
        published.map_err(|cause| self.explain(cause))?;
        drop(work);
        self.prune(&backup)?;
        tracing::info!("backed up the database to {}", backup.path.display());
        Ok(())
    }

    /// Waits for any other process's backup, and gives a folder to work in.
    fn prepare_folder(&self) -> io::Result<(File, TempDir)> {
        if !self.folder.exists() {
            fs::create_dir_all(&self.folder)?;
            files::keep_private(&self.folder);
        }
        let lock = files::create(&self.lock_path())?;
        lock.lock()?;
        let work = files::work_folder(&self.folder, ".unfinished")?;
        Ok((lock, work))
    }

    /// Fails unless the folder can be written to, and has room for a plain copy beside a compressed one.
    pub fn require_room(&self) -> Result<(), BackupError> {
        let sizes = files::all_of(&self.database).map(|it| it.metadata().map_or(0, |it| it.len()));
        let needed = 2 * sizes.iter().sum::<u64>() + SPARE_BYTES;
        let free = files::test_folder(&self.folder).map_err(|cause| self.explain(cause))?;
        if free < needed {
            return Err(BackupError::NoRoom { folder: self.folder.clone(), free, needed });
        }
        Ok(())
    }
}

fn compress(from: &Path, to: &Path) -> io::Result<()> {
    let mut packed = GzEncoder::new(files::create(to)?, Compression::fast());
    files::keep_private(to);
    let plain = File::open(from)?;
    while io::copy(&mut (&plain).take(SYNC_EVERY_BYTES), &mut packed)? > 0 {
        packed.get_ref().sync_data()?;
    }
    packed.finish().map(drop)
}
