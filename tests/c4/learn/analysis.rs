//! The analysis board, what people here have played, and positions as they are pasted.

use c4::sandbox::Channel;

use crate::puzzles::{moves, next_noon, solve};
use crate::support::database::on_both_engines;
use crate::support::program::Program;
use crate::support::*;

on_both_engines!(five_games_show_what_was_played_here_until_they_are_deleted);

fn played_line(t: &Table, moves: &str) -> Option<String> {
    let board = t.say(CAROL, &format!("/c4 analyze {moves}"));
    Some(board.content.split_once(" scored: ")?.1.to_owned())
}

fn five_games_show_what_was_played_here_until_they_are_deleted(db: &Database) {
    let mut t = Table::on(db);
    // Each reaches 3243 or its mirror image, by one order of moves or another.
    for game in ["32434444555", "42334444555", "56454444333", "324311"] {
        t.game(game);
        t.say(BOB, "/c4 resign");
    }
    t.game("3243");
    assert_eq!(played_line(&t, "3243"), None);
    t.say(ALICE, "/c4 resign");
    let expected = "4️⃣ 3× (100%) · 1️⃣ 1× (100%)";
    assert_eq!(played_line(&t, "3243").unwrap(), expected);
    assert_eq!(played_line(&t, "4655").unwrap(), expected.replace("1️⃣", "7️⃣"));
    t.restart_after(0);
    assert_eq!(played_line(&t, "-").unwrap(), "3️⃣5️⃣ 4× (75%) · 4️⃣ 1× (100%)");
    t.world().channels.insert(900, Channel { guild: 801, ..Channel::default() });
    for channel in [900, DM] {
        assert!(!t.say_in(CAROL, channel, "/c4 analyze -").content.contains("in this server"));
    }
    db.run("DELETE FROM games WHERE moves = '324311'");
    assert_eq!(played_line(&t, "3243"), None);
    let asked = t.press(BOB, &t.say(BOB, "/c4 privacy"), "Delete my data");
    t.once_it_says(&t.press(BOB, &asked, "Yes, delete it all"), "has been deleted");
    t.bot.wait_until("the counts to go", || db.number("SELECT count(*) FROM move_counts") == 0);
}

#[test]
fn it_plays_both_sides_goes_back_plays_on_and_shares() {
    let mut t = Table::new();
    let empty = t.say(ALICE, "/c4 analyze -");
    assert_private(
        &empty,
        ALICE,
        "**Wins:** 4️⃣ in 21\n🤝 **Draws:** 3️⃣5️⃣\n❌ **Loses:** 2️⃣6️⃣ in 21 ·",
    );
    assert_eq!(buttons(&empty), "1 2 3 4 / 5 6 7 / (Back) Threats Play on Share");
    let board = t.click_as([ALICE; 2], empty.clone(), "4455");
    assert_private(&board, ALICE, "`4455`");
    assert_private(&board, ALICE, "**Wins:** 3️⃣6️⃣ in 2");
    t.restart_after(3600);
    let won = t.click_as([ALICE; 2], board.clone(), "326");
    assert_eq!(
        (won.id, buttons(&won).ends_with("(7) / Back (Threats) (Play on) Share")),
        (empty.id, true)
    );
    assert_private(&t.press(ALICE, &won, "Back"), ALICE, "**Wins:** 6️⃣ now");
    assert_private(&t.press(ALICE, &board, "Play on"), ALICE, "from move 5** as 🔴 Red");
    let shared = t.press(ALICE, &board, "Share");
    assert!(shared.only_for.is_none() && !shared.content.contains("Wins"), "{shared:?}");
    assert_eq!(t.press(BOB, &shared, "Analyze").content, board.content);
}

#[test]
fn threats_are_marked_on_a_press_and_explained_only_where_their_side_wins() {
    let t = Table::new();
    let threats = |moves| t.press(ALICE, &t.say(ALICE, &format!("/c4 analyze {moves}")), "Threats");
    let odd = threats("4752155143745425534");
    assert_private(&odd, ALICE, "\n⚪⚪⚪🟡🔴❗⚪\n");
    assert_private(&odd, ALICE, "-# ❗ a winning cell · 🟥 its line\n");
    assert_private(&odd, ALICE, "Red has a winning cell in column 6, row 3 (odd). If the other");
    assert_private(&odd, ALICE, "it is Yellow's turn to play under it.");
    assert!(buttons(&odd).contains("(Threats)"));
    let even = threats("4752155143745425533");
    assert!(even.content.contains("(even).\n") && !even.content.contains("under it"), "{even:?}");
    assert_private(&threats("44"), ALICE, "Nobody is one piece short of four");
}

#[test]
fn fair_play_holds_for_every_click() {
    let t = Table::new();
    let board = t.say(ALICE, "/c4 analyze 44");
    let shared = t.press(ALICE, &board, "Share");
    let other = t.say(ALICE, "/c4 analyze 43");
    t.rated_game("44");
    for (message, label) in [
        (&other, "4"),
        (&other, "Back"),
        (&other, "Play on"),
        (&other, "Share"),
        (&shared, "Analyze"),
    ] {
        assert_private(&t.press(ALICE, message, label), ALICE, "rated or tournament game");
    }
}

#[test]
fn the_daily_is_closed_until_it_is_finished() {
    let mut t = Table::new();
    next_noon(&mut t);
    let daily = t.say(ALICE, "/c4 daily");
    let start = moves(&daily);
    let (before, last) = start.split_at(start.len() - 1);
    let mirrored: String = start.bytes().map(|it| char::from(b'1' + b'7' - it)).collect();
    let near = t.say(ALICE, &format!("/c4 analyze {before}"));
    assert_private(&t.press(ALICE, &near, last), ALICE, "a daily puzzle");
    for line in ["analyze ", "review game:"].map(|command| format!("/c4 {command}{mirrored}")) {
        assert_private(&t.say(BOB, &line), BOB, "a daily puzzle");
    }
    let opened = t.press(ALICE, &solve(&t, ALICE, daily), "Analyze");
    assert_private(&opened, ALICE, &format!("`{start}`"));
}

#[test]
fn one_can_move_from_a_hint() {
    let t = Table::new();
    let board = t.say(ALICE, "/c4 computer level:easy");
    let hint = t.hint(ALICE);
    assert_eq!(buttons(&hint), "1 2 3 4 / 5 6 7");
    assert_private(&t.press(ALICE, &hint, "4"), ALICE, "Last move");
    t.once(&board, |board| pieces(board) == 2);
    assert_private(&t.press(ALICE, &hint, "4"), ALICE, "out of date");
}

#[test]
fn every_command_reads_what_people_paste() {
    let t = Table::new();
    for text in [
        "4, 4!, 5?, 3",
        "DDEC",
        "1. d1 d2 2. e1 c1",
        "1.4 2.4 3.5 4.3 5.resign",
        "4453 1/2-1/2",
        "https://connect4.gamesolver.org/?pos=4453",
    ] {
        for command in ["analyze ", "review game:", "replay game:"] {
            let answer = t.say(ALICE, &format!("/c4 {command}{text}"));
            assert!(answer.content.contains("`4453`"), "{answer:?}");
        }
        let moves = if text.contains(' ') { "4453" } else { text };
        assert_eq!(Program::new(&["solve", text]).run(""), (true, format!("{moves} -2\n")));
        for command in ["analyze", "review"] {
            let (succeeded, output) = Program::new(&[command, text]).run("");
            assert!(succeeded && output.contains("4453"), "{output}");
        }
    }
    assert!(Program::new(&["analyze", "4 5 5 6 6 3"]).run("").1.contains("after 455663\n"));
}

#[test]
fn what_is_not_in_the_grammar_is_refused_where_it_stands() {
    let t = Table::new();
    for (text, words) in [
        ("4458", "Move 4 (8) can't be played: it isn't a column from 1 to 7"),
        ("4403", "Move 3 (0) can't be played: columns count from 1."),
        ("d1d2e1c1d3e3", "Move 6 can't be e3: that piece lands on e2"),
        ("45461667 11", "I can't read move 9."),
        ("2.4 3.5 4.3", "The move number 2 stands where 1 should"),
        (&grid(&t.game("4453")).join(" "), "Give the moves"),
        ("https://example.com", "no position in it"),
        ("*", "Move 1 (\\*)"),
    ] {
        assert_private(&t.say(ALICE, &format!("/c4 review game:{text}")), ALICE, words);
        assert_private(&t.say(ALICE, &format!("/c4 analyze {text}")), ALICE, words);
    }
}

#[test]
fn the_line_under_a_game_reads_back_in_every_language() {
    let t = Table::new();
    for locale in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/locales")).unwrap() {
        t.set(&format!("language {}", locale.unwrap().file_name().display()));
        let of_game = t.say(CAROL, &format!("/c4 replay game:{}", game_id(&t.game("1212121"))));
        for message in [of_game, t.say(CAROL, "/c4 replay game:1212121")] {
            let line = message.content.lines().last().unwrap();
            // Selecting the text on the screen copies it without its markup.
            for text in [line, &line.replace("-# ", "").replace('`', "")] {
                assert_private(&t.say(4, &format!("/c4 analyze moves:{text}")), 4, "`1212121`");
            }
        }
        t.skip(60);
    }
}
