//! The real bot with 50 people asking for hard analyses at once.

use std::time::{Duration, Instant};

use crate::summarize;
use crate::support::{CAROL, Table};

/// Openings of eight quiet moves, so that every column leads just past the book.
const HARD: [&str; 5] = ["17172626", "12767121", "71126677", "11772266", "26261771"];

pub fn load() {
    let table = Table::new();
    report("idle", &table);
    // The same two people play again, which within one minute would exceed their rate limit.
    table.skip(60);
    let asks = (11..61).zip(HARD.into_iter().cycle());
    let flood: Vec<u64> =
        asks.map(|(user, moves)| table.send(user, &format!("/c4 analyze {moves}"))).collect();
    report("during the flood", &table);
    let waiting = table.world().messages.values().filter(|message| message.loading).count();
    let busy = flood.iter().filter(|&&id| table.answer(id).content.contains("busy")).count();
    let waits = flood.iter().map(|id| table.world().interactions[id].response.unwrap().1);
    println!("acknowledging the flood: {}", summarize(waits.collect()));
    println!(
        "{busy} were told \"busy\"; {waiting} analyses were still under way after the last move"
    );
}

/// Prints the time from a click or command to its board, between people and against the computer.
fn report(when: &str, table: &Table) {
    let people = (0..10).flat_map(|_| game_between_people(table)).collect();
    println!("{when}, a move between people: {}", summarize(people));
    let computer = (0..30).map(|_| move_against_computer(table)).collect();
    println!("{when}, a move and medium's reply: {}", summarize(computer));
}

fn game_between_people(table: &Table) -> Vec<Duration> {
    let mut board = table.game("");
    let turns =
        "156773731413476534472373522264422156165561".chars().zip([1, 2].into_iter().cycle());
    let click = |(column, user): (char, u64)| {
        let started = Instant::now();
        board = table.press(user, &board, &column.to_string());
        started.elapsed()
    };
    turns.map(click).collect()
}

fn move_against_computer(table: &Table) -> Duration {
    let board = table.say(CAROL, "/c4 computer");
    let started = Instant::now();
    table.once_it_says(&table.press(CAROL, &board, "4"), "your turn");
    let took = started.elapsed();
    table.say(CAROL, "/c4 resign");
    took
}
