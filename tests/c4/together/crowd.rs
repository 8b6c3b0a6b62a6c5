//! 300 people vote at once, on a Discord with its real delay and limits.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::support::crowds::{self, FIRST};
use crate::support::database::on_both_engines;
use crate::support::*;

on_both_engines!(every_vote_counts_once, a_kill_loses_no_vote_that_was_acknowledged);

const TALLY: &str = "Votes: 4️⃣×150 · 2️⃣×100 · 6️⃣×50";

fn column_of(user: u64) -> &'static str {
    ["4", "2", "4", "6", "4", "2"][usize::try_from(user % 6).unwrap()]
}

/// Has these people vote at the rate of 300 in 5 s, and gives their clicks without waiting for answers.
fn vote_in_a_crowd(t: &Table, board: &Message, people: &[u64]) -> Vec<u64> {
    let began = Instant::now();
    let vote = |(index, &user): (u32, &u64)| {
        sleep((Duration::from_secs(5) * index / 300).saturating_sub(began.elapsed()));
        t.tap(user, board, column_of(user))
    };
    (0..).zip(people).map(vote).collect()
}

fn assert_acknowledged(t: &Table, clicks: &[u64]) {
    for click in clicks {
        assert_eq!(
            t.until(|world| world.interactions[click].response).0,
            6,
            "{}",
            t.newest_messages()
        );
    }
}

/// Gives how many votes each edit of the board showed, in the order in which Discord got them.
fn totals(t: &Table) -> Vec<u32> {
    let world = t.world();
    let texts = world.exchanges.iter().filter_map(|sent| sent.body["content"].as_str());
    let total = |tally: &str| -> u32 {
        tally.split(" · ").map(|it| it.split_once('×').unwrap().1.parse::<u32>().unwrap()).sum()
    };
    texts.filter_map(|text| Some(total(text.split_once("Votes: ")?.1))).collect()
}

/// The slow clock keeps the vote open however slow this machine is.
fn every_vote_counts_once(db: &Database) {
    let t = crowds::table(db);
    let (board, began) = (t.say(ALICE, "/c4 together clock:1d"), Instant::now());
    assert_acknowledged(
        &t,
        &vote_in_a_crowd(&t, &board, &(FIRST..FIRST + 300).collect::<Vec<_>>()),
    );
    t.once_it_says(&board, TALLY);
    let shown = totals(&t);
    assert!(shown.is_sorted() && shown.len() as u64 <= began.elapsed().as_secs() + 5, "{shown:?}");
    t.skip(3601);
    assert_eq!(grid(&t.once(&board, |now| pieces(now) == 2))[5].chars().nth(3), Some('🔴'));
    assert_eq!(crowds::rate_limited(&t), 0);
}

fn a_kill_loses_no_vote_that_was_acknowledged(db: &Database) {
    let mut t = crowds::table(db);
    let (board, people) =
        (t.say(ALICE, "/c4 together clock:1d"), (FIRST..FIRST + 300).collect::<Vec<_>>());
    let early = vote_in_a_crowd(&t, &board, &people[..150]);
    t.until(|world| world.interactions[&early[0]].response);
    t.expected.extend([10015, 10062]);
    t.restart_after(5);
    // After 1.5 s the bot acknowledges any click, stored or not, since Discord would fail it.
    let is_prompt = |(kind, took)| kind == 6 && took < Duration::from_millis(1500);
    let is_taken = |click: &u64| t.world().interactions[click].response.is_some_and(is_prompt);
    let (taken, failed): (Vec<_>, Vec<_>) =
        early.iter().zip(&people).partition(|it| is_taken(it.0));
    let stored = db.column("SELECT player FROM votes");
    assert!(taken.iter().all(|(_, user)| stored.contains(&user.to_string())));
    // With no more votes, the board still catches up with those that are stored.
    t.bot.wait_until("the tally", || {
        totals(&t).last().map(ToString::to_string) == db.column("SELECT count(*) FROM votes").pop()
    });
    t.lost.extend(&early);
    let rest: Vec<_> = failed.iter().map(|it| *it.1).chain(people[150..].iter().copied()).collect();
    assert_acknowledged(&t, &vote_in_a_crowd(&t, &board, &rest));
    t.once_it_says(&board, TALLY);
    assert_eq!(crowds::rate_limited(&t), 0);
}
