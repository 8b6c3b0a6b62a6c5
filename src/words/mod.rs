//! Everything that players read, looked up in a Fluent file for each language.

#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};

/// Each language's Discord locale code and Fluent source, English first. `build.rs` lists them.
const LOCALES: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// The terminal's messages, which exist only in English.
const TERMINAL: &str = include_str!("../../locales/en-US/terminal.ftl");

/// Each language's messages, read on first use.
static LOADED: [OnceLock<Words>; LOCALES.len()] = [const { OnceLock::new() }; LOCALES.len()];

/// The text of a message: `say!(words, "key", name = value)`. A bare `name` means `name = name`.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($words:expr, $key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $words.format($key, vec![$((stringify!($name), say!(@value $name $($value)?).into())),*])
    };
}
pub(crate) use say;

/// A supported language. The default is English. It is stored as its code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "&str", from = "String")]
pub struct Language(u8);

impl Language {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..=u8::MAX).take(LOCALES.len()).map(Self)
    }

    /// The language for a Discord locale, or else English.
    pub fn of(locale: &str) -> Self {
        Self::find(locale).unwrap_or_default()
    }

    /// Matches a Discord locale exactly, or else by language alone.
    pub fn find(locale: &str) -> Option<Self> {
        let same_language =
            |language: &Self| language.code().split('-').next() == locale.split('-').next();
        let own = Self::all().find(|language| language.code() == locale);
        own.or_else(|| Self::all().find(same_language))
    }

    pub fn code(self) -> &'static str {
        LOCALES[usize::from(self.0)].0
    }

    pub fn words(self) -> &'static Words {
        let index = usize::from(self.0);
        let extra = (self == Self::default()).then_some(TERMINAL);
        LOADED[index]
            .get_or_init(|| Words::load(self.code(), [LOCALES[index].1].into_iter().chain(extra)))
    }
}

impl From<Language> for &str {
    fn from(language: Language) -> Self {
        language.code()
    }
}

impl From<String> for Language {
    /// An unknown code becomes English, so that stored data still loads.
    fn from(code: String) -> Self {
        Self::of(&code)
    }
}

pub struct Words(FluentBundle<FluentResource>);

impl Words {
    pub fn english() -> &'static Self {
        Language::default().words()
    }

    /// Formats a message, falling back to English if this language lacks it or cannot format it.
    pub fn format(&self, key: &str, values: Vec<(&'static str, FluentValue<'_>)>) -> String {
        let values = FluentArgs::from_iter(values);
        let own =
            self.try_format(key, &values).or_else(|_| Self::english().try_format(key, &values));
        own.unwrap_or_else(|partial| {
            tracing::error!(key, "a message is missing, or could not be filled in");
            partial
        })
    }

    /// Formats a message. The error holds the partial text, or the key if the message is missing.
    fn try_format(&self, key: &str, values: &FluentArgs<'_>) -> Result<String, String> {
        let pattern = self.0.get_message(key).and_then(|message| message.value());
        let pattern = pattern.ok_or_else(|| key.to_owned())?;
        let mut faults = Vec::new();
        let text = self.0.format_pattern(pattern, Some(values), &mut faults);
        if faults.is_empty() { Ok(text.into_owned()) } else { Err(text.into_owned()) }
    }

    /// Parses one language's files, keeping every valid message.
    fn load<'a>(locale: &str, sources: impl Iterator<Item = &'a str>) -> Self {
        let language: unic_langid::LanguageIdentifier = locale.parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![language]);
        // Isolation marks would land inside mentions and links.
        bundle.set_use_isolating(false);
        for source in sources {
            let read = FluentResource::try_new(source.trim_start_matches('\u{feff}').to_owned());
            bundle.add_resource_overriding(read.unwrap_or_else(|(valid, faults)| {
                tracing::error!(locale, ?faults, "a locale file has faults");
                valid
            }));
        }
        Self(bundle)
    }
}
