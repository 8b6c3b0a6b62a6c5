//! Puzzles and the daily.

use std::collections::HashSet;

use c4::engine::solver::{Cancel, Solver, SolverOptions, Verdict};
use c4::rules::{Position, Variant};

use crate::support::database::on_both_engines;
use crate::support::program::Program;
use crate::support::*;

const SET: &str = include_str!("../../../src/engine/puzzle/puzzles.txt");
const DAY: u64 = 24 * 3600;

on_both_engines!(
    a_puzzle_is_played_to_the_end_across_a_restart,
    nobody_gets_a_puzzle_again_while_unseen_ones_remain,
    the_daily_is_everyones_and_keeps_a_streak,
    a_result_that_cannot_be_stored_is_not_shown,
);

/// Gives the position that a puzzle shows, which the first column's id holds with that move added.
fn moves(puzzle: &Message) -> String {
    let id = puzzle.controls().next().unwrap()["custom_id"].as_str().unwrap();
    id.rsplit_once(':').unwrap().1.strip_suffix('1').unwrap().to_owned()
}

/// Gives each column and how it turns out, best first.
fn columns(puzzle: &Message) -> Vec<(String, Verdict)> {
    let position = Position::from_moves(Variant::Classic, &moves(puzzle)).unwrap();
    let scores =
        Solver::new(SolverOptions::default()).unwrap().columns(&position, &Cancel::new()).unwrap();
    let mut open: Vec<_> =
        (1..=7).zip(scores).filter_map(|(number, score)| Some((score?, number))).collect();
    open.sort();
    open.into_iter().rev().map(|(score, number)| (number.to_string(), score.verdict())).collect()
}

/// Plays the best moves, checking that each takes one off the task, and gives the last message.
fn solve(t: &Table, user: u64, mut puzzle: Message) -> Message {
    let Verdict::Win(length) = columns(&puzzle)[0].1 else { panic!("{puzzle:?}") };
    for left in (1..=length).rev() {
        assert_private(&puzzle, user, &format!("to play and win in {left}**"));
        puzzle = t.press(user, &puzzle, &columns(&puzzle)[0].0);
    }
    puzzle
}

/// Moves the clock to noon of a later day, so that no test meets midnight. The bot follows for 3 days.
fn next_noon(t: &mut Table) {
    let now = t.world().now().as_secs();
    t.skip(DAY - (now + DAY / 2) % DAY);
}

fn a_puzzle_is_played_to_the_end_across_a_restart(db: &Database) {
    let mut t = Table::on(db);
    let puzzle = t.say(ALICE, "/c4 puzzle difficulty:medium");
    assert_eq!(buttons(&puzzle).rsplit(" / ").next(), Some("See the answer"));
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
    let t = Table::on(db);
    let daily = moves(&t.say(ALICE, "/c4 daily"));
    let all: Vec<&str> = SET.lines().map(|line| line.split(' ').next().unwrap()).collect();
    // The lengths take turns, so the first seven lines have one of each.
    let (unseen, seen) = all.split_at(7);
    let rows: Vec<String> = (1..)
        .zip(seen)
        .map(|(at, moves)| format!("(1, 0, {}, {at}, 0, '', 'open')", puzzle_key(moves)))
        .collect();
    db.run(&format!("INSERT INTO tries VALUES {}", rows.join(",")));
    let mut left: HashSet<&str> = unseen.iter().copied().filter(|moves| *moves != daily).collect();
    while !left.is_empty() {
        let (puzzle, has_easy) =
            (t.say(ALICE, "/c4 puzzle"), unseen[..2].iter().any(|moves| left.contains(moves)));
        assert_eq!(
            (puzzle.content.contains("Easy"), puzzle.content.contains("You've seen all")),
            (has_easy, !has_easy)
        );
        assert!(left.remove(moves(&puzzle).as_str()), "{puzzle:?}");
    }
    let oldest_easy =
        [0, 1, 7].map(|index| seen[index]).into_iter().filter(|moves| *moves != daily);
    oldest_easy.for_each(|expected| assert_eq!(moves(&t.say(ALICE, "/c4 puzzle")), expected));
    assert_private(&t.say(BOB, "/c4 puzzle"), BOB, "Easy");
}

fn the_daily_is_everyones_and_keeps_a_streak(db: &Database) {
    let mut t = Table::on(db);
    next_noon(&mut t);
    let first = t.say(ALICE, "/c4 daily");
    t.channel = DM;
    assert_eq!(t.say(BOB, "/c4 daily").content, first.content);
    assert_private(
        &solve(&t, ALICE, first.clone()),
        ALICE,
        "✅ Solved at the first try\n🔥 1-day streak",
    );
    solve(&t, BOB, t.say(BOB, "/c4 daily"));
    t.restart_after(DAY);
    let second = t.say(ALICE, "/c4 daily");
    assert_private(&second, ALICE, "your 1-day streak");
    assert_ne!(moves(&second), moves(&first));
    solve(&t, ALICE, second);
    assert_private(&t.say(ALICE, "/c4 daily"), ALICE, "🔥 2-day streak");
    t.skip(DAY / 2 + 60);
    // Bob missed a day, and Alice looks at the answer.
    assert_private(&solve(&t, BOB, t.say(BOB, "/c4 daily")), BOB, "🔥 1-day streak");
    let third = t.say(ALICE, "/c4 daily");
    let question = t.press(ALICE, &t.say(ALICE, "/c4 daily"), "See the answer");
    assert_private(&t.say(ALICE, "/c4 daily"), ALICE, "your 2-day streak");
    t.press(ALICE, &question, "Yes, show it");
    let end = solve(&t, ALICE, third);
    assert!(end.content.contains("Looked at the answer") && !end.content.contains("streak"));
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
    assert_private(&t.say(ALICE, "/c4 puzzle"), ALICE, "can't reach my database");
    db.run("ALTER TABLE away RENAME TO tries");
    assert_eq!(t.now(&puzzle).content, puzzle.content);
    assert_private(&solve(&t, ALICE, puzzle), ALICE, "first try");
}

#[test]
fn every_wrong_move_is_explained_and_can_be_tried_again() {
    let (t, mut kinds) = (Table::new(), HashSet::new());
    while kinds.len() < 3 {
        let puzzle = t.say(ALICE, "/c4 puzzle");
        for (column, verdict) in columns(&puzzle).into_iter().skip(1) {
            let (missed, kind) =
                (t.press(ALICE, &puzzle, &column), std::mem::discriminant(&verdict));
            let words = match verdict {
                Verdict::Win(moves) => format!("it takes {moves} moves"),
                Verdict::Draw => format!("Column {column} lets the win slip"),
                Verdict::Loss(_) => format!("Column {column} loses"),
            };
            assert_private(&missed, ALICE, &words);
            assert!(buttons(&missed).ends_with("(7) / See the answer Try again"));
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
        assert_private(&board, ALICE, &format!(":\n{}", steps[played..].join(" ")));
        board = t.press(ALICE, &board, &steps[played][4..]);
    }
    assert_private(&board, ALICE, "That's how it's won");
}

#[test]
fn a_shared_result_gives_nothing_away_and_a_double_click_counts_once() {
    let mut t = Table::new();
    next_noon(&mut t);
    let puzzle = t.say(ALICE, "/c4 daily");
    let wrong = columns(&puzzle);
    for (column, _) in [&wrong[1], &wrong[1], &wrong[2]] {
        t.press(ALICE, &puzzle, column);
    }
    let shared = t.press(ALICE, &solve(&t, ALICE, puzzle), "Share");
    assert_public(&shared, "Player 1\n❌❌✅ Solved after 2 wrong moves\n🔥 1-day streak\n");
    assert!(
        shared.content.lines().count() == 4 && shared.components.is_empty() && t.pings().is_empty()
    );
    let again = t.press(ALICE, &t.say(ALICE, "/c4 daily"), "Play it again");
    t.press(ALICE, &again, &wrong[1].0);
    assert_private(&t.say(ALICE, "/c4 daily"), ALICE, "after 2 wrong moves");
}

#[test]
fn the_command_makes_the_embedded_set_from_its_seed() {
    let made = |seed| Program::new(&["puzzles", "--count", "21", "--seed", seed]).run("").1;
    assert_eq!(made("1").lines().collect::<Vec<_>>(), SET.lines().take(21).collect::<Vec<_>>());
    assert!(made("2").lines().count() == 21 && !SET.starts_with(&made("2")));
}

#[test]
fn an_older_copy_of_the_daily_goes_by_the_days_record() {
    let mut t = Table::new();
    next_noon(&mut t);
    let [solved, older] = [(); 2].map(|()| t.say(ALICE, "/c4 daily"));
    solve(&t, ALICE, solved);
    assert_private(&t.press(ALICE, &older, "See the answer"), ALICE, "**Play column");
    let [shown, older] = [(); 2].map(|()| t.say(BOB, "/c4 daily"));
    t.press(BOB, &t.press(BOB, &shown, "See the answer"), "Yes, show it");
    next_noon(&mut t);
    let end = solve(&t, BOB, older);
    assert_private(&end, BOB, "Looked at the answer\n-# A newer one is ready");
    assert!(!end.content.contains("Solved"), "{}", end.content);
}
