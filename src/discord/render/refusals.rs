//! The words for each refusal, which are the message `refused-NAME` in the locale files.

use super::context::RenderContext;
use super::markup::{date_and_time, escape, relative};
use super::settings::{channels, hosts, roles, zone};
use crate::lobby::{MAX_CHALLENGES, MAX_GAMES, MAX_GAMES_HERE};
use crate::model::tournament::MAX_NAME_LEN;
use crate::model::{ChannelId, GuildSettings, MAX_CHANNEL_GAMES, Refusal};
use crate::rules::{MoveError, PasteError};
use crate::runtime::MAX_REQUESTS;
use crate::words::say;

pub fn reason(
    refusal: Refusal,
    settings: &GuildSettings,
    here: ChannelId,
    render: RenderContext,
) -> String {
    let key = &format!("refused-{}", <&str>::from(refusal));
    match refusal {
        Refusal::NoSuchColumn { width } => say!(render, key, width),
        Refusal::UnknownButton => say!(render, key, command = "help"),
        Refusal::ChannelFull => say!(render, key, most = MAX_CHANNEL_GAMES),
        Refusal::TooManyGames => say!(render, key, most = MAX_GAMES),
        Refusal::TooManyGamesHere => say!(render, key, most = MAX_GAMES_HERE),
        Refusal::TooManyChallenges => say!(render, key, most = MAX_CHALLENGES),
        Refusal::CannotPost(permission) => say!(render, key, permission),
        Refusal::TournamentFull(most)
        | Refusal::TooManyForFormat(most)
        | Refusal::TooManyLeagues(most) => say!(render, key, most),
        Refusal::TooFewPlayers(least) => say!(render, key, least),
        Refusal::StartPast(at) => {
            say!(render, key, when = date_and_time(at), zone = zone(settings))
        }
        Refusal::NameTooLong => say!(render, key, most = MAX_NAME_LEN),
        Refusal::TooFast => say!(render, key, most = MAX_REQUESTS),
        Refusal::BadMoves(bad) => bad_moves(bad, render),
        Refusal::WrongChannel => say!(render, key, channels = channels(&settings.channels)),
        Refusal::NeedsRole | Refusal::OpponentNeedsRole => {
            say!(render, key, roles = roles(settings))
        }
        Refusal::ChannelLimit => {
            let elsewhere = elsewhere(&settings.channels, here, render);
            say!(render, key, most = settings.max_games, elsewhere)
        }
        Refusal::Cooldown(until)
        | Refusal::MistakesLater(until)
        | Refusal::MissedFirstMoves(until) => {
            say!(render, key, when = relative(until))
        }
        Refusal::NotAHost => say!(render, key, hosts = hosts(settings, render)),
        Refusal::NoSuchSeason => say!(render, key, season = settings.season()),
        _ => say!(render, key),
    }
}

/// Where else a server lets games begin.
fn elsewhere(allowed: &[ChannelId], here: ChannelId, render: RenderContext) -> String {
    let others: Vec<ChannelId> = allowed.iter().copied().filter(|&id| id != here).collect();
    match channels(&others) {
        Some(channels) => say!(render, "or-a-thread", channels),
        None if allowed.is_empty() => say!(render, "another-channel"),
        None => say!(render, "only-a-thread"),
    }
}

fn bad_moves(bad: PasteError, render: RenderContext) -> String {
    match bad {
        PasteError::Move { error, width } => {
            let (written, reason) = (escape(&error.written.to_string()), word(error.reason));
            say!(render, "refused-bad-moves", number = error.number, written, reason, width)
        }
        PasteError::WrongRow { number, column, row, lands } => {
            let [written, lands] = [row, lands].map(|row| format!("{column}{row}"));
            say!(render, "refused-wrong-row", number, written, lands)
        }
        PasteError::Misnumbered { written, expected } => {
            say!(render, "refused-misnumbered", written, expected)
        }
        PasteError::Zero { number } => {
            say!(render, "refused-bad-moves", number, written = "0", reason = "zero", width = 0)
        }
        PasteError::Unreadable { number } => say!(render, "refused-unreadable-move", number),
        PasteError::Grid => say!(render, "refused-grid"),
        PasteError::EmptyLink => say!(render, "refused-empty-link"),
    }
}

/// The word by which the locale files tell bad moves apart.
fn word(error: MoveError) -> &'static str {
    match error {
        MoveError::ColumnFull => "full",
        MoveError::GameOver => "over",
        MoveError::NoSuchColumn | MoveError::SquareTaken => "other",
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantNames;

    use super::*;
    use crate::discord::render::without_commands;
    use crate::words::{Language, Words};

    #[test]
    fn every_refusal_still_gives_its_reason_to_someone_who_has_no_commands() {
        for language in Language::all() {
            for name in Refusal::VARIANTS {
                let text = without_commands(&say!(language.words(), &format!("refused-{name}")));
                assert!(!text.is_empty() && !text.contains("/c4"), "{language:?} {name}: {text}");
            }
        }
    }

    #[test]
    fn every_refusal_has_words_of_its_own() {
        let mut seen = std::collections::HashSet::new();
        for name in Refusal::VARIANTS {
            let key = format!("refused-{name}");
            let text = say!(Words::english(), &key);
            assert!(text != key && seen.insert(text), "{key}");
        }
    }
}
