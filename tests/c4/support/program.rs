//! Running the real binary.

use std::fs::{self, File};
use std::io::{Read, Write};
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
        Self::of(env!("CARGO_BIN_EXE_c4"), args)
    }

    pub fn of(program: impl AsRef<std::ffi::OsStr>, args: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        let log = File::create(folder.path().join("log")).unwrap();
        let mut command = Command::new(program);
        let ours = |name: &str| {
            ["DISCORD_", "C4_", "DATABASE_"].iter().any(|start| name.starts_with(start))
        };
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

    /// Ends the program at once, as `kill -9` does.
    pub fn kill(&mut self) {
        if let Some(mut child) = self.child.take() {
            let _ = child.kill().and_then(|()| child.wait());
        }
    }

    /// Starts it again in the same folder. The log goes on.
    pub fn start_again(&mut self) {
        self.kill();
        self.child = Some(self.command.spawn().unwrap());
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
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

    #[track_caller]
    pub fn wait_for_log(&self, words: &str) {
        self.wait_for_nth(1, words);
    }

    #[track_caller]
    pub fn wait_for_nth(&self, count: usize, words: &str) {
        let found = poll(|| (self.log().matches(words).count() >= count).then_some(()));
        assert!(found.is_some(), "no {words:?} in {}", self.log());
    }

    /// Gives the whole answer to a GET of `/healthz` or `/metrics`.
    pub fn get(&self, path: &str) -> String {
        let log = self.log();
        let rest = log.rsplit_once("/metrics at http://").unwrap().1;
        http(rest.split(['\n', '"']).next().unwrap(), &format!("GET {path} HTTP/1.0"))
    }

    #[track_caller]
    pub fn wait_for_page(&self, path: &str, words: &str) {
        let found = poll(|| self.get(path).contains(words).then_some(()));
        assert!(found.is_some(), "no {words:?} in {}\n{}", self.get(path), self.log());
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Sends the head of a request, and gives the whole answer.
pub fn http(address: &str, head: &str) -> String {
    let mut socket = std::net::TcpStream::connect(address).unwrap();
    write!(socket, "{head}\r\n\r\n").unwrap();
    let mut answer = String::new();
    socket.read_to_string(&mut answer).unwrap();
    answer
}

pub fn poll<T>(mut find: impl FnMut() -> Option<T>) -> Option<T> {
    let started = Instant::now();
    while started.elapsed() < PATIENCE {
        if let Some(found) = find() {
            return Some(found);
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    None
}
