//! Scores, tie-breaks, places and medals.

use std::cmp::Reverse;

use super::arena::Tally;
use super::entrant::Entrant;
use super::pair::GameResult;
use super::{Stage, Tournament};
use crate::model::{ArenaStanding, Game};
use crate::rules::{BySide, Side};

/// In millionths of a point: the sum of one's opponents' scores, or in an arena their average. In a
/// round robin each counts as much as one scored against them (Sonneborn-Berger).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TieBreak(pub u64);

impl TieBreak {
    pub const HALF_POINT: u64 = 500_000;
}

/// One line of the standings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(clippy::struct_excessive_bools, reason = "each is shown by itself")]
pub struct Standing {
    /// Among the entrants.
    pub index: usize,
    /// Counted from 1. Tied players share a place.
    pub place: usize,
    pub entrant: Entrant,
    /// In half points.
    pub score: u32,
    /// Half points against those with the same score. This and the next are `None` unless they broke a tie.
    pub head_to_head: Option<u32>,
    pub tie_break: Option<TieBreak>,
    /// Whether the tournament has finished, and they scored, stayed and are in the first three.
    pub has_medal: bool,
    pub is_playing: bool,
    pub is_paused: bool,
    /// Whether their points in an arena are being doubled.
    pub is_on_streak: bool,
}

/// What places go by, most important first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// At the end, those who scored at the board and stayed come before all who did not.
    may_win: bool,
    score: u32,
    head_to_head: u32,
    tie_break: TieBreak,
}

/// What an entrant has done so far.
struct Record {
    /// In half points.
    score: u32,
    /// Each opponent's index, and the number of games against them.
    opponents: Vec<(usize, u16)>,
}

impl Tournament {
    /// All entrants, best first.
    pub fn standings(&self) -> Vec<Standing> {
        let merits = self.merits();
        let mut order: Vec<usize> = (0..merits.len()).collect();
        order.sort_by_key(|&index| Reverse(merits[index]));
        order.into_iter().map(|index| self.standing(index, &merits)).collect()
    }

    /// Returns an arena's game that has just ended, with where its players now stand.
    pub fn with_standing(&self, game: &Game) -> Option<Game> {
        let pair = self.arena.pairs.iter().find(|pair| pair.game == game.id)?;
        if !game.awaits_standing() || self.stage == Stage::Cancelled {
            return None;
        }
        let merits = self.merits();
        let [red, yellow] = Side::BOTH.map(|side| self.standing(pair.seats[side], &merits));
        let short = |number: usize| number.try_into().unwrap_or(u16::MAX);
        let points = |it: Standing| short(it.score as usize / 2);
        Some(game.with_standing(ArenaStanding {
            places: BySide { red: short(red.place), yellow: short(yellow.place) },
            points: BySide { red: points(red), yellow: points(yellow) },
            is_too_late: !self.is_in_time(game),
        }))
    }

    fn standing(&self, index: usize, merits: &[Merit]) -> Standing {
        let own = merits[index];
        let place = 1 + merits.iter().filter(|&&other| other > own).count();
        let is_split = |it: &Merit| *it != own && Merit { tie_break: own.tie_break, ..*it } == own;
        let is_parted = |it: &Merit| {
            (it.may_win, it.score) == (own.may_win, own.score)
                && it.head_to_head != own.head_to_head
        };
        let is_running = self.stage == Stage::Running;
        let tally = self.arena.tallies.get(index);
        Standing {
            index,
            place,
            entrant: self.entrants[index],
            score: own.score,
            head_to_head: merits.iter().any(is_parted).then_some(own.head_to_head),
            tie_break: merits.iter().any(is_split).then_some(own.tie_break),
            has_medal: own.may_win && place <= 3,
            is_playing: is_running
                && self.league_ends_at.is_none()
                && self.pairs_in_play().any(|it| it.side_of(index).is_some()),
            is_paused: is_running && self.entrants[index].paused,
            is_on_streak: is_running && tally.is_some_and(Tally::is_on_streak),
        }
    }

    /// By the entrants' indexes.
    fn merits(&self) -> Vec<Merit> {
        if self.is_all_play_all { self.merits_by_results() } else { self.merits_by_opponents() }
    }

    fn merits_by_results(&self) -> Vec<Merit> {
        let table = self.crosstable();
        let scores: Vec<u32> = table.iter().map(|row| row.iter().flatten().sum()).collect();
        let merit = |(index, row): (usize, &Vec<Option<u32>>)| {
            let against =
                || row.iter().zip(&scores).map(|(own, &theirs)| (own.unwrap_or(0), theirs));
            let quarters: u32 = against().map(|(own, theirs)| own * theirs).sum();
            Merit {
                may_win: self.may_win(&self.entrants[index]),
                score: scores[index],
                head_to_head: against().filter(|it| it.1 == scores[index]).map(|it| it.0).sum(),
                tie_break: TieBreak(u64::from(quarters) * TieBreak::HALF_POINT / 2),
            }
        };
        table.iter().enumerate().map(merit).collect()
    }

    fn merits_by_opponents(&self) -> Vec<Merit> {
        let records: Vec<_> = (0..self.entrants.len()).map(|it| self.record_of(it)).collect();
        let merit = |(entrant, Record { score, opponents }): (&Entrant, &Record)| {
            let scores = opponents
                .iter()
                .map(|&(it, games)| u64::from(records[it].score) * u64::from(games));
            let games: u64 = opponents.iter().map(|&(_, games)| u64::from(games)).sum();
            let divisor = if self.is_arena() { games.max(1) } else { 1 };
            let sum = scores.sum::<u64>().saturating_mul(TieBreak::HALF_POINT);
            Merit {
                may_win: self.may_win(entrant),
                score: *score,
                head_to_head: 0,
                tie_break: TieBreak(sum / divisor),
            }
        };
        self.entrants.iter().zip(&records).map(merit).collect()
    }

    fn record_of(&self, index: usize) -> Record {
        if let Some(tally) = self.arena.tallies.get(index) {
            let points = if self.entrants[index].has_moved { tally.points } else { 0 };
            let opponents = tally.opponents.clone().into_iter().collect();
            return Record { score: points.saturating_mul(2), opponents };
        }
        let history = self.history_of(index);
        let opponents = history.opponents.into_iter().map(|opponent| (opponent, 1)).collect();
        Record { score: history.score, opponents }
    }

    /// Whether an entrant has any score that is not from a bye, a late entry or a forfeit.
    pub(super) fn has_scored_at_board(&self, index: usize) -> bool {
        if let Some(tally) = self.arena.tallies.get(index) {
            return tally.points > tally.forfeit_points;
        }
        self.rounds.iter().filter_map(|round| round.game_of(index)).any(|(side, pair)| {
            pair.result.is_some_and(|it| matches!(it, GameResult::Played(_)) && it.score(side) > 0)
        })
    }

    fn may_win(&self, entrant: &Entrant) -> bool {
        let has_earned_it = entrant.has_moved && !entrant.won_nothing && !entrant.withdrawn;
        self.stage == Stage::Finished && has_earned_it
    }
}
