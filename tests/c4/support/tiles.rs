//! The bot's tiles, and messages with them written in a way that a test can spell.

use c4::sandbox::{BOT, Emoji, Message, World};

/// The log's line once the set is whole.
pub const READY: &str = "boards are drawn in tiles";

pub const NAMES: [&str; 17] = [
    "one_",
    "two_",
    "three_",
    "four_",
    "five_",
    "six_",
    "seven_",
    "eight_",
    "nine_",
    "gap_",
    "threat_",
    "red_",
    "last_red_",
    "red_line_",
    "yellow_",
    "last_yellow_",
    "yellow_line_",
];

/// What stands for each of those.
const SIGNS: &str = "①②③④⑤⑥⑦⑧⑨⚪❗🔴🔴🟥🟡🟡🟨";

/// Gives the application the tiles, as an earlier run of the bot would have. Ids begin at `first_id`.
pub fn add(world: &mut World, first_id: u64) {
    let emoji = NAMES.map(|name| Emoji { name: name.to_owned(), uploader: BOT });
    world.application.emoji = (first_id..).zip(emoji).collect();
}

pub fn is_whole(world: &World) -> bool {
    let all = || world.application.emoji.values();
    NAMES.iter().all(|&name| all().any(|it| it.name == name && it.uploader == BOT))
}

/// Gives a message with a sign for each tile. The number over the piece that is marked as the last is filled in, as ❹.
pub fn readable(message: &Message) -> Message {
    let column = |line: &str| line.split("<:").skip(1).position(|it| it.starts_with("last_"));
    let last = message.content.lines().find_map(column);
    let mut parts = message.content.split("<:");
    let mut content = parts.next().unwrap().to_owned();
    for part in parts {
        let index = NAMES.iter().position(|&it| part.split(':').next() == Some(it)).expect(part);
        let signs = if last == Some(index) { "❶❷❸❹❺❻❼❽❾" } else { SIGNS };
        content.push(signs.chars().nth(index).unwrap());
        content.push_str(part.split_once('>').unwrap().1);
    }
    let content = content.replace('\u{a0}', " ").replace('\u{2060}', "");
    Message { content: commands_as_code(&content), ..message.clone() }
}

/// Writes each mention of a command as it is in the locale files, with any options that follow it.
fn commands_as_code(text: &str) -> String {
    let Some((before, rest)) = text.split_once("</") else { return text.to_owned() };
    let (name, after) = rest.split_once(':').unwrap();
    let after = commands_as_code(after.split_once('>').unwrap().1);
    match after.strip_prefix(" `").filter(|options| !options.starts_with('/')) {
        Some(options) => format!("{before}`/{name} {options}"),
        None => format!("{before}`/{name}`{after}"),
    }
}
