//! What a person does in Discord's client: typing a registered command, and pressing a button.

use serde_json::{Value, json};

use super::check::items;
use super::{GUILD, Message, World};

/// Why the client would not send something.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum TypingError {
    #[error("there is no such command here")]
    NoSuchCommand,
    #[error("{0:?} fills no option")]
    Stray(String),
    #[error("the option {0} is required")]
    Missing(String),
    #[error("{0:?} is not a valid value")]
    Invalid(String),
    #[error("this person sees no such button, or it is disabled")]
    NoSuchButton,
}

impl World {
    /// Types a line such as `/c4 start <@5> board:5x4`, and gives the interaction's id.
    pub fn type_command(
        &mut self,
        user: u64,
        channel: u64,
        line: &str,
    ) -> Result<u64, TypingError> {
        let data = self.command_data(channel, line)?;
        Ok(self.interact(user, channel, None, data))
    }

    /// Presses a button by its label, and gives the interaction's id.
    ///
    /// `message` is as the person's device shows it, which may be out of date.
    pub fn press(&mut self, user: u64, message: &Message, label: &str) -> Result<u64, TypingError> {
        let pressable = |button: &&Value| {
            button["label"] == label && button["disabled"] != true && message.is_visible_to(user)
        };
        let button = message.controls().find(pressable).ok_or(TypingError::NoSuchButton)?;
        let data = json!({ "component_type": 2, "custom_id": button["custom_id"] });
        Ok(self.interact(user, message.channel, Some(message), data))
    }

    /// Gives the `data` of the interaction that a typed line makes.
    pub fn command_data(&self, channel: u64, line: &str) -> Result<Value, TypingError> {
        let words: Vec<&str> = line.trim_start_matches('/').split_whitespace().collect();
        let (name, rest) = words.split_first().ok_or(TypingError::NoSuchCommand)?;
        let command = self.offered_in(channel).find(|command| command["name"] == *name);
        let command = command.ok_or(TypingError::NoSuchCommand)?;
        let named = self.users.keys().filter(|id| line.contains(&format!("<@{id}>")));
        let users: Value = named.map(|&id| (id.to_string(), self.user_payload(id))).collect();
        Ok(json!({
            "id": command["id"], "name": name, "type": 1, "guild_id": command["guild_id"],
            "options": fill(items(&command["options"]), rest)?, "resolved": { "users": users },
        }))
    }

    /// Gives the commands that the client lists in a channel: none in an archived thread.
    pub fn offered_in(&self, channel: u64) -> impl Iterator<Item = &Value> {
        let is_dm = self.is_dm(channel);
        let own = self.commands.get(&Some(GUILD)).filter(|_| !is_dm);
        let context = json!(u8::from(is_dm));
        let fits = move |command: &&Value| {
            command["contexts"].is_null() || items(&command["contexts"]).contains(&context)
        };
        let is_open =
            self.channels.get(&channel).is_some_and(|place| !place.archived && !place.removed);
        own.into_iter()
            .chain(self.commands.get(&None))
            .filter(move |_| is_open)
            .flatten()
            .filter(fits)
    }
}

/// Gives the options that the words fill, going down through subcommands.
fn fill(options: &[Value], words: &[&str]) -> Result<Vec<Value>, TypingError> {
    if !options.iter().any(|option| option["type"] == 1 || option["type"] == 2) {
        return fill_values(options, words);
    }
    let (name, rest) = words.split_first().ok_or(TypingError::NoSuchCommand)?;
    let chosen =
        options.iter().find(|option| option["name"] == *name).ok_or(TypingError::NoSuchCommand)?;
    Ok(vec![
        json!({ "name": name, "type": chosen["type"], "options": fill(items(&chosen["options"]), rest)? }),
    ])
}

/// Gives the values that the words fill: `name:value` any option, a bare word a required one.
fn fill_values(options: &[Value], words: &[&str]) -> Result<Vec<Value>, TypingError> {
    let (mut unfilled, mut filled): (Vec<&Value>, _) = (options.iter().collect(), Vec::new());
    for word in words {
        let (name, text) =
            word.split_once(':').map_or((None, *word), |(name, text)| (Some(name), text));
        let takes = |option: &&Value| {
            name.map_or(option["required"] == true, |name| option["name"] == name)
        };
        let option = unfilled.remove(
            unfilled
                .iter()
                .position(takes)
                .ok_or_else(|| TypingError::Stray((*word).to_owned()))?,
        );
        let value = read(option, text).ok_or_else(|| TypingError::Invalid(text.to_owned()))?;
        filled.push(json!({ "name": option["name"], "type": option["type"], "value": value }));
    }
    let missing = unfilled.iter().find(|option| option["required"] == true);
    missing.map_or(Ok(filled), |option| Err(TypingError::Missing(option["name"].to_string())))
}

/// Gives an option's value, if the text is one that it allows.
fn read(option: &Value, text: &str) -> Option<Value> {
    let within = |number: i64, low: &str, high: &str| {
        (option[low].as_i64().unwrap_or(i64::MIN)..=option[high].as_i64().unwrap_or(i64::MAX))
            .contains(&number)
    };
    let value = match option["type"].as_u64()? {
        3 if within(text.chars().count().try_into().ok()?, "min_length", "max_length") => {
            json!(text)
        }
        4 => json!(text.parse::<i64>().ok().filter(|&number| within(
            number,
            "min_value",
            "max_value"
        ))?),
        5 => json!(text.parse::<bool>().ok()?),
        6 => json!(text.strip_prefix("<@")?.strip_suffix('>')?),
        _ => return None,
    };
    let choices = items(&option["choices"]);
    (choices.is_empty() || choices.iter().any(|choice| choice["value"] == value)).then_some(value)
}
