//! Writes messages down as a player sees them, and compares the text with a snapshot.

use std::cell::RefCell;
use std::ops::{Deref, DerefMut};

use c4::sandbox::{Channel, World};
use serde_json::{Value, json};

use super::records;
use crate::support::*;

/// A `Table` whose `show` methods also record a message.
pub struct Transcript {
    table: Table,
    pub db: Database,
    entries: RefCell<Vec<String>>,
    aliases: RefCell<Aliases>,
}

impl Transcript {
    pub fn new() -> Self {
        let db = Self::database();
        Self::of(Table::on(&db), db)
    }

    /// Starts the bot on a database that holds these lines of an export.
    pub fn with_records(lines: impl IntoIterator<Item = Value>) -> Self {
        let db = Self::database();
        records::import(&db, lines);
        Self::of(Table::on(&db), db)
    }

    pub fn of(table: Table, db: Database) -> Self {
        Self { table, db, entries: RefCell::default(), aliases: RefCell::default() }
    }

    /// Gives a database on PostgreSQL if the tests have one, and else on SQLite.
    pub fn database() -> Database {
        match std::env::var_os("C4_TEST_POSTGRES") {
            Some(_) => Database::postgres(),
            None => Database::sqlite(),
        }
    }

    /// Adds a channel, in which later commands are typed.
    pub fn enter_new_channel(&mut self, channel: Channel) {
        let id = 1000 + self.world().channels.len() as u64;
        self.world().channels.insert(id, channel);
        self.channel = id;
    }

    /// Presses a button by its id, whether or not the message offers it, and gives the answer.
    pub fn press_id(&self, user: u64, message: &Message, id: &str) -> Message {
        let data = json!({ "component_type": 2, "custom_id": id });
        let click = self.world().interact(user, message.channel, Some(message), data);
        self.answer(click)
    }

    /// Records a line that explains the messages after it.
    pub fn note(&self, text: &str) {
        self.entries.borrow_mut().push(format!("=== {text}"));
    }

    pub fn show(&self, caption: &str, message: &Message) {
        let text = format!("--- {caption}\n{}", render(message));
        let text = self.aliases.borrow_mut().redact(&text, &self.world());
        self.entries.borrow_mut().push(text);
    }

    pub fn show_command(&self, user: u64, line: &str) -> Message {
        let answer = self.say(user, line);
        self.show(&format!("<@{user}> types {line}"), &answer);
        answer
    }

    #[track_caller]
    pub fn show_press(&self, user: u64, message: &Message, label: &str) -> Message {
        let answer = self.press(user, message, label);
        self.show(&format!("<@{user}> presses {label}"), &answer);
        answer
    }

    /// Shows the answer to a button whose id holds all that it needs, such as a fixed position.
    pub fn show_page(&self, user: u64, id: &str) -> Message {
        let help = self.say(user, "/c4 help");
        // Any sooner, the press could be taken for a second tap.
        self.world().skip(std::time::Duration::from_secs(2));
        let answer = self.press_id(user, &help, id);
        self.show(&format!("<@{user}> presses a button with the id {id}"), &answer);
        answer
    }

    /// Compares what has been recorded with `expected/NAME.snap`.
    pub fn assert_matches(self, name: &str) {
        let mut settings = insta::Settings::clone_current();
        settings.set_snapshot_path("expected");
        settings.set_prepend_module_to_snapshot(false);
        settings.set_omit_expression(true);
        settings.bind(|| insta::assert_snapshot!(name, self.entries.take().join("\n\n")));
    }
}

impl Deref for Transcript {
    type Target = Table;

    fn deref(&self) -> &Table {
        &self.table
    }
}

impl DerefMut for Transcript {
    fn deref_mut(&mut self) -> &mut Table {
        &mut self.table
    }
}

fn render(message: &Message) -> String {
    assert!(message.embeds.is_empty(), "embeds are not recorded: {message:?}");
    let mut lines = vec![render_header(message), readable(message).content];
    lines.extend(message.components.iter().map(render_row));
    lines.extend(message.attachments.iter().map(render_attachment));
    lines.join("\n")
}

fn render_header(message: &Message) -> String {
    let mut facts = vec![format!("{} in <#{}>", message.id, message.channel)];
    facts.push(message.only_for.map_or("public".to_owned(), |user| format!("only for <@{user}>")));
    if !message.pings.is_empty() {
        facts.push(format!("pinged {} when posted", message.pings.join(" ")));
    }
    format!("({})", facts.join(", "))
}

fn render_row(row: &Value) -> String {
    let buttons = row["components"].as_array().unwrap();
    buttons.iter().map(render_button).collect::<Vec<_>>().join(" ")
}

fn render_button(button: &Value) -> String {
    if button["type"] != 2 {
        return render_menu(button);
    }
    let colour = match button["style"].as_u64() {
        Some(1) => "blue",
        Some(2) => "grey",
        Some(3) => "green",
        Some(4) => "red",
        _ => panic!("unknown style: {button}"),
    };
    let state = if button["disabled"] == true { ", disabled" } else { "" };
    let emoji = button["emoji"]["name"].as_str().unwrap_or_default();
    format!(
        "[{emoji}{} | {colour}{state} | {}]",
        field(button, "label"),
        field(button, "custom_id")
    )
}

/// What is picked has a star.
fn render_menu(menu: &Value) -> String {
    let all = |name: &str| menu[name].as_array().cloned().unwrap_or_default();
    let option = |it: Value| {
        format!("{}{}", if it["default"] == true { "*" } else { "" }, field(&it, "label"))
    };
    let picked = all("default_values").into_iter().map(|it| format!("*{}", it["id"]));
    let items: Vec<_> = all("options").into_iter().map(option).chain(picked).collect();
    format!(
        "<{} | {} | {}>",
        field(menu, "placeholder"),
        items.join(", "),
        field(menu, "custom_id")
    )
}

fn render_attachment(file: &Value) -> String {
    format!("(file {}, alt text: {})", field(file, "filename"), field(file, "description"))
}

fn field<'a>(object: &'a Value, name: &str) -> &'a str {
    object[name].as_str().unwrap_or_else(|| panic!("no {name} in {object}"))
}

/// Stable names for ids, such as `GAME2` for the second game that a transcript mentions.
#[derive(Default)]
struct Aliases(Vec<(String, String)>);

impl Aliases {
    /// Replaces the ids and times, which differ between runs.
    fn redact(&mut self, text: &str, world: &World) -> String {
        let is_in_text = |id: &String| text.contains(id);
        let is_hex = |id: &&str| id.chars().all(|c| c.is_ascii_hexdigit());
        self.add("MESSAGE", world.messages.keys().map(u64::to_string).filter(is_in_text));
        self.add("THREAD", world.channel_names.keys().map(u64::to_string).filter(is_in_text));
        self.add("GAME", between(text, "Game `", "`"));
        self.add("GAME", between(text, "| 1:", ":").filter(is_hex));
        self.add("GAME", between(text, "| 1:which:", ":"));
        self.add("TOURNAMENT", between(text, ":tournament:", ":"));
        self.add("TOURNAMENT", between(text, ":standings:", ":"));
        self.add("TOURNAMENT", between(text, ":series:", ":"));
        let named = self.0.iter().fold(text.to_owned(), |text, (id, name)| text.replace(id, name));
        let clock = between(text, "where it's ", ".").filter(|it| it.len() == "00:00".len());
        let named =
            clock.fold(named, |text, time| text.replace(&format!("it's {time}"), "it's TIME"));
        between(text, "<t:", ":").fold(named, |text, seconds| text.replace(seconds, "TIME"))
    }

    fn add(&mut self, kind: &str, ids: impl Iterator<Item = impl Into<String>>) {
        for id in ids.map(Into::into) {
            if self.0.iter().all(|(known, _)| *known != id) {
                let earlier = self.0.iter().filter(|(_, name)| name.starts_with(kind)).count();
                self.0.push((id, format!("{kind}{}", earlier + 1)));
            }
        }
    }
}

fn between<'a>(text: &'a str, start: &'a str, end: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(start).skip(1).filter_map(move |rest| Some(rest.split_once(end)?.0))
}
