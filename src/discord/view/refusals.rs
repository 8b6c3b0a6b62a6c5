//! The words for each refusal.

use super::{RenderContext, View, link, relative, settings};
use crate::discord::MAX_REQUESTS;
use crate::lobby::{MAX_CHALLENGES, MAX_GAMES};
use crate::model::tournament::{MAX_NAME_LEN, PLAYERS};
use crate::model::{ChannelId, Game, GuildSettings, MAX_CHANNEL_GAMES, MAX_LIST_LEN, Refusal};
use crate::rules::MoveError;
use crate::store::StoreError;
use crate::words::say;

/// The settings that bind a request, and its channel.
type Site<'a> = (&'a GuildSettings, ChannelId);

/// Gives the private message for a refusal, with a link to `game` if there is one to go to.
pub fn refusal(
    refusal: Refusal,
    game: Option<&Game>,
    site: Site<'_>,
    render: RenderContext,
) -> View {
    let mut lines = vec![reason(refusal, site, render)];
    lines.extend(game.map(|game| say!(render, "go-to-board", link = link(game))));
    View::private(lines.join("\n"))
}

/// What a request would have done to a game.
#[derive(Clone, Copy)]
pub enum FaultScope {
    Move,
    Other,
    /// It is about no game in play.
    NoGame,
}

/// Gives the private message for a failure of the store.
pub fn fault(error: &StoreError, fault_scope: FaultScope, render: RenderContext) -> View {
    let is_unknown = matches!(error, StoreError::Unconfirmed(_));
    let key = if is_unknown { "fault-unconfirmed" } else { "fault-unsaved" };
    View::private(match fault_scope {
        FaultScope::Move => say!(render, key, what = "move"),
        FaultScope::Other => say!(render, key, what = "other"),
        FaultScope::NoGame => say!(render, "fault-database"),
    })
}

/// Gives the reason and what to do instead, from the message named after the refusal.
fn reason(refusal: Refusal, (settings, here): Site<'_>, render: RenderContext) -> String {
    let key = &format!("refused-{}", <&str>::from(refusal));
    match refusal {
        Refusal::NoSuchColumn { width } => say!(render, key, width = width),
        Refusal::ChannelFull => say!(render, key, most = MAX_CHANNEL_GAMES),
        Refusal::TooManyGames => say!(render, key, most = MAX_GAMES),
        Refusal::TooManyChallenges => say!(render, key, most = MAX_CHALLENGES),
        Refusal::CannotPost(permission) => say!(render, key, permission = permission),
        Refusal::TournamentFull => say!(render, key, most = *PLAYERS.end()),
        Refusal::TooFewPlayers => say!(render, key, least = *PLAYERS.start()),
        Refusal::NameTooLong => say!(render, key, most = MAX_NAME_LEN),
        Refusal::TooFast => say!(render, key, most = MAX_REQUESTS),
        Refusal::BadMoves(bad) => {
            say!(render, key, number = bad.number, reason = selector(bad.reason))
        }
        Refusal::WrongChannel => {
            say!(render, key, channels = settings::channels(&settings.channels))
        }
        Refusal::NeedsRole => say!(render, key, roles = settings::roles(settings)),
        Refusal::ChannelLimit => {
            say!(
                render,
                key,
                most = settings.max_games,
                elsewhere = elsewhere((settings, here), render)
            )
        }
        Refusal::Cooldown(until) => say!(render, key, when = relative(until)),
        Refusal::NotAHost => say!(render, key, hosts = settings::hosts(settings, render)),
        Refusal::ListFull => say!(render, key, most = MAX_LIST_LEN),
        Refusal::NoSuchSeason => say!(render, key, season = settings.season()),
        _ => say!(render, key),
    }
}

/// Gives where else a server lets games begin.
fn elsewhere((settings, here): Site<'_>, render: RenderContext) -> String {
    let others: Vec<ChannelId> =
        settings.channels.iter().copied().filter(|&it| it != here).collect();
    match settings::channels(&others) {
        Some(channels) => say!(render, "or-a-thread", channels = channels),
        None if settings.channels.is_empty() => say!(render, "another-channel"),
        None => say!(render, "only-a-thread"),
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
