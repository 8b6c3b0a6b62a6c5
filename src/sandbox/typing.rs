//! What a person does in Discord's client: typing a registered command, and pressing a button.

use std::num::NonZeroU64;

use serde_json::{Value, json};

use super::check::items;
use super::message::mentioned_in;
use super::{Channel, GUILD, Message, World};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum TypingError {
    #[error("only commands can be sent here, and they begin with /")]
    NotACommand,
    #[error("there is no such command here. Type / alone to see them all")]
    NoSuchCommand,
    #[error("{0:?} fills no option. Leave it out, or name its option as in name:value")]
    Stray(String),
    #[error("the option {0} is required")]
    Missing(String),
    #[error("{text:?} is not a value for {option}{allowed}")]
    Invalid { text: String, option: String, allowed: String },
    #[error("that button is gone, or is disabled")]
    NoSuchButton,
}

impl World {
    /// Types a line such as `/c4 start <@5> board:5x4`, and returns the interaction's id.
    pub fn type_command(
        &mut self,
        user: u64,
        channel: u64,
        line: &str,
    ) -> Result<u64, TypingError> {
        if !self.has_commands(user, channel) {
            return Err(TypingError::NoSuchCommand);
        }
        let data = self.command_data(channel, line)?;
        self.users.entry(user).and_modify(|user| user.picked.extend(mentioned_in(line)));
        Ok(self.interact(user, channel, None, data))
    }

    /// Asks for suggestions for the last option of a half-typed line, and returns the interaction's id.
    pub fn autocomplete(
        &mut self,
        user: u64,
        channel: u64,
        line: &str,
    ) -> Result<u64, TypingError> {
        let mut data = self.command_data(channel, line)?;
        focus_last(&mut data);
        let (id, mut payload) = self.prepare(user, channel, None, data);
        payload["type"] = json!(4);
        self.interactions.entry(id).and_modify(|it| it.suggestions = Some(Vec::new()));
        self.dispatch("INTERACTION_CREATE", &payload);
        Ok(id)
    }

    /// Chooses a command in the context menu of `target`, and returns the interaction's id.
    pub fn use_user_command(
        &mut self,
        user: u64,
        channel: u64,
        name: &str,
        target: u64,
    ) -> Result<u64, TypingError> {
        let command = self.offered_in(channel).find(|it| it["type"] == 2 && is_named(it, name));
        let command = command.filter(|_| self.has_commands(user, channel));
        let command = command.ok_or(TypingError::NoSuchCommand)?;
        let data = json!({
            "id": command["id"], "name": command["name"], "type": 2, "guild_id": command["guild_id"],
            "target_id": target.to_string(), "resolved": self.resolved_payload(&[target], channel),
        });
        self.users.entry(user).and_modify(|user| user.picked.extend([target]));
        Ok(self.interact(user, channel, None, data))
    }

    /// Presses a button by its label, and returns the interaction's id.
    ///
    /// `message` is as the person's device shows it, which may be out of date.
    pub fn press(&mut self, user: u64, message: &Message, label: &str) -> Result<u64, TypingError> {
        let is_wanted = |button: &&Value| button["label"] == label && button["disabled"] != true;
        let id = message.controls().find(is_wanted).and_then(|button| button["custom_id"].as_str());
        self.use_component(user, message, id.ok_or(TypingError::NoSuchButton)?, &[])
    }

    /// Presses a button, or picks `values` in a menu, and returns the interaction's id.
    pub(super) fn use_component(
        &mut self,
        user: u64,
        message: &Message,
        id: &str,
        values: &[String],
    ) -> Result<u64, TypingError> {
        let is_usable = |control: &&Value| {
            control["custom_id"] == id && control["disabled"] != true && message.is_visible_to(user)
        };
        let control = message.controls().find(is_usable).ok_or(TypingError::NoSuchButton)?;
        let mut data = json!({ "component_type": control["type"], "custom_id": id });
        if control["type"] != 2 {
            data["values"] = json!(values);
        }
        Ok(self.interact(user, message.channel, Some(message), data))
    }

    /// Returns the `data` of the interaction that a typed line makes.
    pub fn command_data(&self, channel: u64, line: &str) -> Result<Value, TypingError> {
        let words: Vec<&str> = line.trim_start_matches('/').split_whitespace().collect();
        let (name, rest) = words.split_first().ok_or(TypingError::NoSuchCommand)?;
        let command = self.offered_in(channel).find(|it| it["type"] == 1 && is_named(it, name));
        let command = command.ok_or(TypingError::NoSuchCommand)?;
        let mut resolved = self.resolved_payload(&mentioned_in(line).collect::<Vec<_>>(), channel);
        let is_in_line = |id: &&u64| line.contains("<#") && line.contains(&format!("<#{id}>"));
        let named = self.channels.keys().filter(is_in_line);
        resolved["channels"] =
            named.map(|id| (id.to_string(), json!({ "id": id.to_string(), "type": 0 }))).collect();
        let roles = self.roles.iter().filter(|(id, _)| line.contains(&format!("<@&{id}>")));
        resolved["roles"] =
            roles.map(|(&id, role)| (id.to_string(), self.role_payload(id, role))).collect();
        Ok(json!({
            "id": command["id"], "name": command["name"], "type": 1, "guild_id": command["guild_id"],
            "options": parse_options(items(&command["options"]), rest)?, "resolved": resolved,
        }))
    }

    /// Returns the commands that the client lists in a channel: none in an archived thread.
    pub fn offered_in(&self, channel: u64) -> impl Iterator<Item = &Value> {
        let place =
            self.channels.get(&channel).copied().filter(|place| !place.archived && !place.removed);
        let is_in_guild = place.is_some_and(|place| !place.is_dm && !place.user_install);
        let own = self.commands.get(&Some(GUILD)).filter(|_| is_in_guild);
        let fits = move |command: &&Value| place.is_some_and(|place| is_offered(command, place));
        own.into_iter().chain(self.commands.get(&None)).flatten().filter(fits)
    }

    /// Returns true if the server's install or the user's own offers commands in this channel.
    pub fn has_commands(&self, user: u64, channel: u64) -> bool {
        self.channels.get(&channel).is_some_and(|place| !place.user_install)
            || self.users.get(&user).is_some_and(|user| user.has_app)
    }
}

/// Marks the last option of a command's data as the one being typed.
fn focus_last(level: &mut Value) {
    match level.get_mut("options").and_then(|options| options.as_array_mut()?.last_mut()) {
        Some(inner) => focus_last(inner),
        None => level["focused"] = json!(true),
    }
}

fn is_named(object: &Value, typed: &str) -> bool {
    is_same_text(&object["name"], typed)
}

/// Phones capitalise what is typed, so case is ignored.
fn is_same_text(text: &Value, typed: &str) -> bool {
    text.as_str().is_some_and(|text| text.eq_ignore_ascii_case(typed))
}

/// Returns true if a command is registered for this channel's context and type of install.
fn is_offered(command: &Value, place: Channel) -> bool {
    let lists = |field: &str, number: u8| items(&command[field]).contains(&json!(number));
    (command["contexts"].is_null() || lists("contexts", place.context()))
        && (!place.user_install || lists("integration_types", 1))
}

/// Parses words into options, descending through subcommands.
fn parse_options(options: &[Value], words: &[&str]) -> Result<Vec<Value>, TypingError> {
    if !options.iter().any(|option| option["type"] == 1 || option["type"] == 2) {
        return parse_values(options, words);
    }
    let (name, rest) = words.split_first().ok_or(TypingError::NoSuchCommand)?;
    let chosen =
        options.iter().find(|option| is_named(option, name)).ok_or(TypingError::NoSuchCommand)?;
    let inner = parse_options(items(&chosen["options"]), rest)?;
    Ok(vec![json!({ "name": chosen["name"], "type": chosen["type"], "options": inner })])
}

/// Parses words into option values: `name:value` fills any option, and a bare word a required one.
fn parse_values(options: &[Value], words: &[&str]) -> Result<Vec<Value>, TypingError> {
    let mut texts: Vec<(&Value, String)> = Vec::new();
    words.iter().try_for_each(|word| assign_word(options, &mut texts, word))?;
    let is_missing = |option: &&Value| {
        option["required"] == true && texts.iter().all(|(given, _)| given != option)
    };
    if let Some(option) = options.iter().find(is_missing) {
        return Err(TypingError::Missing(option["name"].to_string()));
    }
    let parse = |(option, text): (&Value, String)| {
        let value = parse_value(option, &text).ok_or_else(|| invalid(option, text))?;
        Ok(json!({ "name": option["name"], "type": option["type"], "value": value }))
    };
    texts.into_iter().map(parse).collect()
}

/// Assigns a word to an option. A string option takes words until another option begins.
fn assign_word<'a>(
    options: &'a [Value],
    texts: &mut Vec<(&'a Value, String)>,
    word: &str,
) -> Result<(), TypingError> {
    let free = || options.iter().filter(|option| texts.iter().all(|(given, _)| given != option));
    let named = word
        .split_once(':')
        .and_then(|(name, text)| Some((free().find(|option| is_named(option, name))?, text)));
    let required = free().find(|option| option["required"] == true);
    match (named, texts.last_mut(), required) {
        (Some((option, text)), ..) => texts.push((option, text.to_owned())),
        (None, Some((_, text)), _) if text.is_empty() => text.push_str(word),
        (None, _, Some(option)) => texts.push((option, word.to_owned())),
        (None, Some((option, text)), None) if option["type"] == 3 => text.extend([" ", word]),
        _ => return Err(TypingError::Stray(word.to_owned())),
    }
    Ok(())
}

/// Parses an option's value, if the option allows it. A choice may be typed by its name.
fn parse_value(option: &Value, text: &str) -> Option<Value> {
    let choices = items(&option["choices"]);
    let plain = parse_by_type(option, text);
    let has_value = |choice: &Value| {
        plain.as_ref() == Some(&choice["value"]) || is_same_text(&choice["value"], text)
    };
    let chosen = choices.iter().find(|choice| has_value(choice) || is_named(choice, text));
    if choices.is_empty() { plain } else { chosen.map(|choice| choice["value"].clone()) }
}

/// Parses a value of the option's type, if it is within the option's limits.
fn parse_by_type(option: &Value, text: &str) -> Option<Value> {
    let within = |number: i64, low: &str, high: &str| {
        (option[low].as_i64().unwrap_or(i64::MIN)..=option[high].as_i64().unwrap_or(i64::MAX))
            .contains(&number)
    };
    let in_range = |number: &i64| within(*number, "min_value", "max_value");
    let mentioned_id = |start: &str| {
        let id: NonZeroU64 = text.strip_prefix(start)?.strip_suffix('>')?.parse().ok()?;
        Some(id.to_string())
    };
    let length = text.chars().count().try_into().ok()?;
    Some(match option["type"].as_u64()? {
        3 if within(length, "min_length", "max_length") => json!(text),
        4 => json!(text.parse().ok().filter(in_range)?),
        5 => json!(text.to_lowercase().parse::<bool>().ok()?),
        6 => json!(mentioned_id("<@")?),
        7 => json!(mentioned_id("<#")?),
        8 => json!(mentioned_id("<@&")?),
        10 => json!(text.parse::<f64>().ok().filter(|number| number.is_finite())?),
        _ => return None,
    })
}

fn invalid(option: &Value, text: String) -> TypingError {
    let choices: Vec<String> =
        items(&option["choices"]).iter().map(|choice| choice["value"].to_string()).collect();
    let allowed = match option["min_value"].as_i64().zip(option["max_value"].as_i64()) {
        _ if !choices.is_empty() => {
            format!(", which takes {}", choices.join(", ").replace('"', ""))
        }
        Some((low, high)) => format!(", which takes {low} to {high}"),
        None if option["type"] == 6 => ", which takes @ and someone's name".to_owned(),
        None => String::new(),
    };
    let option = option["name"].as_str().unwrap_or_default().to_owned();
    TypingError::Invalid { text, option, allowed }
}
