//! The podium, titles, past results, and the champion's role.

use c4::sandbox::{Channel, Fault, GUILD, Role};

use super::{MANAGE_ROLES, grant_bot, open, play_short_arena};
use crate::support::database::on_both_engines;
use crate::support::*;

const CHAMPION: u64 = 602;
const ADMINS: u64 = 607;

on_both_engines!(
    the_champions_role_moves_to_each_new_winner_and_goes_with_their_data,
    a_champion_who_deletes_their_data_in_an_outage_loses_the_role_after_it,
);

/// Runs an admin's arena of two, which is the one with this number in its test, and gives its podium.
fn run_arena(t: &Table, number: usize, winner: u64, loser: u64) -> Message {
    run_arena_of(t, ADMIN, number, winner, loser)
}

fn run_arena_of(t: &Table, host: u64, number: usize, winner: u64, loser: u64) -> Message {
    let card =
        t.say(host, &format!("/c4 tournament create name:Cup {number} format:arena minutes:5"));
    t.press(host, &t.press(loser, &t.press(winner, &card, "Join"), "Join"), "Start");
    play_short_arena(t, number, winner, loser)
}

/// Makes the champion's role, below the bot's and the admin's.
fn add_roles(t: &Table) {
    let role = |position, permissions| Role { name: "role", position, permissions, managed: false };
    let mut world = t.world();
    world.guilds.roles.extend([(CHAMPION, role(2, 0)), (ADMINS, role(7, MANAGE_ROLES))]);
    world.users.get_mut(&ADMIN).unwrap().roles.push(ADMINS);
}

fn champions(t: &Table) -> Vec<u64> {
    t.world()
        .users
        .iter()
        .filter(|(_, user)| user.roles.contains(&CHAMPION))
        .map(|(&id, _)| id)
        .collect()
}

#[test]
fn the_podium_is_dated_and_has_a_picture_and_stats_and_standings_remember_it() {
    let t = Table::new();
    let podium = run_arena(&t, 1, BOB, CAROL);
    assert_public(&podium, "🏆 **Cup 1** · <t:");
    assert_public(&podium, "The last win of Player 2:");
    let (name, alt_text, gif) = t.file_in(&podium);
    assert!(name == "replay.gif" && gif.starts_with(b"GIF") && alt_text.contains("wins with 4"));
    run_arena(&t, 2, CAROL, BOB);
    run_arena(&t, 3, BOB, CAROL);
    assert_public(&t.say(BOB, "/c4 stats"), "Tournaments won: **2** · Cup 3 (<t:");
    assert!(!t.say(ALICE, "/c4 stats").content.contains("Tournaments won"));
    let latest = t.say(ALICE, "/c4 tournament standings");
    assert_eq!(buttons(&latest), "Earlier (Later)");
    let second = t.press(ALICE, &latest, "Earlier");
    assert_private(&second, ALICE, "**Cup 2**");
    let first = t.press(ALICE, &second, "Earlier");
    assert_eq!((first.id, buttons(&first)), (second.id, "(Earlier) Later".into()));
    assert_private(&t.press(ALICE, &open(&t, "", 1..=1), "Past results"), ALICE, "**Cup 3**");
}

#[test]
fn without_attach_files_the_podium_has_no_picture() {
    let mut t = Table::new();
    t.expected.push(50013);
    t.world().channels.insert(MAIN, Channel { no_files: true, ..Channel::default() });
    let podium = run_arena(&t, 1, BOB, CAROL);
    assert!(podium.attachments.is_empty() && podium.content.contains("🥇 Player 2"));
}

fn the_champions_role_moves_to_each_new_winner_and_goes_with_their_data(db: &Database) {
    let mut t = Table::on(db);
    add_roles(&t);
    grant_bot(&t, MANAGE_ROLES);
    run_arena(&t, 1, BOB, CAROL);
    assert_private(&t.set("champion 602"), ADMIN, "has <@&602>");
    assert_eq!(champions(&t), [BOB]);
    t.restart_after(5);
    run_arena(&t, 2, CAROL, BOB);
    assert_eq!(champions(&t), [CAROL]);
    let copy = Database::sqlite();
    assert!(copy.program(&["import"]).run(db.export()).0);
    assert!(copy.export().contains(r#"{"champion":{"guild":"800","player":"3","role":"602"}}"#));
    let privacy = t.say(CAROL, "/c4 privacy");
    assert!(String::from_utf8(t.file_in(&privacy).2).unwrap().contains(r#""role":"602""#));
    let deleting =
        t.press(CAROL, &t.press(CAROL, &privacy, "Delete my data"), "Yes, delete it all");
    t.once_it_says(&deleting, "has been deleted");
    assert!(champions(&t).is_empty());
    assert_eq!(db.number("SELECT count(*) FROM tournaments WHERE results LIKE '%\"3\"%'"), 0);
    assert_eq!(db.number("SELECT count(*) FROM champions"), 0);
    run_arena(&t, 3, BOB, ALICE);
    assert_eq!(champions(&t), [BOB]);
    assert!(!t.set("champion").content.contains("<@&602>"));
    assert!(champions(&t).is_empty());
}

#[test]
fn only_an_admins_tournament_hands_the_role_on_and_the_bot_takes_none_that_it_did_not_give() {
    let t = Table::new();
    add_roles(&t);
    grant_bot(&t, MANAGE_ROLES);
    t.world().users.get_mut(&CAROL).unwrap().roles.push(CHAMPION);
    t.set("champion 602");
    run_arena(&t, 1, CAROL, BOB);
    run_arena(&t, 2, BOB, CAROL);
    assert_eq!(champions(&t), [BOB, CAROL]);
    run_arena_of(&t, MODERATOR, 3, 4, 5);
    t.set("champion 602");
    assert_eq!(champions(&t), [BOB, CAROL]);
}

#[test]
fn a_role_that_moderates_or_that_the_admin_could_not_give_is_refused() {
    let t = Table::new();
    add_roles(&t);
    grant_bot(&t, MANAGE_ROLES);
    let role = |position, permissions| Role { name: "role", position, permissions, managed: false };
    t.world().guilds.roles.extend([
        (610, role(1, 1 << 13)),
        (611, role(1, 1 << 3)),
        (612, role(8, 0)),
    ]);
    let set = |role: u64| t.set(&format!("champion {role}"));
    for (role, words) in [
        (610, "moderating"),
        (611, "moderating"),
        (612, "yourself"),
        (GUILD, "nobody give"),
        (605, "nobody give"),
    ] {
        assert_private(&set(role), ADMIN, words);
    }
    t.world().guilds.roles.insert(ADMINS, role(7, 0));
    assert_private(&set(CHAMPION), ADMIN, "yourself");
    assert!(!t.panel("night").content.contains("<@&"));
    t.world().guilds.owner = ADMIN;
    assert_private(&set(612), ADMIN, "drag it above");
}

#[test]
fn where_the_role_cannot_be_given_the_bot_says_why() {
    let mut t = Table::new();
    t.expected.push(50013);
    add_roles(&t);
    grant_bot(&t, 0);
    assert_private(&t.set("champion 602"), ADMIN, "grant my role **Manage Roles**");
    assert_public(&run_arena(&t, 1, BOB, CAROL), "I may not give or take <@&602>");
    grant_bot(&t, MANAGE_ROLES);
    t.world().guilds.roles.get_mut(&CHAMPION).unwrap().permissions = 1 << 2;
    assert_public(&run_arena(&t, 2, CAROL, BOB), "it now has moderating permissions");
    assert!(champions(&t).is_empty());
    t.world().users.get_mut(&BOB).unwrap().roles.push(CHAMPION);
    t.set("champion");
    assert_eq!(champions(&t), [BOB]);
}

fn a_champion_who_deletes_their_data_in_an_outage_loses_the_role_after_it(db: &Database) {
    let mut t = Table::on(db);
    add_roles(&t);
    grant_bot(&t, MANAGE_ROLES);
    t.set("champion 602");
    run_arena(&t, 1, BOB, CAROL);
    (0..100).for_each(|_| t.inject("/roles/602", Fault::Status(503)));
    crate::settings::privacy::delete(&t, BOB);
    assert_eq!(champions(&t), [BOB]);
    let copy = t.file_in(&t.say(BOB, "/c4 privacy")).2;
    assert!(String::from_utf8(copy).unwrap().contains(r#""role":"602""#));
    t.bot.kill();
    t.world().faults.clear();
    t.restart_after(10);
    t.bot.wait_until("the role to go", || champions(&t).is_empty());
    t.bot.wait_until("the record to go", || jobs::count(db, "take-role") == 0);
    assert_eq!(db.number("SELECT count(*) FROM champions"), 0);
}

#[test]
fn a_champion_loses_the_role_though_the_bot_is_killed_while_taking_it() {
    let db = Database::sqlite();
    let mut t = Table::on(&db);
    add_roles(&t);
    grant_bot(&t, MANAGE_ROLES);
    t.set("champion 602");
    run_arena(&t, 1, BOB, CAROL);
    t.inject("/roles/602", Fault::Delay(std::time::Duration::from_mins(5)));
    let question = t.press(BOB, &t.say(BOB, "/c4 privacy"), "Delete my data");
    t.press(BOB, &question, "Yes, delete it all");
    t.until(|world| world.faults.is_empty().then_some(()));
    t.restart_after(20);
    jobs::wait_until_none_due(&t, &db);
    assert!(champions(&t).is_empty());
    assert_eq!(db.number("SELECT count(*) FROM champions"), 0);
}
