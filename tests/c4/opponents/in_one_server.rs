//! Open challenges that find each other, and the role that they ping.

use c4::sandbox::{Channel, GUILD, Role};

use super::posted;
use crate::support::database::on_both_engines;
use crate::support::*;

const ROLE: u64 = 601;

on_both_engines!(
    open_challenges_that_arrive_together_are_all_paired,
    the_looking_role_is_pinged_once_in_fifteen_minutes_even_across_a_kill,
);

#[test]
fn an_open_challenge_takes_up_one_with_the_same_terms_and_no_other() {
    let t = Table::new();
    let open = t.press(ALICE, &t.say(ALICE, "/c4 open"), "4");
    let others = ["/c4 open clock:30s", "/c4 open rated:false", "/c4 open board:6x5", "/ttt open"];
    for (user, line) in (10..).zip(others) {
        assert_public(&t.say(user, line), "wants to play");
    }
    let board = t.say(BOB, "/c4 open");
    assert_public(&board, "🔴 <@1> vs 🟡 <@2> · 🏅 Rated");
    assert_eq!((pieces(&board), t.pings()), (1, vec!["<@1>".to_owned()]));
    t.once(&open, is_old_copy);
    assert_eq!(pieces(&t.say(BOB, "/c4 drop 4")), 2);
}

#[test]
fn challenge_again_takes_one_up_too() {
    let t = Table::new();
    let first = t.say(ALICE, "/c4 open");
    t.skip(301);
    let expired = t.once_it_says(&first, "expired");
    t.say(BOB, "/c4 open");
    assert_public(&t.press(ALICE, &expired, "Challenge again"), "🔴 <@2> vs 🟡 <@1>");
}

#[test]
fn a_cooldown_does_not_keep_anyone_from_taking_up_a_challenge() {
    let t = Table::new();
    t.set("cooldown 600");
    t.say(BOB, "/c4 start <@3>");
    assert_private(&t.say(BOB, "/c4 open"), BOB, "wait between challenges");
    t.say(ALICE, "/c4 open");
    assert_public(&t.say(BOB, "/c4 open"), "<@1> vs 🟡 <@2>");
    t.set("threads true");
    t.say(4, "/c4 open");
    assert_public(&t.say(BOB, "/c4 open"), "<@4> vs 🟡 <@2>");
    assert_private(&t.say(BOB, "/c4 open"), BOB, "wait between challenges");
}

fn open_challenges_that_arrive_together_are_all_paired(db: &Database) {
    let t = Table::on(db);
    let sent: Vec<u64> = (1..=10).map(|user| t.send(user, "/c4 open")).collect();
    assert!(sent.into_iter().all(|id| t.answer(id).only_for.is_none()));
    assert_eq!(db.games(), ["- playing"; 5]);
}

#[test]
fn with_threads_two_open_challenges_make_one_game_whether_or_not_they_arrive_together() {
    let db = Database::sqlite();
    let t = Table::on(&db);
    t.set("threads true");
    t.say(ALICE, "/c4 open");
    assert_public(&t.say(BOB, "/c4 open"), "🔴 <@1> vs 🟡 <@2>: [go to the board]");
    t.until(|world| {
        world.channel_names.values().find(|it| it.starts_with("Player 1 vs Player 2")).map(drop)
    });
    assert_eq!(t.world().channel_names.len(), 1);
    t.world().network.use_real_latency();
    for sent in [3, 4].map(|user| t.send(user, "/c4 open")) {
        t.answer(sent);
    }
    assert_eq!(db.games(), ["- playing"; 2]);
}

#[test]
fn a_challenge_in_another_channel_is_linked_only_for_someone_who_can_surely_see_it() {
    let t = Table::new();
    t.world().guilds.roles.insert(ROLE, Role::default());
    t.world().users.get_mut(&BOB).unwrap().roles.push(ROLE);
    t.world().channels.extend([
        (SIDE, Channel { only_for_role: Some(ROLE), ..Channel::default() }),
        (720, Channel { guild: GUILD + 1, ..Channel::default() }),
    ]);
    t.say_in(4, 720, "/c4 open");
    let hidden = t.say_in(ALICE, SIDE, "/c4 open");
    let outsiders = t.send(CAROL, "/c4 open");
    t.until(|world| world.exchanges.iter().find(|it| it.path == "/guilds/800").map(drop));
    t.press(CAROL, &t.answer(outsiders), "Cancel");
    let members = t.send(BOB, "/c4 open");
    assert_private(&t.follow_up(members), BOB, &format!("/800/{SIDE}/{}>", hidden.id));
    assert!(t.world().interactions[&outsiders].follow_ups.is_empty());
    t.press(BOB, &hidden, "Join");
    t.once_it_says(&t.answer(members), "withdrawn");
}

#[test]
fn a_thread_is_offered_the_challenge_in_its_channel_with_no_request() {
    let t = Table::new();
    t.world().channels.insert(720, Channel { parent: Some(MAIN), ..Channel::default() });
    t.say(ALICE, "/c4 open");
    let sent = t.world().type_command(BOB, 720, "/c4 open").unwrap();
    assert_private(&t.follow_up(sent), BOB, "<@1> is waiting for the same game in <#701>");
    assert!(t.world().exchanges.iter().all(|it| !it.path.starts_with("/channels/")));
}

#[test]
fn a_challenge_stays_open_beside_a_game_against_the_computer_and_pings_at_once_when_joined() {
    for by_button in [true, false] {
        let t = Table::new();
        t.set("max-games 1");
        let open = t.say(ALICE, "/c4 open");
        if by_button {
            t.press(ALICE, &open, "Play the computer");
        } else {
            t.say(ALICE, "/c4 computer");
        }
        assert_public(&t.say(ALICE, "/c4 drop 4"), "Computer");
        assert_public(&t.press(BOB, &open, "Join"), "<@1> vs 🟡 <@2>");
        assert_eq!(posted(&t, MAIN, &open, "accepted your challenge").pings, ["<@1>"]);
        assert_private(&t.say(ALICE, "/c4 drop 4"), ALICE, "Which game");
    }
}

fn the_looking_role_is_pinged_once_in_fifteen_minutes_even_across_a_kill(db: &Database) {
    let mut t = Table::on(db);
    t.world().guilds.roles.extend([ROLE, ROLE + 1].map(|id| (id, Role::default())));
    assert_private(&t.set("looking 601"), ADMIN, "ping: **<@&601>**");
    t.say(CAROL, "/c4 start <@4>");
    let sent = [(ALICE, MAIN), (BOB, SIDE)]
        .map(|(user, channel)| t.world().type_command(user, channel, "/c4 open clock:1d").unwrap());
    let first = sent.map(|id| t.answer(id));
    t.until(|world| world.messages.values().find(|it| it.pings == ["<@&601>"]).map(drop));
    t.restart_after(14 * 60);
    t.say(5, "/ttt open");
    t.wait_for_requests();
    t.skip(60);
    assert_eq!(t.pings(), ["<@4>", "<@&601>"]);
    let last = t.say(6, "/c4 open");
    assert_public(&posted(&t, MAIN, &last, "someone wants to play"), &last.id.to_string());
    t.set("looking");
    t.skip(16 * 60);
    t.say(7, "/c4 open");
    t.press(ALICE, &first[0], "Cancel");
    assert_eq!(t.pings(), ["<@4>", "<@&601>", "<@&601>"]);
}

#[test]
fn the_looking_role_cannot_be_everyone_and_an_admin_hears_if_it_cannot_be_pinged() {
    let t = Table::new();
    t.world().guilds.roles.insert(ROLE, Role::default());
    t.world().guilds.unmentionable.insert(ROLE);
    assert_private(&t.set("looking 800"), ADMIN, "whole server");
    assert_private(&t.set("looking 601"), ADMIN, "can't ping <@&601> yet");
    assert_private(&t.panel("players"), ADMIN, "ping: **<@&601>**");
}
