//! How long 100 people in an arena wait for their boards, on a Discord with its real delay.
//!
//! A wait runs from the start, or from seeing one's last game end, to seeing the next board.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use c4::sandbox::World;

use crate::crowds::database;
use crate::support::{ALICE, Message, Table, crowds, pieces, players};

const PLAYERS: u64 = 100;

/// How long a player thinks, in milliseconds. Their moves are random.
const THINKING: std::ops::Range<u64> = 500..2500;

/// What the crowd has seen of one board.
struct Board {
    pieces: usize,
    /// When its player will move, unless they just have.
    move_at: Option<Instant>,
    is_over: bool,
}

#[derive(Default)]
struct Crowd {
    boards: HashMap<u64, Board>,
    /// When each player saw their last game end.
    free_since: HashMap<u64, Instant>,
    first_waits: Vec<Duration>,
    later_waits: Vec<Duration>,
}

/// Plays a five-minute arena in real time.
pub fn run() {
    let db = database();
    let t = crowds::table(&db);
    let card = t.say(ALICE, "/c4 tournament create format:arena minutes:5");
    for index in 0..PLAYERS {
        t.tap(crowds::FIRST + index, &card, "Join");
    }
    t.tap(ALICE, &t.once_it_says(&card, "Players (100)"), "Start");
    let (began, mut crowd) = (Instant::now(), Crowd::default());
    while began.elapsed() < Duration::from_mins(5) {
        std::thread::sleep(Duration::from_millis(20));
        crowd.look(&mut t.world(), began);
    }
    report(&t, crowd);
}

fn report(t: &Table, crowd: Crowd) {
    let all = [&crowd.first_waits[..], &crowd.later_waits].concat();
    for (what, mut waits) in
        [("first boards", crowd.first_waits), ("later boards", crowd.later_waits), ("all", all)]
    {
        waits.sort_unstable();
        let [median, most_of, longest] =
            [50, 95, 100].map(|it| waits[(waits.len() - 1) * it / 100]);
        let share =
            100.0 * waits.partition_point(|it| it.as_secs() < 15) as f64 / waits.len() as f64;
        println!(
            "{what}: {} waits, median {median:.1?}, 95% within {most_of:.1?}, longest {longest:.1?}, {share:.1}% within 15 s",
            waits.len()
        );
    }
    t.until(|world| world.interactions.values().all(|it| it.response.is_some()).then_some(()));
    let by_channel =
        t.world().messages.values().filter(|it| is_board(it) && it.nonce.is_some()).count();
    println!(
        "{} boards, {by_channel} through the channel, {} answers of 429",
        crowd.boards.len(),
        crowds::rate_limited(t)
    );
}

fn is_board(message: &Message) -> bool {
    message.content.contains("🏆 Arena\n")
}

impl Crowd {
    fn look(&mut self, world: &mut World, began: Instant) {
        let is_open =
            |it: &&Message| is_board(it) && self.boards.get(&it.id).is_none_or(|it| !it.is_over);
        for message in world.messages.values().filter(is_open).cloned().collect::<Vec<_>>() {
            if !self.boards.contains_key(&message.id) {
                self.welcome(&message, began);
            }
            self.follow(world, &message);
        }
    }

    fn welcome(&mut self, message: &Message, began: Instant) {
        for player in players(message) {
            match self.free_since.get(&player) {
                Some(since) => self.later_waits.push(since.elapsed()),
                None => self.first_waits.push(began.elapsed()),
            }
        }
        self.boards.insert(message.id, Board { pieces: usize::MAX, move_at: None, is_over: false });
    }

    fn follow(&mut self, world: &mut World, message: &Message) {
        let (board, now) = (self.boards.get_mut(&message.id).unwrap(), Instant::now());
        if !message.content.contains("your turn") {
            board.is_over = true;
            return self.free_since.extend(players(message).map(|player| (player, now)));
        }
        if std::mem::replace(&mut board.pieces, pieces(message)) != board.pieces {
            board.move_at = Some(now + Duration::from_millis(fastrand::u64(THINKING)));
        }
        if board.move_at.take_if(|at| *at <= now).is_some() {
            let player = players(message)[board.pieces % 2];
            while world.press(player, message, &fastrand::u8(1..=7).to_string()).is_err() {}
        }
    }
}
