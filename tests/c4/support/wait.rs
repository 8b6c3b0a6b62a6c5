//! Waiting for something, with a timeout that stretches while the machine is busy.

use std::fs;
use std::panic::Location;
use std::path::Path;
use std::pin::pin;
use std::sync::LazyLock;
use std::thread;
use std::time::{Duration, Instant};

use tokio::runtime::Runtime;

/// The limit on one wait, unless its test sets another. It allows two of the bot's 5 s timers.
pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(15);

/// The limit on a wait for one of the bot's longer timers, which run in real time.
pub const TIMER_TIMEOUT: Duration = Duration::from_secs(45);

/// The limit on a wait for a deep search. The bot gives one up after a minute.
pub const SOLVER_TIMEOUT: Duration = Duration::from_secs(70);

pub const POLL_INTERVAL: Duration = Duration::from_millis(5);

/// The most that load can multiply a timeout by.
const MAX_SLOWDOWN: f64 = 6.0;

/// Calls `find` until it finds something, and gives that.
///
/// After `timeout` it panics at the caller's line, and reports `what` and `last_seen`. Time counts
/// for less while more threads want to run than there are cores.
#[track_caller]
pub fn wait_for<T>(
    what: &str,
    timeout: Duration,
    mut find: impl FnMut() -> Option<T>,
    last_seen: impl FnOnce() -> String,
) -> T {
    let (started, mut charged) = (Instant::now(), Duration::ZERO);
    loop {
        let attempt = Instant::now();
        if let Some(found) = find() {
            return found;
        }
        assert!(
            charged < timeout,
            "gave up after {:.1?} of waiting for {what}\n{}",
            started.elapsed(),
            last_seen()
        );
        thread::sleep(POLL_INTERVAL.saturating_sub(attempt.elapsed()));
        charged += attempt.elapsed().div_f64(slowdown());
    }
}

/// Like [`wait_for`], but gives a future's output as soon as it is ready.
#[track_caller]
pub fn wait_for_future<T>(
    what: &str,
    timeout: Duration,
    runtime: &Runtime,
    future: impl Future<Output = T>,
    last_seen: impl FnOnce() -> String,
) -> T {
    let mut future = pin!(future);
    let run_briefly =
        || runtime.block_on(async { tokio::time::timeout(POLL_INTERVAL, &mut future).await.ok() });
    wait_for(what, timeout, run_briefly, last_seen)
}

/// Quotes the call at `caller`, to describe a condition that was given as a closure.
pub fn source_at(caller: &Location) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(caller.file());
    let mut call = String::new();
    for line in
        fs::read_to_string(path).unwrap_or_default().lines().skip(caller.line() as usize - 1)
    {
        call = format!("{call}{line}\n");
        if call.matches('(').count() <= call.matches(')').count() {
            break;
        }
    }
    call
}

/// Gives the runnable threads per core, from 1 to `MAX_SLOWDOWN`. Off Linux it is always 1.
fn slowdown() -> f64 {
    static CORES: LazyLock<u32> = LazyLock::new(|| {
        thread::available_parallelism().map_or(1, |cores| cores.get().try_into().unwrap())
    });
    let threads = other_runnable_threads().unwrap_or(0);
    (f64::from(threads) / f64::from(*CORES)).clamp(1.0, MAX_SLOWDOWN)
}

/// Reads the 4 in `1.72 0.61 0.22 4/142 6201`, which counts the reader too.
fn other_runnable_threads() -> Option<u32> {
    let load = fs::read_to_string("/proc/loadavg").ok()?;
    let (runnable, _) = load.split(' ').nth(3)?.split_once('/')?;
    runnable.parse::<u32>().ok()?.checked_sub(1)
}

#[test]
#[should_panic = "of waiting for a reply\nNothing was sent."]
fn a_wait_that_times_out_says_what_it_waited_for_and_last_saw() {
    wait_for("a reply", POLL_INTERVAL, || None::<()>, || "Nothing was sent.".to_owned());
}
