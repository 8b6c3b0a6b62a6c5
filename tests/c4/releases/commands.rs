//! Whatever could be typed in a release can still be typed.

use std::fs;

use serde_json::Value;

use super::recording::releases;
use crate::support::*;

/// The changelog must say where each of these has gone.
const IN_THE_PANEL: &str = "channels roles games-per-channel threads default-clock ratings cooldown language \
                            tournament-hosts looking-role cross-server new-season champion-role daily";

#[test]
fn every_command_option_and_value_is_still_registered() {
    let (server, db) = (Server::new(), Database::sqlite());
    server.discord.world().application.user_install = true;
    let t = Table::with(server.bot(&db.url), server);
    let registered = t.world().application.commands[&None].clone();
    for release in releases() {
        let json = fs::read_to_string(release.join("commands.json")).unwrap();
        let old: Vec<Value> = serde_json::from_str(&json).unwrap();
        assert_all_kept(&registered, &old, "/");
    }
}

/// Compares two lists of commands, subcommands or options, and all that is under them.
fn assert_all_kept(new: &[Value], old: &[Value], parent: &str) {
    for old in old {
        let path = format!("{parent}{} ", old["name"].as_str().unwrap());
        if IN_THE_PANEL.split(' ').any(|name| path == format!("/c4-admin {name} ")) {
            assert!(
                include_str!("../../../CHANGELOG.md")
                    .contains(&format!("`{}`", old["name"].as_str().unwrap()))
            );
            continue;
        }
        let new = named(new, old).unwrap_or_else(|| panic!("{path}is gone"));
        assert_eq!(new["type"], old["type"], "{path}has another type");
        assert_reach_kept(new, old, &path);
        assert_values_kept(new, old, &path);
        assert_all_kept(list(new, "options"), list(old, "options"), &path);
    }
    for option in new.iter().filter(|option| option["required"] == true) {
        let was_required = named(old, option).is_some_and(|old| old["required"] == true);
        assert!(was_required, "{parent}now requires {}", option["name"]);
    }
}

/// Asserts that a command is offered wherever it was, and to whoever it was.
fn assert_reach_kept(new: &Value, old: &Value, path: &str) {
    for field in ["contexts", "integration_types"] {
        assert!(allows_all(list(new, field), list(old, field)), "{path}has fewer {field}");
    }
    let needs = |command: &Value| {
        command["default_member_permissions"].as_str().map(|bits| bits.parse::<u64>().unwrap())
    };
    // Needing no bits at all keeps a command to administrators.
    let is_as_open =
        needs(new).is_none_or(|new| new != 0 && needs(old).is_some_and(|old| new & !old == 0));
    assert!(is_as_open || needs(new) == needs(old), "{path}needs more permissions");
}

/// Asserts that an option takes every value that it took.
fn assert_values_kept(new: &Value, old: &Value, path: &str) {
    let choices = |option: &Value| -> Vec<Value> {
        list(option, "choices").iter().map(|choice| choice["value"].clone()).collect()
    };
    assert!(allows_all(&choices(new), &choices(old)), "{path}has lost a choice");
    let kinds = allows_all(list(new, "channel_types"), list(old, "channel_types"));
    assert!(kinds, "{path}takes fewer kinds of channel");
    for (field, unlimited) in [("min_value", f64::MIN), ("min_length", 0.0)] {
        let limit = |option: &Value| option[field].as_f64().unwrap_or(unlimited);
        assert!(limit(new) <= limit(old), "{path}has a higher {field}");
    }
    for field in ["max_value", "max_length"] {
        let limit = |option: &Value| option[field].as_f64().unwrap_or(f64::MAX);
        assert!(limit(new) >= limit(old), "{path}has a lower {field}");
    }
}

/// Tells whether `new` allows all that `old` does. An empty list allows anything.
fn allows_all(new: &[Value], old: &[Value]) -> bool {
    new.is_empty() || !old.is_empty() && old.iter().all(|value| new.contains(value))
}

fn named<'a>(options: &'a [Value], like: &Value) -> Option<&'a Value> {
    options.iter().find(|option| option["name"] == like["name"])
}

fn list<'a>(object: &'a Value, field: &str) -> &'a [Value] {
    object[field].as_array().map_or(&[], Vec::as_slice)
}
