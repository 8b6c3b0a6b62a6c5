//! Records a release: the binary plays against the local Discord, once on each engine.
//!
//! To record the next release, check out its commit, run this, and commit the folder that it makes,
//! `tests/c4/releases/$C4_RELEASE`. It needs `pg_dump`.
//!
//! ```sh
//! C4_RELEASE=$(git rev-parse --short HEAD) \
//!   .ci/with-postgres cargo test --test c4 -- --ignored releases::recorder
//! ```
//!
//! For a new kind of record, first add steps that make one. For a new kind of button, pass one to
//! `Driver::keep` and say in `answers.rs` what it does. A date that passes even while the bot is
//! down belongs in `calendar.rs`.

mod analysis;
mod driver;
mod endings;
mod files;
mod league;
mod learning;
mod live;
mod matches;
mod nights;
mod settings;
mod strangers;
mod together;
mod tournaments;

use std::path::Path;
use std::{env, fs};

use super::recording::{Recording, releases_folder};
use crate::support::Database;
use driver::Driver;

#[test]
#[ignore = "writes the fixtures of a release, and needs PostgreSQL"]
fn record_a_release() {
    let name = env::var("C4_RELEASE").expect("set C4_RELEASE to the release's commit");
    let release = releases_folder().join(name);
    fs::create_dir(&release).expect("a release is recorded only once");
    for db in [Database::sqlite(), Database::postgres()] {
        record(&db, &release);
    }
}

fn record(db: &Database, release: &Path) {
    let mut driver = Driver::new(db);
    play(&mut driver, db);
    driver.t.bot.signal("TERM");
    assert!(driver.t.bot.wait().success());

    let folder = Recording::of(release, db).folder;
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("export.jsonl"), db.export()).unwrap();
    files::save_database(db, &folder);
    files::save_discord(&driver, &folder);
    files::save_commands(&driver.t.world().application.commands[&None], release);
}

/// Plays two days. What is live on the first runs out of time, and what is live on the second stays.
fn play(d: &mut Driver, db: &Database) {
    league::first_season(d);
    let cup = tournaments::first_round(d);
    tournaments::called_off(d);
    let champion = nights::first_night(d);
    together::first_turn(d);
    let expired = endings::left_to_time_out(d);
    let daily_player = learning::first_daily(d);

    d.t.skip(24 * 3600 + 60);
    d.wait_for_zero(
        db,
        "SELECT count(*) FROM games WHERE ended_at IS NULL AND round IS NULL AND teams IS NULL",
    );

    tournaments::second_round(d, &cup);
    nights::second_night(d, champion);
    tournaments::finished(d);
    tournaments::open(d);
    tournaments::league(d);
    endings::record(d, &expired);
    league::second_season(d);
    learning::record(d, daily_player);
    live::record(d);
    matches::record(d);
    strangers::record(d, db);
    nights::settings(d, db);
    // A removal makes the bot look for every server that it is absent from.
    settings::record(d, db);
    let unnoticed = format!("removed_at IS NULL AND id IN {:?}", driver::ABSENT_FROM);
    d.wait_for_zero(db, &format!("SELECT count(*) FROM guilds WHERE {unnoticed}"));
    last_minute(d, db);
}

/// Leaves what would not last: whatever has a short clock, an owed board and an uncounted game.
fn last_minute(d: &mut Driver, db: &Database) {
    nights::arena(d);
    strangers::owed_board(d, db);
    strangers::waiting_search(d, db);
    d.wait_for_zero(
        db,
        "SELECT count(*) FROM jobs WHERE job LIKE '%announce%' OR job LIKE '%post-boards%'",
    );
    let uncounted = analysis::record(d, db);
    live::short_clocks(d);
    d.t.press(uncounted.red, &uncounted.board, "1");
}
