//! Reading `.env`, whatever its line endings or byte-order mark.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use super::SettingsError;

const MAX_BYTES: usize = 1 << 20;

/// The names and values in `.env`, in the file's order.
pub struct DotEnv(Vec<(String, String)>);

impl DotEnv {
    /// Reads `.env` in the working folder. A missing file counts as empty.
    ///
    /// A line that is not understood is an error: were it skipped, a mistyped `DISCORD_API_URL`
    /// would send the bot to the real Discord.
    pub fn read() -> Result<Self, SettingsError> {
        let bytes = read_bytes()?;
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let lines: Vec<String> = text.lines().map(strip_bot_prefix).collect();
        let pairs: Result<_, _> = dotenvy::from_read_iter(lines.join("\n").as_bytes()).collect();
        pairs.map(Self).map_err(|_| SettingsError::BadLine(first_bad_line(&lines)))
    }

    /// Returns every value of a setting, ignoring the case of its name.
    pub fn values(&self, name: &str) -> impl DoubleEndedIterator<Item = &str> {
        let named = self.0.iter().filter(|(key, _)| key.eq_ignore_ascii_case(name));
        named.map(|(_, value)| value.as_str())
    }
}

pub fn why_no_token() -> SettingsError {
    if Path::new(".env.txt").exists() { SettingsError::SavedAsText } else { SettingsError::NoToken }
}

fn read_bytes() -> Result<Vec<u8>, SettingsError> {
    let mut bytes = Vec::new();
    let read =
        File::open(".env").and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    match read {
        Ok(length) if length > MAX_BYTES => Err(SettingsError::TooLarge),
        Err(error) if error.kind() != ErrorKind::NotFound => Err(SettingsError::Unreadable(error)),
        _ => Ok(bytes),
    }
}

/// Removes `Bot ` from before a line's value, since dotenvy rejects an unquoted space.
fn strip_bot_prefix(line: &str) -> String {
    let parts = line.split_once('=');
    let bare =
        parts.and_then(|(name, value)| Some((name, value.trim_start().strip_prefix("Bot ")?)));
    bare.map_or_else(|| line.trim().to_owned(), |(name, value)| format!("{name}={}", value.trim()))
}

/// Returns the number of the first invalid line. dotenvy's error has only the line's text.
fn first_bad_line(lines: &[String]) -> usize {
    let is_bad = |line: &String| dotenvy::from_read_iter(line.as_bytes()).any(|pair| pair.is_err());
    lines.iter().position(is_bad).map_or(lines.len(), |index| index + 1)
}
