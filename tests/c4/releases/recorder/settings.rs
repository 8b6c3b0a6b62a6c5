//! Servers' settings, a server that removes the bot, privacy and help.

use super::driver::{ABSENT_FROM, CASUAL, Driver, RATED, RED_WINS};
use crate::support::*;

const EVERY_SETTING: [&str; 9] = [
    "channels 701",
    "roles 5",
    "max-games 3",
    "threads true",
    "clock 3+2",
    "ratings false",
    "cooldown 60",
    "language de",
    "host-role 6",
];

pub fn record(d: &mut Driver, db: &Database) {
    assert!(db.program(&["block", "812"]).run("").0);
    settings(d);
    removed_server(d);
    privacy_and_help(d);
}

fn settings(d: &mut Driver) {
    let [] = d.new_server(801);
    for setting in EVERY_SETTING {
        d.set(setting);
    }
    let question = |d: &Driver| d.t.panel_at("season");
    d.keep("keep the season", ADMIN, &question(d), "No");
    d.keep("end the season", ADMIN, &question(d), "Yes, start a new season");
    for (guild, hosts) in [(802, "moderators"), (803, "managers")] {
        let [] = d.new_server(guild);
        d.set(&format!("hosts {hosts}"));
    }
}

fn removed_server(d: &mut Driver) {
    let pair = d.new_server(ABSENT_FROM.0);
    d.game_between(pair, RATED, RED_WINS);
    d.set("cooldown 10");
    d.t.world().set_removed(ABSENT_FROM.0, true);
}

fn privacy_and_help(d: &mut Driver) {
    let user = d.game(CASUAL, RED_WINS).red;
    let page = d.t.say(user, "/c4 privacy");
    d.keep("ask to delete", user, &page, "Delete my data");
    let question = |d: &Driver| d.t.press(user, &d.t.say(user, "/c4 privacy"), "Delete my data");
    d.keep("keep my data", user, &question(d), "Keep my data");
    d.keep("delete my data", user, &question(d), "Yes, delete it all");

    let help = d.t.say(user, "/c4 help");
    for topic in ["Games", "Getting better", "Ratings", "Settings"] {
        d.keep(&format!("help, {topic}"), user, &help, topic);
    }
}
