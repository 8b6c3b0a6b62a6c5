//! Running the real binary.

use std::fs::{self, File};
use std::io::Write;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

/// Far longer than anything takes: reaching it means that something hangs.
pub const PATIENCE: Duration = Duration::from_secs(90);

/// The program in an empty folder, with none of the caller's settings. Dropping it ends it.
pub struct Program {
    pub command: Command,
    pub folder: TempDir,
    child: Option<Child>,
}

impl Program {
    pub fn new(args: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        let log = File::create(folder.path().join("log")).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_c4"));
        let ours = |name: &str| name.starts_with("DISCORD_") || name.starts_with("C4_");
        for (name, _) in std::env::vars_os().filter(|(name, _)| ours(&name.to_string_lossy())) {
            command.env_remove(name);
        }
        command.args(args).current_dir(&folder).stdin(Stdio::piped());
        command.stdout(log.try_clone().unwrap()).stderr(log);
        Self { command, folder, child: None }
    }

    pub fn env(mut self, name: &str, value: &str) -> Self {
        self.command.env(name, value);
        self
    }

    pub fn file(self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        fs::write(self.folder.path().join(name), bytes).unwrap();
        self
    }

    pub fn start(mut self) -> Self {
        self.child = Some(self.command.spawn().unwrap());
        self
    }

    /// Runs to the end on this input, and gives whether it succeeded and all that it printed.
    pub fn run(self, input: impl AsRef<[u8]>) -> (bool, String) {
        let mut program = self.start();
        let stdin = program.child.as_mut().unwrap().stdin.take();
        // The program may quit before it has read everything.
        let _ = stdin.unwrap().write_all(input.as_ref());
        (program.wait().success(), program.log())
    }

    pub fn id(&self) -> u32 {
        self.child.as_ref().unwrap().id()
    }

    pub fn wait(&mut self) -> ExitStatus {
        let child = self.child.as_mut().unwrap();
        poll(|| child.try_wait().unwrap())
            .unwrap_or_else(|| panic!("still running: {}", self.log()))
    }

    pub fn wait_for_log(&self, words: &str) {
        let found = poll(|| self.log().contains(words).then_some(()));
        assert!(found.is_some(), "no {words:?} in {}", self.log());
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        if let Some(child) = &mut self.child {
            let _ = child.kill().and_then(|()| child.wait());
        }
    }
}

fn poll<T>(mut find: impl FnMut() -> Option<T>) -> Option<T> {
    let started = Instant::now();
    while started.elapsed() < PATIENCE {
        if let Some(found) = find() {
            return Some(found);
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    None
}
