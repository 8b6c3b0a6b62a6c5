//! Seeded play, in which no typed command may change a game that the rule does not name.
//!
//! The test keeps its own notes of what Alice touched, and of what began and ended when. The
//! seed gives the people's choices, and the computer makes its own.

use std::collections::{BTreeMap, HashMap};

use fastrand::Rng;
use serde_json::{Value, json};

use crate::support::database::on_both_engines;
use crate::support::*;

on_both_engines!(no_typed_command_changes_a_game_that_the_rule_does_not_name);

/// A time limit of the rule's is taken as uncertain within this many seconds, which the test itself takes.
const SLACK: u64 = 20;

/// A stored game, less what changes with no action of a player's.
#[derive(Clone, Debug, PartialEq)]
struct Row {
    players: [u64; 2],
    status: String,
    moves: String,
    phase: Value,
    is_in_break: bool,
    revision: u64,
}

impl Row {
    fn is_current(&self) -> bool {
        self.is_in_break || ["challenge", "playing"].contains(&self.status.as_str())
    }

    fn is_withdrawn(&self) -> bool {
        self.phase["over"]["ending"] == "replaced"
    }

    fn waits_for_computer(&self) -> bool {
        self.status == "playing" && self.players[self.moves.len() % 2] == 0
    }
}

/// A step of the test, and Discord's time then in seconds.
type Moment = (u32, u64);

struct Run<'a> {
    t: Table,
    db: &'a Database,
    rng: Rng,
    step: u32,
    rows: BTreeMap<u64, Row>,
    touched: HashMap<u64, Moment>,
    /// When each game last began or ended.
    news: HashMap<u64, Moment>,
    /// How many typed commands changed a game among several, and how many asked.
    counts: [u32; 2],
}

impl Run<'_> {
    fn read(&self) -> BTreeMap<u64, Row> {
        let sql = "SELECT id || '|' || coalesce(red, 0) || '|' || coalesce(yellow, 0) || '|' || status || '|'
                   || moves || '|' || coalesce(break_until, 0) || '|' || state FROM games";
        let row = |line: &String| {
            let parts: Vec<&str> = line.splitn(7, '|').collect();
            let state: Value = serde_json::from_str(parts[6]).unwrap();
            let row = Row {
                players: [parts[1], parts[2]].map(|it| it.parse().unwrap()),
                status: parts[3].into(),
                moves: parts[4].trim_matches('-').into(),
                phase: state["phase"].clone(),
                is_in_break: parts[5] != "0",
                revision: state["revision"].as_u64().unwrap(),
            };
            (parts[0].parse().unwrap(), row)
        };
        self.db.column(sql).iter().map(row).collect()
    }

    fn now(&self) -> Moment {
        (self.step, self.t.world().now().as_secs())
    }

    /// Notes what has begun and ended, and gives the games that have changed other than by being withdrawn.
    fn look(&mut self) -> Vec<u64> {
        let is_still = || !self.read().values().any(Row::waits_for_computer);
        self.t.bot.wait_until("the computer to move", is_still);
        let (rows, now) = (self.read(), self.now());
        let old = std::mem::replace(&mut self.rows, rows);
        for (id, row) in &self.rows {
            let is_news =
                |old: &Row| old.status != row.status || old.is_in_break != row.is_in_break;
            if old.get(id).is_none_or(is_news) {
                self.news.insert(*id, now);
            }
        }
        let has_changed =
            |(id, row): &(&u64, &Row)| old.get(id) != Some(row) && !row.is_withdrawn();
        self.rows.iter().filter(has_changed).map(|(&id, _)| id).collect()
    }

    fn touch(&mut self, games: &[u64]) {
        let now = self.now();
        self.touched.extend(games.iter().map(|&id| (id, now)));
    }

    fn current(&self) -> Vec<u64> {
        self.rows.iter().filter(|(_, row)| row.is_current()).map(|(&id, _)| id).collect()
    }

    /// The game that the rule names, and whether no time limit is near enough to make it ask instead.
    fn named(&self, is_move: bool) -> Option<(u64, bool)> {
        let (current, now) = (self.current(), self.now().1);
        if let [only] = current[..] {
            return Some((only, self.news.values().all(|&(_, at)| at + 15 + SLACK < now)));
        }
        let (&id, &(step, at)) = self.touched.iter().max_by_key(|(_, at)| **at)?;
        let is_quiet = self.news.iter().all(|(&other, news)| other == id || news.0 <= step);
        let is_named = is_move && current.contains(&id) && is_quiet && now < at + 600 + SLACK;
        is_named.then_some((id, now + SLACK < at + 600))
    }

    fn type_command(&mut self) {
        let drop = format!("drop {}", self.rng.u8(1..=7));
        let line = self.rng.choice([&drop, &drop, &drop, &drop, "resign", "draw", "undo"]).unwrap();
        let (is_move, has_several) = (line == drop, self.current().len() > 1);
        let named = self.named(is_move);
        let answer = self.t.say(ALICE, &format!("/c4 {line}"));
        let changed = self.look();
        let is_question = answer.content.starts_with("Which game");
        let Self { step, touched, news, .. } = &self;
        let report =
            format!("step {step}: {line} meant {named:?}: {answer:?} {touched:?} {news:?}");
        assert!(changed.iter().all(|&id| Some(id) == named.map(|it| it.0)), "{changed:?} {report}");
        assert!(!(is_question && named.is_some_and(|(_, is_sure)| is_sure)), "{report}");
        self.counts[0] += u32::from(has_several && !changed.is_empty());
        self.counts[1] += u32::from(is_question);
        self.touch(if is_move { &changed } else { &[] });
        if is_question && self.rng.bool() {
            self.answer(&answer);
        }
    }

    fn answer(&mut self, question: &Message) {
        let button = self.rng.choice(question.controls().collect::<Vec<_>>()).unwrap();
        let id = button["custom_id"].as_str().unwrap().split(':').nth(2).unwrap();
        let id = u64::from_str_radix(id, 16).unwrap();
        self.t.press(ALICE, question, button["label"].as_str().unwrap());
        assert!(self.look().iter().all(|&changed| changed == id));
        self.touch(&[id]);
    }

    /// Has a player of any game press a column on its board, or resign.
    fn click(&mut self, is_alice: bool) {
        let Some(id) = self.rng.choice(self.current()) else { return };
        let row = &self.rows[&id];
        let other = row.players.into_iter().find(|&it| it > ALICE).unwrap_or(9);
        let play = format!("play:{}:{}", self.rng.u8(1..=7), row.revision);
        let button = if is_alice || self.rng.u8(..5) > 0 { &play } else { "resign-now" };
        let message =
            || self.db.number(&format!("SELECT coalesce(message, 0) FROM games WHERE id = {id}"));
        self.t.bot.wait_until("the board to be stored", || message() > 0);
        let board = self.t.world().messages[&message()].clone();
        let data = json!({ "component_type": 2, "custom_id": format!("1:{id:x}:{button}") });
        let user = if is_alice { ALICE } else { other };
        let click = self.t.world().interact(user, board.channel, Some(&board), data);
        self.t.answer(click);
        let changed = self.look();
        self.touch(if is_alice { &changed } else { &[] });
    }

    fn start(&mut self) {
        let other = self.rng.u64(2..=5);
        let (user, line) = match self.rng.u8(..5) {
            0 => (ALICE, "computer level:beginner".to_owned()),
            1 => (ALICE, "open clock:1d".to_owned()),
            2 => (other, "start <@1> clock:1d".to_owned()),
            3 => (ALICE, format!("start <@{other}> clock:1d games:2")),
            _ => (ALICE, format!("start <@{other}> clock:1d")),
        };
        self.t.set(&format!("threads {}", self.rng.bool()));
        self.t.say(user, &format!("/c4 {line}"));
        let changed = self.look();
        self.touch(if user == ALICE { &changed } else { &[] });
    }

    fn take_step(&mut self) {
        self.step += 1;
        // Two steps must not fall in one millisecond.
        self.t.world().skip(std::time::Duration::from_secs(1));
        match self.rng.u8(..20) {
            0..=2 if self.current().len() < 4 => self.start(),
            0..=6 => self.click(false),
            7..=8 => self.click(true),
            9 => self.t.skip(self.rng.choice([60, 60, 660]).unwrap()),
            _ => self.type_command(),
        }
    }
}

fn no_typed_command_changes_a_game_that_the_rule_does_not_name(db: &Database) {
    let mut t = Table::on(db);
    // A board's token may run out, and a thread be archived, in the time that is skipped.
    t.expected.extend([50027, 50083]);
    let (rows, touched, news) = Default::default();
    let rng = Rng::with_seed(26 + u64::from(db.is_postgres()));
    let mut run = Run { t, db, rng, step: 0, rows, touched, news, counts: [0; 2] };
    (0..400).for_each(|_| run.take_step());
    assert!(run.counts.iter().all(|&count| count >= 10), "{:?}", run.counts);
}
