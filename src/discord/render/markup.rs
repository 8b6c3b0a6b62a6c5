//! Discord's markup.

use crate::model::{Game, Timestamp, UserId};

pub fn mention(user: UserId) -> String {
    format!("<@{}>", user.0)
}

/// Makes typed text one literal line: no markup, mention, link or change of writing direction.
pub fn escape(text: &str) -> String {
    let is_direction = |c: &char| matches!(c, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let kept = line.chars().filter(|c| !c.is_control() && !is_direction(c));
    kept.flat_map(|c| c.is_ascii_punctuation().then_some('\\').into_iter().chain([c])).collect()
}

/// The address of a game's message, or else of its channel.
pub fn link(game: &Game) -> String {
    let guild = game.place.guild.map_or_else(|| "@me".to_owned(), |guild| guild.0.to_string());
    let message = game.message.map(|message| format!("/{}", message.0)).unwrap_or_default();
    format!("https://discord.com/channels/{guild}/{}{message}", game.place.channel.0)
}

/// A line in small grey print.
pub fn small(line: &str) -> String {
    format!("-# {line}")
}

/// A time that each reader's device shows as "in 5 minutes", with no edits from us.
pub fn relative(moment: Timestamp) -> String {
    format!("<t:{}:R>", moment.0 / 1000)
}
