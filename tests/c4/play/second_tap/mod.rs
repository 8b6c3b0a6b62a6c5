//! A second tap never does harm. Every button of every kind of message is pressed, and then
//! whatever has come under the finger.

mod places;
mod setups;

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use c4::sandbox::Channel;
use serde_json::{Value, json};

use crate::support::database::on_both_engines;
use crate::support::*;
use crate::tournaments::is_unasked;
use places::{
    Place, button_at, enabled_places, english_labels, label, under_finger, without_numbers,
};
use setups::SETUPS;

const RED_WINS: &str = "1212121";

/// These replace themselves on purpose: each press is a new move, or takes back one more.
const REPEATABLE: [&str; 1] = ["Undo"];

/// Two new people in a new server, so that no case affects another.
pub struct Scene<'a> {
    t: &'a Table,
    db: &'a Database,
    channel: u64,
    red: u64,
    yellow: u64,
}

#[test]
fn no_button_with_a_consequence_takes_the_place_of_one_that_was_just_pressed() {
    let (db, server) = (Database::sqlite(), Server::new());
    server.discord.world().application.user_install = true;
    let mut t = Table::with(server.bot(&db.url), server);
    // An edit in flight meets these when time is skipped.
    t.expected.extend([50027, 50083]);
    // A channel's test deletes its thread's announcement, which the local Discord does not make.
    t.expected.push(10008);
    let mut scenes = (1..).map(|number| Scene::new(&t, &db, number));
    let (mut walked, mut harms) = (BTreeSet::new(), Vec::new());
    for (number, setup) in SETUPS.iter().enumerate() {
        for place in enabled_places(&setup(&scenes.next().unwrap()).1) {
            let scene = scenes.next().unwrap();
            let (user, message) = setup(&scene);
            t.wait_for_requests();
            t.wait_for_boards();
            // The first tap is one that was meant.
            t.world().skip(Duration::from_secs(2));
            let Some(pressed) = button_at(&message, place) else { continue };
            walked.insert(without_numbers(label(pressed)));
            let found = scene.tap_twice(user, &message, place);
            t.world().hold_ids(false);
            harms.extend(found.map(|harm| format!("setup {number}, {}: {harm}", label(pressed))));
        }
    }
    assert!(harms.is_empty(), "{harms:#?}");
    let unwalked: Vec<_> = english_labels().filter(|it| !walked.contains(it)).collect();
    assert!(unwalked.is_empty(), "add a setup that has {unwalked:?}");
}

on_both_engines!(a_private_page_is_kept_if_its_button_is_pressed_again_after_something_else);

fn a_private_page_is_kept_if_its_button_is_pressed_again_after_something_else(db: &Database) {
    let t = Table::on(db);
    let board = t.game(RED_WINS);
    let open_review = || t.press(ALICE, &board, "Review");
    let review = open_review();
    let stepped = t.press(ALICE, &review, "Step through");
    let second = open_review();
    t.say(BOB, "/c4 help");
    open_review();
    t.until(|world| world.deleted.get(&second.id).map(drop));
    assert_eq!(t.now(&review).id, review.id);
    assert_eq!(t.now(&stepped).content, stepped.content);
}

#[test]
fn a_second_tap_on_solve_does_not_share_a_finished_daily() {
    let db = Database::sqlite();
    let t = Table::on(&db);
    let question = t.press(ALICE, &t.say(ALICE, "/c4 daily"), "See the answer");
    t.press(ALICE, &question, "Yes, show it");
    let shared = t.press(ALICE, &t.say(ALICE, "/c4 daily"), "Share");
    t.world().hold_ids(true);
    let tap = t.tap(ALICE, &t.press(ALICE, &shared, "Solve"), "Share");
    assert_eq!(t.until(|world| world.interactions[&tap].response).0, 6);
    assert_eq!(t.world().seen_by(BOB, MAIN).count(), 1);
}

#[test]
fn two_presses_that_are_under_way_together_open_one_message() {
    let t = Table::new();
    let board = t.game(RED_WINS);
    t.world().network.latency = Duration::from_millis(200);
    let clicks = ["Replay", "Replay", "Review", "Review"].map(|label| t.tap(ALICE, &board, label));
    t.until(|world| {
        let answered = clicks.iter().all(|it| world.interactions[it].response.is_some());
        let opened = world.messages.values().filter(|it| !it.attachments.is_empty());
        (answered && opened.count() == 2).then_some(())
    });
    assert_eq!(t.world().messages.len(), 3);
    t.bot.wait_for_page("/metrics", "c4_interactions_total{outcome=\"duplicate\"} 2\n");
}

impl<'a> Scene<'a> {
    fn new(t: &'a Table, db: &'a Database, number: u64) -> Self {
        let [channel, guild, red, yellow] = [1, 2, 3, 4].map(|kind| 10_000 * number + 1000 * kind);
        // The last case's search must not be paired with this one's.
        db.run("UPDATE games SET pool = NULL WHERE pool IS NOT NULL");
        let mut world = t.world();
        world.channels.insert(channel, Channel { guild, ..Channel::default() });
        let person = c4::sandbox::User { name: "P".into(), has_app: true, ..Default::default() };
        world.users.extend([red, yellow].map(|id| (id, person.clone())));
        Self { t, db, channel, red, yellow }
    }

    /// Presses a button and then each one that may be under the finger, and describes any harm.
    fn tap_twice(&self, user: u64, before: &Message, place: Place) -> Option<String> {
        let pressed = button_at(before, place)?;
        self.press(user, before, pressed);
        let under = under_finger(&self.t.world(), user, before, place);
        under.into_iter().find_map(|(message, button)| {
            let is_move = |it: &Value| label(it).parse::<u8>().is_ok();
            let repeats = label(&button) == label(pressed) && REPEATABLE.contains(&label(pressed));
            let is_replaced = self.t.world().deleted.contains_key(&message.id);
            if repeats || is_replaced || is_move(pressed) && is_move(&button) {
                return None;
            }
            let state = self.state(user);
            self.press(user, &message, &button);
            // Opening the very menu that the first tap was on does no harm.
            let menu = format!("twice: {}", before.content);
            let changes = self.lasting_changes(user, &state, &menu);
            (!changes.is_empty()).then(|| format!("{} changes {changes:?}", label(&button)))
        })
    }

    /// An answer's older copy is deleted after the request is counted, so a change has 2 s to go.
    fn lasting_changes(&self, user: u64, old: &BTreeSet<String>, harmless: &str) -> Vec<String> {
        let started = Instant::now();
        loop {
            let changes: Vec<_> =
                (old ^ &self.state(user)).into_iter().filter(|it| it != harmless).collect();
            if changes.is_empty() || started.elapsed() > Duration::from_secs(2) {
                return changes;
            }
            std::thread::sleep(wait::POLL_INTERVAL);
        }
    }

    /// Presses, and waits until the bot has sent all that follows from it.
    fn press(&self, user: u64, message: &Message, button: &Value) {
        let data = json!({ "component_type": 2, "custom_id": button["custom_id"] });
        let mut world = self.t.world();
        world.interact(user, self.channel, Some(message), data);
        // However slow this machine is, what follows is a second tap.
        world.hold_ids(true);
        drop(world);
        self.t.wait_for_requests();
        self.t.wait_for_boards();
        let mut seen = None;
        self.t.bot.wait_until("the bot to fall quiet", || {
            std::thread::sleep(Duration::from_millis(15));
            let sent = Some(self.t.world().exchanges.len());
            std::mem::replace(&mut seen, sent) == sent
        });
    }

    /// All that a tap could spoil: what is stored, what is public, and any message that is there twice.
    /// A tournament's game counts once a player has touched it, since the bot makes those by itself.
    fn state(&self, user: u64) -> BTreeSet<String> {
        let Self { channel, red, .. } = self;
        let guild = channel + 1000;
        let stored = self.db.column(&format!(
            "SELECT json_remove(state, '$.phase.over.rematch.wanted.at', '$.clock.ping_messages')
                 FROM games WHERE channel = {channel} AND tournament IS NULL
             UNION ALL SELECT moves || json_extract(state, '$.phase') || json_extract(state, '$.clock.pings')
                 FROM games WHERE channel = {channel} AND tournament IS NOT NULL AND {red} IN (red, yellow)
                 AND (moves <> '-' OR ended_at IS NOT NULL OR json_extract(state, '$.phase') || json_extract(state, '$.clock.pings') LIKE '%true%')
             UNION ALL SELECT puzzle || result || misses FROM tries WHERE player = {user}
             UNION ALL SELECT state FROM solvers WHERE player = {user}
             UNION ALL SELECT stage || json_extract(state, '$.entrants') FROM tournaments WHERE channel = {channel}
             UNION ALL SELECT state FROM houses WHERE guild = {guild}
             UNION ALL SELECT 'reminded' FROM reminders WHERE player = {user}
             UNION ALL SELECT 'blocks ' || other FROM blocks WHERE player = {user}
             UNION ALL SELECT name FROM profiles WHERE guild = {guild}"
        ));
        let world = self.t.world();
        let answers = || world.seen_by(user, *channel).filter(|it| !is_unasked(it));
        let public = answers().filter(|it| it.only_for.is_none()).map(|it| it.id.to_string());
        let is_repeat =
            |it: &&Message| answers().any(|old| old.id < it.id && old.content == it.content);
        // Being refused twice, in one line, does no harm.
        let pages = answers().filter(|it| it.content.contains('\n') || !it.components.is_empty());
        let repeats = pages.filter(is_repeat).map(|it| format!("twice: {}", it.content));
        stored.into_iter().chain(public).chain(repeats).collect()
    }
}
