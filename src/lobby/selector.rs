//! Which of a channel's games a request is about.

use super::channel::ChannelGames;
use crate::model::{Game, GameId, Refusal, Timestamp, UserId};
use crate::rules::Side;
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
        match self {
            Self::Game(id) => Ok(channel.game(id).ok_or(Refusal::UnknownButton)?),
            Self::Own { tic_tac_toe: false } => own_game(channel, user, Seats::all(channel, user)),
            Self::Own { tic_tac_toe: true } => own_tic_tac_toe(channel, user),
            Self::Drop => drop_target(channel, user),
            Self::SeatOf(player) => {
                Ok(Seats::all(channel, player).choose()?.ok_or(Refusal::PlayerHasNoGame)?)
            }
        }
    }
}

/// The games and challenges of one person's that a typed command could mean.
struct Seats<'a> {
    user: UserId,
    games: Vec<&'a Game>,
}

impl<'a> Seats<'a> {
    fn all(channel: &'a ChannelGames, user: UserId) -> Self {
        Self { user, games: channel.seats_of(user).collect() }
    }

    /// Keeps those that pass a test, unless none does.
    fn preferring(mut self, test: impl Fn(&Game) -> bool) -> Self {
        if self.games.iter().any(|game| test(game)) {
            self.games.retain(|game| test(game));
        }
        self
    }

    /// The quick game in play, or else the only one in which it is the person's turn.
    fn choose(self) -> Result<Option<&'a Game>, RequestError> {
        let Self { user, games } = self.preferring(|game| !game.is_challenge());
        let to_move: Vec<&Game> = games.iter().copied().filter(|it| it.awaits(user)).collect();
        match (quick_game(&games), &games[..], &to_move[..]) {
            (Some(game), ..) | (_, &[game], _) | (.., &[game]) => Ok(Some(game)),
            (_, [], _) => Ok(None),
            _ => Err(RequestError::WhichGame(in_fixed_order(&games))),
        }
    }

    /// Narrows the choice to where a move can be made. A challenge that is newer than any other
    /// turn has just been made, and so the move is its first.
    fn for_move(self) -> Self {
        let user = self.user;
        let mut seats = self.preferring(has_columns);
        if quick_game(&seats.games).is_some() {
            return seats;
        }
        if !seats.games.iter().any(|game| game.awaits(user)) {
            seats.games.truncate(1);
        }
        let seats = seats.preferring(|game| game.awaits(user));
        let newest = seats.games.iter().map(|game| game.clock.adjusted_at).max();
        seats.preferring(|game| game.is_challenge() && Some(game.clock.adjusted_at) == newest)
    }
}

/// A game then has the same number each time that the question is asked.
fn in_fixed_order(games: &[&Game]) -> Vec<Game> {
    let mut games: Vec<Game> = games.iter().copied().cloned().collect();
    games.sort_by_key(|it| {
        (it.computer().is_some(), Side::BOTH.map(|side| it.person(side)), it.id.0)
    });
    games
}

/// If a tournament has given someone a second quick game, it is the newest.
fn quick_game<'a>(games: &[&'a Game]) -> Option<&'a Game> {
    let quick = games.iter().copied().filter(|game| game.is_quick() && !game.is_challenge());
    quick.max_by_key(|game| game.terms.tournament.map(|slot| slot.paired_at))
}

/// One of a person's seats, or else their newest invitation, or else their last game. That last
/// does not count if an open challenge has been made since.
fn own_game<'a>(
    channel: &'a ChannelGames,
    user: UserId,
    seats: Seats<'a>,
) -> Result<&'a Game, RequestError> {
    let past = || {
        let (ended_at, game) = last_played(channel, user)?;
        open_challenges(channel).all(|open| !open.challenged_since(ended_at)).then_some(game)
    };
    let game = seats.choose()?.or_else(|| invitations(channel, user).last()).or_else(past);
    Ok(game.ok_or_else(|| match open_challenges(channel).next() {
        Some(_) => Refusal::JoinFirst,
        None if channel.live.is_empty() => Refusal::NoGame,
        None => Refusal::NotYourGame,
    })?)
}

fn own_tic_tac_toe(channel: &ChannelGames, user: UserId) -> Result<&Game, RequestError> {
    let seats = Seats::all(channel, user).preferring(|game| !has_columns(game));
    match own_game(channel, user, seats) {
        Ok(game) if has_columns(game) && game.is_live() => Err(Refusal::NotTicTacToe.into()),
        Err(RequestError::WhichGame(games)) if games.iter().all(has_columns) => {
            Err(Refusal::NotTicTacToe.into())
        }
        found => found,
    }
}

fn drop_target(channel: &ChannelGames, user: UserId) -> Result<&Game, RequestError> {
    let invited: Vec<&Game> = invitations(channel, user).filter(|it| has_columns(it)).collect();
    // A move typed just as a game ended was meant for that game, and not for an older challenge.
    let is_newest =
        |game: &Game| last_played(channel, user).is_none_or(|(at, _)| game.challenged_since(at));
    let seats = Seats::all(channel, user).for_move();
    if invited.is_empty() {
        return own_game(channel, user, seats);
    }
    Ok(match (seats.choose()?, invited.as_slice()) {
        (Some(own), _) if !own.is_challenge() || has_columns(own) && own.awaits(user) => own,
        (None, [only]) if is_newest(only) => only,
        // Two people who have challenged each other plainly want to play each other.
        (Some(own), [only]) if own.invitee() == only.person(only.starter()) => only,
        (own, _) => {
            let has_own = own.is_some_and(|own| invited.iter().any(|it| it.replaces(own, user)));
            let games = invited.into_iter().cloned().collect();
            return Err(RequestError::Ambiguous { games, has_own });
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
