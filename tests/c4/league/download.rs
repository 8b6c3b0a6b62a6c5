//! History's marks and its file, and how one scores with each first move.

use crate::support::database::on_both_engines;
use crate::support::program::Program;
use crate::support::*;

on_both_engines!(
    the_file_is_safe_in_a_spreadsheet_and_its_moves_can_be_reviewed,
    stats_show_the_score_with_each_first_move,
);

fn the_file_is_safe_in_a_spreadsheet_and_its_moves_can_be_reviewed(db: &Database) {
    let t = Table::on(db);
    t.world().users.get_mut(&BOB).unwrap().name = r#"=1+1;=A1,"Bö""#.into();
    t.rated_game("1212121");
    t.play(t.say(CAROL, "/c4 start <@1> board:6x5"), "3434343");
    let history = t.say(ALICE, "/c4 history");
    assert_private(&history, ALICE, "Lost to <@3> · 6x5 · Casual");
    assert_eq!(history.content.matches("Casual").count(), 1);
    assert!(!buttons(&t.say(BOB, "/c4 history player:<@1>")).contains("Download"));
    let (name, _, bytes) = t.file_in(&t.press(ALICE, &history, "Download"));
    assert!(name == "c4-games.csv" && bytes.starts_with("\u{feff}date,".as_bytes()));
    let rows: Vec<_> = csv::Reader::from_reader(&bytes[..]).records().map(Result::unwrap).collect();
    let cells = |row: usize| rows[row].iter().skip(1).collect::<Vec<_>>();
    assert_eq!(cells(0), ["Player 3", "Yellow", "loss", "6x5:3 4 3 4 3 4 3"]);
    assert_eq!(cells(1), [r#"'=1+1,=A1,"Bö""#, "Red", "win", "1 2 1 2 1 2 1"]);
    for (row, moves) in rows.iter().zip(["6x5:3434343", "1212121"]) {
        assert!(row[0].parse::<jiff::civil::DateTime>().is_ok());
        let (has_worked, printed) = Program::new(&["review", &row[4]]).run("");
        assert!(has_worked && printed.contains(moves), "{printed}");
    }
}

fn stats_show_the_score_with_each_first_move(db: &Database) {
    let t = Table::on(db);
    for moves in ["4141414", "41212131", "4242424", "1212121"] {
        t.game(moves);
    }
    t.play(t.say(BOB, "/c4 start <@1>"), "7171717");
    assert_public(&t.say(ALICE, "/c4 stats"), "first move: 1️⃣ 100% of 1 · 4️⃣ 67% of 3\n");
}
