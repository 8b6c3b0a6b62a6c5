//! The words for each refusal.

use super::{View, link};
use crate::game::tournament::{LONGEST_NAME, PLAYERS};
use crate::game::{Game, Refusal};
use crate::lobby::limits::{MOST_CHALLENGES, MOST_GAMES, MOST_IN_A_CHANNEL, MOST_REQUESTS};
use crate::rules::MoveError;
use crate::store::StoreError;
use crate::words::{Words, say};

/// Gives the private message for a refusal, with a link to `game` if there is one to go to.
pub fn refusal(refusal: Refusal, game: Option<&Game>, words: &Words) -> View {
    let mut lines = vec![reason(refusal, words)];
    lines.extend(game.map(|game| say!(words, "go-to-board", link = link(game))));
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
pub fn fault(error: &StoreError, stake: Stake, words: &Words) -> View {
    let is_unknown = matches!(error, StoreError::Unconfirmed(_));
    let key = if is_unknown { "fault-unconfirmed" } else { "fault-unsaved" };
    View::private(match stake {
        Stake::Move => say!(words, key, what = "move"),
        Stake::Other => say!(words, key, what = "other"),
        Stake::NoGame => say!(words, "fault-database"),
    })
}

/// Gives the reason and what to do instead, from the message named after the refusal.
fn reason(refusal: Refusal, words: &Words) -> String {
    let key = &format!("refused-{}", <&str>::from(refusal));
    match refusal {
        Refusal::NoSuchColumn { width } => say!(words, key, width = width),
        Refusal::ChannelFull => say!(words, key, most = MOST_IN_A_CHANNEL),
        Refusal::TooManyGames => say!(words, key, most = MOST_GAMES),
        Refusal::TooManyChallenges => say!(words, key, most = MOST_CHALLENGES),
        Refusal::CannotPost(permission) => say!(words, key, permission = permission),
        Refusal::TournamentFull => say!(words, key, most = *PLAYERS.end()),
        Refusal::TooFewPlayers => say!(words, key, least = *PLAYERS.start()),
        Refusal::NameTooLong => say!(words, key, most = LONGEST_NAME),
        Refusal::TooFast => say!(words, key, most = MOST_REQUESTS),
        Refusal::BadMoves(bad) => {
            say!(words, key, number = bad.number, reason = selector(bad.reason))
        }
        _ => say!(words, key),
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
