//! Which game a typed command is about.

use super::room::Room;
use crate::game::{Game, Refusal, UserId};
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
        let past = || self.games.iter().rfind(|game| game.has_played(user));
        let invited = || self.invitations(user).last();
        let own = self.seat_of(user).or_else(invited).or_else(past);
        own.ok_or_else(|| self.why_no_game())
    }

    /// Gives where a typed move of `user` goes.
    pub fn drop_target(&self, user: UserId) -> Result<DropTarget, Refusal> {
        let takes_columns = |game: &&Game| game.variant().pieces_fall();
        let invited: Vec<&Game> = self.invitations(user).filter(takes_columns).collect();
        let game = match (self.seat_of(user), invited.as_slice()) {
            (_, []) => self.game_of(user)?,
            (Some(own), _) if !own.is_challenge() || own.position.turn() == Side::Red => own,
            (None, [only]) => only,
            // Two people who have challenged each other plainly want to play each other.
            (Some(own), [only]) if own.seats.yellow == only.seats.red => only,
            _ => return Ok(DropTarget::Ask(invited.into_iter().cloned().collect())),
        };
        Ok(DropTarget::One(Box::new(game.clone())))
    }

    /// Gives the challenges that wait for `user`, oldest first.
    fn invitations(&self, user: UserId) -> impl Iterator<Item = &Game> {
        self.games.iter().filter(move |game| game.invites(user))
    }

    /// Gives the most useful thing to tell someone who is in no game here.
    fn why_no_game(&self) -> Refusal {
        let live = || self.games.iter().filter(|game| game.is_live());
        match (live().any(|game| game.seats.yellow.is_none()), live().next()) {
            (true, _) => Refusal::JoinFirst,
            (false, Some(_)) => Refusal::NotYourGame,
            (false, None) => Refusal::NoGame,
        }
    }
}
