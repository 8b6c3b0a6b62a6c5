//! Moving the dates that pass even while the bot is down, so that a recording never grows old.
//!
//! Clocks and the breaks of matches are not among them: the bot must give that time back itself.

use serde_json::Value;

use super::recording::parse_lines;
use crate::support::*;

const DAY: u64 = 24 * 3600 * 1000;

/// How much later than the recording's end it is, in milliseconds.
#[derive(Clone, Copy)]
pub struct Delay(pub u64);

impl Delay {
    pub fn apply_to_export(self, export: &str) -> String {
        let moved = |text: &str| {
            let changes = self.changes(&serde_json::from_str(text).unwrap());
            changes.iter().fold(text.to_owned(), |text, (old, new)| text.replace(old, new))
        };
        export.lines().map(moved).collect::<Vec<_>>().join("\n")
    }

    /// Makes the same changes in the database that `export` came from, whatever its release.
    pub fn apply_to_database(self, db: &Database, export: &str) {
        let (Self(delay), days) = (self, self.days());
        let mut sql = vec![format!(
            "UPDATE guilds SET removed_at = removed_at + {delay};
             UPDATE tournaments SET created_at = created_at + {delay} WHERE stage = 'open'"
        )];
        let lines: Vec<Value> = parse_lines(export);
        let has = |kind: &str| lines.iter().any(|line| line.get(kind).is_some());
        // Before there were jobs, each table had its own column for them.
        if has("job") {
            sql.push(format!("UPDATE jobs SET due_at = due_at + {delay}"));
        } else {
            sql.push(format!("UPDATE tournaments SET due_at = due_at + {delay} WHERE due_at > 0"));
        }
        if lines.iter().any(|line| line["thread"].get("idle_since").is_some()) {
            sql.push(format!("UPDATE threads SET idle_since = idle_since + {delay}"));
        }
        if has("reminder") {
            sql.push(format!("UPDATE reminders SET day = day + {days}"));
        }
        if lines.iter().any(|line| is_waiting_search(&line["game"])) {
            sql.push(format!(
                "UPDATE games SET pool_since = pool_since + {delay} WHERE pool_since > 0"
            ));
        }
        if has("daily-player") {
            // In two steps, or a row could take the key of one that has yet to move.
            sql.push("UPDATE daily_players SET day = -day".to_owned());
            sql.push(format!("UPDATE daily_players SET day = {days} - day"));
        }
        sql.extend(lines.iter().flat_map(|line| self.updates_of_state(line)));
        db.run(&sql.join(";\n"));
    }

    fn updates_of_state(self, line: &Value) -> Vec<String> {
        let (kind, record) = kind_and_record(line);
        let id = || u64::from_str_radix(record["id"].as_str().unwrap(), 16).unwrap().cast_signed();
        let (table, row) = match kind {
            "tournament" => ("tournaments", format!("id = {}", id())),
            "game" => ("games", format!("id = {}", id())),
            "settings" => ("houses", format!("guild = {}", record["guild"].as_str().unwrap())),
            _ => return Vec::new(),
        };
        let update = |(old, new)| {
            format!("UPDATE {table} SET state = replace(state, '{old}', '{new}') WHERE {row}")
        };
        self.changes(line).into_iter().map(update).collect()
    }

    /// Gives each text to replace in a line of an export, and its replacement.
    fn changes(self, line: &Value) -> Vec<(String, String)> {
        let (kind, record) = kind_and_record(line);
        let (paths, step): (&[&str], u64) = match kind {
            // One with no start time lasts 7 days, and one whose start is missed is skipped.
            "tournament" if record["stage"] == "open" => {
                (&["/created_at", "/schedule/starts_at", "/schedule/series/first_at"], self.0)
            }
            "tournament" if is_running_arena(record) => (&["/started_at"], self.0),
            "tournament" if record["stage"] == "running" => (&["/league_ends_at"], self.0),
            "job" => (&["/at"], self.0),
            // A search lapses after 10 minutes.
            "game" if is_waiting_search(record) => {
                (&["/state/clock/due", "/state/phase/challenge/since"], self.0)
            }
            // An idle thread is archived after 10 minutes.
            "thread" => (&["/idle_since"], self.0),
            // A server's data is deleted 30 days after it removes the bot.
            "guild" => (&["/removed_at"], self.0),
            // These are kept for two days, and until someone has stayed away.
            "daily-player" | "reminder" => (&["/day"], self.days()),
            // Each new day is posted, and noted here.
            "settings" => (&["/house/daily_posted"], self.days()),
            _ => return Vec::new(),
        };
        let change = |path: &&str| {
            let (field, date) = (path.rsplit_once('/')?.1, record.pointer(path)?.as_u64()?);
            Some((format!("\"{field}\":{date}"), format!("\"{field}\":{}", date + step)))
        };
        paths.iter().filter_map(change).collect()
    }

    /// Rounds up, so that the recording's last day is never over.
    fn days(self) -> u64 {
        self.0.div_ceil(DAY)
    }
}

fn kind_and_record(line: &Value) -> (&str, &Value) {
    let (kind, record) = line.as_object().unwrap().iter().next().unwrap();
    (kind, record)
}

fn is_running_arena(tournament: &Value) -> bool {
    tournament["stage"] == "running" && tournament.get("arena").is_some()
}

fn is_waiting_search(game: &Value) -> bool {
    let state = &game["state"];
    state["phase"].get("over").is_none() && state.pointer("/stakes/cross_server/search").is_some()
}
