//! Everything that players read, looked up in a Fluent file.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

static ENGLISH: LazyLock<Words> =
    LazyLock::new(|| Words::load("en-US", include_str!("../locales/en-US/c4.ftl")));

/// Gives the text of a message: `say!(words, "key", name = value)`.
macro_rules! say {
    ($words:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.format($key, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;

/// The messages of one language.
pub struct Words(FluentBundle<FluentResource>);

impl Words {
    /// Gives the English messages.
    pub fn english() -> &'static Self {
        &ENGLISH
    }

    /// Gives the text of a message. A fault in the file is logged, and still gives some text.
    pub fn format(&self, key: &str, values: Vec<(&'static str, FluentValue<'_>)>) -> String {
        let Some(pattern) = self.0.get_message(key).and_then(|message| message.value()) else {
            tracing::error!(key, "the locale file lacks a message");
            return key.to_owned();
        };
        let (values, mut faults) = (FluentArgs::from_iter(values), Vec::new());
        let text = self.0.format_pattern(pattern, Some(&values), &mut faults);
        if !faults.is_empty() {
            tracing::error!(key, ?faults, "a message could not be filled in");
        }
        text.into_owned()
    }

    /// Reads one language's file, keeping every message that is sound.
    fn load(locale: &str, source: &str) -> Self {
        let resource =
            FluentResource::try_new(source.to_owned()).unwrap_or_else(|(sound, faults)| {
                tracing::error!(locale, ?faults, "the locale file has faults");
                sound
            });
        let locale: unic_langid::LanguageIdentifier = locale.parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // Isolation marks would land inside mentions and links.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        Self(bundle)
    }
}
