//! How Discord's client turns a typed line into a command's data.

use std::num::NonZeroU64;

use serde_json::{Value, json};

use super::check::items;

/// Why Discord's client sends nothing to the bot.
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
    #[error("this thread is archived, and takes no commands. Choose another channel")]
    Archived,
    #[error("there is no such person here")]
    NoSuchPerson,
}

/// By default it holds the id of the interaction that was sent.
pub type TypingResult<T = u64> = Result<T, TypingError>;

/// The options that have been given, each with its text.
type Texts<'a> = Vec<(&'a Value, String)>;

/// Returns an interaction's `data` for a registered command, without what the person has given.
pub fn data_for(command: &Value) -> Value {
    json!({ "id": command["id"], "name": command["name"], "type": command["type"], "guild_id": command["guild_id"] })
}

/// Returns the name of the command in an interaction's data, with its subcommands.
pub fn command_name(data: &Value) -> Option<String> {
    let below = |level: &&Value| level["type"] == 1 || level["type"] == 2;
    let levels = std::iter::successors(Some(data), |level| level["options"].get(0).filter(below));
    let names: Option<Vec<&str>> = levels.map(|level| level["name"].as_str()).collect();
    Some(names?.join(" "))
}

/// Marks the last option of a command's data as the one being typed.
pub fn focus_last(level: &mut Value) {
    match level.get_mut("options").and_then(|options| options.as_array_mut()?.last_mut()) {
        Some(inner) => focus_last(inner),
        None => level["focused"] = json!(true),
    }
}

pub fn is_named(object: &Value, typed: &str) -> bool {
    is_same_text(&object["name"], typed)
}

/// Phones capitalise what is typed, so case is ignored.
fn is_same_text(text: &Value, typed: &str) -> bool {
    text.as_str().is_some_and(|text| text.eq_ignore_ascii_case(typed))
}

/// Parses words into options, descending through subcommands.
pub fn parse_options(options: &[Value], words: &[&str]) -> TypingResult<Vec<Value>> {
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
fn parse_values(options: &[Value], words: &[&str]) -> TypingResult<Vec<Value>> {
    let mut texts = Texts::new();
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
fn assign_word<'a>(options: &'a [Value], texts: &mut Texts<'a>, word: &str) -> TypingResult<()> {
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
