//! The greeting, and the home screen.

use std::time::Duration;

use c4::sandbox::{Channel, Fault, GUILD, GatewayFault};

use crate::settings::languages::text;
use crate::support::database::on_both_engines;
use crate::support::*;

const NEW: u64 = 810;
const RULES: u64 = 811;
const GENERAL: u64 = 812;
const ARRIVALS: u64 = 813;

on_both_engines!(a_server_is_greeted_once_and_never_again, a_greeting_outlasts_a_kill);

/// Adds the bot to a new server, where it may not post in `RULES`.
fn invite(t: &Table, guild: u64, system_channel: u64) {
    let mut world = t.world();
    let channel =
        |id| (id + guild - NEW, Channel { guild, muted: id == RULES, ..Channel::default() });
    world.channels.extend([RULES, GENERAL, ARRIVALS].map(channel));
    world.guilds.system_channel = Some(system_channel);
    world.set_removed(guild, false);
}

fn greeting(t: &Table, channel: u64) -> Message {
    t.until(|world| world.seen_by(ALICE, channel).next().cloned())
}

fn a_server_is_greeted_once_and_never_again(db: &Database) {
    let mut t = Table::on(db);
    invite(&t, NEW, ARRIVALS);
    let hello = greeting(&t, ARRIVALS);
    assert_eq!(buttons(&hello), "Play the computer Find an opponent Set up");
    assert!(hello.content.lines().count() == 3 && hello.pings.is_empty(), "{hello:?}");
    jobs::wait_until_none_due(&t, db);
    t.bot.wait_until("both to be stored", || db.number("SELECT count(*) FROM guilds") == 2);
    t.restart_after(5);
    t.world().skip(BETWEEN_STARTS);
    t.world().gateway.inject_fault(GatewayFault::Invalidate { resumable: false });
    t.until(|world| world.gateway.identifies.get(2).map(drop));
    // Without the nonce's help, which Discord forgets after a few minutes.
    t.world().messages.clear();
    for guild in [NEW, GUILD] {
        t.world().set_removed(guild, true);
        t.world().set_removed(guild, false);
    }
    invite(&t, NEW + 10, RULES + 10);
    greeting(&t, GENERAL + 10);
    jobs::wait_until_none_due(&t, db);
    assert_eq!(t.world().messages.values().filter(|it| it.only_for.is_none()).count(), 1);
}

fn a_greeting_outlasts_a_kill(db: &Database) {
    let mut t = Table::on(db);
    t.world().guilds.locale = "de";
    t.inject("/messages", Fault::Delay(Duration::from_mins(5)));
    invite(&t, NEW, RULES);
    t.until(|world| world.faults.is_empty().then_some(()));
    t.restart_after(20);
    assert!(buttons(&greeting(&t, GENERAL)).ends_with(&text("de", "button-set-up")));
}

#[test]
fn each_of_the_greetings_buttons_works_for_anyone_and_leaves_it_there() {
    let t = Table::new();
    invite(&t, NEW, GENERAL);
    let hello = greeting(&t, GENERAL);
    assert_public(&t.press(ALICE, &hello, "Play the computer"), "Computer");
    assert_public(&t.press(BOB, &hello, "Find an opponent"), "<@2>");
    assert_private(&t.press(CAROL, &hello, "Set up"), CAROL, "Manage Server");
    assert_private(&t.press(ADMIN, &hello, "Set up"), ADMIN, "**Games**");
    assert!(!t.now(&hello).edited);
}

#[test]
fn help_comes_first_and_starts_each_kind_of_game_in_one_press() {
    let t = Table::new();
    assert_eq!(t.world().application.commands[&None][0]["options"][0]["name"], "help");
    let help = |user| t.say(user, "/c4 help");
    let challenge = t.pick(ALICE, &help(ALICE), "new:person", &["2"]);
    assert!(challenge.only_for.is_none() && challenge.pings == ["<@2>"], "{challenge:?}");
    assert_private(&t.pick(CAROL, &help(CAROL), "new:person", &["99"]), CAROL, "Other bots");
    assert_public(&t.press(CAROL, &help(CAROL), "Play the computer"), "Computer");
    assert_public(&t.press(4, &help(4), "Find an opponent"), "<@4>");
    assert_private(&t.press(5, &help(5), "Daily puzzle"), 5, "Daily puzzle");
}

#[test]
fn a_command_that_a_message_names_can_be_tapped_even_after_a_restart() {
    let mut t = Table::new();
    let refusal = t.say(ALICE, "/c4 drop 1");
    t.restart_after(5);
    let world = t.world();
    let id = world.application.commands[&None][0]["id"].as_str().unwrap();
    let sent = &world.messages[&refusal.id].content;
    assert!(sent.contains(&format!("</c4 start:{id}>")) && !sent.contains('`'), "{sent}");
}

#[test]
fn help_and_privacy_link_the_hosts_pages() {
    let (server, db) = (Server::new(), Database::sqlite());
    server
        .discord
        .world()
        .application
        .profile
        .insert("privacy_policy_url", "https://example.com/p".into());
    let t = Table::with(server.bot(&db.url).env("C4_REPORT_URL", "https://example.com/r"), server);
    for command in ["/c4 help", "/c4 privacy"] {
        let links = "[Privacy policy](<https://example.com/p>) · [Report a problem](<https://example.com/r>)";
        assert_private(&t.say(ALICE, command), ALICE, links);
    }
}
