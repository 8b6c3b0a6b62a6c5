//! Games of random moves, and a database to start with.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::time::SystemTime;

use c4::rules::{Move, Position, Variant};
use fastrand::Rng;
use serde_json::{Value, json};

use crate::support::Database;
use crate::support::program::Program;

/// Ids begin here, so that they are as long as real ones.
const BASE: u64 = 100_000_000_000_000_000;

/// A channel with two people, and their game.
pub struct Pair {
    pub channel: u64,
    pub game: u64,
    pub message: u64,
    pub position: Position,
    /// Whether the second person is Red, as a build from `129bbf2` has it in every other rated game.
    pub swapped: bool,
}

impl Pair {
    /// Gives the pair with this number, somewhere in the middle of a game.
    pub fn new(number: u64, rng: &mut Rng) -> Self {
        let whole = random_game(rng).to_moves();
        let position =
            Position::from_moves(Variant::Classic, &whole[..rng.usize(2..whole.len())]).unwrap();
        Self {
            channel: BASE + 2 * number,
            game: rng.u64(..1 << 60),
            message: BASE + number,
            position,
            swapped: false,
        }
    }

    /// Gives who plays the move with this index.
    pub fn player(&self, index: usize) -> u64 {
        self.channel + 1 + (index as u64 + u64::from(self.swapped)) % 2
    }

    /// Gives this pair's game as a line of an export, with a clock that outlasts the benchmark. A live one is rated.
    fn line(&self, now: u128) -> Value {
        let (moves, neither) =
            (self.position.moves().len(), json!({ "red": false, "yellow": false }));
        let phase = match self.position.outcome() {
            None => json!({ "playing": { "open": null, "made": neither } }),
            Some(won) => {
                json!({ "over": { "ending": { "board": won }, "at": now - u128::from(self.game >> 30), "rematch": "unasked" } })
            }
        };
        let clock = json!({ "pace": "1d", "due": now + 86_400_000, "settled": now, "banked": 0, "pings": neither });
        let stakes =
            json!({ "kind": if self.position.outcome().is_none() { "rated" } else { "casual" } });
        json!({ "game": {
            "id": format!("{:x}", self.game), "guild": c4::sandbox::GUILD.to_string(),
            "channel": self.channel.to_string(), "message": self.message.to_string(),
            "red": self.player(0).to_string(), "yellow": self.player(1).to_string(),
            "board": "7x6", "moves": self.position.to_moves(), "version": moves,
            "state": { "revision": moves, "phase": phase, "clock": clock, "stakes": stakes },
        }})
    }
}

/// Plays any legal move, and gives it.
pub fn play(position: &mut Position, rng: &mut Rng) -> Move {
    let choice = rng.choice(position.legal_moves().collect::<Vec<_>>()).unwrap();
    position.play(choice).unwrap();
    choice
}

/// Gives a finished game.
fn random_game(rng: &mut Rng) -> Position {
    let mut position = Position::new(Variant::Classic);
    while position.outcome().is_none() {
        play(&mut position, rng);
    }
    position
}

/// Gives a database with the pairs' games, and this many that they have finished. The c4 at
/// this path makes it.
pub fn database(c4: &str, pairs: &[Pair], finished: u64, rng: &mut Rng) -> Database {
    let (db, now) = (Database::sqlite(), SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis());
    let path = db.folder.path().join("games.jsonl");
    let mut file = BufWriter::new(File::create(&path).unwrap());
    let past = (0..finished).zip(pairs.iter().cycle()).map(|(index, pair)| {
        let game = index * ((1 << 60) / finished);
        Pair { game, position: random_game(rng), ..*pair }.line(now)
    });
    let end = json!({ "end": { "games": pairs.len() as u64 + finished } });
    let lines = past.chain(pairs.iter().map(|pair| pair.line(now))).chain([end]);
    for line in std::iter::once(json!({ "c4-export": { "format": 2 } })).chain(lines) {
        writeln!(file, "{line}").unwrap();
    }
    drop(file);
    let mut import =
        Program::of(c4, &["import", path.to_str().unwrap()]).env("DATABASE_URL", &db.url);
    assert!(import.command.status().unwrap().success());
    // A bot that had played these games would have counted them for the analysis board long ago.
    db.run("DELETE FROM uncounted");
    db
}
