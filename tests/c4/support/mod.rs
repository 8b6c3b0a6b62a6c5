//! What the tests share.

pub mod browser;
pub mod crowds;
pub mod database;
#[cfg(target_os = "linux")]
pub mod disk;
pub mod jobs;
mod panel;
pub mod program;
pub mod relay;
pub mod schema;
mod server;
mod table;
pub mod tiles;
pub mod wait;

pub use c4::sandbox::Message;
pub use database::Database;
pub use server::*;
pub use table::*;
pub use tiles::readable;

/// Asserts that a message is for `user` alone, and says `words`.
#[track_caller]
pub fn assert_private(message: &Message, user: u64, words: &str) {
    assert_eq!(message.only_for, Some(user), "{message:?}");
    let text = readable(message).content;
    assert!(text.contains(words), "no {words:?} in {text:?}");
    assert!(message.pings.is_empty());
}

/// Asserts that a message is for everyone, and says `words`.
#[track_caller]
pub fn assert_public(message: &Message, words: &str) {
    assert_eq!(message.only_for, None, "{message:?}");
    let text = readable(message).content;
    assert!(text.contains(words), "no {words:?} in {text:?}");
}

/// Gives the rows of the emoji board in a message, top first.
pub fn grid(message: &Message) -> Vec<String> {
    let is_row = |line: &&str| line.chars().all(|c| "⚪🔴🟡🟥🟨".contains(c));
    readable(message).content.lines().filter(is_row).map(str::to_owned).collect()
}

/// Gives the number of pieces on the board in a message.
pub fn pieces(message: &Message) -> usize {
    grid(message).concat().chars().filter(|&c| c != '⚪').count()
}

/// Gives a message's buttons as `1 2 (3) / Resign`: rows between slashes, disabled in brackets.
/// A menu is its prompt.
pub fn buttons(message: &Message) -> String {
    let label = |button: &serde_json::Value| match button["label"]
        .as_str()
        .or(button["placeholder"].as_str())
        .unwrap()
    {
        label if button["disabled"] == true => format!("({label})"),
        label => label.to_owned(),
    };
    let rows = message.components.iter().map(|row| {
        let labels: Vec<_> = row["components"].as_array().unwrap().iter().map(label).collect();
        labels.join(" ")
    });
    rows.collect::<Vec<_>>().join(" / ")
}

/// Tells whether a message is a copy of a board that a newer one has replaced.
pub fn is_old_copy(message: &Message) -> bool {
    message.content.contains("[newer board]") && message.components.is_empty()
}

/// Gives the last relative time in a message, in seconds since 1970.
pub fn deadline(message: &Message) -> u64 {
    deadline_in(&message.content)
}

fn deadline_in(text: &str) -> u64 {
    let (_, rest) = text.rsplit_once("<t:").expect(text);
    rest.split_once(":R>").unwrap().0.parse().unwrap()
}

/// Asserts that a text has a board's deadline, or that with the time given back for a slow board.
#[track_caller]
pub fn assert_same_deadline(text: &str, board: &Message) {
    let shown = deadline(board);
    assert!((shown..=shown + 10).contains(&deadline_in(text)), "{text} is not due at {shown}");
}

/// Gives the id of a board's game, which its buttons hold.
pub fn game_id(board: &Message) -> &str {
    board.controls().next().unwrap()["custom_id"].as_str().unwrap().split(':').nth(1).unwrap()
}

/// Gives the key under which a puzzle is stored, which is the same for its mirror image.
///
/// Each column is one byte: the pieces of the side to move, under a bit that marks the top.
pub fn puzzle_key(moves: &str) -> u64 {
    let mut columns = [(0_u8, 1_u8); 7];
    for (index, digit) in moves.bytes().enumerate() {
        let (pieces, top) = &mut columns[usize::from(digit - b'1')];
        *pieces |= *top * u8::from(index % 2 == moves.len() % 2);
        *top <<= 1;
    }
    let bytes = columns.map(|(pieces, top)| u64::from(pieces | top));
    let append = |key: u64, byte: &u64| key << 8 | byte;
    bytes.iter().fold(0, append).min(bytes.iter().rev().fold(0, append))
}

/// Gives Red and Yellow, from the first line of a board or a challenge.
pub fn players(board: &Message) -> [u64; 2] {
    let heading = board.content.lines().next().unwrap();
    let mut ids =
        heading.split("<@").skip(1).map(|rest| rest.split_once('>').unwrap().0.parse().unwrap());
    let [first, second] = [(); 2].map(|()| ids.next().expect(heading));
    if heading.starts_with(['🟡', '🔵']) { [second, first] } else { [first, second] }
}
