//! Running the real binary.

use std::fs::{self, File};
use std::io::{ErrorKind, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

use tempfile::TempDir;

use super::wait::{DEFAULT_TIMEOUT, POLL_INTERVAL, wait_for};

/// How much of the log a failed wait shows.
const LOG_LINES_SHOWN: usize = 30;

/// The program in an empty folder, with none of the caller's settings. Dropping it ends it.
pub struct Program {
    pub command: Command,
    pub folder: TempDir,
    /// The limit on each wait for this program, including the waits of its `Table`.
    pub timeout: Duration,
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
                || ["PORT", "HTTPS_PROXY", "ALL_PROXY"].contains(&&*name.to_uppercase())
        };
        for (name, _) in std::env::vars_os().filter(|(name, _)| ours(&name.to_string_lossy())) {
            command.env_remove(name);
        }
        command.args(args).current_dir(&folder).stdin(Stdio::piped());
        command.stdout(log.try_clone().unwrap()).stderr(log);
        Self { command, folder, timeout: DEFAULT_TIMEOUT, child: None }
    }

    pub fn env(mut self, name: &str, value: &str) -> Self {
        self.command.env(name, value);
        self
    }

    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.timeout = timeout;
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

    /// Pauses it. On Linux this waits for every thread, since they run on for a moment after the signal.
    #[track_caller]
    pub fn freeze(&self) {
        self.signal("STOP");
        let is_running = |thread: fs::DirEntry| {
            fs::read_to_string(thread.path().join("stat")).is_ok_and(|it| !it.contains(") T "))
        };
        self.wait_until("every thread to stop", || {
            let threads = fs::read_dir(format!("/proc/{}/task", self.id()));
            !threads.into_iter().flatten().flatten().any(is_running)
        });
    }

    /// Runs to the end on this input, and gives whether it succeeded and all that it printed.
    #[track_caller]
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

    /// Gives the most memory that it has held, on Linux.
    pub fn peak_mib(&self) -> Option<u64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.id())).ok()?;
        let kib = status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap();
        Some(kib.parse::<u64>().unwrap() / 1024)
    }

    /// Gives the processor time that it has used, on Linux, which counts in hundredths of a second.
    pub fn cpu_time(&self) -> Option<Duration> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.id())).ok()?;
        let user_and_system = stat.rsplit_once(") ").unwrap().1.split(' ').skip(11).take(2);
        Some(user_and_system.map(|it| Duration::from_millis(10) * it.parse().unwrap()).sum())
    }

    #[track_caller]
    pub fn wait(&mut self) -> ExitStatus {
        let (child, folder) = (self.child.as_mut().unwrap(), &self.folder);
        let exited = || child.try_wait().unwrap();
        wait_for("the program to exit", self.timeout, exited, || log_tail(folder))
    }

    /// Waits for something that the program does, such as a write to its database.
    #[track_caller]
    pub fn wait_until(&self, what: &str, mut is_done: impl FnMut() -> bool) {
        wait_for(what, self.timeout, || is_done().then_some(()), || self.log_tail());
    }

    #[track_caller]
    pub fn wait_for_log(&self, words: &str) {
        self.wait_for_nth(1, words);
    }

    #[track_caller]
    pub fn wait_for_nth(&self, count: usize, words: &str) {
        let what = format!("{words:?} to be in the log {count} time(s)");
        self.wait_until(&what, || self.log().matches(words).count() >= count);
    }

    /// Gives the whole answer to a GET of `/healthz` or `/metrics`.
    #[track_caller]
    pub fn get(&self, path: &str) -> String {
        http(&self.http_address(), &format!("GET {path} HTTP/1.0"))
    }

    pub fn http_address(&self) -> String {
        let log = self.log();
        let rest = log.rsplit_once("/metrics at http://").expect("the bot serves no /metrics").1;
        rest.split(['\n', '"']).next().unwrap().to_owned()
    }

    #[track_caller]
    pub fn wait_for_page(&self, path: &str, words: &str) {
        let found = || self.get(path).contains(words).then_some(());
        let last_seen = || format!("{}\n{}", self.get(path), self.log_tail());
        wait_for(&format!("{words:?} in {path}"), self.timeout, found, last_seen);
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    pub fn log_tail(&self) -> String {
        log_tail(&self.folder)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Sends the head of a request, and gives the whole answer.
#[track_caller]
pub fn http(address: &str, head: &str) -> String {
    let mut socket = std::net::TcpStream::connect(address).unwrap();
    write!(socket, "{head}\r\n\r\n").unwrap();
    socket.set_read_timeout(Some(POLL_INTERVAL)).unwrap();
    let mut answer = Vec::new();
    let read_more = || match socket.read_to_end(&mut answer) {
        Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => None,
        result => Some(result.unwrap()),
    };
    wait_for(&format!("the answer to {head:?}"), DEFAULT_TIMEOUT, read_more, String::new);
    String::from_utf8(answer).unwrap()
}

fn log_tail(folder: &TempDir) -> String {
    let log = fs::read_to_string(folder.path().join("log")).unwrap();
    let lines: Vec<_> = log.lines().collect();
    let tail = &lines[lines.len().saturating_sub(LOG_LINES_SHOWN)..];
    format!("The log ends:\n{}", tail.join("\n"))
}
