//! Measures the computer opponent: `cargo bench --bench computer -- [ladder|own|perfect|load|wide|review|replay|small|reach]`.

mod boards;
mod ladder;
mod load;
mod reviews;
#[allow(dead_code, unused_imports, unused_macros, reason = "the tests use the rest")]
#[path = "../../tests/c4/support/mod.rs"]
mod support;

use std::time::Duration;

fn main() {
    let named: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let parts: [(&str, fn()); 9] = [
        ("ladder", ladder::ladder),
        ("own", ladder::own_level),
        ("perfect", ladder::perfect),
        ("load", load::load),
        ("wide", load::wide),
        ("review", reviews::review),
        ("replay", reviews::replay),
        ("small", boards::small),
        ("reach", boards::reach),
    ];
    for (name, run) in parts {
        if named.is_empty() || named.iter().any(|word| word == name) {
            run();
        }
    }
}

/// Returns the count, median, 99th percentile and maximum of some times.
fn summarize(mut times: Vec<Duration>) -> String {
    times.sort();
    let at = |percent: usize| times[(times.len() * percent).div_ceil(100) - 1];
    format!(
        "{} timed, median {:.1?}, 99% {:.1?}, slowest {:.1?}",
        times.len(),
        at(50),
        at(99),
        at(100)
    )
}
