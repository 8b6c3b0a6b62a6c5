//! The rules between two challenges: when one can join the other, and when one replaces it.

use super::{Ending, Game};
use crate::model::UserId;

/// True if both have the same size, clock and kind of opening, and both are rated or neither is.
pub fn have_same_terms(one: &Game, other: &Game) -> bool {
    let terms = |game @ Game { clock, terms, .. }: &Game| {
        (game.variant(), clock.time_control, terms.is_balanced(), terms.was_meant_as_rated())
    };
    terms(one) == terms(other)
}

/// True if these are two people's open challenges on the same terms.
pub fn can_pair(one: &Game, other: &Game) -> bool {
    let are_open = one.is_open() && other.is_open();
    are_open && one.seats.red != other.seats.red && have_same_terms(one, other)
}

/// True if `user`'s seat in `new` withdraws `old`, a challenge of theirs in the same channel. It
/// does if both are quick, or both have the same opponent.
pub fn replaces(new: &Game, old: &Game, user: UserId) -> bool {
    let opponent = |game: &Game| game.side_of(user).map(|side| game.seats[side.other()]);
    let is_alike = new.clock.is_quick() && old.clock.is_quick() || opponent(new) == opponent(old);
    is_alike && old.id != new.id && old.participant(user).is_challenger()
}

/// Returns `old` withdrawn, as of the moment at which `user` began `new`. Were it any later, their
/// first typed move would ask which game they mean.
pub fn withdrawn_for(new: &Game, old: &Game, user: UserId) -> Game {
    old.ended(Ending::Replaced, new.participant(user).touched_at().max(new.clock.began_at))
}
