//! Finding a zone by what people call it: a city, a country, an abbreviation or an offset.

use std::collections::HashSet;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Zone, read_offset};
use crate::model::Timestamp;

const PLACES: &str = include_str!("places.txt");

/// Every name, those in the most populous zones first.
static NAMES: LazyLock<Vec<Name>> = LazyLock::new(|| {
    let listed = PLACES.lines().filter(|line| !line.starts_with('#')).map(str::to_owned);
    // The rest mislead: `EST` has no summer time, and `Etc/GMT+2` is behind UTC.
    let others = jiff::tz::db().available().map(|name| name.to_string());
    let others = others.filter(|name| name.contains('/') && !name.starts_with("Etc/"));
    listed.chain(others).flat_map(|line| names_in(&line)).collect()
});

struct Name {
    zone: Zone,
    written: String,
    comparable: String,
}

impl Zone {
    /// The most populous zone with this very name.
    pub fn find(text: &str) -> Option<Self> {
        let wanted = words(text);
        let named = || NAMES.iter().find(|name| name.comparable == wanted);
        read_offset(text).map(Self::fixed).or_else(|| Some(named()?.zone.clone()))
    }

    /// The zones that a text may be the start of, best first, each with the name that fits.
    /// An offset also brings the places that have it now.
    pub fn matching(text: &str, now: Timestamp) -> Vec<(Self, String)> {
        let (wanted, offset) = (words(text), read_offset(text));
        let rank = |name: &Name| match offset {
            Some(_) if name.written != name.zone.city() => None,
            Some(offset) => (name.zone.rules().to_offset(now.into()) == offset).then_some(0),
            None if name.comparable == wanted => Some(0),
            None if name.comparable.starts_with(&wanted) => Some(1),
            None => name.comparable.contains(&format!(" {wanted}")).then_some(2),
        };
        let mut found: Vec<_> = NAMES.iter().filter_map(|it| Some((rank(it)?, it))).collect();
        found.sort_by_key(|&(rank, _)| rank);
        let mut seen = HashSet::new();
        // A zone can have two names, such as `Asia/Istanbul` and `Europe/Istanbul`.
        let as_shown = |zone: &Zone| (zone.city(), zone.rules().to_offset(now.into()));
        let places = found.into_iter().filter(|(_, name)| seen.insert(as_shown(&name.zone)));
        let fixed = offset.map(Self::fixed).map(|zone| (zone.clone(), zone.city()));
        fixed
            .into_iter()
            .chain(places.map(|(_, it)| (it.zone.clone(), it.written.clone())))
            .collect()
    }
}

/// Reads a zone and its other names. Its city comes first, so that is the name when any would fit.
fn names_in(line: &str) -> Vec<Name> {
    let zone = Zone(line.split('|').next().unwrap_or_default().to_owned());
    let name = |it: String| Name { zone: zone.clone(), comparable: words(&it), written: it };
    [zone.city()].into_iter().chain(line.split('|').map(str::to_owned)).map(name).collect()
}

/// Text in lower case, with no accents and no wide letters or digits.
pub fn comparable(text: &str) -> String {
    text.nfkd().filter(|&it| !is_combining_mark(it)).flat_map(char::to_lowercase).collect()
}

fn words(text: &str) -> String {
    let text = comparable(text).replace(['\'', '’', '.'], "");
    let words = text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}
