//! People's data: their copy, its deletion, and that of a server which removes the bot.

use c4::sandbox::{Channel, GUILD, User};
use flate2::read::GzDecoder;
use serde_json::{Value, json};

use crate::support::database::on_both_engines;
use crate::support::*;
use crate::tournaments::{announcement, boards, open};

/// An id that nothing else in a database looks like.
const EVE: u64 = 987_654_321_987_654_321;
const WIN: &str = "1212121";
const OTHER: u64 = 1 << 22;

on_both_engines!(
    someone_with_twenty_thousand_games_gets_them_all_compressed_in_little_memory,
    deleting_resigns_and_rates_and_then_leaves_the_id_in_no_table,
    a_game_on_another_process_is_resigned_and_forgotten_there,
    a_server_is_deleted_thirty_days_after_a_removal_and_not_after_an_outage,
);

fn add_eve(t: &Table) {
    t.world().users.insert(EVE, User { permissions: 1 << 13, ..User::default() });
}

pub fn delete(t: &Table, user: u64) {
    let question = t.press(user, &t.say(user, "/c4 privacy"), "Delete my data");
    t.once_it_says(&t.press(user, &question, "Yes, delete it all"), "has been deleted");
}

/// Gives every row of every table, whatever tables there are.
pub fn everything(db: &Database) -> String {
    let tables = db.column(db.pick(
        "SELECT name FROM sqlite_schema WHERE type = 'table'",
        "SELECT tablename FROM pg_tables WHERE schemaname = 'public'",
    ));
    let rows = |table: &String| {
        let names = db.pick(
            format!("SELECT name FROM pragma_table_info('{table}')"),
            format!(
                "SELECT column_name FROM information_schema.columns WHERE table_name = '{table}'"
            ),
        );
        db.column(&names)
            .iter()
            .flat_map(|column| db.column(&format!("SELECT \"{column}\" FROM {table}")))
            .collect::<Vec<_>>()
    };
    tables
        .iter()
        .filter(|table| *table != "_sqlx_migrations")
        .flat_map(rows)
        .collect::<Vec<_>>()
        .join(" ")
}

/// Has Eve leave every kind of trace, and gives her finished game with Bob and her live one with Carol.
fn leave_traces(t: &mut Table) -> (Message, Message) {
    let finished = t.play(t.say(EVE, "/c4 start <@2>"), WIN);
    t.game("44");
    t.say(EVE, "/c4 stop <@1>");
    t.say(EVE, "/c4 daily");
    t.say(EVE, "/c4 prefs pings:never");
    t.say(4, &format!("/c4 start <@{EVE}> clock:1d"));
    let live = t.play(t.say(EVE, "/c4 start <@3> clock:1d"), "1212");
    t.channel = DM;
    t.say(EVE, "/c4 computer");
    t.channel = SIDE;
    t.say(EVE, "/c4 open");
    t.channel = MAIN;
    t.say(EVE, "/c4 tournament create name:Eve's");
    (finished, live)
}

fn deleting_resigns_and_rates_and_then_leaves_the_id_in_no_table(db: &Database) {
    let mut t = Table::on(db);
    add_eve(&t);
    let (finished, live) = leave_traces(&mut t);
    t.channel = SIDE;
    t.press(ALICE, &t.press(EVE, &open(&t, "rounds:1 clock:1d", 5..=7), "Join"), "Start");
    let round = boards(&t, 1, 2);
    assert!(everything(db).contains(&EVE.to_string()) && everything(db).contains("never"));
    let (.., carols) = t.file_in(&t.say(CAROL, "/c4 privacy"));
    assert!(!String::from_utf8(carols).unwrap().contains("never"));
    delete(&t, EVE);
    assert!(!everything(db).contains(&EVE.to_string()) && !everything(db).contains("Eve's"));
    assert!(!everything(db).contains("never"));
    assert_public(&t.now(&live), "resigned");
    assert_public(&t.now(&live), "Ratings:");
    t.channel = MAIN;
    assert_public(&t.say(CAROL, "/c4 stats"), "As Yellow: 1 won");
    assert_public(&t.say(CAROL, "/c4 board"), "🔴 a deleted player vs 🟡 <@3>");
    assert_private(&t.say(BOB, "/c4 history"), BOB, "Lost to a deleted player · 1338 (-162, new)");
    assert_private(&t.press(BOB, &finished, "Review"), BOB, "🔴 a deleted player vs");
    assert_public(&t.say(ALICE, "/c4 board"), "A moderator stopped");
    assert_public(&t.say(EVE, "/c4 leaderboard"), "2 players");
    t.play(round.into_iter().find(|board| !players(board).contains(&EVE)).unwrap(), WIN);
    let standings = t.press(BOB, &announcement(&t, "has finished"), "Standings");
    assert_private(&standings, BOB, "a deleted player · **0** points · withdrawn");
    t.restart_after(5);
    assert!(Database::sqlite().program(&["import"]).run(db.export()).0);
}

fn a_game_on_another_process_is_resigned_and_forgotten_there(db: &Database) {
    let server = Server::new();
    server.discord.world().channels.insert(900, Channel { guild: OTHER, ..Channel::default() });
    let other = server.bot(&db.url).env("C4_SHARDS", "1/2").start();
    other.wait_for_log("commands registered");
    let mut t = Table::with(server.bot(&db.url).env("C4_SHARDS", "0/2"), server);
    t.channel = 900;
    let live = t.play(t.say(ALICE, "/c4 start <@2> clock:1d"), "1212");
    t.channel = DM;
    assert_private(
        &t.say(ALICE, "/c4 analyze 1212"),
        ALICE,
        "one of your rated or tournament games",
    );
    other.wait_for_page("/metrics", "c4_live_games 1");
    delete(&t, ALICE);
    assert_public(&t.now(&live), "🟡 1662 (+162, new)");
    other.wait_for_page("/metrics", "c4_live_games 0");
    t.channel = 900;
    assert_public(&t.say(BOB, "/c4 board"), "A deleted player resigned");
}

#[test]
fn the_copy_has_a_persons_own_data_and_nothing_goes_without_a_confirmation() {
    let mut t = Table::new();
    add_eve(&t);
    t.play(t.say(5, "/c4 start <@6>"), WIN);
    leave_traces(&mut t);
    let page = t.say(EVE, "/c4 privacy");
    assert_private(&page, EVE, "games: 6 · ratings: 1 · tournaments: 1 · puzzles: 1");
    let data: Value = serde_json::from_slice(&t.file_in(&page).2).unwrap();
    assert_eq!(
        (&data["user"], &data["tournaments"][0]["hosted"]),
        (&json!(EVE.to_string()), &json!(true))
    );
    assert!(
        data["games"]
            .as_array()
            .unwrap()
            .iter()
            .all(|game| game.to_string().contains(&EVE.to_string()))
    );
    assert_private(
        &t.press(EVE, &t.press(EVE, &page, "Delete my data"), "Keep my data"),
        EVE,
        "Nothing was deleted",
    );
    t.world().channels.insert(MAIN, Channel { no_files: true, ..Channel::default() });
    assert_private(&t.say(EVE, "/c4 privacy"), EVE, "puzzles: 1\nI can't attach a copy");
}

fn someone_with_twenty_thousand_games_gets_them_all_compressed_in_little_memory(db: &Database) {
    let mut t = Table::on(db);
    t.bot.timeout = wait::TIMER_TIMEOUT;
    t.game(WIN);
    // A start reads every game that ended just before the kill.
    t.skip_stored(3600, db);
    let columns = "channel, red, yellow, board, moves, state, version, status, ended_at";
    // A write this long would lock the bot out.
    t.bot.kill();
    db.run(&format!(
        "WITH RECURSIVE copies (n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM copies WHERE n < 19998)
         INSERT INTO games (id, {columns}) SELECT n, {columns} FROM games, copies"
    ));
    t.restart_after(0);
    t.rated_game(WIN);
    let before = t.bot.peak_mib();
    let (name, _, packed) = t.file_in(&t.say(ALICE, "/c4 privacy"));
    let copy: Value =
        serde_json::from_reader(std::io::BufReader::new(GzDecoder::new(&packed[..]))).unwrap();
    assert_eq!((&*name, copy["games"].as_array().unwrap().len()), ("c4-data.json.gz", 20_000));
    assert_eq!(copy["ratings"][0]["player"], "1");
    assert!(t.bot.peak_mib().zip(before).is_none_or(|(after, before)| after < before + 25));
}

#[track_caller]
fn wait_for_removed(db: &Database, expected: &[u64]) {
    let removed =
        || db.column("SELECT id FROM guilds WHERE removed_at IS NOT NULL ORDER BY id LIMIT 9");
    let expected: Vec<String> = expected.iter().map(u64::to_string).collect();
    let what = format!("servers {expected:?} to be marked as removed");
    let found = || (removed() == expected).then_some(());
    wait::wait_for(&what, wait::DEFAULT_TIMEOUT, found, || format!("Marked: {:?}", removed()));
}

fn a_server_is_deleted_thirty_days_after_a_removal_and_not_after_an_outage(db: &Database) {
    let server = Server::new();
    server
        .discord
        .world()
        .channels
        .extend([801, 802].map(|guild| (guild, Channel { guild, ..Channel::default() })));
    let mut t = Table::with(server.bot(&db.url), server);
    for (channel, moves) in [(801, "4455667"), (802, "2323232"), (MAIN, WIN)] {
        t.channel = channel;
        t.press(ALICE, &t.rated_game(moves), "Review");
    }
    t.channel = 801;
    t.say(BOB, "/c4 tournament create");
    t.set("cooldown 10");
    t.channel = MAIN;
    t.world()
        .gateway
        .dispatch("GUILD_DELETE", &json!({ "id": GUILD.to_string(), "unavailable": true }));
    t.world().set_removed(802, true);
    wait_for_removed(db, &[802]);
    t.world().set_removed(802, false);
    wait_for_removed(db, &[]);
    t.bot.kill();
    t.expected.push(50001);
    t.world().set_removed(801, true);
    t.world().set_removed(802, true);
    t.restart_after(5);
    wait_for_removed(db, &[801, 802]);
    // 30 days pass for one, and 29 for the other. The bot is in the third again, whatever is stored.
    let days = |count: u64| count * 86_400_000;
    let ages = format!("CASE id WHEN 801 THEN {} ELSE {} END", days(30), days(29));
    db.run(&format!("UPDATE guilds SET removed_at = coalesce(removed_at - {ages}, 1)"));
    t.skip(3601);
    wait_for_removed(db, &[802]);
    assert_eq!(db.games(), ["1212121 red", "2323232 red"]);
    let left =
        "SELECT (SELECT count(*) FROM ratings) || ' ' || (SELECT count(*) FROM reviews) || ' ' ||
                ((SELECT count(*) FROM tournaments) + (SELECT count(*) FROM houses WHERE guild = 801)) || ' ' || (SELECT count(*) FROM channels)";
    assert_eq!(db.column(left), ["4 2 0 2"]);
    assert!(db.export().contains("{\"guild\":{\"id\":\"802\""));
    assert!(!t.bot.log().contains("did not parse"));
}

#[test]
fn a_server_without_the_bot_is_kept_while_a_game_is_played_there() {
    let db = Database::sqlite();
    let t = Table::on(&db);
    let board = t.timed_game("1d", "44");
    t.world().gateway.dispatch("GUILD_DELETE", &json!({ "id": GUILD.to_string() }));
    wait_for_removed(&db, &[GUILD]);
    db.run("UPDATE guilds SET removed_at = 1");
    t.skip(3601);
    t.bot.wait_until("the 30 days to begin again", || {
        db.number("SELECT max(removed_at) FROM guilds") > 1
    });
    assert_eq!(pieces(&t.press(ALICE, &board, "1")), 3);
}
