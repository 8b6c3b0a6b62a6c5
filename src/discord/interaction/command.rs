//! Reading a command and its options.

pub use serenity::all::CommandDataOptionValue as Value;

use serenity::all::{CommandData, CommandDataOption};

use super::define::OPENINGS;
use super::resolved::Resolved;
use crate::model::{Refusal, TimeControl, UserId};
use crate::rules::Variant;

pub struct Command<'a> {
    /// Such as `["drop"]`, `["tournament", "create"]`, or for `/c4-admin`, `["admin", "show"]`.
    /// In a person's context menu it is `["user", NAME]`, with the name in English.
    pub path: Vec<&'a str>,
    pub people: Resolved<'a>,
    data: &'a CommandData,
    options: &'a [CommandDataOption],
}

impl<'a> Command<'a> {
    pub(super) fn parse(data: &'a CommandData) -> Option<Self> {
        let people = Resolved(&data.resolved);
        if data.target_id.is_some() {
            return Some(Self { path: vec!["user", &data.name], people, data, options: &[] });
        }
        let mut path = match data.name.as_str() {
            "c4" | "ttt" => Vec::new(),
            "c4-admin" => vec!["admin"],
            _ => return None,
        };
        let mut subcommand = data.options.first()?;
        if let Value::SubCommandGroup(group) = &subcommand.value {
            path.push(&subcommand.name);
            subcommand = group.first()?;
        }
        path.push(&subcommand.name);
        let Value::SubCommand(options) = &subcommand.value else { return None };
        Some(Self { path, people, data, options })
    }

    pub fn is_tic_tac_toe(&self) -> bool {
        self.data.name == "ttt"
    }

    /// The person in whose context menu the command was chosen.
    pub fn target(&self) -> Option<UserId> {
        self.data.target_id.map(|id| id.to_user_id().into())
    }

    /// Reads an option, as in `command.optional("rated", Value::as_bool)`.
    pub fn optional<T>(&self, name: &str, read: impl Fn(&'a Value) -> Option<T>) -> Option<T> {
        read(&self.options.iter().find(|option| option.name == name)?.value)
    }

    pub fn required<T>(
        &self,
        name: &str,
        read: impl Fn(&'a Value) -> Option<T>,
    ) -> Result<T, Refusal> {
        self.optional(name, read).ok_or(Refusal::UnknownCommand)
    }

    /// Reads a required number that must fit its type.
    pub fn number<T: TryFrom<i64>>(&self, name: &str) -> Result<T, Refusal> {
        self.required(name, |value| value.as_i64()?.try_into().ok())
    }

    /// Reads an optional choice. An unknown value, which an outdated client can send, is refused.
    pub fn choice<T>(
        &self,
        name: &str,
        meanings: impl IntoIterator<Item = (&'static str, T)>,
    ) -> Result<Option<T>, Refusal> {
        let Some(chosen) = self.optional(name, Some) else { return Ok(None) };
        let found = meanings.into_iter().find(|(value, _)| chosen.as_str() == Some(value));
        found.map(|(_, meaning)| Some(meaning)).ok_or(Refusal::UnknownCommand)
    }

    /// Reads the option `board`.
    pub fn variant(&self) -> Result<Variant, Refusal> {
        let size = self.choice("board", Variant::connect_four().map(|size| (size.name(), size)))?;
        Ok(if self.is_tic_tac_toe() { Variant::TicTacToe } else { size.unwrap_or_default() })
    }

    /// Reads the option `opening`.
    pub fn is_balanced(&self) -> Result<bool, Refusal> {
        Ok(self.choice("opening", OPENINGS)?.unwrap_or_default())
    }

    /// Reads the option `clock`.
    pub fn time_control(&self) -> Result<Option<TimeControl>, Refusal> {
        self.choice("clock", TimeControl::ALL.map(|clock| (clock.name(), clock)))
    }
}
