//! Setting a server up, and what the panel says is wrong.

use c4::sandbox::{Channel, Fault, Role};

use crate::support::database::on_both_engines;
use crate::support::*;
use crate::tournaments::{MANAGE_ROLES, announcement, grant_bot};

const DAY: u64 = 86_400;
const CHAMPION: u64 = 602;

on_both_engines!(
    the_four_jobs_come_out_the_same_in_any_order,
    a_panel_outlasts_a_kill_and_two_admins_do_not_undo_each_other,
    mending_the_dailys_channel_brings_that_days_post
);

/// Each is a page, and then a control with what to pick in it. The last is typed.
const JOBS: [(&str, &[(&str, &str)]); 5] = [
    ("games", &[("channels", "CHANNEL")]),
    ("daily", &[("daily-channel", "CHANNEL")]),
    ("night", &[("night-day", "4"), ("night-hour", "19:00:00")]),
    ("night", &[("champion", "602")]),
    ("zone", &[]),
];

fn with_champion_role(t: &Table) {
    t.world().guilds.roles.insert(CHAMPION, Role { position: 1, ..Role::default() });
    t.world().guilds.owner = ADMIN;
    grant_bot(t, MANAGE_ROLES);
}

/// Returns how many presses it took.
fn set_up(t: &Table, order: [usize; 5]) -> usize {
    let (before, channel) = (t.world().interactions.len(), t.channel.to_string());
    let mut panel = t.say(ADMIN, "/c4-admin show");
    for (page, picks) in order.map(|index| JOBS[index]) {
        panel = match page {
            "zone" => t.say(ADMIN, "/c4-admin timezone zone:Mumbai"),
            _ => t.pick(ADMIN, &panel, &format!("admin:{page}"), &[]),
        };
        for (field, value) in picks {
            panel = t.pick(
                ADMIN,
                &panel,
                &format!("admin:set:{field}"),
                &[&value.replace("CHANNEL", &channel)],
            );
        }
    }
    t.world().interactions.len() - before
}

fn the_four_jobs_come_out_the_same_in_any_order(db: &Database) {
    let (mut t, mut rng) = (Table::on(db), fastrand::Rng::with_seed(29));
    with_champion_role(&t);
    for server in 1000..1008 {
        let mut order = [0, 1, 2, 3, 4];
        rng.shuffle(&mut order);
        t.world().channels.insert(server + 100, Channel { guild: server, ..Channel::default() });
        t.channel = server + 100;
        assert!(set_up(&t, order) <= 12);
        let is_card =
            |it: &&Message| it.content.contains("Every week") && !it.content.contains("UTC");
        let card = t.until(|world| world.seen_by(ALICE, t.channel).find(is_card).cloned());
        // Friday at 19:00 in India. The first day of 1970 was a Thursday.
        t.once(&card, |now| deadline(now) % (7 * DAY) == DAY + 13 * 3600 + 1800);
        let pages = ["games", "daily", "night"].map(|page| t.panel(page).content);
        assert!(
            pages.iter().all(|it| it.contains(&format!("<#{}>", t.channel)) && it.contains('✅')),
            "{pages:?}"
        );
        assert!(pages[2].contains("<@&602>"));
        t.skip(60);
    }
}

fn a_panel_outlasts_a_kill_and_two_admins_do_not_undo_each_other(db: &Database) {
    let mut t = Table::on(db);
    t.world().users.get_mut(&BOB).unwrap().permissions = 1 << 5;
    let bobs = t.say(BOB, "/c4-admin show");
    let bobs_daily = t.pick(BOB, &t.say(BOB, "/c4-admin show"), "admin:daily", &[]);
    for setting in ["channels 701", "daily-channel 701", "daily-hour 23"] {
        t.set(setting);
    }
    t.restart_after(DAY);
    let refused = t.pick(BOB, &bobs, "admin:set:channels", &["702"]);
    assert_private(&refused, BOB, "Another admin has just changed that");
    assert_private(&refused, BOB, "are played in <#701>.");
    assert_private(
        &t.pick(BOB, &refused, "admin:set:channels", &["701", "702"]),
        BOB,
        "<#701>, <#702>.",
    );
    t.pick(BOB, &bobs_daily, "admin:set:daily-channel", &["702"]);
    assert!(db.export().contains(r#""channel":"702","hour":23"#));
}

#[test]
fn looking_changes_nothing() {
    let db = Database::sqlite();
    let t = Table::on(&db);
    with_champion_role(&t);
    set_up(&t, [0, 1, 2, 3, 4]);
    t.set("daily-hour 0");
    t.bot.wait_until("the daily to be noted", || db.export().contains("daily_posted"));
    announcement(&t, "Every week");
    jobs::wait_until_none_due(&t, &db);
    let before = db.export();
    for field in
        "channels daily night roles hosts looking season threads clock language cooldown".split(' ')
    {
        t.panel_at(field);
    }
    let stored =
        |export: &str| export.lines().filter(|it| it.contains("\"version\"")).collect::<String>();
    assert!(stored(&before).contains("champion_role"));
    assert_eq!(stored(&db.export()), stored(&before));
}

fn mending_the_dailys_channel_brings_that_days_post(db: &Database) {
    let mut t = Table::on(db);
    t.expected.push(50013);
    t.world().update_channel(SIDE, Channel { muted: true, ..Channel::default() });
    t.set("daily-channel 702");
    assert_private(&t.set("daily-hour 0"), ADMIN, "⚠️ In <#702>, grant me **Send Messages**.");
    assert_private(&t.panel("games"), ADMIN, "⚠️ **Daily** · In <#702>");
    t.bot.wait_for_log("server=800 channel=702");
    jobs::wait_until_none_due(&t, db);
    t.world().update_channel(SIDE, Channel::default());
    assert_eq!(announcement(&t, "Daily puzzle").channel, SIDE);
    assert_private(&t.panel("daily"), ADMIN, "✅");
}

#[test]
fn a_refusal_that_no_permission_explains_is_shown_in_discords_words() {
    let db = Database::sqlite();
    let mut t = Table::on(&db);
    (0..9).for_each(|_| t.inject("/702/messages", Fault::Status(400)));
    t.set("daily-channel 702");
    t.set("daily-hour 0");
    t.bot.wait_until("the failure to be stored", || db.export().contains("failures"));
    t.restart_after(5);
    assert_private(&t.panel("daily"), ADMIN, "⚠️ Discord refused me in <#702> <t:");
    assert!(!t.set("daily-channel 701").content.contains('⚠'));
}

#[test]
fn a_limit_that_strands_the_game_night_is_warned_of_and_the_night_moves_with_its_entrants() {
    let t = Table::new();
    t.set("night-day 4");
    let card = t.press(ALICE, &announcement(&t, "Every week"), "Join");
    assert_private(&t.set("channels 702"), ADMIN, "⚠️ **Game night** · Nobody can join in <#701>");
    assert_private(&t.set("night-channel 702"), ADMIN, "✅");
    let moved = t.until(|world| world.seen_by(BOB, SIDE).next().cloned());
    assert!(deadline(&moved) == deadline(&card) && t.world().deleted.contains_key(&card.id));
    assert_public(&t.press(BOB, &moved, "Join"), "**Players (2):**");
    t.press(ADMIN, &t.set("night-day off"), "No");
    assert_private(&t.press(ADMIN, &t.set("night-day off"), "Yes, cancel it"), ADMIN, "is off");
    t.once_it_says(&moved, "cancelled");
}

#[test]
fn a_game_night_that_nobody_has_joined_follows_the_games_and_is_turned_off_at_once() {
    let db = Database::sqlite();
    let t = Table::on(&db);
    t.set("night-day 4");
    jobs::wait_until_none_due(&t, &db);
    assert_public(&announcement(&t, "Every week"), "Hosted by Player 97");
    let panel = t.set("channels 702");
    assert_private(&panel, ADMIN, "✅");
    assert_private(&panel, ADMIN, "Game night has moved to <#702>.");
    assert_private(&t.panel("night"), ADMIN, "join it now in <#702>");
    t.until(|world| {
        (world.seen_by(BOB, SIDE).count() == 1 && world.seen_by(BOB, MAIN).count() == 0)
            .then_some(())
    });
    assert_private(&t.set("night-day off"), ADMIN, "is off");
}

#[test]
fn a_members_series_is_not_the_game_night() {
    let t = Table::new();
    let card = t.say(ALICE, "/c4 tournament create starts:in 2 days repeat:weekly");
    assert_private(&t.panel("night"), ADMIN, "is off");
    t.set("channels 701 702");
    assert_private(&t.set("night-day 4"), ADMIN, "join it now in <#702>");
    t.set("night-day off");
    assert_eq!(t.now(&card).content, card.content);
}

#[test]
fn a_time_that_is_picked_is_by_the_servers_clocks_whatever_zone_the_series_had() {
    let t = Table::new();
    let card = t.say(ADMIN, "/c4 tournament create starts:friday 8pm EST repeat:weekly");
    t.say(ADMIN, "/c4-admin timezone zone:Mumbai");
    t.set("night-day 4");
    t.set("night-hour 19:00:00");
    t.once(&card, |now| deadline(now) % (7 * DAY) == DAY + 13 * 3600 + 1800);
}

#[test]
fn the_game_night_runs_and_crowns_its_winner_and_cannot_be_changed_meanwhile() {
    let t = Table::new();
    with_champion_role(&t);
    t.set("champion 602");
    t.set("night-day -");
    let card = t.press(BOB, &t.press(ALICE, &announcement(&t, "Every day"), "Join"), "Join");
    let wait = deadline(&card) - t.world().now().as_secs();
    t.skip(wait + 1);
    let board = announcement(&t, "🏆 Arena\n");
    assert_private(&t.set("night-day 2"), ADMIN, "is being played");
    let winner = players(&board)[0];
    t.once_it_says(&t.play(board, "1212121"), "Standings:");
    t.skip(31 * 60);
    t.until(|world| world.users[&winner].roles.contains(&CHAMPION).then_some(()));
}

#[test]
fn a_new_zone_moves_what_was_set_by_the_clock_and_says_so() {
    let t = Table::new();
    t.set("daily-channel 702");
    t.set("night-day 4");
    let night = announcement(&t, "Every week");
    let fixed = t.say_in(BOB, SIDE, "/c4 tournament create name:Soon starts:in 2 days");
    let answer = t.say(ADMIN, "/c4-admin timezone zone:UTC+2");
    assert_private(&answer, ADMIN, "🗓️ **Game night** moved to <t:");
    assert!(!answer.content.contains("Soon"));
    t.once(&night, |now| deadline(now) % DAY == 18 * 3600 && !now.content.contains("as UTC"));
    assert_eq!(deadline(&t.now(&fixed)), deadline(&fixed));
}

#[test]
fn the_panel_works_unchecked_while_discord_will_not_list_the_channels() {
    let t = Table::new();
    (0..3).for_each(|_| t.inject("/guilds/800/channels", Fault::Status(500)));
    let panel = t.say(ADMIN, "/c4-admin show");
    assert!(panel.content.contains("didn't let me check") && !panel.content.contains('✅'));
    assert_private(&t.pick(ADMIN, &panel, "admin:set:channels", &["702"]), ADMIN, "<#702>");
}

#[test]
fn it_says_how_much_the_server_played_this_week() {
    let mut t = Table::new();
    t.game("1212121");
    t.restart_after(8 * DAY);
    t.game("1212121");
    t.click_as([CAROL, BOB], t.say(CAROL, "/c4 start <@2>"), "1212121");
    t.game("44");
    assert_private(&t.panel("games"), ADMIN, "This week: 2 games, 3 players.");
}
