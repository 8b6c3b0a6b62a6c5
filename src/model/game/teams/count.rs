//! Counting votes: for a turn's move, and for the honours at the end. The serde names are stored.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Vote;
use crate::model::game::Game;
use crate::model::game::action::MovePlayer;
use crate::model::{InteractionId, Timestamp, UserId};
use crate::rules::{Move, Side};

/// How long a vote stays open: usually, in a team's first turn, and with a `1d` clock.
const VOTING_TIME: Duration = Duration::from_secs(20);
const FIRST_VOTING_TIME: Duration = Duration::from_secs(8);
const SLOW_VOTING_TIME: Duration = Duration::from_hours(1);

const MAX_HONOURED: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Poll {
    pub closes_at: Timestamp,
    /// The number of each column that has votes, and how many. The one that would be played is first.
    pub tally: Vec<(u8, u32)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Summary {
    pub players: usize,
    /// Those who most often voted for a best move, and how often.
    pub best: Vec<(UserId, u8)>,
}

impl Game {
    /// Returns the game with a new tally, or with its move if the vote is over, or `None` if nothing
    /// changes. `votes` has at least those of this turn and of the team's last.
    pub fn after_count(&self, votes: &[Vote], now: Timestamp) -> Option<Self> {
        let turn = self.position.played();
        let tally = tally(self, votes.iter().filter(|vote| vote.turn == turn));
        let closes_at = self.poll().map_or(now + self.voting_time(), |poll| poll.closes_at);
        let is_over = closes_at <= now || self.clock.is_quick() && have_all_voted(votes, turn);
        let mut next = self.next_version();
        match tally.first().and_then(|&(column, _)| Move::from_number(column)) {
            Some(choice) if is_over => {
                MovePlayer::new(&mut next, now).play(self.position.turn(), choice).ok()?;
            }
            leader => next.keep_voting(leader.map(|_| Poll { closes_at, tally }), now),
        }
        (self.is_teams_turn() && (next.poll() != self.poll() || !next.is_same_turn(self)))
            .then_some(next)
    }

    /// True for a team's game that has a result, and has yet to say who played well.
    pub fn awaits_summary(&self) -> bool {
        let has_none = self.teams.as_ref().is_some_and(|teams| teams.summary.is_none());
        has_none && self.phase.result().is_some()
    }

    /// `best` has the best moves of each turn.
    pub fn with_summary(&self, votes: &[Vote], best: &[Option<Vec<Move>>]) -> Self {
        let people: HashSet<UserId> = votes.iter().map(|vote| vote.player).collect();
        let players = people.len() + Side::BOTH.iter().filter_map(|&it| self.person(it)).count();
        let summary = Summary { players, best: honours(votes, best) };
        self.changed(|next| next.teams.iter_mut().for_each(|it| it.summary = Some(summary.clone())))
    }

    fn voting_time(&self) -> Duration {
        match self.position.played() {
            _ if !self.clock.is_quick() => SLOW_VOTING_TIME,
            0 | 1 => FIRST_VOTING_TIME,
            _ => VOTING_TIME,
        }
    }

    /// The turn's clock starts again, so that the game cannot be left to end with a vote open.
    fn keep_voting(&mut self, poll: Option<Poll>, now: Timestamp) {
        self.set_poll(poll);
        self.clock.start(now);
        self.extend_teams_turn(now);
    }
}

/// Of two columns with as many votes, the one that had them first leads.
fn tally<'a>(game: &Game, votes: impl Iterator<Item = &'a Vote>) -> Vec<(u8, u32)> {
    let is_legal = |vote: &&Vote| vote.choice().is_some_and(|it| game.position.landing(it).is_ok());
    let mut columns = BTreeMap::<u8, (u32, Option<InteractionId>)>::new();
    for vote in votes.filter(is_legal) {
        let (count, last) = columns.entry(vote.column).or_default();
        (*count, *last) = (*count + 1, Some(vote.cast_by).max(*last));
    }
    let mut columns = Vec::from_iter(columns);
    columns.sort_by_key(|&(_, (count, last))| (Reverse(count), last));
    columns.into_iter().map(|(column, (count, _))| (column, count)).collect()
}

/// Whether everyone who voted in the team's last turn has voted in this one.
fn have_all_voted(votes: &[Vote], turn: u8) -> bool {
    let people_in = |turn| -> HashSet<UserId> {
        votes.iter().filter(|vote| vote.turn == turn).map(|vote| vote.player).collect()
    };
    turn.checked_sub(2).is_some_and(|last| people_in(last).is_subset(&people_in(turn)))
}

/// Of two people with as many best votes, the one with fewer others comes first.
fn honours(votes: &[Vote], best: &[Option<Vec<Move>>]) -> Vec<(UserId, u8)> {
    let mut people = BTreeMap::<UserId, (u8, u8)>::new();
    for vote in votes {
        let Some(Some(moves)) = best.get(usize::from(vote.turn)) else { continue };
        let (good, all) = people.entry(vote.player).or_default();
        *good += u8::from(vote.choice().is_some_and(|choice| moves.contains(&choice)));
        *all += 1;
    }
    let mut people: Vec<_> = people.into_iter().filter(|&(_, (good, _))| good > 0).collect();
    people.sort_by_key(|&(_, (good, all))| (Reverse(good), all));
    people.into_iter().take(MAX_HONOURED).map(|(user, (good, _))| (user, good)).collect()
}
