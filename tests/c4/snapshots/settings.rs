//! `/c4 prefs` and `/c4-admin`.

use c4::sandbox::Channel;

use super::{RED_WINS, Transcript};
use crate::support::*;

#[test]
fn prefs() {
    let t = Transcript::new();
    t.show_command(ALICE, "/c4 prefs");
    for options in ["theme:night pings:never", "theme:fruit pings:turns", "theme:animals"] {
        t.show_command(ALICE, &format!("/c4 prefs {options}"));
        t.show("A game that they start", &t.game(RED_WINS));
    }
    t.show_command(ALICE, "/c4 analyze 121212");
    t.show_command(BOB, "/c4 prefs shapes:true");
    t.show("A game that they play in", &t.game(RED_WINS));
    t.show_command(BOB, "/c4 prefs challenges:false");
    t.assert_matches("settings_prefs");
}

#[test]
fn admin() {
    let mut t = Transcript::new();
    t.show_command(ADMIN, "/c4-admin show");
    for setting in [
        "channels add channel:<#701>",
        "channels add channel:<#702>",
        "roles add role:<@&5>",
        "roles add role:<@&6>",
        "games-per-channel 3",
        "threads true",
        "default-clock 3+2",
        "ratings false",
        "cooldown 60",
        "language de",
    ] {
        t.say(ADMIN, &format!("/c4-admin {setting}"));
    }
    t.note("After every other setting has been changed");
    for hosts in ["moderators", "managers", "role role:<@&5>"] {
        t.show_command(ADMIN, &format!("/c4-admin tournament-hosts {hosts}"));
    }
    t.note("The bot cannot make threads");
    t.enter_new_channel(Channel { no_threads: true, ..Channel::default() });
    t.show_command(ADMIN, "/c4-admin language en-US");
    t.assert_matches("settings_admin");
}

#[test]
fn seasons() {
    let t = Transcript::new();
    let question = t.show_command(ADMIN, "/c4-admin new-season");
    t.show_press(ADMIN, &question, "Keep this season");
    let [first, second] = [(); 2].map(|()| t.say(ADMIN, "/c4-admin new-season"));
    t.show_press(ADMIN, &first, "Yes, start a new season");
    t.show_press(ADMIN, &second, "Yes, start a new season");
    t.assert_matches("settings_seasons");
}
