//! A second tap never does harm. Every button of every kind of message is pressed, and then
//! whatever has come under the finger.

mod places;

use std::collections::BTreeSet;

use c4::sandbox::Channel;
use serde_json::{Value, json};

use crate::opponents::{Boards, search};
use crate::support::database::on_both_engines;
use crate::support::*;
use crate::tournaments::hosting::choose;
use crate::tournaments::{announcement, is_unasked};
use places::{
    Place, button_at, enabled_places, english_labels, label, under_finger, without_numbers,
};

const RED_WINS: &str = "1212121";

/// Red wins in 2 with column 1 and then column 2.
const PUZZLE: &str = "443543553344";

/// These replace themselves on purpose: each press is a new move, or takes back one more.
const REPEATABLE: [&str; 1] = ["Undo"];

/// Two new people in a new server, so that no case affects another.
struct Scene<'a> {
    t: &'a Table,
    db: &'a Database,
    channel: u64,
    red: u64,
    yellow: u64,
}

/// Makes a message, and gives it with whoever presses its buttons.
type Setup = fn(&Scene) -> (u64, Message);

const SETUPS: &[Setup] = &[
    |s| (s.yellow, s.game("", "")),
    |s| (s.yellow, s.game("", "4")),
    |s| (s.red, s.game("", "")),
    |s| (s.yellow, s.say(s.red, "/c4 open")),
    |s| (s.red, s.t.press(s.red, &s.say(s.red, "/c4 open"), "4")),
    |s| (s.red, s.expired(&s.game("", ""))),
    |s| (s.red, s.expired(&s.say(s.red, "/c4 open"))),
    |s| (s.red, s.game("clock:1d", "121212")),
    |s| (s.red, s.offered("draw", "clock:1d")),
    |s| (s.yellow, s.offered("draw", "clock:1d")),
    |s| (s.yellow, s.offered("draw", "board:5x4")),
    |s| (s.red, s.offered("undo", "clock:1d")),
    |s| (s.yellow, s.offered("undo", "clock:1d")),
    |s| (s.red, s.game("", RED_WINS)),
    |s| (s.red, s.game("games:2", RED_WINS)),
    |s| (s.red, s.game("games:2", "121212")),
    |s| (s.yellow, s.offered("draw", "games:2")),
    |s| (s.yellow, s.game("opening:balanced", "")),
    |s| (s.yellow, s.t.press(s.red, &s.game("", RED_WINS), "Rematch")),
    |s| (s.yellow, s.t.press(s.red, &s.game("board:5x4", RED_WINS), "Rematch")),
    |s| (s.red, s.t.click_as([s.red, s.yellow], s.start("ttt", ""), "1425")),
    |s| (s.red, s.against_computer()),
    |s| (s.red, s.after(s.against_computer(), s.red, "/c4 resign")),
    |s| (s.red, crate::play::ladder::beat(s.t, s.red, s.channel, "level:beginner")),
    |s| (s.red, s.t.press(s.red, &s.game("", "44"), "Resign")),
    |s| (s.red, s.t.press(s.red, &s.game("clock:1d", "44"), "Ping me")),
    |s| (s.yellow, s.finished_together()),
    |s| (s.red, s.daily_post()),
    |s| (s.red, s.t.press(s.red, &s.daily_post(), "Remind me")),
    |s| (s.red, s.found_nobody()),
    |s| (s.yellow, s.choice_of_challenges()),
    |s| (s.red, s.say(s.red, "/c4 open where:everywhere board:8x7 clock:1d")),
    |s| (s.red, s.choice_of_games("/c4 drop 1")),
    |s| (s.red, s.choice_of_games("/c4 resign")),
    |s| (s.red, s.finished_with_stranger()),
    |s| (s.red, s.t.press(s.red, &s.finished_with_stranger(), "Don't pair us again")),
    |s| (s.yellow, s.by_user_install()),
    |s| (s.yellow, s.t.press(s.yellow, &s.by_user_install(), "More")),
    |s| (s.red, s.review(&[])),
    |s| (s.red, s.review(&["Step through", "Next"])),
    |s| (s.red, s.page("practice:red:perfect:4:121212", &[])),
    |s| (s.red, s.page("practice:red:beginner:4:1212", &[])),
    |s| (s.red, s.page("practice:red:beginner:4:1212", &["Hint"])),
    |s| (s.red, s.say(s.red, "/c4 analyze 121212")),
    |s| (s.red, s.follow(s.say(s.red, "/c4 analyze 44"), &["Share"])),
    |s| (s.red, s.after(s.against_computer(), s.red, "/c4 hint")),
    |s| (s.red, s.say(s.red, "/c4 puzzle mode:lessons")),
    |s| (s.red, s.page("lesson:block:1:6", &[])),
    |s| (s.red, s.page("lesson:block:2:6", &[])),
    |s| (s.red, s.streak(&[])),
    |s| (s.red, s.streak(&["3"])),
    |s| (s.red, s.streak(&["1", "2"])),
    |s| (s.red, s.follow(s.finished_daily(), &["Share"])),
    |s| (s.red, s.puzzle(0, &[])),
    |s| (s.red, s.puzzle(0, &["3"])),
    |s| (s.red, s.puzzle(0, &["1"])),
    |s| (s.red, s.puzzle(0, &["1", "2"])),
    |s| (s.red, s.puzzle(0, &["See the answer"])),
    |s| (s.red, s.puzzle(0, &["See the answer", "3"])),
    |s| (s.red, s.puzzle(20_000, &[])),
    |s| (s.red, s.puzzle(20_000, &["3"])),
    |s| (s.red, s.puzzle(20_000, &["See the answer"])),
    |s| (s.red, s.puzzle(20_000, &["1", "2"])),
    |s| (s.red, s.finished_daily()),
    |s| (s.red, s.after(s.game("", RED_WINS), s.red, "/c4 stats")),
    |s| (s.red, s.after(s.game("", RED_WINS), s.red, "/c4 history")),
    |s| (s.red, s.long_leaderboard()),
    |s| (s.red, s.t.press(s.red, &s.long_leaderboard(), "Next")),
    |s| (s.yellow, s.card("clock:1d")),
    |s| (s.red, s.card("clock:1d")),
    |s| (s.red, s.card("format:arena starts:in 2 days")),
    |s| (s.red, s.t.press(s.red, &s.card("clock:1d"), "Start")),
    |s| (s.red, s.t.press(s.red, &s.card("format:arena"), "Start")),
    |s| (s.red, s.card("starts:in 2 days repeat:weekly")),
    |s| (s.red, s.t.press(s.red, &s.card("starts:in 2 days repeat:weekly"), "Start now")),
    |s| (s.red, s.cancel_from_elsewhere()),
    |s| (s.red, s.question_to_remove()),
    |s| (s.red, s.after(s.league(), s.red, "/c4 tournament standings")),
    |s| (s.red, s.after(s.league(), s.red, "/c4 tournament withdraw")),
    |s| (s.red, s.series_table()),
    |s| (s.red, s.follow(s.series_table(), &["Past results", "Earlier"])),
    |s| (s.red, s.tournament_board()),
    |s| (s.red, s.say(s.red, "/c4 help")),
    |s| (s.red, s.say(s.red, "/c4 privacy")),
    |s| (s.red, s.t.press(s.red, &s.say(s.red, "/c4 privacy"), "Delete my data")),
    |s| (ADMIN, s.panel(&[])),
    |s| {
        (
            ADMIN,
            s.panel(&[("admin:daily", ""), ("admin:set:daily-channel", &s.channel.to_string())]),
        )
    },
    |s| (ADMIN, s.panel(&[("admin:players", ""), ("admin:field", "season")])),
    |s| {
        let (red, act) = (s.red.to_string(), format!("admin:act:{}", s.red));
        (ADMIN, s.panel(&[("admin:players", ""), ("admin:person", &red), (&act, "reset")]))
    },
    |s| (ADMIN, s.welcome()),
];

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
            // The first tap is one that was meant.
            t.world().skip(std::time::Duration::from_secs(2));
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
    // An answer shows a moment before the bot hears so, and a press in that moment is a second tap.
    let open_review = || {
        let review = t.press(ALICE, &board, "Review");
        jobs::wait_for_requests(&t);
        review
    };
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
fn two_presses_that_are_under_way_together_open_one_message() {
    let t = Table::new();
    let board = t.game(RED_WINS);
    t.world().network.latency = std::time::Duration::from_millis(200);
    let clicks = ["Replay", "Replay", "Review", "Review"].map(|label| t.tap(ALICE, &board, label));
    t.until(|world| {
        let answered = clicks.iter().all(|it| world.interactions[it].response.is_some());
        let opened = world.messages.values().filter(|it| !it.attachments.is_empty());
        (answered && opened.count() == 2).then_some(())
    });
    assert_eq!(t.world().messages.len(), 3);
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
            let after = self.state(user);
            // Opening the very menu that the first tap was on does no harm.
            let menu = format!("twice: {}", before.content);
            let changes: Vec<_> =
                state.symmetric_difference(&after).filter(|it| **it != menu).collect();
            (!changes.is_empty()).then(|| format!("{} changes {changes:?}", label(&button)))
        })
    }

    /// Presses, and waits until the bot has sent all that follows from it.
    fn press(&self, user: u64, message: &Message, button: &Value) {
        let data = json!({ "component_type": 2, "custom_id": button["custom_id"] });
        let handled = self.handled();
        let mut world = self.t.world();
        world.interact(user, self.channel, Some(message), data);
        // However slow this machine is, what follows is a second tap.
        world.hold_ids(true);
        drop(world);
        let mut seen = None;
        self.t.bot.wait_until("the bot to fall quiet", || {
            std::thread::sleep(std::time::Duration::from_millis(15));
            let world = self.t.world();
            let is_answered = world.interactions.values().next_back().unwrap().response.is_some();
            let sent = Some(world.exchanges.len());
            let is_refused =
                world.messages.values().last().unwrap().content.contains("already posted");
            drop(world);
            is_answered
                && (is_refused || self.handled() > handled)
                && std::mem::replace(&mut seen, sent) == sent
        });
    }

    fn handled(&self) -> u64 {
        let metrics = self.t.bot.get("/metrics");
        let counts = metrics.lines().filter(|line| line.starts_with("c4_interactions_total"));
        counts.map(|line| line.rsplit_once(' ').unwrap().1.parse::<u64>().unwrap()).sum()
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

    fn say(&self, user: u64, line: &str) -> Message {
        let sent = self.t.world().type_command(user, self.channel, line).unwrap();
        self.t.answer(sent)
    }

    fn after(&self, _: Message, user: u64, line: &str) -> Message {
        self.say(user, line)
    }

    fn start(&self, command: &str, options: &str) -> Message {
        self.say(self.red, &format!("/{command} start <@{}> {options}", self.yellow))
    }

    fn game(&self, options: &str, moves: &str) -> Message {
        self.t.play(self.start("c4", options), moves)
    }

    fn expired(&self, challenge: &Message) -> Message {
        self.t.skip(301);
        self.t.once_it_says(challenge, "expired")
    }

    fn offered(&self, kind: &str, options: &str) -> Message {
        self.after(self.game(options, "1234"), self.red, &format!("/c4 {kind}"))
    }

    fn against_computer(&self) -> Message {
        let board = self.t.press(self.red, &self.say(self.red, "/c4 computer level:easy"), "4");
        self.t.once(&board, |board| pieces(board) == 2)
    }

    fn finished_together(&self) -> Message {
        let board = self.say(self.red, "/c4 together against:me");
        self.t.press(self.red, &board, "4");
        self.t.once_it_says(&self.say(self.red, "/c4 resign"), "played")
    }

    fn daily_post(&self) -> Message {
        let channel = self.channel.to_string();
        let steps = [
            ("admin:daily", ""),
            ("admin:set:daily-channel", &channel),
            ("admin:set:daily-hour", "0"),
        ];
        self.panel(&steps);
        self.t.until(|world| world.seen_by(self.red, self.channel).next().cloned())
    }

    fn found_nobody(&self) -> Message {
        let search = self.say(self.red, "/c4 open where:everywhere board:5x4");
        self.t.skip(601);
        self.t.once_it_says(&search, "no opponent")
    }

    fn choice_of_challenges(&self) -> Message {
        self.game("", "4");
        self.after(self.say(self.yellow, "/ttt open"), self.yellow, "/c4 drop 1")
    }

    fn choice_of_games(&self, line: &str) -> Message {
        self.game("clock:1d", "44");
        self.after(self.against_computer(), self.red, line)
    }

    fn finished_with_stranger(&self) -> Message {
        let far = self.channel + 1;
        self.t.world().channels.insert(far, Channel { guild: far, ..Channel::default() });
        let both = [(self.red, self.channel), (self.yellow, far)]
            .map(|(user, channel)| (user, search(self.t, self.db, user, channel, "clock:3+2")));
        Boards::of(self.t, both).play(self.t, RED_WINS).board_of(self.red).clone()
    }

    fn by_user_install(&self) -> Message {
        self.t.world().channels.get_mut(&self.channel).unwrap().user_install = true;
        self.game("", "444")
    }

    fn follow(&self, message: Message, labels: &[&str]) -> Message {
        labels.iter().fold(message, |message, label| self.t.press(self.red, &message, label))
    }

    fn review(&self, labels: &[&str]) -> Message {
        self.follow(self.say(self.red, "/c4 review game:4455667"), labels)
    }

    fn page(&self, id: &str, labels: &[&str]) -> Message {
        let help = self.say(self.red, "/c4 help");
        let data = json!({ "component_type": 2, "custom_id": format!("1:{id}") });
        let click = self.t.world().interact(self.red, self.channel, Some(&help), data);
        self.follow(self.t.answer(click), labels)
    }

    /// `day` is 0 unless it is a daily.
    fn puzzle(&self, day: u16, labels: &[&str]) -> Message {
        self.add_attempt(day);
        let source = if day == 0 { "rated".to_owned() } else { day.to_string() };
        self.page(&format!("puzzle:{source}:12:{PUZZLE}"), labels)
    }

    fn streak(&self, labels: &[&str]) -> Message {
        self.say(self.red, "/c4 puzzle mode:streak");
        self.db.run(&format!(
            "UPDATE solvers SET state = json_set(state, '$.streak.puzzle', '{:x}') WHERE player = {}",
            puzzle_key(PUZZLE),
            self.red
        ));
        self.add_attempt(0);
        self.page(&format!("puzzle:streak:12:{PUZZLE}"), labels)
    }

    fn add_attempt(&self, day: u16) {
        let (player, key) = (self.red, puzzle_key(PUZZLE));
        self.db
            .run(&format!("INSERT INTO tries VALUES ({player}, {day}, {key}, 1, 0, '', 'open')"));
    }

    /// Each step is a control's id, and what to pick if it is a menu.
    fn panel(&self, steps: &[(&str, &str)]) -> Message {
        let panel = steps.iter().fold(self.say(ADMIN, "/c4-admin show"), |panel, &(id, value)| {
            self.t.pick(ADMIN, &panel, id, &value.split_whitespace().collect::<Vec<_>>())
        });
        // After its hour the daily is posted at once, and that changes the server's settings.
        let (guild, now) = (self.channel + 1000, self.t.world().now().as_millis());
        let due = format!("SELECT count(*) FROM jobs WHERE guild = {guild} AND due_at < {now}");
        self.t.bot.wait_until("the daily", || self.db.number(&due) == 0);
        panel
    }

    fn welcome(&self) -> Message {
        let guild = self.t.world().channels[&self.channel].guild;
        self.t.world().set_removed(guild, false);
        self.t.until(|world| world.seen_by(ADMIN, self.channel).next().cloned())
    }

    fn finished_daily(&self) -> Message {
        self.follow(self.say(self.red, "/c4 daily"), &["See the answer", "Yes, show it"]);
        self.say(self.red, "/c4 daily")
    }

    fn long_leaderboard(&self) -> Message {
        self.game("", RED_WINS);
        self.db.run(&format!(
            "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 10)
             INSERT INTO ratings SELECT player + i, guild, season, games, rating, firm_until, state
             FROM ratings, n WHERE player = {}",
            self.yellow
        ));
        self.say(self.red, "/c4 leaderboard")
    }

    /// The series has had three tournaments, which are copies of its next one.
    fn series_table(&self) -> Message {
        self.card("starts:in 2 days repeat:weekly");
        self.db.run(&format!(
            "WITH n (i) AS (VALUES (1), (2), (3))
             INSERT INTO tournaments (id, guild, channel, created_at, version, stage, round, results, state)
             SELECT id + i, guild, channel, i, 1, 'finished', 0,
                    json_object('id', printf('%x', id + i), 'series', state ->> '$.schedule.series.id',
                                'date', i, 'winners', json_array(), 'scores', json('[[\"1\", 2]]')),
                    json_set(state, '$.id', printf('%x', id + i), '$.stage', 'finished', '$.created_at', i)
             FROM tournaments, n WHERE channel = {}",
            self.channel
        ));
        self.say(self.red, "/c4 tournament standings")
    }

    fn card(&self, options: &str) -> Message {
        let card = self.say(self.red, &format!("/c4 tournament create {options}"));
        (0..4).fold(card, |card, other| self.t.press(self.red + other, &card, "Join"))
    }

    fn question_to_remove(&self) -> Message {
        let page = self.t.press(self.red, &self.card("clock:1d"), "Manage");
        choose(self.t, self.red, &page, "person", &(self.red + 1).to_string())
    }

    fn league(&self) -> Message {
        self.t.press(self.red, &self.card("format:round-robin clock:1d"), "Start")
    }

    fn cancel_from_elsewhere(&self) -> Message {
        self.card("clock:1d");
        self.t.say_in(self.red, DM, "/c4 tournament cancel")
    }

    fn tournament_board(&self) -> Message {
        self.t.press(self.red, &self.card("clock:1d"), "Start");
        let board = announcement(self.t, &format!("<@{}>", self.red));
        self.t.play(board, "1234")
    }
}
