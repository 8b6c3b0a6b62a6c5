//! The released bot, with new people and a new channel for each case, so that none affects another.

use std::collections::BTreeMap;

use c4::sandbox::{Channel, User};

use crate::releases::recording::Button;
use crate::support::*;

pub const RED_WINS: &str = "1212121";
pub const YELLOW_WINS: &str = "71217121";

/// Options for a game that leave the tests a day to reach it.
pub const CASUAL: &str = "clock:1d rated:false";
pub const RATED: &str = "clock:1d";

/// A server that removes the bot, and one that it reaches only through a user's install.
pub const ABSENT_FROM: (u64, u64) = (810, 811);

/// Ids are as long as Discord's, so that none fits in 32 bits or in a float.
const FIRST_ID: u64 = 1_200_000_000_000_000_001;

pub struct Driver {
    pub t: Table,
    pub buttons: Vec<Button>,
    /// The messages that those buttons are on.
    pub messages: BTreeMap<u64, Message>,
    next_id: u64,
}

pub struct Game {
    pub red: u64,
    pub yellow: u64,
    pub board: Message,
}

impl Driver {
    pub fn new(db: &Database) -> Self {
        let server = Server::new();
        server.discord.world().application.user_install = true;
        let t = Table::with(server.bot(&db.url), server);
        Self { t, buttons: Vec::new(), messages: BTreeMap::new(), next_id: FIRST_ID }
    }

    /// Moves to a new channel of the usual server, and gives new people.
    pub fn new_channel<const N: usize>(&mut self) -> [u64; N] {
        self.new_channel_like(Channel::default())
    }

    /// Adds the bot to a server, moves to a new channel there, and gives new people.
    pub fn new_server<const N: usize>(&mut self, guild: u64) -> [u64; N] {
        self.t.world().set_removed(guild, false);
        self.new_channel_like(Channel { guild, ..Channel::default() })
    }

    /// Moves to a new channel with these properties, and gives new people.
    pub fn new_channel_like<const N: usize>(&mut self, place: Channel) -> [u64; N] {
        self.t.channel = self.new_id();
        self.t.world().channels.insert(self.t.channel, place);
        let people = std::array::from_fn(|_| self.new_id());
        let user = |id: u64| User {
            name: format!("Player {}", id - FIRST_ID),
            has_app: true,
            ..User::default()
        };
        self.t.world().users.extend(people.map(|id| (id, user(id))));
        people
    }

    /// Plays these moves between new people in a new channel.
    pub fn game(&mut self, options: &str, moves: &str) -> Game {
        let pair = self.new_channel();
        self.game_between(pair, options, moves)
    }

    pub fn game_between(&self, [red, yellow]: [u64; 2], options: &str, moves: &str) -> Game {
        let challenge = self.t.say(red, &format!("/c4 start <@{yellow}> {options}"));
        Game { red, yellow, board: self.play([red, yellow], challenge, moves) }
    }

    /// Has two people click in turn. Unlike `Table::play`, it works in any theme and language.
    pub fn play(&self, pair: [u64; 2], board: Message, moves: &str) -> Message {
        moves.chars().zip(pair.into_iter().cycle()).fold(board, |board, (label, user)| {
            let next = self.t.press(user, &board, &label.to_string());
            assert_eq!(next.id, board.id, "{}", next.content);
            next
        })
    }

    /// Lists a button for later releases to press, under its name in `answers.rs`.
    pub fn keep(&mut self, name: &str, user: u64, message: &Message, label: &str) {
        let button = message.controls().find(|it| it["label"] == label && it["disabled"] != true);
        let button = button.unwrap_or_else(|| panic!("{name}: no {label:?} in {message:?}"));
        self.buttons.push(Button {
            name: name.to_owned(),
            id: button["custom_id"].as_str().unwrap().to_owned(),
            user,
            user_name: Some(self.t.world().users[&user].name.clone()),
            channel: message.channel,
            message: message.id,
        });
        self.messages.insert(message.id, message.clone());
    }

    pub fn set(&self, setting: &str) {
        self.t.set(setting);
    }

    pub fn delete_data(&self, user: u64) {
        let question = self.t.press(user, &self.t.say(user, "/c4 privacy"), "Delete my data");
        let answer = self.t.press(user, &question, "Yes, delete it all");
        self.t.once_it_says(&answer, "has been deleted");
    }

    /// Waits for a write that shows in no message.
    #[track_caller]
    pub fn wait_for_zero(&self, db: &Database, count: &str) {
        self.t.bot.wait_until(&format!("0 from {count}"), || db.number(count) == 0);
    }

    fn new_id(&mut self) -> u64 {
        self.next_id += 1;
        self.next_id
    }
}
