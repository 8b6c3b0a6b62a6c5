//! Discord's markup.

use crate::model::{ChannelId, Game, GuildId, MessageId, Names, RoleId, Timestamp, UserId};

pub fn mention(user: UserId) -> String {
    format!("<@{}>", user.0)
}

pub fn role_mention(role: RoleId) -> String {
    format!("<@&{}>", role.0)
}

pub fn channel_link(channel: ChannelId) -> String {
    format!("<#{}>", channel.0)
}

/// A person in a public list: their last known name, since a silent mention may be drawn as unknown.
pub fn name_or_mention(user: UserId, name: Option<&str>) -> String {
    name.map(escape).filter(|name| !name.is_empty()).unwrap_or_else(|| mention(user))
}

pub fn listed_name(user: UserId, names: &Names) -> String {
    name_or_mention(user, names.get(&user).map(String::as_str))
}

/// Capitalises a line that may begin with a phrase such as "a deleted player".
pub fn sentence(line: &str) -> String {
    let mut chars = line.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// Leaves out each sentence that names a command.
pub fn without_commands(text: &str) -> String {
    let sentences = text.split_inclusive(['.', '。']).filter(|sentence| !sentence.contains("`/"));
    sentences.collect::<String>().trim().to_owned()
}

/// Names `/ttt` in place of `/c4`, for the commands that both have.
pub fn with_ttt_commands(text: String) -> String {
    let shared = ["start", "open", "computer", "resign", "draw", "undo", "hint", "board"];
    shared.iter().fold(text, |text, it| text.replace(&format!("`/c4 {it}"), &format!("`/ttt {it}")))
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
    link_in(game.place.guild, game.place.channel, game.message)
}

/// The address of a message, or else of its channel.
pub fn link_in(guild: Option<GuildId>, channel: ChannelId, message: Option<MessageId>) -> String {
    let guild = guild.map_or_else(|| "@me".to_owned(), |guild| guild.0.to_string());
    let message = message.map(|message| format!("/{}", message.0)).unwrap_or_default();
    format!("https://discord.com/channels/{guild}/{}{message}", channel.0)
}

/// A line in small grey print.
pub fn small(line: &str) -> String {
    format!("-# {line}")
}

/// Joins the facts that share a line.
pub fn dotted(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// A time that each reader's device shows as "in 5 minutes", with no edits from us.
pub fn relative(moment: Timestamp) -> String {
    format!("<t:{}:R>", moment.0 / 1000)
}

/// A date, as it is where each reader is.
pub fn date(moment: Timestamp) -> String {
    format!("<t:{}:D>", moment.0 / 1000)
}

/// A time of day, as it is where each reader is.
pub fn time(moment: Timestamp) -> String {
    format!("<t:{}:t>", moment.0 / 1000)
}

/// A weekday, date and time, as they are where each reader is.
pub fn date_and_time(moment: Timestamp) -> String {
    format!("<t:{}:F>", moment.0 / 1000)
}
