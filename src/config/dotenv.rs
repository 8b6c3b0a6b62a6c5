//! Reading `.env`, whatever its line endings or byte-order mark, and saving the token in it.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use secrecy::{ExposeSecret, SecretString};
use tempfile::NamedTempFile;

use super::SettingsError;
use crate::store::{WrongOwner, make_private};

const MAX_BYTES: usize = 1 << 20;

pub struct DotEnv {
    lines: Vec<String>,
    /// The names and values, in the file's order.
    pairs: Vec<(String, String)>,
}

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
        Ok(Self { pairs: pairs.map_err(|_| first_bad_line(&lines))?, lines })
    }

    /// Parses the `given` value, or else this file's last value for `name`. Blank values are ignored.
    #[allow(clippy::needless_pass_by_value, reason = "each flag is used once")]
    pub fn setting<T>(
        &self,
        given: Option<String>,
        name: &str,
        parse: impl Fn(&str) -> Option<T>,
        bad: SettingsError,
    ) -> Result<Option<T>, SettingsError> {
        if let Some(given) = given.as_deref().and_then(unquote) {
            return parse(&given).ok_or(bad).map(Some);
        }
        let value = self.values(name).rev().find_map(unquote);
        self.check_unchanged(name, value.as_deref().unwrap_or_default())?;
        value.map(|value| parse(&value).ok_or(bad)).transpose()
    }

    /// Returns every value of a setting, ignoring the case of its name.
    fn values(&self, name: &str) -> impl DoubleEndedIterator<Item = &str> {
        let named = self.pairs.iter().filter(|(key, _)| key.eq_ignore_ascii_case(name));
        named.map(|(_, value)| value.as_str())
    }

    /// Fails if dotenvy made `value` out of a setting's `\n`, or of a variable that is not set.
    fn check_unchanged(&self, name: &str, value: &str) -> Result<(), SettingsError> {
        let sets_it = |(line, number): (&String, usize)| {
            let (key, typed) = as_typed(line)?;
            (key.eq_ignore_ascii_case(name) && !typed.is_empty()).then_some((number, key, typed))
        };
        let found = self.lines.iter().zip(1..).filter_map(sets_it).last();
        let Some((line, key, typed)) = found.filter(|it| it.2 != value) else { return Ok(()) };
        if value.contains('\n') && typed.contains('\\') {
            return Err(SettingsError::Backslash { line, right: single_quoted(&key, &typed) });
        }
        // `${NAME}` may leave another setting blank, but a database that falls back loses its games.
        let may_be_unset = |rest: &str| rest.starts_with('{') && name != "DATABASE_URL";
        let is_stray = |rest: &str| !may_be_unset(rest) && !self.begins_with_variable(rest);
        if typed.replace("\\$", "").split('$').skip(1).any(is_stray) {
            return Err(SettingsError::Dollar { line, right: single_quoted(&key, &typed) });
        }
        Ok(())
    }

    /// Whether the text after a `$` names a variable that is set. To dotenvy, `_` ends a bare name.
    fn begins_with_variable(&self, text: &str) -> bool {
        let name = match text.strip_prefix('{') {
            Some(rest) => rest.split('}').next(),
            None => text.split(|c: char| !c.is_alphanumeric()).next(),
        };
        let is_set =
            |name| std::env::var_os(name).is_some() || self.pairs.iter().any(|pair| pair.0 == name);
        name.is_some_and(is_set)
    }
}

pub fn why_no_token() -> SettingsError {
    if Path::new(".env.txt").exists() { SettingsError::SavedAsText } else { SettingsError::NoToken }
}

/// Puts the token in `.env`, which only its owner can then read. Every other line is kept.
pub fn save_token(header: &SecretString) -> Result<(), SettingsError> {
    let token = header.expose_secret().trim_start_matches("Bot ");
    let old = read_bytes()?;
    // Only UTF-16 is converted, so that a comment in any other encoding keeps its bytes.
    let old = match encoding_rs::Encoding::for_bom(&old) {
        Some((encoding, _)) => encoding.decode(&old).0.into_owned().into_bytes(),
        None => old,
    };
    replace_file(&with_token(&old, token)).map_err(SettingsError::Unwritable)
}

/// Fills in a blank `DISCORD_TOKEN=`, or else adds the line.
fn with_token(old: &[u8], token: &str) -> Vec<u8> {
    let ending = if old.contains(&b'\r') { "\r\n" } else { "\n" };
    let new = format!("DISCORD_TOKEN={token}{ending}");
    let mut lines: Vec<&[u8]> = old.split_inclusive(|&byte| byte == b'\n').collect();
    match lines.iter().position(|line| line.trim_ascii() == b"DISCORD_TOKEN=") {
        Some(blank) => lines[blank] = new.as_bytes(),
        None if old.is_empty() || old.ends_with(b"\n") => lines.push(new.as_bytes()),
        None => lines.extend([ending.as_bytes(), new.as_bytes()]),
    }
    lines.concat()
}

/// Replaces `.env` in one step, or the file that it is a link to.
fn replace_file(bytes: &[u8]) -> io::Result<()> {
    let path = std::fs::canonicalize(".env").or_else(|_| std::path::absolute(".env"))?;
    let mut file = NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    make_private(file.path())?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file.persist(path).map(drop)?)
}

/// Trims spaces and quotes. Returns `None` if nothing is left.
fn unquote(value: &str) -> Option<String> {
    let bare = value.trim_matches(|c: char| c.is_whitespace() || "\"'“”‘’".contains(c));
    (!bare.is_empty()).then(|| bare.to_owned())
}

fn read_bytes() -> Result<Vec<u8>, SettingsError> {
    let mut bytes = Vec::new();
    let read =
        File::open(".env").and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    match read {
        Ok(length) if length > MAX_BYTES => Err(SettingsError::TooLarge),
        Err(error) if error.kind() != ErrorKind::NotFound => {
            let wrong_owner = WrongOwner::find(Path::new("."), &[".env".into()]);
            Err(wrong_owner.map_or(SettingsError::Unreadable(error), SettingsError::WrongOwner))
        }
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

/// Says which line is invalid, and why. dotenvy's error has only the line's text.
fn first_bad_line(lines: &[String]) -> SettingsError {
    let is_bad = |line: &String| dotenvy::from_read_iter(line.as_bytes()).any(|pair| pair.is_err());
    let Some((text, line)) = lines.iter().zip(1..).find(|(text, _)| is_bad(text)) else {
        return SettingsError::BadLine(lines.len());
    };
    // A Windows path may have spaces too, which dotenvy takes only in quotes.
    let uncommented = text.split(" #").next().and_then(|rest| rest.split_once('='));
    let quoted = uncommented.map(|(name, value)| format!("{name}='{}'", value.trim()));
    match as_typed(text).or_else(|| as_typed(&quoted?)) {
        Some((name, typed)) if typed.contains('\\') => {
            SettingsError::Backslash { line, right: single_quoted(&name, &typed) }
        }
        Some((name, typed)) if typed.contains('$') => {
            SettingsError::Dollar { line, right: single_quoted(&name, &typed) }
        }
        _ => SettingsError::BadLine(line),
    }
}

/// A line's name and value, with every `\` and `$` hidden from dotenvy and so left as it is.
fn as_typed(line: &str) -> Option<(String, String)> {
    let hidden = line.replace('\\', "\u{e000}").replace('$', "\u{e001}");
    let (name, value) = dotenvy::from_read_iter(hidden.as_bytes()).next()?.ok()?;
    Some((name, value.replace('\u{e000}', "\\").replace('\u{e001}', "$")))
}

/// The line as it should be written. Only a file's path is shown, as anything else may be a secret.
fn single_quoted(name: &str, typed: &str) -> String {
    format!("{name}='{}'", if typed.starts_with("sqlite:") { typed } else { "..." })
}
