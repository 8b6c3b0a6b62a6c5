//! Dealing a puzzle by its difficulty, and playing it.

use std::collections::HashSet;

use c4::engine::solver::Verdict;

use super::{SET, columns, daily_moves, moves, next_noon, solve};
use crate::support::database::on_both_engines;
use crate::support::program::Program;
use crate::support::*;

on_both_engines!(
    a_puzzle_is_played_to_the_end_across_a_restart,
    nobody_gets_a_puzzle_again_while_unseen_ones_remain,
    a_result_that_cannot_be_stored_is_not_shown,
);

fn a_puzzle_is_played_to_the_end_across_a_restart(db: &Database) {
    let mut t = Table::on(db);
    let puzzle = t.say(ALICE, "/c4 puzzle difficulty:medium");
    assert_eq!(buttons(&puzzle).rsplit(" / ").next(), Some("See the answer Hint"));
    assert_private(&t.say(ALICE, "/c4 drop 1"), ALICE, "no game here");
    let under_way = t.press(ALICE, &puzzle, &columns(&puzzle)[0].0);
    assert_private(&under_way, ALICE, "Right!");
    assert_eq!((under_way.id, pieces(&under_way)), (puzzle.id, pieces(&puzzle) + 2));
    t.restart_after(3600);
    let end = solve(&t, ALICE, under_way);
    assert_private(&end, ALICE, "Solved!");
    assert_eq!(db.column("SELECT result FROM tries"), ["solved"]);
    assert_private(&t.press(ALICE, &end, "Next puzzle"), ALICE, "Medium");
    assert!(db.games().is_empty());
}

fn nobody_gets_a_puzzle_again_while_unseen_ones_remain(db: &Database) {
    let mut t = Table::on(db);
    next_noon(&mut t);
    let dailies = [0, 1].map(|days| daily_moves(&t, days));
    let all: Vec<&str> = SET.lines().map(|line| line.split(' ').next().unwrap()).collect();
    // The lengths take turns, so the first seven lines have one of each.
    let (unseen, seen) = all.split_at(7);
    let rows: Vec<String> = (1..)
        .zip(seen)
        .map(|(at, moves)| format!("(1, 0, {}, {at}, 0, '', 'open')", puzzle_key(moves)))
        .collect();
    db.run(&format!("INSERT INTO tries VALUES {}", rows.join(",")));
    let mut left: HashSet<&str> =
        unseen.iter().copied().filter(|moves| !dailies.contains(moves)).collect();
    while !left.is_empty() {
        let (puzzle, has_easy) = (
            t.say(ALICE, "/c4 puzzle difficulty:easy"),
            unseen[..2].iter().any(|moves| left.contains(moves)),
        );
        assert_eq!(
            (puzzle.content.contains("Easy"), puzzle.content.contains("You've seen all")),
            (has_easy, !has_easy)
        );
        assert!(left.remove(moves(&puzzle).as_str()), "{puzzle:?}");
    }
    let oldest_easy =
        [0, 1, 7].map(|index| seen[index]).into_iter().filter(|moves| !dailies.contains(moves));
    oldest_easy.for_each(|expected| {
        assert_eq!(moves(&t.say(ALICE, "/c4 puzzle difficulty:easy")), expected);
    });
    assert_private(&t.say(BOB, "/c4 puzzle difficulty:easy"), BOB, "Easy");
}

fn a_result_that_cannot_be_stored_is_not_shown(db: &Database) {
    let mut t = Table::on(db);
    t.errors.push("the database failed");
    let puzzle = t.say(ALICE, "/c4 daily");
    db.run("ALTER TABLE tries RENAME TO away");
    assert_private(
        &t.press(ALICE, &puzzle, &columns(&puzzle)[1].0),
        ALICE,
        "can't reach my database",
    );
    assert_private(&t.say(ALICE, "/c4 puzzle difficulty:easy"), ALICE, "can't reach my database");
    db.run("ALTER TABLE away RENAME TO tries");
    assert_eq!(t.now(&puzzle).content, puzzle.content);
    assert_private(&solve(&t, ALICE, puzzle), ALICE, "first try");
}

#[test]
fn every_wrong_move_is_explained_and_can_be_tried_again() {
    let (t, mut kinds) = (Table::new(), HashSet::new());
    while kinds.len() < 3 {
        let puzzle = t.say(ALICE, "/c4 puzzle difficulty:easy");
        for (column, verdict) in columns(&puzzle).into_iter().skip(1) {
            let (missed, kind) =
                (t.press(ALICE, &puzzle, &column), std::mem::discriminant(&verdict));
            let words = match verdict {
                Verdict::Win(moves) => format!("it takes {moves} moves"),
                Verdict::Draw => format!("Column {column} lets the win slip"),
                Verdict::Loss(_) => format!("Column {column} loses"),
            };
            assert_private(&missed, ALICE, &words);
            assert!(buttons(&missed).ends_with("(7) / See the answer Hint Try again"));
            assert_eq!(t.press(ALICE, &missed, "Try again").content, puzzle.content);
            kinds.insert(kind);
        }
        t.skip(10);
    }
}

#[test]
fn the_answer_can_be_played_through_as_it_is_shown() {
    let t = Table::new();
    let mut board = t.press(ALICE, &t.say(ALICE, "/c4 puzzle difficulty:hard"), "See the answer");
    let line =
        board.content.split_once("the game goes:\n").unwrap().1.lines().next().unwrap().to_owned();
    let steps: Vec<&str> = line.split(' ').collect();
    assert!(steps.len() >= 11);
    for played in (0..steps.len()).step_by(2) {
        let rest = steps[played..].join(" ");
        assert_private(&board, ALICE, &format!("**Play column {}.**", &steps[played][4..]));
        assert!(played + 1 == steps.len() || board.content.contains(&format!(":\n{rest}")));
        board = t.press(ALICE, &board, &steps[played][4..]);
    }
    assert_private(&board, ALICE, "That's how it's won");
}

#[test]
fn the_command_makes_the_embedded_set_from_its_seed() {
    let made =
        |seed| Program::new(&["puzzles", "--themes", "--count", "21", "--seed", seed]).run("").1;
    assert_eq!(made("1").lines().collect::<Vec<_>>(), SET.lines().take(21).collect::<Vec<_>>());
    assert!(made("2").lines().count() == 21 && !SET.starts_with(&made("2")));
    assert_eq!(Program::new(&["puzzles", "--count", "1"]).run("").1, "1413112445633 2 5\n");
}
