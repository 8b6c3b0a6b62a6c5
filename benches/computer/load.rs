//! The real bot while many people ask for hard analyses or wide reviews at once.

use std::time::{Duration, Instant};

use c4::rules::Variant;

use crate::reviews::sample_games;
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

/// Prints how long each thing takes while 16 people have a 9x7 game reviewed.
pub fn wide() {
    let table = Table::new();
    let board = table.say(CAROL, "/c4 computer");
    let classic: Vec<String> = sample_games(Variant::Classic).take(20).collect();
    let wide: Vec<String> = sample_games(Variant::Huge).take(16).collect();
    let began = Instant::now();
    let ask = |(user, game)| table.send(user, &format!("/c4 review game:9x7:{game}"));
    let flood: Vec<u64> = (11..).zip(wide).map(ask).collect();
    std::thread::scope(|scope| {
        let shown =
            scope.spawn(|| flood.iter().map(|&id| (table.answer(id), began.elapsed()).1).max());
        let review = |(user, game)| time(|| table.say(user, &format!("/c4 review game:{game}")));
        println!("a classic review: {}", summarize((31..).zip(classic).map(review).collect()));
        println!("a hint: {:.1?}", time(|| table.press(CAROL, &board, "Hint")));
        println!("every wide review has shown something: {:.1?}", shown.join().unwrap().unwrap());
    });
}

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let started = Instant::now();
    work();
    started.elapsed()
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
