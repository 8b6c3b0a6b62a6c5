//! Lines of an export, for states that are random or slow to reach by playing.

use std::time::SystemTime;

use serde_json::{Value, json};

use crate::support::*;

pub fn import(db: &Database, records: impl IntoIterator<Item = Value>) {
    let mut lines = vec![json!({ "c4-export": { "format": 2 } })];
    lines.extend(records);
    let games = lines.iter().filter(|line| line.get("game").is_some()).count();
    lines.push(json!({ "end": { "games": games } }));
    let export = lines.iter().map(Value::to_string).collect::<Vec<_>>().join("\n");
    let (succeeded, output) = db.program(&["import"]).run(export);
    assert!(succeeded, "{output}");
}

pub fn now_in_millis() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis().try_into().unwrap()
}

/// A rating that is established unless `deviation` is over 110.
pub fn rating(player: u64, points: u64, deviation: u64) -> Value {
    let now = now_in_millis();
    json!({ "rating": {
        "guild": "800", "season": 1, "player": player.to_string(),
        "games": 21, "streak": 2, "best_streak": 4,
        "rating": {
            "value": points * 1000, "deviation": deviation * 1000, "volatility": 60_000, "at": now,
        },
        "record": {
            "red": { "wins": 6, "draws": 1, "losses": 4 },
            "yellow": { "wins": 5, "draws": 2, "losses": 3 },
        },
        "history": [[0, 1500, now], [21, points, now]],
    }})
}

/// A game that Alice won against the hard computer, without help.
pub fn win_over_the_computer() -> Value {
    let at = 1_700_000_000_000_u64;
    let over = json!({ "ending": { "board": { "win": "red" } }, "at": at, "rematch": "unasked" });
    let pings = json!({ "red": false, "yellow": false });
    json!({ "game": {
        "id": "abcdef0123", "guild": "800", "channel": MAIN.to_string(), "message": null,
        "red": ALICE.to_string(), "yellow": null,
        "board": "7x6", "moves": super::RED_WINS, "version": 7,
        "state": {
            "revision": 7, "computer": "hard", "phase": { "over": over },
            "clock": { "pace": "1d", "due": at, "settled": at, "banked": 0, "pings": pings },
            "stakes": { "unaided": true },
        },
    }})
}

/// A person's attempt at a puzzle. `day` counts from 1970, and is `None` unless it is a daily.
pub fn attempt(player: u64, day: Option<u64>, puzzle: &str, result: &str) -> Value {
    // A daily is a minute old, so that it is part of a streak.
    let dealt_at = day.map_or(1, |_| now_in_millis() - 60_000);
    json!({ "try": {
        "key": { "player": player.to_string(), "day": day, "puzzle": puzzle },
        "dealt_at": dealt_at, "misses": 0, "last_miss": "", "result": result,
    }})
}

/// An open tournament of Alice's with players 1 to `players`. Its fixed id seeds the shuffle.
pub fn tournament(players: u64, rounds: u8) -> Value {
    let entrant = |player: u64| json!({ "player": player.to_string(), "withdrawn": false });
    json!({ "tournament": {
        "id": "fedcba9876", "guild": "800", "channel": MAIN.to_string(), "version": 1,
        "host": ALICE.to_string(),
        "format": { "name": "Cup", "system": "swiss", "rounds": rounds, "pace": "5m" },
        "stage": "open", "created_at": now_in_millis(),
        "entrants": (1..=players).map(entrant).collect::<Value>(),
        "rounds": [], "announced": 0, "card": null,
    }})
}

/// The same after its first round, in which every Red has won and any odd player had the bye.
pub fn tournament_after_one_round(players: u64, rounds: u8) -> Value {
    let pair = |index: u64| {
        json!({
            "seats": { "red": 2 * index, "yellow": 2 * index + 1 },
            "game": format!("abcdef{index:04x}"), "finish": { "played": { "win": "red" } },
        })
    };
    let mut record = tournament(players, rounds);
    let entrants = record["tournament"]["entrants"].as_array_mut().unwrap();
    for entrant in entrants {
        entrant["has_moved"] = json!(true);
    }
    record["tournament"]["stage"] = json!("running");
    record["tournament"]["announced"] = json!(1);
    record["tournament"]["rounds"] = json!([{
        "paired_at": now_in_millis(),
        "pairs": (0..players / 2).map(pair).collect::<Value>(),
        "bye": (players % 2 == 1).then_some(players - 1),
    }]);
    record
}
