//! Reviews, stepping through them, and playing on.

use c4::engine::solver::{Cancel, Solver, SolverOptions};
use c4::rules::{Position, Variant};
use c4::sandbox::{Channel, Fault};
use serde_json::{Value, json};

use crate::support::database::on_both_engines;
use crate::support::program::Program;
use crate::support::*;

/// Red gives the win away at move 3, and Yellow gives it back at move 4 by leaving two open ends.
const SHORT: &str = "4455667";

on_both_engines!(a_review_is_kept_and_its_buttons_outlive_a_restart, the_last_game_is_this_servers);

fn a_review_is_kept_and_its_buttons_outlive_a_restart(db: &Database) {
    let mut t = Table::on(db);
    let board = t.game(SHORT);
    let review = t.press(CAROL, &board, "Review");
    let step = t.press(CAROL, &t.press(CAROL, &review, "Step through"), "Next mistake");
    let practice = t.press(CAROL, &step, "Play on");
    assert_eq!(db.column("SELECT moves FROM reviews"), [SHORT]);
    t.restart_after(3600);
    assert_eq!(t.press(CAROL, &board, "Review").content, review.content);
    assert_private(&t.press(CAROL, &step, "Next"), CAROL, "Before move 4");
    assert_eq!(pieces(&t.press(CAROL, &practice, "4")), 4);
    // Only the stored review can say this, so nothing is solved again.
    db.run(&format!("UPDATE reviews SET findings = '[{}]'", ["[0,0,null]"; 7].join(",")));
    assert_private(&t.say(BOB, "/c4 review"), BOB, "You: 100% accuracy");
    db.run("UPDATE reviews SET findings = 'damaged'");
    t.skip(2);
    assert_eq!(t.press(CAROL, &board, "Review").content, review.content);
}

fn the_last_game_is_this_servers(db: &Database) {
    let mut t = Table::on(db);
    assert_private(&t.say(ALICE, "/c4 review"), ALICE, "haven't finished a game");
    let (old, new) = (t.game("1212121"), t.game(SHORT));
    t.press(ALICE, &t.game("4"), "Cancel");
    t.channel = SIDE;
    assert_private(&t.say(BOB, "/c4 review"), BOB, "stopped it at move 4");
    assert_public(&t.say(ALICE, "/c4 replay"), game_id(&new));
    assert_public(
        &t.say(CAROL, &format!("/c4 replay game: `{}`", game_id(&old).to_uppercase())),
        "1212121",
    );
    t.world().channels.insert(900, Channel { guild: 801, ..Channel::default() });
    for channel in [900, DM] {
        t.channel = channel;
        for command in ["review", "replay"] {
            assert_private(&t.say(ALICE, &format!("/c4 {command}")), ALICE, "haven't finished");
            assert_private(
                &t.say(ALICE, &format!("/c4 {command} game:{}", game_id(&new))),
                ALICE,
                "no such game",
            );
        }
    }
}

#[test]
fn a_review_says_where_the_game_turned_with_accuracy_and_a_chart() {
    let t = Table::new();
    let board = t.game(SHORT);
    assert_eq!(buttons(&board), "Rematch Review Replay Play the winner");
    let asked = t.tap(BOB, &board, "Review");
    let review = t.answer(asked);
    assert_eq!(t.world().interactions[&asked].response.unwrap().0, 5);
    for words in [
        "Red won after 7 moves",
        "🔴 <@1> vs 🟡 <@2>",
        "\nRed's move 5 set a trap in columns 3 and 7. Only one can be blocked.\n",
        "\n⚪⚪❗🟥🟥🟥❗\n-# ❗ a winning cell · 🟥 its line\n",
        "\nYou could still have stopped it at move 4, by playing column 3.\n",
        "You: 66% accuracy",
    ] {
        assert_private(&review, BOB, words);
    }
    let (name, alt_text, png) = t.file_in(&review);
    assert_eq!((name.as_str(), &png[1..4]), ("review.png", &b"PNG"[..]));
    assert!(alt_text.ends_with("Red from 1, Yellow from 3, Red from 4."), "{alt_text}");
    assert_eq!(t.now(&board).content, board.content);
}

#[test]
fn the_block_is_marked_where_it_was_needed_in_a_stored_review_too() {
    let (game, db) = ("3554453571322", Database::sqlite());
    let t = Table::on(&db);
    let fresh = t.say(ALICE, &format!("/c4 review game:{game}"));
    let scores = "[[0,1,null],[0,0,null],[0,0,null],[-2,0,null],[0,2,null],[0,0,null],[0,0,null],[-4,0,null],[0,4,null],[-7,0,null],[6,7,null],[-15,-6,null],[15,15,null]]";
    db.run(&format!("UPDATE reviews SET findings = '{scores}'"));
    for review in [fresh, t.say(BOB, &format!("/c4 review game:{game}"))] {
        let step = t.press(review.only_for.unwrap(), &review, "Move 12");
        assert!(step.content.contains("played 2 instead of blocking column 3"), "{step:?}");
        let marked = step.content.lines().find(|it| it.contains('❗') && it.contains('⚪'));
        assert_eq!(marked.unwrap().chars().position(|it| it == '❗'), Some(2));
    }
}

#[test]
fn the_steps_show_each_column_and_jump_between_mistakes() {
    let t = Table::new();
    let review = t.say(ALICE, &format!("/c4 review game:{SHORT}"));
    let first = t.press(ALICE, &review, "Step through");
    assert_private(&first, ALICE, "**Wins:** 4️⃣ in 21\n");
    assert_private(&first, ALICE, "**Best.** Red played 4");
    assert_eq!(buttons(&first), "(Back) Next Next mistake / Analyze Play on");
    let third = t.press(ALICE, &first, "Next mistake");
    assert_eq!((third.id, pieces(&third)), (first.id, 2));
    assert_private(&third, ALICE, "**Mistake.** Red played 5");
    assert_private(&third, ALICE, "only an engine could see this");
    let fourth = t.press(ALICE, &third, "Next mistake");
    assert_private(&fourth, ALICE, "⚪❗⚪🟥🟥❗⚪");
    assert_private(&t.press(ALICE, &fourth, "Analyze"), ALICE, "`445`");
    assert_eq!(t.press(ALICE, &fourth, "Next mistake").content, third.content);
    assert_eq!(t.press(ALICE, &fourth, "Back").content, third.content);
    let end = (0..5).fold(t.now(&third), |step, _| t.press(ALICE, &step, "Next"));
    assert_eq!(
        (buttons(&end).as_str(), grid(&end)[5].clone()),
        ("Back (Next) Next mistake / Analyze Play on", "⚪⚪⚪🟥🟥🟥🟥".into())
    );
    assert_eq!(t.now(&review).attachments.len(), 1);
}

#[test]
fn playing_on_is_private_takes_no_seat_and_goes_to_the_end() {
    let t = Table::new();
    let step = t.press(ALICE, &t.say(ALICE, "/c4 review game:44556"), "Move 4");
    let step = t.press(ALICE, &step, "Next");
    let start = t.press(ALICE, &step, "Play on");
    assert_private(&start, ALICE, "from move 5** as 🔴 Red, against Computer (Easy)");
    assert_eq!(buttons(&start), "1 2 3 4 / 5 6 7 / (Undo) Hint Next level Easier");
    assert_private(&t.press(ALICE, &start, "Hint"), ALICE, "3️⃣6️⃣ in 2");
    assert_private(&t.say(ALICE, "/c4 drop 3"), ALICE, "no game here");
    assert_public(&t.say(ALICE, "/c4 start <@2>"), "challenges");
    let moved = t.press(ALICE, &start, "3");
    let open_end = if grid(&moved)[5].starts_with("⚪🟡") { "6" } else { "2" };
    let won = t.press(ALICE, &moved, open_end);
    assert_private(&won, ALICE, "You win!");
    assert_eq!(t.press(ALICE, &won, "Undo").content, moved.content);
    assert_private(&t.press(ALICE, &moved, "Easier"), ALICE, "Computer (Beginner)");
}

#[test]
fn playing_on_starts_where_the_game_could_still_be_saved_at_ones_own_level() {
    let t = Table::new();
    let review = t.press(BOB, &t.game(SHORT), "Review");
    let start = t.press(BOB, &review, "Play on");
    assert_private(&start, BOB, "from move 4** as 🟡 Yellow, against Computer (Easy)");
    let lost = (0..2).fold(t.press(BOB, &review, "Move 4"), |step, _| t.press(BOB, &step, "Next"));
    assert_private(&lost, BOB, "set a trap");
    assert_private(&lost, BOB, "**Already lost.** You played 6");
    crate::play::ladder::beat(&t, BOB, MAIN, "level:easy");
    assert_private(
        &t.press(BOB, &lost, "Play on"),
        BOB,
        "from move 4** as 🟡 Yellow, against Computer (Level 3)",
    );
}

#[test]
fn a_resigned_game_says_how_it_stood() {
    let t = Table::new();
    t.game("4455");
    assert_eq!(buttons(&t.say(ALICE, "/c4 resign")), "Rematch Review Replay Play the winner");
    let review = t.say(ALICE, "/c4 review");
    assert_private(&review, ALICE, "Yellow won by resignation after 4 moves");
    assert_private(&review, ALICE, "When play stopped, you could force a win in 2.");
}

#[test]
fn what_cannot_be_reviewed_is_explained_and_not_echoed() {
    let t = Table::new();
    let squares = t.click_through(t.say(ALICE, "/ttt start <@2>"), "14253");
    assert!(buttons(&squares).ends_with(" / Rematch Replay Play the winner"));
    assert_private(&t.say(ALICE, "/c4 review"), ALICE, "analyze tic-tac-toe");
    let live = t.say(ALICE, "/c4 computer");
    let id =
        live.controls().next().unwrap()["custom_id"].as_str().unwrap().split(':').nth(1).unwrap();
    assert_private(&t.say(BOB, &format!("/c4 review game:{id}")), BOB, "isn't over yet");
    assert_eq!(buttons(&t.say(ALICE, "/c4 resign")), "Easier Rematch");
    for (game, words) in [
        (id, "Nothing was played"),
        ("@everyone", "Move 1 (\\@) can't"),
        ("9f3c07aa41d2b85", "no such game"),
        ("`-`", "Nothing was played"),
        ("3x3:14253", "analyze tic-tac-toe"),
        ("1111111", "Move 7 (1) can't"),
    ] {
        assert_private(&t.say(BOB, &format!("/c4 review game:{game}")), BOB, words);
    }
}

#[test]
fn with_no_picture_the_review_has_the_chart_as_text_and_the_reason() {
    let t = Table::new();
    t.game(SHORT);
    t.inject("PATCH", Fault::Status(413));
    assert_private(&t.say(ALICE, "/c4 review"), ALICE, "could not be uploaded");
    t.world().channels.insert(MAIN, Channel { no_files: true, ..Channel::default() });
    let review = t.say(ALICE, "/c4 review");
    assert_private(&review, ALICE, "\n-# 🔴🔴🟡🔴🔴🔴🔴\n");
    assert_private(&review, ALICE, "Attach Files");
    assert!(review.attachments.is_empty());
}

#[test]
fn an_id_that_no_page_has_is_refused() {
    let t = Table::new();
    let page = t.say(ALICE, "/c4 puzzle");
    for id in [
        "1:step:9:44",
        "1:hint:red:perfect:8:1212121",
        "1:gone",
        "1:puzzle:rated:0:",
        "1:puzzle:rated:0:4",
        "1:puzzle:rated:7:1212121",
        "1:share:0",
    ] {
        let data = serde_json::json!({ "component_type": 2, "custom_id": id });
        let click = t.world().interact(ALICE, MAIN, Some(&page), data);
        assert_private(&t.answer(click), ALICE, "That button");
    }
}

#[test]
fn the_json_agrees_with_scoring_every_column() {
    let game = "4444355553332266";
    let (succeeded, output) = Program::new(&["review", game, "--json"]).run("");
    assert!(succeeded, "{output}");
    let review: Value = serde_json::from_str(&output).unwrap();
    let (moves, solver) =
        (review["moves"].as_array().unwrap(), Solver::new(SolverOptions::default()).unwrap());
    assert_eq!(moves.len(), game.len());
    for (count, judged) in moves.iter().enumerate().rev() {
        let before = Position::from_moves(Variant::Classic, &game[..count]).unwrap();
        let scores = solver.columns(&before, &Cancel::new()).unwrap();
        let (column, best) =
            (usize::from(game.as_bytes()[count] - b'0'), scores.into_iter().max().unwrap());
        assert_eq!(judged["column"], column);
        assert_eq!(judged["score"], scores[column - 1].unwrap().value());
        assert_eq!(judged["best_score"], best.unwrap().value());
        assert_eq!(
            judged["best_columns"],
            (1..=7).filter(|number| scores[number - 1] == best).collect::<Value>()
        );
    }
}

#[test]
fn the_command_line_gives_a_table_and_a_summary_or_says_what_is_wrong() {
    let (succeeded, output) = Program::new(&["review", "4 4 5 5 6 6 7"]).run("");
    assert!(succeeded && output.contains("   4  Yellow       5  loses in 2"), "{output}");
    assert!(
        output.contains("Red's move 5 set a trap") && output.ends_with("Yellow: 66% accuracy\n"),
        "{output}"
    );
    for (moves, words) in [
        ("-", "no moves"),
        ("448", "move 3"),
        ("12121212", "already over"),
        ("", "move 1 cannot be read"),
        ("3x3:15", "tic-tac-toe"),
    ] {
        let (succeeded, output) = Program::new(&["review", moves]).run("");
        assert!(!succeeded && output.contains(words), "{output}");
    }
}

#[test]
fn the_json_gains_the_reason_and_keeps_its_turning_points() {
    for (game, number, reason, cells, points) in [
        ("4455337", 7, "missed-four", json!(["b1"]), json!([3, 4, 7])),
        ("435261", 6, "missed-block", json!(["g1"]), json!([3, 4, 6])),
        (SHORT, 4, "allowed-double-threat", json!(["b1", "f1"]), json!([3, 4])),
        (SHORT, 3, "engine-only", json!([]), json!([3, 4])),
    ] {
        let review: Value =
            serde_json::from_str(&Program::new(&["review", game, "--json"]).run("").1).unwrap();
        let judged = &review["moves"][number - 1];
        assert_eq!([&judged["reason"], &judged["cells"]], [&json!(reason), &cells]);
        assert_eq!(review["turning_points"], points);
    }
}

#[test]
fn a_threat_that_wins_by_waiting_is_explained_by_its_row() {
    let t = Table::new();
    let review = t.say(ALICE, "/c4 review game:265344552164514537");
    assert_private(
        &review,
        ALICE,
        "move 8 set a trap: a winning cell in column 6, row 4. That row is even",
    );
    assert_private(&review, ALICE, "\n⚪⚪⚪⚪⚪❗⚪\n⚪⚪⚪⚪🟨⚪⚪\n");
}
