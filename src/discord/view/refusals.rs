//! The words for each refusal.

use super::{View, Voice, link, relative, settings};
use crate::game::tournament::{MAX_NAME_LEN, PLAYERS};
use crate::game::{ChannelId, Game, GuildSettings, MAX_CHANNEL_GAMES, MAX_LIST_LEN, Refusal};
use crate::lobby::limits::{MOST_CHALLENGES, MOST_GAMES, MOST_REQUESTS};
use crate::rules::MoveError;
use crate::store::StoreError;
use crate::words::say;

/// The settings that bind a request, and its channel.
type Site<'a> = (&'a GuildSettings, ChannelId);

/// Gives the private message for a refusal, with a link to `game` if there is one to go to.
pub fn refusal(refusal: Refusal, game: Option<&Game>, site: Site<'_>, voice: Voice) -> View {
    let mut lines = vec![reason(refusal, site, voice)];
    lines.extend(game.map(|game| say!(voice, "go-to-board", link = link(game))));
    View::private(lines.join("\n"))
}

/// What a request would have done to a game.
#[derive(Clone, Copy)]
pub enum Stake {
    Move,
    Other,
    /// It is about no game in play.
    NoGame,
}

/// Gives the private message for a failure of the store.
pub fn fault(error: &StoreError, stake: Stake, voice: Voice) -> View {
    let is_unknown = matches!(error, StoreError::Unconfirmed(_));
    let key = if is_unknown { "fault-unconfirmed" } else { "fault-unsaved" };
    View::private(match stake {
        Stake::Move => say!(voice, key, what = "move"),
        Stake::Other => say!(voice, key, what = "other"),
        Stake::NoGame => say!(voice, "fault-database"),
    })
}

/// Gives the reason and what to do instead, from the message named after the refusal.
fn reason(refusal: Refusal, (settings, here): Site<'_>, voice: Voice) -> String {
    let key = &format!("refused-{}", <&str>::from(refusal));
    match refusal {
        Refusal::NoSuchColumn { width } => say!(voice, key, width = width),
        Refusal::ChannelFull => say!(voice, key, most = MAX_CHANNEL_GAMES),
        Refusal::TooManyGames => say!(voice, key, most = MOST_GAMES),
        Refusal::TooManyChallenges => say!(voice, key, most = MOST_CHALLENGES),
        Refusal::CannotPost(permission) => say!(voice, key, permission = permission),
        Refusal::TournamentFull => say!(voice, key, most = *PLAYERS.end()),
        Refusal::TooFewPlayers => say!(voice, key, least = *PLAYERS.start()),
        Refusal::NameTooLong => say!(voice, key, most = MAX_NAME_LEN),
        Refusal::TooFast => say!(voice, key, most = MOST_REQUESTS),
        Refusal::BadMoves(bad) => {
            say!(voice, key, number = bad.number, reason = selector(bad.reason))
        }
        Refusal::WrongChannel => {
            say!(voice, key, channels = settings::channels(&settings.channels))
        }
        Refusal::NeedsRole => say!(voice, key, roles = settings::roles(settings)),
        Refusal::ChannelLimit => {
            say!(
                voice,
                key,
                most = settings.max_games,
                elsewhere = elsewhere((settings, here), voice)
            )
        }
        Refusal::Cooldown(until) => say!(voice, key, when = relative(until)),
        Refusal::NotAHost => say!(voice, key, hosts = settings::hosts(settings, voice)),
        Refusal::ListFull => say!(voice, key, most = MAX_LIST_LEN),
        Refusal::NoSuchSeason => say!(voice, key, season = settings.season()),
        _ => say!(voice, key),
    }
}

/// Gives where else a server lets games begin.
fn elsewhere((settings, here): Site<'_>, voice: Voice) -> String {
    let others: Vec<ChannelId> =
        settings.channels.iter().copied().filter(|&it| it != here).collect();
    match settings::channels(&others) {
        Some(channels) => say!(voice, "or-a-thread", channels = channels),
        None if settings.channels.is_empty() => say!(voice, "another-channel"),
        None => say!(voice, "only-a-thread"),
    }
}

/// Gives the word by which the locale file tells bad moves apart.
fn selector(error: MoveError) -> &'static str {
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
    use crate::words::Words;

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
