//! A person's own level, and the buttons that go up and down from a game.

use c4::engine::solver::Cancel;
use c4::engine::{Engine, Level};
use c4::rules::{Position, Variant};

use crate::support::database::on_both_engines;
use crate::support::*;

on_both_engines!(a_persons_level_rises_with_a_win_and_falls_after_two_losses_wherever_they_play);

/// Plays perfectly from a new board, on which the person is Red, and gives it when they have won.
fn win(t: &Table, user: u64, mut board: Message) -> Message {
    let (engine, mut position) = (Engine::new(8).unwrap(), Position::new(Variant::Classic));
    loop {
        let choice = engine.choose(Level::Perfect, &position, 0, &Cancel::new()).unwrap();
        position.play(choice).unwrap();
        board = t.press(user, &board, &choice.number().to_string());
        if position.outcome().is_some() {
            return board;
        }
        board = t.once(&board, |now| pieces(now) > position.moves().len());
        let reply =
            board.content.chars().find_map(|sign| "❶❷❸❹❺❻❼".chars().position(|it| it == sign));
        let moves = format!("{}{}", position.to_moves(), reply.unwrap() + 1);
        position = Position::from_moves(Variant::Classic, &moves).unwrap();
    }
}

pub fn beat(t: &Table, user: u64, channel: u64, options: &str) -> Message {
    win(t, user, t.say_in(user, channel, &format!("/c4 computer {options}")))
}

/// Resigns after three moves in three columns, in which no level can win.
fn lose(t: &Table, options: &str) -> Message {
    let mut board = t.say(ALICE, &format!("/c4 computer {options}"));
    for (count, column) in [(2, "1"), (4, "6"), (6, "2")] {
        board = t.once(&t.press(ALICE, &board, column), |now| pieces(now) == count);
    }
    t.say(ALICE, "/c4 resign")
}

/// Giving up at once changes nothing.
#[track_caller]
fn assert_level(t: &Table, options: &str, level: &str) {
    assert_public(
        &t.say(ALICE, &format!("/c4 computer {options}")),
        &format!("Computer ({level})"),
    );
    t.say(ALICE, "/c4 resign");
}

fn a_persons_level_rises_with_a_win_and_falls_after_two_losses_wherever_they_play(db: &Database) {
    let mut t = Table::on(db);
    assert_level(&t, "", "Easy");
    beat(&t, ALICE, MAIN, "");
    assert_level(&t, "", "Level 3");
    beat(&t, ALICE, DM, "level:5");
    t.restart_after(60);
    assert_level(&t, "board:6x5", "Medium");
    beat(&t, ALICE, MAIN, "level:beginner");
    for options in ["level:perfect", "level:perfect", ""] {
        lose(&t, options);
    }
    assert_level(&t, "", "Medium");
    lose(&t, "");
    assert_level(&t, "", "Level 4");
    assert_public(&t.say(ALICE, "/c4 stats"), "without help: Computer (Easy)");
    assert_public(&t.say(BOB, "/c4 computer"), "Computer (Easy)");
    assert_public(&t.say(ALICE, "/ttt computer"), "Computer (Medium)");

    let copy = Database::sqlite();
    assert!(copy.program(&["import"]).run(db.export()).0);
    let mut t = Table::on(&copy);
    // This Discord has none of the boards.
    t.expected.push(10008);
    assert_public(&t.say_in(ALICE, SIDE, "/c4 computer"), "Computer (Level 4)");
    crate::settings::privacy::delete(&t, ALICE);
    assert_level(&t, "", "Easy");
}

#[test]
fn a_win_with_help_does_not_count() {
    let t = Table::new();
    let board = t.say(ALICE, "/c4 computer");
    t.say(ALICE, "/c4 hint");
    win(&t, ALICE, board);
    assert_level(&t, "", "Easy");
}

#[test]
fn a_persons_own_level_is_never_one_that_would_be_refused() {
    let t = Table::new();
    beat(&t, ALICE, MAIN, "level:10");
    assert_public(&t.say(ALICE, "/c4 stats"), "without help: Computer (Level 10)");
    assert_level(&t, "", "Level 11");
    assert_level(&t, "board:9x7", "Expert");
    assert_private(&t.say(ALICE, "/c4 computer board:9x7 level:10"), ALICE, "too large");
    t.play(t.say_in(ALICE, SIDE, "/c4 start <@2>"), "44");
    assert_level(&t, "", "Hard");
    assert_private(&t.say(ALICE, "/c4 computer level:8"), ALICE, "levels above hard");
}

#[test]
fn a_finished_game_offers_its_player_the_next_level_or_an_easier_one() {
    let t = Table::new();
    let won = beat(&t, ALICE, MAIN, "");
    assert_eq!(buttons(&won), "Next level Rematch Review Replay");
    assert_private(&t.press(BOB, &won, "Next level"), BOB, "not your game");
    assert_public(&t.press(ALICE, &won, "Next level"), "🔴 <@1> vs 🟡 Computer (Level 3)");
    t.say(ALICE, "/c4 resign");
    t.skip(2);
    let easier = t.press(ALICE, &lose(&t, "level:medium board:6x5"), "Easier");
    assert_public(&easier, "Computer (Level 5) · 6x5");
    t.say(ALICE, "/c4 resign");
    t.skip(2);
    assert_eq!(buttons(&lose(&t, "level:beginner")), "Rematch Review Replay");
}
