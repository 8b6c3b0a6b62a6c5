//! `/c4 prefs` and `/c4-admin`.

use c4::sandbox::{Channel, Role};

use super::{RED_WINS, Transcript};
use crate::support::*;

const PAGES: [&str; 5] = ["games", "daily", "night", "players", "rules"];

const SETTINGS: &str = "daily-channel 702, daily-hour 0, night-day 4, night-hour 19:00:00, champion 6, channels 702, \
                        roles 5 6, hosts moderators, looking 5, max-games 3, threads true, clock 3+2, ratings false, \
                        cross-server false, cooldown 60, language de";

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
    t.world().guilds.roles.extend([5, 6].map(|id| (id, Role::default())));
    t.world().guilds.owner = ADMIN;
    let show_pages = |t: &Transcript| PAGES.map(|page| t.show(page, &t.panel(page)));
    show_pages(&t);
    for setting in SETTINGS.split(", ") {
        t.set(setting);
    }
    t.bot.wait_until("the daily to be noted", || t.db.export().contains("daily_posted"));
    t.note("After every setting has been changed");
    show_pages(&t);
    t.show("Who may create tournaments is chosen", &t.panel_at("hosts"));
    t.note("A channel where the bot may not attach files");
    t.enter_new_channel(Channel { no_files: true, ..Channel::default() });
    t.expected.extend([50013, 10008]);
    t.show_press(ADMIN, &t.panel("games"), "Test this channel");
    t.assert_matches("settings_admin");
}

#[test]
fn people_and_seasons() {
    let t = Transcript::new();
    let mut panel = t.pick(ADMIN, &t.panel("players"), "admin:person", &["1"]);
    t.show("A person is picked", &panel);
    for action in ["take-off", "bar", "reset"] {
        panel = t.pick(ADMIN, &panel, "admin:act", &[action]);
        t.show(action, &panel);
    }
    t.show_press(ADMIN, &panel, "Yes, reset it");
    t.show_command(ALICE, "/c4 open");
    let [first, second] = [(); 2].map(|()| t.panel_at("season"));
    t.show("The season is chosen", &first);
    t.show_press(ADMIN, &first, "Yes, start a new season");
    t.show_press(ADMIN, &second, "Yes, start a new season");
    t.assert_matches("settings_seasons");
}
