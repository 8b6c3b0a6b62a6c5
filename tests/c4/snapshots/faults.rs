//! What the bot says when something has gone wrong on its side.

use serde_json::json;

use super::Transcript;
use crate::support::relay::{Network, Relay};
use crate::support::*;

const DATABASE_FAILED: &str = "the database failed";

/// Makes the database reject any change that leaves a game with two moves or more.
fn reject_second_moves(db: &Database) {
    db.run(db.pick(
        "CREATE TRIGGER fail BEFORE UPDATE ON games WHEN length(NEW.moves) > 1
         BEGIN SELECT RAISE(ABORT, 'no'); END",
        "ALTER TABLE games ADD CONSTRAINT fail CHECK (length(moves) < 2) NOT VALID",
    ));
}

#[test]
fn the_database_fails() {
    let mut t = Transcript::new();
    t.errors.push(DATABASE_FAILED);
    let board = t.game("44");
    t.db.run("DROP TABLE tries");
    t.show_command(ALICE, "/c4 daily");
    reject_second_moves(&t.db);
    t.show_press(ALICE, &board, "1");
    t.show_command(ALICE, "/c4 resign");
    t.assert_matches("faults_database");
}

/// The computer's move cannot be stored, so the board stays as it is during a long search.
#[test]
fn the_computer_is_held_up() {
    let mut t = Transcript::new();
    t.errors.push(DATABASE_FAILED);
    reject_second_moves(&t.db);
    t.show_press(ALICE, &t.say(ALICE, "/c4 computer"), "4");
    t.assert_matches("faults_computer_held_up");
}

/// Starts a game, and then drops the connection once a write with this text has been sent.
fn game_with_a_lost_commit(text: &'static str) -> Transcript {
    let (db, server) = (Database::postgres(), Server::new());
    let relay = Relay::new(&server, &db.url);
    let mut t = Transcript::of(Table::with(server.bot(&relay.url), server), db);
    t.errors.push(DATABASE_FAILED);
    t.game("445566");
    relay.set(Network::DownAfter(text));
    t
}

#[test]
#[ignore = "needs PostgreSQL at C4_TEST_POSTGRES"]
fn a_move_is_never_confirmed() {
    let t = game_with_a_lost_commit("4455661");
    t.show_command(ALICE, "/c4 drop 1");
    t.assert_matches("faults_unconfirmed_move");
}

#[test]
#[ignore = "needs PostgreSQL at C4_TEST_POSTGRES"]
fn a_resignation_is_never_confirmed() {
    let t = game_with_a_lost_commit("COMMIT");
    t.show_command(ALICE, "/c4 resign");
    t.assert_matches("faults_unconfirmed_resignation");
}

#[test]
fn an_interaction_cannot_be_read() {
    let t = Transcript::new();
    let sent = t.world().interact(ALICE, MAIN, None, json!(7));
    t.show("Discord sends a malformed command", &t.answer(sent));
    t.assert_matches("faults_unreadable");
}

#[cfg(unix)]
#[test]
fn the_bot_is_stopped() {
    let t = Transcript::new();
    let stuck = c4::sandbox::Fault::Delay(std::time::Duration::from_mins(5));
    t.game("44");
    // Two edits hang, which outlasts the bot's wait to stop. Bob's request is queued behind them.
    t.inject("PATCH", stuck);
    t.inject("PATCH", stuck);
    t.say(ALICE, "/c4 drop 1");
    t.until(|world| (world.faults.len() < 2).then_some(()));
    let waiting = t.send(BOB, "/c4 board");
    t.until(|world| world.interactions[&waiting].response);
    t.bot.signal("TERM");
    t.show("The bot is stopped while <@2> waits for /c4 board", &t.answer(waiting));
    t.assert_matches("faults_stopped");
}
