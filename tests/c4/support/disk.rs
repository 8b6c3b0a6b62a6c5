//! A disk for the bot that is slow, or that loses power. `disk.c` takes the place of `fsync`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use super::program::Program;

pub struct Disk {
    /// The library, and what has been synced: each file's bytes, and the names in their folder.
    kept: TempDir,
}

impl Disk {
    pub fn new() -> Self {
        let kept = TempDir::new().unwrap();
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/c4/support/disk.c");
        let mut cc = Command::new("cc");
        cc.args(["-shared", "-fPIC", "-Wall", "-Werror", "-o", "disk.so"]).arg(source).arg("-ldl");
        assert!(cc.current_dir(&kept).status().unwrap().success());
        for kind in ["bytes", "names"] {
            fs::create_dir(kept.path().join(kind)).unwrap();
        }
        Self { kept }
    }

    /// Makes each of a program's syncs take this long.
    pub fn slow(&self, mut program: Program, millis: u64) -> Program {
        program.command.env("LD_PRELOAD", self.path("disk.so"));
        program.env("DISK_SYNC_MS", &millis.to_string())
    }

    /// Keeps track of what a program syncs in a folder, which must be empty to begin with.
    pub fn watch(&self, mut program: Program, folder: &Path) -> Program {
        program.command.env("DISK_FOLDER", folder.canonicalize().unwrap());
        program.command.env("DISK_KEPT", self.kept.path());
        // Long enough for a cut to fall between a write and its sync.
        self.slow(program, 2)
    }

    /// Drops all that was written in the folder and not synced. Returns whether there was any.
    pub fn cut_power(&self, folder: &Path) -> bool {
        let mut has_dropped = false;
        for file in fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()) {
            let kept = |kind| self.path(kind).join(file.file_name().unwrap());
            if file.is_dir() {
                continue;
            }
            let synced = fs::read(kept("bytes")).unwrap_or_default();
            // SQLite never syncs the log's index, and rebuilds it.
            has_dropped |= !file.ends_with("c4.db-shm") && fs::read(&file).unwrap() != synced;
            if kept("names").exists() { fs::write(&file, synced) } else { fs::remove_file(&file) }
                .unwrap();
        }
        has_dropped
    }

    fn path(&self, name: &str) -> PathBuf {
        self.kept.path().join(name)
    }
}
