//! A league of nine, from its card to its podium, against a count of the test's own.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use fastrand::Rng;

use super::league::LEAGUE;
use super::{open, podium, soon, win};
use crate::support::database::on_both_engines;
use crate::support::*;

const ABSENTEE: u64 = 9;
const HOUR: u64 = 3600;

/// Half points, by who scored them and against whom.
type Scores = BTreeMap<(u64, u64), u32>;

on_both_engines!(with_an_absentee_and_a_kill_it_ends_with_the_right_standings);

fn with_an_absentee_and_a_kill_it_ends_with_the_right_standings(db: &Database) {
    let mut t = Table::on(db);
    // An edit in flight meets this when time is skipped.
    t.expected.push(50027);
    // After the kill, every board is drawn again, at one a second.
    t.bot.timeout = wait::TIMER_TIMEOUT;
    let (began, mut rng, mut scores) =
        (t.world().now().as_secs(), Rng::with_seed(32), Scores::new());
    let card = t.press(ALICE, &open(&t, LEAGUE, 1..=9), "Start");
    let mut steps = 0;
    while scores.len() < 72 {
        let live = settled_boards(&t, db);
        for user in 1..=9 {
            assert!(live.iter().filter(|it| players(it).contains(&user)).count() <= 4);
        }
        for board in &live {
            go_on(&t, board, &mut rng, &mut scores);
        }
        steps += 1;
        if steps == 3 {
            t.restart_after(5);
        }
        settled_boards(&t, db);
        t.skip(19 * HOUR);
    }
    let days = || (t.world().now().as_secs() - began) / (24 * HOUR);
    while db.number("SELECT count(*) FROM games WHERE ended_at IS NULL") > 0 {
        t.skip(19 * HOUR);
        settled_boards(&t, db);
    }
    podium(&t, 1);
    assert!((14..=21).contains(&days()), "{} days", days());
    assert_eq!(db.number("SELECT count(*) FROM games"), 36);
    let standings = t.press(ALICE, &t.now(&card), "Standings");
    let shown = assert_standings(&standings, &scores);
    assert_crosstable(&t.press(ALICE, &standings, "Crosstable"), &shown, &scores);
}

/// Gives the live boards, once no game is overdue, none is to be opened and each has its board.
fn settled_boards(t: &Table, db: &Database) -> Vec<Message> {
    soon(t, "the league to settle", |_| {
        let now = t.world().now().as_secs();
        // An old board is posted anew at a click, and the kill can leave the first copy as it was.
        let all: Vec<_> = t.world().messages.values().map(readable).collect();
        let boards = all.into_iter().filter(|it| it.content.contains("🏆 League\n"));
        let newest: BTreeMap<_, _> = boards.map(|it| (players(&it), it)).collect();
        let live: Vec<_> =
            newest.into_values().filter(|it| it.content.contains("your turn")).collect();
        let due = format!("SELECT count(*) FROM jobs WHERE due_at < {}", now * 1000 + 1000);
        let is_settled = db.number(&due) == 0
            && db.number("SELECT count(*) FROM games WHERE ended_at IS NULL") == live.len() as u64
            && live.iter().all(|board| deadline(board) > now);
        is_settled.then_some(live)
    })
}

/// Makes a move in a game, or once it has had a few, ends it. The absentee's end by themselves.
fn go_on(t: &Table, board: &Message, rng: &mut Rng, scores: &mut Scores) {
    let [red, yellow] = players(board);
    let reds_score = match (pieces(board), rng.u32(0..5)) {
        _ if red == ABSENTEE => 0,
        (0, _) => return drop(t.play(board.clone(), "7")),
        _ if yellow == ABSENTEE => 2,
        (1..6, _) => return drop(t.play(board.clone(), "7")),
        (6..10, _) => return drop(t.play(board.clone(), "6")),
        (_, 0) => {
            t.press(yellow, &t.press(red, board, "Offer draw"), "Accept draw");
            1
        }
        (_, roll) => {
            win(t, board, if roll > 2 { red } else { yellow });
            2 * u32::from(roll > 2)
        }
    };
    scores.extend([((red, yellow), reds_score), ((yellow, red), 2 - reds_score)]);
}

fn in_points(halves: u32) -> String {
    format!("{}{}", halves / 2, if halves % 2 == 1 { "½" } else { "" }).replace("0½", "½")
}

/// Gives the players in the order in which they are shown.
fn assert_standings(standings: &Message, scores: &Scores) -> Vec<u64> {
    let against = |user: u64| scores.iter().filter(move |((own, _), _)| *own == user);
    let total = |user| against(user).map(|(_, score)| score).sum::<u32>();
    let merit = |user| {
        let among_equals = against(user).filter(|((_, other), _)| total(*other) == total(user));
        let weighted = against(user).map(|((_, other), score)| score * total(*other));
        (total(user), among_equals.map(|(_, score)| score).sum::<u32>(), weighted.sum::<u32>())
    };
    let lines: Vec<_> =
        standings.content.lines().filter(|line| line.contains(".** Player")).collect();
    let shown: Vec<u64> = lines
        .iter()
        .map(|line| line.split_once("Player ").unwrap().1[..1].parse().unwrap())
        .collect();
    assert!(shown.len() == 9 && shown.is_sorted_by_key(|&user| Reverse(merit(user))), "{lines:#?}");
    for (line, &user) in lines.iter().zip(&shown) {
        let place = 1 + (1..=9).filter(|&other| merit(other) > merit(user)).count();
        assert!(
            line.contains(&format!("**{place}.** Player {user} · **{}** ", in_points(total(user)))),
            "{line}"
        );
    }
    assert_eq!(total(ABSENTEE), 0);
    assert!(standings.content.contains("head-to-head"), "no tie was tested: {lines:#?}");
    shown
}

fn assert_crosstable(table: &Message, shown: &[u64], scores: &Scores) {
    let rows: Vec<_> = table.content.split("```").nth(1).unwrap().lines().skip(2).collect();
    assert!(rows.len() == 9 && rows.iter().all(|row| row.chars().count() <= 32), "{rows:#?}");
    for (row, &user) in rows.iter().zip(shown) {
        let cell =
            |&other: &u64| scores.get(&(user, other)).map_or("\\".to_owned(), |&it| in_points(it));
        let cells: Vec<_> = shown.iter().map(cell).collect();
        assert!(row.ends_with(&format!("{} Player{user}", cells.join(" "))), "{row}");
    }
}
