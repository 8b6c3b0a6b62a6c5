//! Times every command once, and every button that they lead to, as the server's busiest player.

use std::collections::{BTreeMap, VecDeque};
use std::time::{Duration, Instant};

use c4::sandbox::Channel;

use crate::fill;
use crate::support::{ALICE, BOB, CAROL, Database, Message, Server, Table};

/// The first is Alice's command. Each other is a press of hers, or with a number in front someone
/// else's. A step that begins with a slash is typed. The last step's buttons are all tried.
const SCENES: [&[&str]; 33] = [
    &["/c4 help"],
    &["/c4 start <@2>"],
    &["/c4 start <@2>", "2 Accept", "/c4 drop 4"],
    &["/c4 start <@2> clock:1d", "4", "2 4", "/c4 draw"],
    &["/c4 start <@2> clock:1d", "4", "2 4", "/c4 undo"],
    &["/c4 start <@2>", "1", "2 2", "1", "2 2", "1", "2 2", "/c4 resign"],
    &["/c4 open"],
    &["/c4 open where:everywhere"],
    &["/c4 computer", "/c4 hint"],
    &["/c4 computer level:perfect", "/c4 board"],
    &["/c4 computer", "/c4 stop <@1>"],
    &["/c4 together", "/c4 games"],
    &["/c4 together against:me", "4", "/c4 resign"],
    &["/ttt start <@2>", "/ttt board", "/ttt resign"],
    &["/ttt open", "2 Join", "5", "/ttt draw", "/ttt undo"],
    &["/ttt computer", "/ttt hint"],
    &["/c4 analyze 445"],
    &["/c4 review game:1276774475245545422353"],
    &["/c4 replay game:1276774475245545422353"],
    &["/c4 puzzle"],
    &["/c4 puzzle mode:streak", "/c4 puzzle mode:mine", "/c4 puzzle mode:lessons"],
    &["/c4 daily"],
    &["/c4 stats"],
    &["/c4 history"],
    &["/c4 leaderboard"],
    &[
        "/c4 tournament create starts:in 2 days repeat:weekly",
        "/c4 tournament edit name:Cup",
        "/c4 tournament standings",
    ],
    &["/c4 tournament create format:arena", "Join", "2 Join", "Start"],
    &[
        "/c4 tournament create format:round-robin clock:1d",
        "Join",
        "2 Join",
        "3 Join",
        "Start",
        "/c4 tournament standings",
    ],
    &["/c4 tournament create", "Join", "2 Join", "Start", "/c4 tournament withdraw"],
    &["/c4 prefs"],
    &["/c4-admin timezone zone:Berlin", "/c4-admin leaderboard action:put-back player:<@2>"],
    &["/c4-admin show"],
    &["/c4 privacy"],
];

/// The longest that each command or button took.
type Times = BTreeMap<String, Duration>;

pub fn measure(engine: &str, new: fn() -> Database) {
    let (small, large) = (new(), new());
    fill::fill(&large);
    let [small, large] = [small, large].map(|db| Walk::new(&db).everything());
    let mut names: Vec<_> = large.keys().collect();
    names.sort_by_key(|name| large[*name]);
    for name in names {
        let small = small.get(name).map_or("-".to_owned(), |time| format!("{time:.1?}"));
        println!("{engine}, {name}: {small} when empty, {:.1?} with a million games", large[name]);
    }
}

struct Walk {
    t: Table,
    times: Times,
}

impl Walk {
    fn new(db: &Database) -> Self {
        // Each path skips a day, and so would be timed beside a backup.
        let server = Server::new();
        let mut t = Table::with(server.bot(&db.url).env("C4_BACKUPS", "off"), server);
        // Edits that are in flight meet these when time is skipped, or a test channel is cleaned.
        t.expected.extend([50027, 10008, 50083]);
        t.bot.timeout = Duration::from_mins(5);
        // Alice is an admin and a moderator too.
        t.world().users.get_mut(&ALICE).unwrap().permissions = 1 << 5 | 1 << 13;
        Self { t, times: Times::new() }
    }

    /// Each button is reached afresh, since pressing one can spoil the others.
    fn everything(mut self) -> Times {
        let owned = |scene: &[&str]| scene.iter().map(ToString::to_string).collect::<Vec<_>>();
        let mut paths: VecDeque<_> = SCENES.map(owned).into();
        let mut queued = Vec::new();
        while let Some(path) = paths.pop_front() {
            let last = self.follow(&path);
            let enabled = last.controls().filter(|it| it["disabled"] != true && it["type"] == 2);
            for label in enabled.filter_map(|it| it["label"].as_str()) {
                let name = (command_of(&path), label.replace(char::is_numeric, ""));
                // Deleting her data would leave nothing large to time.
                if !queued.contains(&name) && label != "Yes, delete it all" {
                    queued.push(name);
                    paths.push_back([path.clone(), vec![label.to_owned()]].concat());
                }
            }
        }
        self.follow(&owned(&["/c4 privacy", "Delete my data", "Yes, delete it all"]));
        self.times
    }

    /// It begins in a new channel, when all earlier games have ended.
    fn follow(&mut self, path: &[String]) -> Message {
        let _ = self.step("/c4 tournament cancel", &Message::default(), "");
        self.t.channel += 1000;
        self.t.world().channels.insert(self.t.channel, Channel::default());
        self.t.skip(25 * 3600);
        std::thread::sleep(Duration::from_millis(400));
        let command = command_of(path);
        path.iter().fold(Message::default(), |message, step| self.step(step, &message, &command))
    }

    fn step(&mut self, step: &str, message: &Message, command: &str) -> Message {
        let others = [("2 ", BOB), ("3 ", CAROL)].into_iter();
        let mut pressed = others.filter_map(|(mark, user)| Some((user, step.strip_prefix(mark)?)));
        let (user, label) = pressed.next().unwrap_or((ALICE, step));
        // A puzzle is dealt at random, so the same presses may not lead to the same buttons.
        let is_puzzle = ["/c4 puzzle", "/c4 daily", "/c4 help"].contains(&command);
        if !step.starts_with('/')
            && !message.controls().any(|it| it["label"] == label && it["disabled"] != true)
            && is_puzzle
        {
            return message.clone();
        }
        self.t.world().skip(Duration::from_secs(2));
        let began = Instant::now();
        let (name, sent) = if step.starts_with('/') {
            (command_of(&[step.to_owned()]), self.t.send(user, step))
        } else {
            let label_only = label.replace(char::is_numeric, "#");
            (format!("{label_only} under {command}"), self.t.tap(user, message, label))
        };
        let is_vote = message.content.contains("to vote") && label.parse::<u8>().is_ok();
        self.t.until(|world| world.interactions[&sent].response);
        let mut answer = if is_vote { message.clone() } else { self.t.answer(sent) };
        if label == "Yes, delete it all" {
            answer = self.t.once_it_says(&answer, "has been deleted");
        }
        let longest = self.times.entry(name).or_default();
        *longest = began.elapsed().max(*longest);
        answer
    }
}

/// The last command of a path, without its options.
fn command_of(path: &[String]) -> String {
    let line = path.iter().rfind(|step| step.starts_with('/')).unwrap();
    let is_name = |word: &&str| word.starts_with(['/']) || word.chars().all(char::is_alphabetic);
    line.split(' ').take_while(is_name).collect::<Vec<_>>().join(" ")
}
