//! Which game a typed command is about.

use super::room::Room;
use crate::game::{Game, Refusal, Timestamp, UserId};
use crate::rules::Side;

/// Where a typed move goes.
pub enum DropTarget {
    One(Box<Game>),
    /// The move would accept one of these challenges, and the person must say which.
    Ask(Vec<Game>),
}

impl Room {
    /// Gives the one challenge or game in which `user` is seated.
    pub fn seat_of(&self, user: UserId) -> Option<&Game> {
        let seats = |game: &&Game| game.seated().any(|seated| seated == user);
        self.games.iter().find(seats)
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
    pub fn drop_target(&self, user: UserId) -> Result<DropTarget, Refusal> {
        let takes_columns = |game: &&Game| game.variant().pieces_fall();
        let invited: Vec<&Game> = self.invitations(user).filter(takes_columns).collect();
        // A move typed just as a game ended was meant for that game, and not for an older challenge.
        let is_news =
            |game: &Game| self.last_played(user).is_none_or(|(at, _)| game.challenged_since(at));
        let game = match (self.seat_of(user), invited.as_slice()) {
            (_, []) => self.game_of(user)?,
            (Some(own), _) if !own.is_challenge() => own,
            (Some(own), _) if takes_columns(&own) && own.position.turn() == Side::Red => own,
            (None, [only]) if is_news(only) => only,
            // Two people who have challenged each other plainly want to play each other.
            (Some(own), [only]) if own.seats.yellow == only.seats.red => only,
            _ => return Ok(DropTarget::Ask(invited.into_iter().cloned().collect())),
        };
        Ok(DropTarget::One(Box::new(game.clone())))
    }

    /// Gives the game of `user` that ended last, and when it did.
    fn last_played(&self, user: UserId) -> Option<(Timestamp, &Game)> {
        let played = self.games.iter().filter_map(|game| Some((game.ended_for(user)?, game)));
        played.max_by_key(|&(at, _)| at)
    }

    /// Gives the challenges that anyone may join.
    fn open_challenges(&self) -> impl Iterator<Item = &Game> {
        self.games.iter().filter(|game| game.is_challenge() && game.seats.yellow.is_none())
    }

    /// Gives the challenges that wait for `user`, oldest first.
    fn invitations(&self, user: UserId) -> impl Iterator<Item = &Game> {
        self.games.iter().filter(move |game| game.invites(user))
    }

    /// Gives the most useful thing to tell someone who is in no game here.
    fn why_no_game(&self) -> Refusal {
        match (self.open_challenges().next(), self.games.iter().any(Game::is_live)) {
            (Some(_), _) => Refusal::JoinFirst,
            (None, true) => Refusal::NotYourGame,
            (None, false) => Refusal::NoGame,
        }
    }
}
