//! The options of a slash command, read as the types that they stand for.

use serenity::all::{CommandData, CommandDataOption, CommandDataOptionValue as Value};

use crate::discord::interaction::define::boards;
use crate::discord::tournaments::Order;
use crate::engine::Level;
use crate::engine::puzzle::Difficulty;
use crate::lobby::{GameRequest, Opponent};
use crate::model::tournament::MAX_NAME_LEN;
use crate::model::{Refusal, TimeControl, UserId};
use crate::rules::{Side, Variant, tidied};
use crate::services::reviews::PastGameSelector;

/// The options of one subcommand.
pub struct Options<'a> {
    data: &'a CommandData,
    given: &'a [CommandDataOption],
}

impl<'a> Options<'a> {
    /// Gives the subcommand's group, which may be empty, its name and its options, if the command is one of ours.
    pub fn of(data: &'a CommandData) -> Option<([&'a str; 2], Self)> {
        let first = data.options.first()?;
        let (group, subcommand) = match &first.value {
            Value::SubCommandGroup(within) => (first.name.as_str(), within.first()?),
            _ => ("", first),
        };
        match (data.name.as_str(), &subcommand.value) {
            ("c4-admin", Value::SubCommand(given)) => {
                Some((["admin", &subcommand.name], Self { data, given }))
            }
            ("c4" | "ttt", Value::SubCommand(given)) => {
                Some(([group, &subcommand.name], Self { data, given }))
            }
            _ => None,
        }
    }

    /// Gives the game that the options propose against an opponent.
    pub fn game_request(&self, opponent: Opponent) -> Result<GameRequest, Refusal> {
        let rated = self.optional("rated", Value::as_bool);
        Ok(GameRequest {
            opponent,
            variant: self.variant()?,
            time_control: self.time_control()?,
            rated,
        })
    }

    /// Gives the order to create the tournament that the options describe.
    pub fn tournament(&self) -> Result<Order, Refusal> {
        let name = self.optional("name", Value::as_str).map(str::to_owned);
        if name.as_ref().is_some_and(|name| name.chars().count() > MAX_NAME_LEN.into()) {
            return Err(Refusal::NameTooLong);
        }
        let rounds = self
            .optional("rounds", Value::as_i64)
            .map(|rounds| rounds.max(1).try_into().unwrap_or(u8::MAX));
        Ok(Order::Create { name, rounds, time_control: self.time_control()? })
    }

    /// Gives the person that `player` names, or else the asker.
    pub fn player(&self, caller: UserId) -> Result<UserId, Refusal> {
        match self.optional("player", Value::as_user_id) {
            Some(id) if self.data.resolved.users.get(&id).is_some_and(|user| user.bot) => {
                Err(Refusal::BotHasNoRecord)
            }
            named => Ok(named.map_or(caller, Into::into)),
        }
    }

    /// Gives whom `opponent` names: a person, or the computer if it is this bot.
    pub fn opponent(&self, bot: Option<UserId>) -> Result<Opponent, Refusal> {
        let id = self.required("opponent", Value::as_user_id)?;
        match self.data.resolved.users.get(&id) {
            _ if bot == Some(id.into()) => self.computer(),
            Some(user) if user.bot => Err(Refusal::BotOpponent),
            _ => Ok(Opponent::Person(id.into())),
        }
    }

    /// Gives the computer that `level` and `first` describe.
    pub fn computer(&self) -> Result<Opponent, Refusal> {
        let level = self.choice("level", Level::ALL.map(|level| (level.name(), level)))?;
        let tossed = Side::BOTH[fastrand::usize(..2)];
        let side = self
            .choice("first", [("me", Side::Yellow), ("computer", Side::Red), ("random", tossed)])?;
        Ok(Opponent::Computer {
            level: level.unwrap_or_default(),
            side: side.unwrap_or(Side::Yellow),
        })
    }

    /// Gives the board that the command and its `board` option name.
    fn variant(&self) -> Result<Variant, Refusal> {
        if self.data.name == "ttt" {
            return Ok(Variant::TicTacToe);
        }
        let named = boards().map(|variant| (variant.name(), variant));
        Ok(self.choice("board", named)?.unwrap_or_default())
    }

    /// Gives the pace that the `clock` option names.
    pub fn time_control(&self) -> Result<Option<TimeControl>, Refusal> {
        self.choice(
            "clock",
            TimeControl::ALL.map(|time_control| (time_control.name(), time_control)),
        )
    }

    /// Gives the finished game that the `game` option names.
    pub fn subject(&self) -> PastGameSelector {
        self.optional("game", Value::as_str)
            .map_or(PastGameSelector::Last, |typed| PastGameSelector::Typed(tidied(typed)))
    }

    /// Gives the difficulty that the `difficulty` option names.
    pub fn difficulty(&self) -> Result<Difficulty, Refusal> {
        let named = Difficulty::ALL.map(|difficulty| (difficulty.name(), difficulty));
        Ok(self.choice("difficulty", named)?.unwrap_or_default())
    }

    /// Gives the meaning of an optional choice. An unknown value comes from an outdated client.
    pub fn choice<T>(
        &self,
        name: &str,
        meanings: impl IntoIterator<Item = (&'static str, T)>,
    ) -> Result<Option<T>, Refusal> {
        let Some(chosen) = self.value(name) else {
            return Ok(None);
        };
        let found = meanings.into_iter().find(|(value, _)| chosen.as_str() == Some(value));
        found.map(|(_, meaning)| Some(meaning)).ok_or(Refusal::UnknownCommand)
    }

    /// Gives the value of a required option, read as one type.
    pub fn required<T>(
        &self,
        name: &str,
        read: impl Fn(&'a Value) -> Option<T>,
    ) -> Result<T, Refusal> {
        self.optional(name, read).ok_or(Refusal::UnknownCommand)
    }

    /// Gives the value of an option, read as one type, if it was filled in.
    pub fn optional<T>(&self, name: &str, read: impl Fn(&'a Value) -> Option<T>) -> Option<T> {
        self.value(name).and_then(read)
    }

    /// Gives the number in a required option, if it fits its type.
    pub fn number<T: TryFrom<i64>>(&self, name: &str) -> Result<T, Refusal> {
        self.required(name, |value| value.as_i64()?.try_into().ok())
    }

    /// Gives the value of an option, if it was filled in.
    fn value(&self, name: &str) -> Option<&'a Value> {
        self.given.iter().find(|option| option.name == name).map(|option| &option.value)
    }
}
