//! What people type and press.

use std::time::Duration;

use c4::sandbox::Message;

use super::Table;
use crate::support::{ALICE, BOB, pieces, players};

/// The names in the ids of the buttons that the bot ignores just after some other press.
const GUARDED: [&str; 13] = [
    "clue",
    "winner",
    "together",
    "rematch",
    "other-level",
    "next",
    "replay",
    "block",
    "share",
    "puzzle",
    "answer",
    "give-up",
    "skip",
];

impl Table {
    pub fn send(&self, user: u64, line: &str) -> u64 {
        self.world().type_command(user, self.channel, line).unwrap()
    }

    /// Types a command, and gives the answer.
    #[track_caller]
    pub fn say(&self, user: u64, line: &str) -> Message {
        self.answer(self.send(user, line))
    }

    /// Asks for a hint, and gives it once the bot knows which message it is.
    #[track_caller]
    pub fn hint(&self, user: u64) -> Message {
        let hint = self.say(user, "/c4 hint");
        self.wait_for_requests();
        hint
    }

    /// Like [`Self::say`], in another channel.
    #[track_caller]
    pub fn say_in(&self, user: u64, channel: u64, line: &str) -> Message {
        let sent = self.world().type_command(user, channel, line).unwrap();
        self.answer(sent)
    }

    /// A button that the bot guards against a second tap is pressed after 2 s, as a person would.
    #[track_caller]
    pub fn tap(&self, user: u64, message: &Message, label: &str) -> u64 {
        let mut world = self.world();
        if button_id(message, label).split(':').any(|part| GUARDED.contains(&part)) {
            let (count, mut last) = (world.interactions.len(), self.last_guarded.lock());
            let is_repeat = last.0 == label && last.1 == count;
            world.skip(Duration::from_secs(if is_repeat { 0 } else { 2 }));
            *last = (label.to_owned(), count + 1);
        }
        let pressed = world.press(user, message, label);
        pressed.unwrap_or_else(|error| panic!("{label}: {error}: {message:?}"))
    }

    /// Presses a button, and gives the answer. A repeat waits for the bot to finish with the first
    /// press, since until then it would get no answer of its own.
    #[track_caller]
    pub fn press(&self, user: u64, message: &Message, label: &str) -> Message {
        if !self.pressed.lock().insert((user, message.id, button_id(message, label).to_owned())) {
            self.wait_for_requests();
        }
        self.answer(self.tap(user, message, label))
    }

    /// Has Alice challenge Bob to a casual game, and gives the board after they have clicked these moves.
    #[track_caller]
    pub fn game(&self, moves: &str) -> Message {
        self.click_through(self.say(ALICE, "/c4 start <@2> rated:false"), moves)
    }

    /// Has Alice challenge Bob to a rated game, and gives the board after these moves.
    #[track_caller]
    pub fn rated_game(&self, moves: &str) -> Message {
        self.play(self.say(ALICE, "/c4 start <@2>"), moves)
    }

    /// Has whoever is to move on a board click each of these moves, and gives the board.
    #[track_caller]
    pub fn play(&self, mut board: Message, moves: &str) -> Message {
        for label in moves.chars() {
            let player = players(&board)[pieces(&board) % 2];
            board = self.press(player, &board, &label.to_string());
        }
        board
    }

    /// Has Alice and then Bob click moves in turn, and gives the board.
    #[track_caller]
    pub fn click_through(&self, board: Message, moves: &str) -> Message {
        self.click_as([ALICE, BOB], board, moves)
    }

    /// Has two people click moves in turn, in any theme and language, and gives the board.
    #[track_caller]
    pub fn click_as(&self, pair: [u64; 2], mut board: Message, moves: &str) -> Message {
        for (label, user) in moves.chars().zip(pair.into_iter().cycle()) {
            board = self.press(user, &board, &label.to_string());
        }
        board
    }

    /// Has Alice challenge Bob with a clock, and gives the board after these moves.
    #[track_caller]
    pub fn timed_game(&self, clock: &str, moves: &str) -> Message {
        self.click_through(
            self.say(ALICE, &format!("/c4 start <@2> clock:{clock} rated:false")),
            moves,
        )
    }
}

fn button_id<'a>(message: &'a Message, label: &str) -> &'a str {
    let button = message.controls().find(|it| it["label"] == label);
    button.and_then(|it| it["custom_id"].as_str()).unwrap_or_default()
}
