use std::collections::{BTreeMap, BTreeSet};

use super::*;

/// Returns the text of each message in a file, by its key.
fn messages(source: &str) -> BTreeMap<&str, String> {
    assert!(FluentResource::try_new(source.to_owned()).is_ok());
    let mut all = BTreeMap::<&str, String>::new();
    let mut key = "";
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        let start = line.split_once(" =").filter(|_| !line.starts_with(' '));
        assert!(start.is_none_or(|(new, _)| !all.contains_key(new)), "{line}");
        key = start.map_or(key, |(new, _)| new);
        all.entry(key).or_default().extend([start.map_or(line, |(_, text)| text), "\n"]);
    }
    all
}

/// Returns what follows each `mark` in a text, up to the end of its name.
fn names<'a>(text: &'a str, mark: &str) -> BTreeSet<&'a str> {
    let name = |rest: &'a str| rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').next();
    text.split(mark).skip(1).filter_map(name).filter(|name| !name.is_empty()).collect()
}

#[test]
fn every_language_has_the_same_keys_arguments_choices_and_commands() {
    let english = messages(LOCALES[0].1);
    let choices = |text| {
        let is_word = |name: &&str| {
            !["one", "few", "many", "other"].contains(name) && name.parse::<u8>().is_err()
        };
        let variants = str::lines(text).map(|line| line.trim_start_matches([' ', '*']));
        variants
            .filter(|line| !line.split_once(']').is_some_and(|(_, rest)| rest.starts_with('(')))
            .filter_map(|line| Some(line.strip_prefix('[')?.split_once(']')?.0))
            .filter(is_word)
            .collect::<BTreeSet<_>>()
    };
    let all: Vec<_> = LOCALES.iter().map(|(code, source)| (code, messages(source))).collect();
    assert!(all.len() >= 7);
    for (code, translated) in &all {
        assert_eq!(
            translated.keys().collect::<Vec<_>>(),
            english.keys().collect::<Vec<_>>(),
            "{code}"
        );
        for (key, text) in translated {
            for mark in ["$", "{ ", "`/c4 ", "`/ttt ", "`/c4-admin "] {
                assert_eq!(names(text, mark), names(&english[key], mark), "{code}: {key}");
            }
            assert_eq!(choices(text), choices(&english[key]), "{code}: {key}");
        }
    }
}

#[test]
fn every_message_can_be_filled_in_and_fits_where_it_goes() {
    let in_commands = "command- option- board- level- first- difficulty- theme- action- language- \
                       who- clock- field- pick- pings-never pings-invites pings-turns thread-name";
    for language in Language::all() {
        let source = LOCALES[usize::from(language.0)].1;
        for (key, number) in messages(source)
            .into_keys()
            .skip(1)
            .flat_map(|key| [0, 1, 2, 5, 21].map(|number| (key, number)))
        {
            let values = names(source, "$").into_iter().map(|name| (name, number)).collect();
            let text = language.words().try_format(key, &values).unwrap();
            let limit = match key {
                _ if key.starts_with("button-") => 80,
                "board-stays" => 2000,
                _ if in_commands.split(' ').any(|start| key.starts_with(start)) => 100,
                _ => 1000,
            };
            assert!(
                (1..=limit).contains(&text.encode_utf16().count()),
                "{}: {key}",
                language.code()
            );
        }
    }
}

#[test]
fn plurals_follow_each_language() {
    let moves = |code, count: u8| say!(Language::of(code).words(), "move-count", count = count);
    assert_eq!(
        [1, 2, 5, 11, 21, 22].map(|count| moves("ru", count)),
        ["1 ход", "2 хода", "5 ходов", "11 ходов", "21 ход", "22 хода"]
    );
    assert_eq!([1, 21].map(|count| moves("en-GB", count)), ["1 move", "21 moves"]);
}

#[test]
fn what_is_missing_falls_back_to_english() {
    let partial = Words::load(
        "de",
        ["\u{feff}button-join = Mitspielen\r\nbutton-leave = { $typo }\r\n"].into_iter(),
    );
    let texts = ["button-join", "button-leave", "button-start"].map(|key| say!(partial, key));
    assert_eq!(texts, ["Mitspielen", "Leave", "Start"]);
    assert_eq!(
        ["es-419", "pt-BR", "xx", ""].map(|code| Language::of(code).code()),
        ["es-ES", "pt-BR", "en-US", "en-US"]
    );
}
