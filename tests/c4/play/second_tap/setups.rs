//! Every kind of message that has buttons, and how to get each.

use c4::sandbox::Channel;
use serde_json::json;

use super::{RED_WINS, Scene};
use crate::opponents::{Boards, search};
use crate::support::*;
use crate::tournaments::announcement;
use crate::tournaments::hosting::choose;

/// Red wins in 2 with column 1 and then column 2.
const PUZZLE: &str = "443543553344";

/// Makes a message, and gives it with whoever presses its buttons.
pub type Setup = fn(&Scene) -> (u64, Message);

pub const SETUPS: &[Setup] = &[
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

impl Scene<'_> {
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
