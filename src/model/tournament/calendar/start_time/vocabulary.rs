//! The words for times in English and in one other language. They are `typed-...` in the locale files.

use std::time::Duration;

use jiff::{Span, SpanRelativeTo};

use crate::model::comparable;
use crate::words::{Language, say};

/// The fewest bytes of a word that stand for all of it.
const MIN_START: usize = 3;

pub struct Vocabulary([Language; 2]);

impl Vocabulary {
    pub fn of(language: Language) -> Self {
        Self([Language::default(), language])
    }

    /// The place in a list of the entry that is this word, or else of the only one that begins with it.
    pub fn find(&self, list: &str, word: &str) -> Option<i8> {
        let (entries, word) = (self.entries(list), word.trim_end_matches('.'));
        let whole = entries.iter().find(|(_, entry)| entry == word);
        let mut begun =
            entries.iter().filter(|(_, it)| word.len() >= MIN_START && it.starts_with(word));
        let only = begun.next().filter(|first| begun.all(|other| other.0 == first.0));
        whole.or(only).map(|&(place, _)| place)
    }

    pub fn has(&self, list: &str, word: &str) -> bool {
        self.entries(list).iter().any(|(_, entry)| entry == word)
    }

    /// Reads `in 1h30m`, `in an hour`, `через час` or `20分後`, by putting it in English for jiff.
    pub fn wait(&self, text: &str) -> Option<Duration> {
        let text = self.entries("in").iter().find_map(|(_, word)| {
            let after = text.strip_suffix(word).filter(|_| !word.is_ascii());
            text.strip_prefix(word).or(after)
        })?;
        let english = |word: &str| match self.find("units", word) {
            Some(unit) => ["1", "m", "h", "d"][usize::from(unit.cast_unsigned())].to_owned(),
            None => word.to_owned(),
        };
        let words: Vec<_> = pieces(text, char::is_alphabetic).into_iter().map(english).collect();
        let one = if words.first()?.starts_with(char::is_alphabetic) { "1" } else { "" };
        let span: Span = format!("{one}{}", words.join(" ")).parse().ok()?;
        span.to_duration(SpanRelativeTo::days_are_24_hours()).ok()?.try_into().ok()
    }

    /// Splits text into words, without fillers such as "on" and "at". German for "on" is "am", so
    /// an "am" at the end, as in "8 am", is kept.
    pub fn split<'a>(&self, text: &'a str) -> Vec<&'a str> {
        let is_filler =
            |word| self.has("fillers", word) && !(word == "am" && text.ends_with(" am"));
        let words =
            text.split([',', '、', 'の']).flat_map(|part| pieces(part, |it| !it.is_ascii()));
        words.filter(|word| !is_filler(word)).collect()
    }

    fn entries(&self, list: &str) -> Vec<(i8, String)> {
        let lists = self.0.map(|it| comparable(&say!(it.words(), &format!("typed-{list}"))));
        let numbered = lists.iter().flat_map(|list| (0..).zip(list.split(' ')));
        numbered.flat_map(|(place, all)| all.split('/').map(move |it| (place, it.into()))).collect()
    }
}

/// Splits at spaces, and wherever a kind of character begins or ends, since Japanese has no spaces.
fn pieces(text: &str, is_kind: fn(char) -> bool) -> Vec<&str> {
    let mut all = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let end = rest.find(|it: char| it.is_whitespace() || is_kind(it) != is_kind(first));
        let (piece, after) = rest.split_at(end.unwrap_or(rest.len()));
        all.push(piece);
        rest = after.trim_start();
    }
    all
}
