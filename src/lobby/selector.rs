//! Which of a channel's games a request is about.

use std::time::Duration;

use super::channel::ChannelGames;
use crate::model::{Ending, Game, GameId, Refusal, Timestamp, UserId};
use crate::rules::Side;
use crate::runtime::RequestError;

/// A command that comes this soon after the end of a quick game may have been typed for it.
const TYPING_TIME: Duration = Duration::from_secs(15);

#[derive(Clone, Copy)]
pub enum GameSelector {
    /// The one that a button names.
    Game(GameId),
    /// The caller's own. A `/ttt` command leaves a game of Connect Four alone.
    Own { tic_tac_toe: bool },
    /// The same, to resign it. That cannot be taken back, so any doubt is asked about.
    Resign { tic_tac_toe: bool },
    /// The one that the caller's typed move is for.
    Drop,
    /// The one in which this person is seated.
    SeatOf(UserId),
}

impl GameSelector {
    pub(super) fn id(self) -> Option<GameId> {
        if let Self::Game(id) = self { Some(id) } else { None }
    }

    pub(super) fn find(
        self,
        channel: &ChannelGames,
        user: UserId,
        now: Timestamp,
    ) -> Result<&Game, RequestError> {
        match self {
            Self::Game(id) => Ok(channel.game(id).ok_or(Refusal::UnknownButton)?),
            Self::Own { tic_tac_toe: false } => own_game(channel, user, Seats::all(channel, user)),
            Self::Own { tic_tac_toe: true } => own_tic_tac_toe(channel, user),
            Self::Resign { tic_tac_toe } => confirm_resignation(
                channel,
                Self::Own { tic_tac_toe }.find(channel, user, now)?,
                user,
                now,
            ),
            Self::Drop => confirm_move(channel, drop_target(channel, user, now)?, user, now),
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

    /// Narrows the choice to where a move can be made. A challenge that has just been made, and is
    /// newer than any other turn, gets its first move.
    fn for_move(self, now: Timestamp) -> Self {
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
        seats.preferring(|game| {
            game.awaits_first_move(user, now) && Some(game.clock.adjusted_at) == newest
        })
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

fn drop_target(
    channel: &ChannelGames,
    user: UserId,
    now: Timestamp,
) -> Result<&Game, RequestError> {
    let invited: Vec<&Game> = invitations(channel, user).filter(|it| has_columns(it)).collect();
    // A move typed just as a game ended was meant for that game, and not for an older challenge.
    let is_newest =
        |game: &Game| last_played(channel, user).is_none_or(|(at, _)| game.challenged_since(at));
    let seats = Seats::all(channel, user).for_move(now);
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

/// Asks before resigning a `1d` game, if a challenge or a game that has just ended may be meant.
fn confirm_resignation<'a>(
    channel: &'a ChannelGames,
    game: &'a Game,
    user: UserId,
    now: Timestamp,
) -> Result<&'a Game, RequestError> {
    let Seats { games, .. } = Seats::all(channel, user);
    let is_in_doubt =
        games.iter().any(|it| it.is_challenge()) || sudden_ending(channel, user, now).is_some();
    if is_in_doubt && is_slow_in_play(game) && game.computer().is_none() {
        return Err(RequestError::WhichGame(in_fixed_order(&games)));
    }
    Ok(game)
}

/// Asks before moving in a game that is not quick, if a quick one may be meant: one that has just
/// ended off the board, or a challenge that has come since the last move.
fn confirm_move<'a>(
    channel: &'a ChannelGames,
    game: &'a Game,
    user: UserId,
    now: Timestamp,
) -> Result<&'a Game, RequestError> {
    if !is_slow_in_play(game) {
        return Ok(game);
    }
    let is_new = |it: &&Game| {
        it.is_quick() && has_columns(it) && it.challenged_since(game.clock.adjusted_at)
    };
    let mut games: Vec<&Game> = invitations(channel, user).filter(is_new).collect();
    let was_cut_short = sudden_ending(channel, user, now)
        .is_some_and(|it| it.awaits(user) && it.position.outcome().is_none());
    if games.is_empty() && !(was_cut_short && game.awaits(user)) {
        return Ok(game);
    }
    games.push(game);
    Err(RequestError::WhichGame(in_fixed_order(&games)))
}

/// The quick game that has just ended, unless the person resigned it.
fn sudden_ending(channel: &ChannelGames, user: UserId, now: Timestamp) -> Option<&Game> {
    let (ended_at, game) = last_played(channel, user)?;
    let has_resigned = game.ending() == Some(Ending::Resigned { loser: game.side_of(user)? });
    (game.is_quick() && !has_resigned && now < ended_at + TYPING_TIME).then_some(game)
}

/// True for a game in play that has a `1d` clock, or is against the computer.
fn is_slow_in_play(game: &Game) -> bool {
    game.is_live() && !game.is_challenge() && !game.is_quick()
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
