//! Two people who mostly play, and sometimes do anything at all.

use c4::sandbox::{Channel, World};
use fastrand::Rng;
use serde_json::{Value, json};

use super::ledger::Ledger;
use crate::support::Message;

pub struct Pair {
    users: [u64; 2],
    pub channel: u64,
}

impl Pair {
    /// Gives a pair that shares its channel with two others. The servers take turns between two shards.
    pub fn new(index: u64, world: &mut World) -> Self {
        let channel = 1000 + index / 3;
        world
            .channels
            .insert(channel, Channel { guild: (1 + index / 6) << 22, ..Channel::default() });
        Self { users: [2 * index + 1, 2 * index + 2], channel }
    }

    /// Does one thing, perhaps twice, and gives the interactions.
    pub fn act(&self, world: &mut World, rng: &mut Rng, ledger: &mut Ledger) -> Vec<u64> {
        let (board, anyone) = (self.board(world), self.users[rng.usize(..2)]);
        let turn = board.as_ref().and_then(|board| next_move(board, rng));
        let mut once = |rng: &mut Rng, roll| match (roll, &board, &turn) {
            (..2, Some(board), _) => Some(ledger.click(world, anyone, board, &junk(board, rng))),
            (..8, Some(board), _) => {
                let button = rng.choice(board.controls().collect::<Vec<_>>())?;
                Some(ledger.click(world, anyone, board, button))
            }
            (..12, ..) => ledger.command(world, anyone, self.channel, &any_command(rng)),
            (..30, _, Some((user, button))) => ledger.command(
                world,
                *user,
                self.channel,
                &format!("/c4 drop {}", button["label"].as_str()?),
            ),
            (_, Some(board), Some((user, button))) => {
                Some(ledger.click(world, *user, board, button))
            }
            (..95, Some(board), None) if is_waiting(board) => None,
            (_, Some(board), None) if board.content.contains("press **Join**") => {
                let join = board.controls().find(|button| button["label"] == "Join")?;
                Some(ledger.click(world, anyone, board, join))
            }
            _ => ledger.command(world, self.users[0], self.channel, &self.start(rng)),
        };
        let roll = rng.u8(..100);
        let mut sent: Vec<_> = (0..=rng.u8(..8) / 7).filter_map(|_| once(rng, roll)).collect();
        sent.extend(self.play_together(world, rng, ledger));
        sent
    }

    /// In every other channel, people also vote in a game that it plays together.
    fn play_together(&self, world: &mut World, rng: &mut Rng, ledger: &mut Ledger) -> Option<u64> {
        if self.channel % 2 == 1 {
            return None;
        }
        let (user, board) = (
            self.users[rng.usize(..2)],
            self.newest(world, |text| text.contains(" vs ") && is_together(text)),
        );
        let columns = board.iter().flat_map(Message::controls).filter(|it| is_move(it));
        if let Some((board, column)) = board.as_ref().zip(rng.choice(columns.collect::<Vec<_>>())) {
            return Some(ledger.click(world, user, board, column));
        }
        let against = rng.choice(["computer", "each-other"]).unwrap();
        ledger.command(world, user, self.channel, &format!("/c4 together against:{against}"))
    }

    /// Gives the pair's newest board.
    fn board(&self, world: &World) -> Option<Message> {
        let name = format!("<@{}>", self.users[0]);
        let kinds = [" vs ", " challenges ", " wants to play ", " is looking "];
        self.newest(world, |text| {
            kinds.iter().any(|it| text.contains(it)) && text.contains(&name) && !is_together(text)
        })
    }

    fn newest(&self, world: &World, test: impl Fn(&str) -> bool) -> Option<Message> {
        let recent = world.messages.values().rev().take(2000);
        let mut public = recent.filter(|it| it.channel == self.channel && it.only_for.is_none());
        public.find(|message| test(&message.content)).cloned()
    }

    fn start(&self, rng: &mut Rng) -> String {
        let clock = rng.choice(["30s", "5m", "1d", "3+2"]).unwrap();
        let board = rng.choice(["7x6", "7x6", "5x4", "6x5", "9x7"]).unwrap();
        match rng.u8(..13) {
            0 => format!("/ttt start <@{}> clock:{clock}", self.users[1]),
            1 => format!("/c4 open clock:{clock}"),
            2 => "/c4 computer level:easy first:random".to_owned(),
            3 => "/c4 board".to_owned(),
            4..8 => {
                format!("/c4 open where:everywhere clock:{}", rng.choice(["5m", "1d"]).unwrap())
            }
            _ => format!("/c4 start <@{}> board:{board} clock:{clock}", self.users[1]),
        }
    }
}

/// Gives whose turn a board says that it is, and a move that it offers.
pub fn next_move(board: &Message, rng: &mut Rng) -> Option<(u64, Value)> {
    let user = board.content.split_once(">, your turn")?.0.rsplit_once("<@")?.1.parse().ok()?;
    let columns = board.controls().filter(|it| is_move(it));
    Some((user, rng.choice(columns.collect::<Vec<_>>())?.clone()))
}

fn is_move(button: &Value) -> bool {
    button["disabled"] != true
        && button["label"].as_str().is_some_and(|it| it.parse::<u8>().is_ok())
}

fn is_together(text: &str) -> bool {
    text.starts_with("🔴 Everyone vs") || text.starts_with("🔴 Team Red vs")
}

fn is_waiting(board: &Message) -> bool {
    [" is looking ", "Their turn ends"].iter().any(|it| board.content.contains(it))
}

fn any_command(rng: &mut Rng) -> String {
    let drop = format!("drop {}", rng.u8(1..=9));
    let words = [&drop, &drop, "board", "board", "draw", "undo", "help", "resign"];
    format!("/c4 {}", rng.choice(words).unwrap())
}

/// Gives a button whose id is a real one, spoilt.
fn junk(board: &Message, rng: &mut Rng) -> Value {
    let real = board
        .controls()
        .next()
        .and_then(|button| button["custom_id"].as_str())
        .unwrap_or("1:0:join");
    let kept = &real[..rng.usize(..real.len())];
    let end = rng
        .choice(["", ":", "\u{0}é", "-1", "99999999999999999999", ":play:0:0", "' OR 1=1 --"])
        .unwrap();
    json!({ "custom_id": format!("{kept}{end}") })
}
