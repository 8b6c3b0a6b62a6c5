//! The format that all buttons' ids share: `1:[open:]NAME:ARGUMENT...`, where 1 is its version.
//!
//! An id holds all that its button needs, so it works after a restart. Buttons stay on old messages
//! for ever, so an id can be retired but never given another meaning. A game's buttons have the
//! game's id as their name, so no other name may be a hexadecimal number.

use std::fmt::Display;
use std::str::FromStr;

use crate::model::GameId;
use crate::rules::Position;

pub const ID_PREFIX: &str = "1:";

/// What comes before the game's id in an answer to "which game?", or in a move under a hint.
pub const CHOICE: &str = "which";

pub struct ButtonId<'a> {
    /// The name and the arguments.
    pub parts: Vec<&'a str>,
    /// Whether the answer is a new message. Otherwise it replaces the one that was clicked.
    pub opens: bool,
}

impl<'a> ButtonId<'a> {
    pub fn parse(id: &'a str) -> Option<Self> {
        let id = id.strip_prefix(ID_PREFIX)?;
        let opened = id.strip_prefix("open:");
        Some(Self { parts: opened.unwrap_or(id).split(':').collect(), opens: opened.is_some() })
    }

    /// The game that the id names, and the parts after that.
    pub fn game(&self) -> Option<(GameId, &[&'a str])> {
        let parts = self.parts.strip_prefix(&[CHOICE]).unwrap_or(&self.parts);
        let (name, rest) = parts.split_first()?;
        Some((GameId(u64::from_str_radix(name, 16).ok()?), rest))
    }

    /// The subcommand of `/c4` that opens the present page, for when this button no longer works.
    pub fn command(&self) -> &'static str {
        match self.parts[..] {
            _ if self.game().is_some() => "board",
            ["puzzle" | "answer" | "give-up" | "next" | "skip" | "clue" | "lesson", ..] => "puzzle",
            ["share" | "solve" | "daily", ..] => "daily",
            ["step" | "jump" | "play-on" | "practice" | "hint", ..] => "review",
            ["tournament" | "standings" | "series" | "crosstable" | "manage" | "mine", ..] => {
                "tournament standings"
            }
            _ => "help",
        }
    }
}

/// Makes a button answer in a new message.
pub fn in_new_message(id: impl Display) -> String {
    format!("open:{id}")
}

pub fn in_new_message_if(id: impl Display, opens: bool) -> String {
    if opens { in_new_message(id) } else { id.to_string() }
}

/// Writes an optional argument.
pub fn or_dash(part: Option<impl Display>) -> String {
    part.map_or_else(|| "-".to_owned(), |part| part.to_string())
}

/// Reads an optional argument.
pub fn or_none<T: FromStr>(part: &str) -> Result<Option<T>, T::Err> {
    (part != "-").then(|| part.parse()).transpose()
}

/// Writes a position as an id's last argument, such as `4453` or `6x5.334`. A column's button adds
/// its number.
pub fn digits(position: &Position) -> String {
    position.to_shared().replace('-', "").replace(':', ".")
}

/// Reads a position of Connect Four that must have at least `count` moves.
pub fn at_least(count: &str, moves: &str) -> Option<Position> {
    let position = Position::from_shared(moves, '.').filter(|it| it.variant().pieces_fall())?;
    (position.played() >= count.parse().ok()?).then_some(position)
}

/// Asserts that each button is written as its id, and read back from it.
#[cfg(test)]
pub fn assert_ids<T: Display + PartialEq + std::fmt::Debug>(
    parse: fn(&[&str]) -> Option<T>,
    cases: impl IntoIterator<Item = (&'static str, T)>,
) {
    for (text, button) in cases {
        let id = ButtonId::parse(text).unwrap();
        assert_eq!(format!("{ID_PREFIX}{}", in_new_message_if(&button, id.opens)), text);
        assert_eq!(parse(&id.parts), Some(button));
    }
}
