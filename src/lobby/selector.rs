//! Which of a channel's games a request is about.

use super::channel::ChannelGames;
use crate::model::{Game, GameId, Refusal, Timestamp, UserId};
use crate::runtime::RequestError;

#[derive(Clone, Copy)]
pub enum GameSelector {
    /// The one that a button names.
    Game(GameId),
    /// The caller's own. A `/ttt` command leaves a game of Connect Four alone.
    Own { tic_tac_toe: bool },
    /// The one that the caller's typed move is for.
    Drop,
    /// The one in which this person is seated.
    SeatOf(UserId),
}

impl GameSelector {
    pub(super) fn id(self) -> Option<GameId> {
        if let Self::Game(id) = self { Some(id) } else { None }
    }

    pub(super) fn find(self, channel: &ChannelGames, user: UserId) -> Result<&Game, RequestError> {
        Ok(match self {
            Self::Game(id) => channel.game(id).ok_or(Refusal::UnknownButton)?,
            Self::Own { tic_tac_toe } => match own_game(channel, user)? {
                game if tic_tac_toe && has_columns(game) && game.is_live() => channel
                    .seats_of(user)
                    .find(|it| !has_columns(it))
                    .ok_or(Refusal::NotTicTacToe)?,
                game => game,
            },
            Self::Drop => drop_target(channel, user)?,
            Self::SeatOf(player) => channel.seat_of(player).ok_or(Refusal::PlayerHasNoGame)?,
        })
    }
}

/// A person's seat, or else their newest invitation, or else their last game. That last does not
/// count if an open challenge has been made since.
pub(super) fn own_game(channel: &ChannelGames, user: UserId) -> Result<&Game, Refusal> {
    let past = || {
        let (ended_at, game) = last_played(channel, user)?;
        open_challenges(channel).all(|open| !open.challenged_since(ended_at)).then_some(game)
    };
    let game = channel.seat_of(user).or_else(|| invitations(channel, user).last()).or_else(past);
    game.ok_or_else(|| match open_challenges(channel).next() {
        Some(_) => Refusal::JoinFirst,
        None if channel.live.is_empty() => Refusal::NoGame,
        None => Refusal::NotYourGame,
    })
}

fn drop_target(channel: &ChannelGames, user: UserId) -> Result<&Game, RequestError> {
    let invited: Vec<&Game> = invitations(channel, user).filter(|it| has_columns(it)).collect();
    // A move typed just as a game ended was meant for that game, and not for an older challenge.
    let is_newest =
        |game: &Game| last_played(channel, user).is_none_or(|(at, _)| game.challenged_since(at));
    Ok(match (channel.seat_of(user), invited.as_slice()) {
        (_, []) => own_game(channel, user)?,
        (Some(own), _) if !own.is_challenge() => own,
        (Some(own), _) if has_columns(own) && own.position.turn() == own.starter() => own,
        (None, [only]) if is_newest(only) => only,
        // Two people who have challenged each other plainly want to play each other.
        (Some(own), [only]) if own.invitee() == only.person(only.starter()) => only,
        (own, _) => {
            let games = invited.into_iter().cloned().collect();
            return Err(RequestError::Ambiguous { games, has_own: own.is_some() });
        }
    })
}

fn has_columns(game: &Game) -> bool {
    game.variant().pieces_fall()
}

/// The game of this person's that ended last, and when it did.
fn last_played(channel: &ChannelGames, user: UserId) -> Option<(Timestamp, &Game)> {
    let played = channel.games().filter_map(|game| Some((game.ended_for(user)?, game)));
    played.max_by_key(|&(at, _)| at)
}

fn open_challenges(channel: &ChannelGames) -> impl Iterator<Item = &Game> {
    channel.live.iter().filter(|game| game.is_open())
}

/// The challenges that wait for a person, oldest first.
fn invitations(channel: &ChannelGames, user: UserId) -> impl Iterator<Item = &Game> {
    channel.live.iter().filter(move |game| game.invites(user))
}
