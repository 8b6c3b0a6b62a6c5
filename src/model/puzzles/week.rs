//! A server's week of games, as Monday's daily post sums it up.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::model::{Game, UserId};
use crate::rules::{Side, Variant};

/// The best game is sought among so many of the longest.
const CANDIDATES: usize = 5;

#[derive(Default)]
pub struct Week {
    pub games: u32,
    gains: BTreeMap<UserId, i32>,
    /// The longest classic games that two people played to their end.
    pub longest: Vec<Game>,
}

impl Week {
    /// Takes a game that has a result. Those in `hidden` are kept out of all but the count.
    pub fn add(&mut self, game: Game, hidden: &[UserId]) {
        self.games += 1;
        let is_hidden = |side| game.person(side).is_some_and(|user| hidden.contains(&user));
        for side in Side::BOTH.into_iter().filter(|&side| !is_hidden(side)) {
            self.add_gain(&game, side);
        }
        let is_whole = game.variant() == Variant::Classic && game.position.outcome().is_some();
        if is_whole && game.seats.people().is_some() && !Side::BOTH.into_iter().any(is_hidden) {
            self.longest.push(game);
            self.longest.sort_by_key(|game| (Reverse(game.own_moves()), game.phase.ended_at()));
            self.longest.truncate(CANDIDATES);
        }
    }

    /// Who has gained the most rating points, and how many.
    pub fn climber(&self) -> Option<(UserId, i32)> {
        let gains = self.gains.iter().map(|(&user, &gain)| (user, gain));
        gains.filter(|&(_, gain)| gain > 0).max_by_key(|&(_, gain)| gain)
    }

    /// A game against a stranger changes another rating than the server's.
    fn add_gain(&mut self, game: &Game, side: Side) {
        if let Some((people, changes)) = game.seats.people().zip(game.terms.rating_changes) {
            let gain = self.gains.entry(people[side]).or_default();
            *gain = gain.saturating_add(changes[side].to.saturating_sub(changes[side].from));
        }
    }
}
