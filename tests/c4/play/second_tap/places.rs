//! Where a message's buttons are, and which can be under a finger that has just pressed one.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;
use std::sync::LazyLock;

use c4::sandbox::World;
use serde_json::Value;

use crate::support::Message;
use crate::tournaments::is_unasked;

/// A finger is not this near the edge of the button that it presses. Widths are in pixels.
const EDGE: usize = 12;

/// For each language, its label for each English one.
static TRANSLATIONS: LazyLock<Vec<HashMap<String, String>>> = LazyLock::new(|| {
    let english = labels("en-US");
    let languages = ["en-US", "de", "es-ES", "fr", "ja", "pt-BR", "ru"].map(labels);
    let by_english = |own: &HashMap<String, String>| {
        english.iter().map(|(key, label)| (label.clone(), own[key].clone())).collect()
    };
    languages.iter().map(by_english).collect()
});

/// A row, and an index in it.
pub type Place = (usize, usize);

pub fn label(button: &Value) -> &str {
    button["label"].as_str().unwrap()
}

/// A tap on a menu only opens it.
pub fn button_at(message: &Message, (row, index): Place) -> Option<&Value> {
    let is_enabled_button = |it: &&Value| it["type"] == 2 && it["disabled"] != true;
    message.components.get(row)?["components"].get(index).filter(is_enabled_button)
}

pub fn enabled_places(message: &Message) -> Vec<Place> {
    let all = (0..5).flat_map(|row| (0..5).map(move |index| (row, index)));
    all.filter(|&place| button_at(message, place).is_some()).collect()
}

/// Gives the buttons that can be at a place after a press there.
///
/// A chat keeps its end in view, so the pressed message and any new one line up from the bottom.
/// Further up a chat, a message keeps its top, which matters if its text is still about as long.
pub fn under_finger(
    world: &World,
    user: u64,
    before: &Message,
    place: Place,
) -> Vec<(Message, Value)> {
    let (row, index) = place;
    let lines = |message: &Message| message.content.lines().count();
    let from_end = before.components.len() - row;
    let is_answer = |it: &&Message| it.id == before.id || it.id > before.id && !is_unasked(it);
    let shown = world.seen_by(user, before.channel).filter(is_answer);
    let under = shown.flat_map(|now| {
        let keeps_top = now.id == before.id && lines(now).abs_diff(lines(before)) <= 2;
        let rows = [now.components.len().checked_sub(from_end), keeps_top.then_some(row)];
        let rows: BTreeSet<usize> = rows.into_iter().flatten().collect();
        let is_under = |&(new_row, new_index): &Place| {
            rows.contains(&new_row)
                && (new_index == index || overlap(before, place, now, (new_row, new_index)))
        };
        let places: Vec<Place> = enabled_places(now).into_iter().filter(is_under).collect();
        places.into_iter().map(move |it| (now.clone(), button_at(now, it).unwrap().clone()))
    });
    under.collect()
}

/// Tells whether two buttons would overlap sideways in any language.
fn overlap(before: &Message, pressed: Place, now: &Message, other: Place) -> bool {
    TRANSLATIONS.iter().any(|language| {
        let (pressed, other) = (span(before, pressed, language), span(now, other, language));
        pressed.start + EDGE < other.end && other.start + EDGE < pressed.end
    })
}

/// Estimates where a button begins and ends, from the sizes that the sandbox has on a phone.
fn span(
    message: &Message,
    (row, index): Place,
    language: &HashMap<String, String>,
) -> Range<usize> {
    let width = |button: &Value| {
        let english = without_numbers(label(button));
        let own = language.get(&english).unwrap_or(&english);
        let letters: usize = own.chars().map(|it| if it.len_utf8() == 3 { 14 } else { 7 }).sum();
        (24 + letters + 7 * (label(button).len() - english.len())).max(56)
    };
    let buttons = message.components[row]["components"].as_array().unwrap();
    let start = buttons[..index].iter().map(|it| width(it) + 6).sum();
    start..start + width(&buttons[index])
}

/// Drops what is filled into a label, such as the 2 of "Review 2".
pub fn without_numbers(label: &str) -> String {
    let words = label.split_inclusive(':').next().unwrap().split(' ');
    words.filter(|word| word.parse::<u8>().is_err()).collect::<Vec<_>>().join(" ")
}

pub fn english_labels() -> impl Iterator<Item = String> {
    labels("en-US").into_values()
}

/// Gives a language's labels by their keys, up to anything that is filled in.
fn labels(locale: &str) -> HashMap<String, String> {
    let path = format!("{}/locales/{locale}/c4.ftl", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    let labels = text.lines().filter_map(|line| line.strip_prefix("button-")?.split_once(" = "));
    labels.map(|(key, label)| (key.into(), label.split(" {").next().unwrap().into())).collect()
}
