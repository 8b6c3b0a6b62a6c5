//! A whole arena of 40, through a kill, against standings that are counted here from its games.

use std::collections::{BTreeMap, HashSet};

use serde_json::Value;

use super::{announcement, open, posts};
use crate::support::database::on_both_engines;
use crate::support::*;

const ABSENTEE: u64 = 7;
const PAUSERS: [u64; 3] = [3, 11, 20];

on_both_engines!(with_latecomers_pauses_an_absentee_and_a_kill_it_ends_with_the_right_standings);

fn with_latecomers_pauses_an_absentee_and_a_kill_it_ends_with_the_right_standings(db: &Database) {
    let mut t = Table::on(db);
    // Skipped time brings the bot's requests closer together than it can know.
    t.expected.push(0);
    let card = t.press(ALICE, &open(&t, "format:arena minutes:6 clock:5m", 1..=34), "Start");
    let (ends_at, mut seen) = (deadline(&card), HashSet::new());
    for step in 0..30 {
        come_and_go(&t, &card, step);
        if step == 12 {
            // Otherwise every board of the skipped time is in doubt, and waits its turn to be redrawn.
            t.skip_stored(10, db);
            t.restart_after(5);
        }
        // However slow this machine is, the last step leaves a minute and a half.
        super::skip_to(&t, ends_at - 90 - 9 * u64::from(29 - step));
        // The channel's rate limit runs in real time.
        std::thread::sleep(std::time::Duration::from_millis(700));
        for board in new_boards(&t, &mut seen) {
            play(&t, &board);
        }
    }
    announcement(&t, &format!("<@{ABSENTEE}> didn't make a first move"));
    let is_rated = |board: &Message| !board.content.contains("Casual");
    let another = |_: &[Message]| new_boards(&t, &mut seen.clone()).into_iter().rfind(is_rated);
    let unfinished = super::soon(&t, "a rated board", another);
    let unfinished = t.play(unfinished, "1212");
    let left = ends_at + 1 - t.world().now().as_secs();
    t.skip(left);
    let podium = announcement(&t, "The tournament has finished.");
    assert_public(&t.once_it_says(&t.play(unfinished, "121"), "The arena was over"), "Ratings:");
    let count = Count::of(&db.export());
    assert!(count.games > 60 && count.doubled > 0 && count.players.len() == 40, "{count:?}");
    for player in 1..=40 {
        assert_public(&t.say(player, "/c4 tournament standings"), &count.line(player));
    }
    assert_eq!(count.players[&ABSENTEE].points, 0);
    assert!(
        (1..=40)
            .any(|it| count.place(it) == 1 && podium.content.contains(&format!("🥇 Player {it} ")))
    );
    assert_eq!(podium.channel, MAIN);
    let copy = Database::sqlite();
    assert!(copy.program(&["import"]).run(db.export()).0);
    assert_eq!(tournament_in(&copy.export()), tournament_in(&db.export()));
}

fn come_and_go(t: &Table, card: &Message, step: u32) {
    let (people, label, answer): (&[u64], _, _) = match step {
        4 => (&[35, 36, 37, 38, 39, 40], "Join", "You're in"),
        8 => (&PAUSERS, "Pause", "paused"),
        20 => (&PAUSERS[1..], "Join", "You're in"),
        _ => return,
    };
    for &person in people {
        assert_private(&t.press(person, card, label), person, answer);
    }
}

/// The live boards whose games have not been seen. A kill can leave one game with two.
fn new_boards(t: &Table, seen: &mut HashSet<String>) -> Vec<Message> {
    let mut boards = posts(t);
    boards.retain(|it| it.content.contains("your turn"));
    boards.retain(|it| {
        seen.insert(
            it.controls().next().unwrap()["custom_id"]
                .as_str()
                .unwrap()
                .split(':')
                .nth(1)
                .unwrap()
                .into(),
        )
    });
    boards
}

fn play(t: &Table, board: &Message) {
    let [red, yellow] = players(board);
    let (moves, is_draw) = match (red * 7 + yellow * 3) % 8 {
        _ if red == ABSENTEE => ("", false),
        _ if yellow == ABSENTEE => ("4", false),
        0 => ("1122", true),
        1 => ("1122336655", true),
        _ if red < yellow => ("1212121", false),
        _ => ("12123232", false),
    };
    let board = t.play(board.clone(), moves);
    if is_draw {
        t.press(yellow, &t.press(red, &board, "Offer draw"), "Accept draw");
    }
}

fn lines<'a>(export: &'a str, kind: &'a str) -> impl Iterator<Item = Value> + 'a {
    export
        .lines()
        .filter_map(move |line| serde_json::from_str::<Value>(line).ok()?.get(kind).cloned())
}

fn tournament_in(export: &str) -> Value {
    let mut tournament = lines(export, "tournament").next().unwrap();
    // These two change until the last game has ended.
    tournament["version"].take();
    tournament["arena"]["pairs"].take();
    tournament
}

#[derive(Debug, Default)]
struct Count {
    players: BTreeMap<u64, Player>,
    games: usize,
    doubled: usize,
}

#[derive(Debug, Default)]
struct Player {
    points: u64,
    streak: u32,
    opponents: Vec<u64>,
    has_moved: bool,
    has_scored_at_board: bool,
}

impl Count {
    /// Counts from the games alone, and from when the arena began.
    fn of(export: &str) -> Self {
        let ends_at = tournament_in(export)["started_at"].as_u64().unwrap() + 6 * 60_000;
        let ended_at = |game: &Value| game["state"]["phase"]["over"]["at"].as_u64();
        let mut games: Vec<Value> = lines(export, "game").collect();
        games.sort_by_key(ended_at);
        let mut count = Self::default();
        for game in &games {
            count.add(game, ended_at(game).is_some_and(|at| at <= ends_at));
        }
        count.players.values_mut().for_each(|it| it.points *= u64::from(it.has_moved));
        count
    }

    fn add(&mut self, game: &Value, is_in_time: bool) {
        let id = |side: &str| game[side].as_str().unwrap().parse::<u64>().unwrap();
        let (ending, moves) = (
            &game["state"]["phase"]["over"]["ending"],
            game["moves"].as_str().unwrap().trim_matches('-').len(),
        );
        self.games += usize::from(is_in_time);
        for (turn, (side, other)) in [("red", "yellow"), ("yellow", "red")].into_iter().enumerate()
        {
            let player = self.players.entry(id(side)).or_default();
            player.has_moved |= moves > turn;
            if is_in_time {
                let is_forfeit = ending["unstarted"]["absent"] == other;
                let has_won = ending["board"]["win"] == side || is_forfeit;
                let points =
                    if has_won { 2 } else { u64::from(ending == "draw-agreed" && moves >= 10) };
                self.doubled += usize::from(player.streak >= 2 && points > 0);
                player.points += if player.streak >= 2 { 2 * points } else { points };
                player.streak = if has_won { player.streak + u32::from(!is_forfeit) } else { 0 };
                player.has_scored_at_board |= points > 0 && !is_forfeit;
                player.opponents.push(id(other));
            }
        }
    }

    /// Whether they may have a medal, their points, and their opponents' average in millionths.
    fn merit(&self, id: u64) -> (bool, u64, u64) {
        let Player { has_scored_at_board, points, opponents, .. } = &self.players[&id];
        let sum: u64 = opponents.iter().map(|other| self.players[other].points).sum();
        (*has_scored_at_board, *points, sum * 1_000_000 / opponents.len().max(1) as u64)
    }

    fn place(&self, id: u64) -> usize {
        1 + self.players.keys().filter(|&&other| self.merit(other) > self.merit(id)).count()
    }

    fn line(&self, id: u64) -> String {
        format!("👉 **{}.** Player {id} · **{}**", self.place(id), self.merit(id).1)
    }
}
