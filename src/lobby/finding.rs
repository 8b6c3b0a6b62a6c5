//! Which game a request is about.

use super::RequestError;
use super::room::ChannelGames;
use crate::model::{Game, GameId, Refusal, Timestamp, UserId};

/// How a request names its game.
#[derive(Clone, Copy)]
pub enum GameSelector {
    /// By its id, as a button does.
    Game(GameId),
    /// As the asker's own. `/ttt` leaves a game of Connect Four alone.
    Own { tic_tac_toe: bool },
    /// As the one that the asker's typed move is for.
    Drop,
    /// As the one in which this person is seated.
    SeatOf(UserId),
}

impl GameSelector {
    /// Gives the id of the game, if that is how it is named.
    pub(super) fn id(self) -> Option<GameId> {
        if let Self::Game(id) = self { Some(id) } else { None }
    }
}

impl ChannelGames {
    /// Gives the game that `user` is aiming at.
    pub fn find(&self, user: UserId, selector: GameSelector) -> Result<&Game, RequestError> {
        let is_connect_four = |game: &Game| game.variant().pieces_fall() && game.is_live();
        let squares = || self.seats_of(user).find(|game| !game.variant().pieces_fall());
        Ok(match selector {
            GameSelector::Game(id) => self.game(id).ok_or(Refusal::UnknownButton)?,
            GameSelector::Own { tic_tac_toe } => match self.game_of(user)? {
                game if tic_tac_toe && is_connect_four(game) => {
                    squares().ok_or(Refusal::NotTicTacToe)?
                }
                game => game,
            },
            GameSelector::Drop => self.drop_target(user)?,
            GameSelector::SeatOf(player) => self.seat_of(player).ok_or(Refusal::PlayerHasNoGame)?,
        })
    }

    /// Gives the newest game of a tournament in which `user` is seated, or else their one other challenge or game.
    pub fn seat_of(&self, user: UserId) -> Option<&Game> {
        self.seats_of(user).max_by_key(|game| game.terms.tournament.map(|slot| slot.paired_at))
    }

    /// Gives every challenge and game in which `user` is seated.
    fn seats_of(&self, user: UserId) -> impl Iterator<Item = &Game> {
        self.live.iter().filter(move |game| game.seated().any(|seated| seated == user))
    }

    /// Gives the game that `user` means: their seat, else their newest invitation or past game.
    pub fn game_of(&self, user: UserId) -> Result<&Game, Refusal> {
        let invited = || self.invitations(user).last();
        let is_open_since =
            |at: Timestamp| self.open_challenges().any(|game| game.challenged_since(at));
        let past =
            || self.last_played(user).filter(|&(at, _)| !is_open_since(at)).map(|(_, game)| game);
        self.seat_of(user).or_else(invited).or_else(past).ok_or_else(|| self.why_no_game())
    }

    /// Gives where a typed move of `user` goes.
    fn drop_target(&self, user: UserId) -> Result<&Game, RequestError> {
        let takes_columns = |game: &&Game| game.variant().pieces_fall();
        let invited: Vec<&Game> = self.invitations(user).filter(takes_columns).collect();
        // A move typed just as a game ended was meant for that game, and not for an older challenge.
        let is_news =
            |game: &Game| self.last_played(user).is_none_or(|(at, _)| game.challenged_since(at));
        Ok(match (self.seat_of(user), invited.as_slice()) {
            (_, []) => self.game_of(user)?,
            (Some(own), _) if !own.is_challenge() => own,
            (Some(own), _) if takes_columns(&own) && own.position.turn() == own.starter() => own,
            (None, [only]) if is_news(only) => only,
            // Two people who have challenged each other plainly want to play each other.
            (Some(own), [only]) if own.invitee() == only.person(only.starter()) => only,
            (own, _) => {
                let games = invited.into_iter().cloned().collect();
                return Err(RequestError::Ambiguous { games, has_own: own.is_some() });
            }
        })
    }

    /// Gives the game of `user` that ended last, and when it did.
    fn last_played(&self, user: UserId) -> Option<(Timestamp, &Game)> {
        let played = self.games().filter_map(|game| Some((game.ended_for(user)?, game)));
        played.max_by_key(|&(at, _)| at)
    }

    /// Gives the challenges that anyone may join.
    fn open_challenges(&self) -> impl Iterator<Item = &Game> {
        self.live.iter().filter(|game| game.is_challenge() && game.seats.yellow.is_none())
    }

    /// Gives the challenges that wait for `user`, oldest first.
    fn invitations(&self, user: UserId) -> impl Iterator<Item = &Game> {
        self.live.iter().filter(move |game| game.invites(user))
    }

    /// Gives the most useful thing to tell someone who is in no game here.
    fn why_no_game(&self) -> Refusal {
        match (self.open_challenges().next(), !self.live.is_empty()) {
            (Some(_), _) => Refusal::JoinFirst,
            (None, true) => Refusal::NotYourGame,
            (None, false) => Refusal::NoGame,
        }
    }
}
