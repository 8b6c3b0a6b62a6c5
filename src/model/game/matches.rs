//! A match: an even number of games between the same two players. The serde names are stored.
//!
//! Each game carries the score so far, and the next is its rematch, so a match has no row of its own.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::challenge::SECOND_TAP;
use super::{Ending, Game, Rematch, swapped};
use crate::model::{Refusal, TimeControl, Timestamp, UserId, is_default};
use crate::rules::{BySide, Outcome, Side};

pub const MATCH_LENGTHS: [u8; 3] = [2, 4, 6];

/// The time for starting the next game, unless the clock gives longer for a move.
const LONGEST_BREAK: Duration = Duration::from_mins(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Match {
    pub games: u8,
    /// Which game this is, counted from 1.
    pub number: u8,
    /// From the earlier games, by this game's colours: 2 for a win and 1 for a draw.
    half_points: BySide<u8>,
    /// Whether it ended early: nobody started the next game in time, or the channel is gone.
    #[serde(default, skip_serializing_if = "is_default")]
    has_lapsed: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    conceded_by: Option<Side>,
    /// When it lapsed or was conceded. The store looks for this name.
    #[serde(default, skip_serializing_if = "is_default")]
    cut_short_at: Option<Timestamp>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchState {
    Playing,
    /// Either player may start the next game until then.
    Break(Timestamp),
    Decided(Outcome),
    /// This side did not come back for a game, and so has lost the match.
    Forfeited(Side),
    Conceded(Side),
    Unfinished,
}

impl Match {
    pub(super) fn new(games: u8) -> Self {
        Self {
            games,
            number: 1,
            half_points: BySide::default(),
            has_lapsed: false,
            conceded_by: None,
            cut_short_at: None,
        }
    }
}

impl MatchState {
    pub fn goes_on(self) -> bool {
        matches!(self, Self::Break(_))
    }
}

impl Game {
    /// The match's score in half points, with this game once it has a result.
    pub fn match_score(&self) -> Option<BySide<u8>> {
        let mut score = self.terms.in_match?.half_points;
        for side in Side::BOTH {
            score[side] =
                score[side].saturating_add(match self.ending().and_then(Ending::result) {
                    Some(Outcome::Win(winner)) if winner == side => 2,
                    Some(Outcome::Draw) => 1,
                    _ => 0,
                });
        }
        Some(score)
    }

    pub fn match_state(&self) -> Option<MatchState> {
        let Match { number, has_lapsed, conceded_by, .. } = self.terms.in_match?;
        let Some(ending) = self.ending() else { return Some(MatchState::Playing) };
        Some(match (ending, self.match_result(), conceded_by) {
            (Ending::Unstarted { absent }, ..) if number > 1 => MatchState::Forfeited(absent),
            _ if ending.result().is_none() => MatchState::Unfinished,
            (_, Some(outcome), _) => MatchState::Decided(outcome),
            (.., Some(side)) => MatchState::Conceded(side),
            _ if has_lapsed || self.has_deleted_player() => MatchState::Unfinished,
            _ => MatchState::Break(self.clock.due),
        })
    }

    /// By when the match's next game must start, unless it has started or there is none.
    pub fn break_until(&self) -> Option<Timestamp> {
        let MatchState::Break(until) = self.match_state()? else { return None };
        (self.rematch_state() != Some(Rematch::Agreed)).then_some(until)
    }

    /// True for any game of a match but the first.
    pub fn continues_match(&self) -> bool {
        self.terms.in_match.is_some_and(|it| it.number > 1)
    }

    /// When the game ended, or later its match.
    pub fn last_ended_at(&self) -> Option<Timestamp> {
        self.terms.in_match.and_then(|it| it.cut_short_at).or(self.ended_at())
    }

    /// Whether its players have a deadline, in this game or for starting the next.
    pub fn has_deadline(&self) -> bool {
        self.is_live() || self.break_until().is_some()
    }

    /// Extends the break after this game by `downtime`, and ends the match if time is still up.
    pub fn at_end_of_break(&self, downtime: Duration, now: Timestamp) -> Self {
        let mut next = self.with_downtime(downtime, now);
        if next.break_until().is_some_and(|until| until <= now) {
            next.lapse(now);
        }
        next
    }

    pub fn with_match_ended(&self, now: Timestamp) -> Self {
        let mut next = self.next_version();
        next.lapse(now);
        next
    }

    /// Gives up the game, if it is live, and its match, for a player who will not be back.
    pub fn left_by(&self, user: UserId, now: Timestamp) -> Self {
        let mut next = self.next_version();
        if self.is_live() {
            next.finish(self.ending_if_left(user), now);
        }
        // A refusal means that no match is left to give up.
        let _ = next.concede(user, now);
        next
    }

    pub(super) fn concede(&mut self, user: UserId, now: Timestamp) -> Result<(), Refusal> {
        let (side, _) = self.check_break(user)?;
        self.terms.in_match = self.terms.in_match.map(|it| Match {
            conceded_by: Some(side),
            cut_short_at: Some(now),
            ..it
        });
        Ok(())
    }

    /// Returns the side of `user` in a match that waits for its next game, and until when it waits.
    fn check_break(&self, user: UserId) -> Result<(Side, Timestamp), Refusal> {
        let side = self.side_to_play_again(user)?;
        let Some(MatchState::Break(until)) = self.match_state() else {
            return Err(Refusal::MatchOver);
        };
        if self.rematch_state() == Some(Rematch::Agreed) {
            return Err(Refusal::NextGameStarted);
        }
        Ok((side, until))
    }

    /// Sets the clock of a game that has just ended to the time for starting the next.
    pub(super) fn start_break(&mut self, now: Timestamp) {
        if self.break_until().is_some() {
            self.clock.due = now + self.clock.time_control.allowance().max(LONGEST_BREAK);
            self.clock.adjusted_at = now;
        }
    }

    fn lapse(&mut self, now: Timestamp) {
        self.terms.in_match =
            self.terms.in_match.map(|it| Match { has_lapsed: true, cut_short_at: Some(now), ..it });
    }

    /// Returns `None` while the games that are left could change the result.
    fn match_result(&self) -> Option<Outcome> {
        let (Match { games, number, .. }, score) = self.terms.in_match.zip(self.match_score())?;
        let (left, lead) = (games.saturating_sub(number), score.red.abs_diff(score.yellow));
        let leader = if score.red > score.yellow { Side::Red } else { Side::Yellow };
        let draw = (left == 0).then_some(Outcome::Draw);
        (lead > left.saturating_mul(2)).then_some(Outcome::Win(leader)).or(draw)
    }

    /// One press starts the next game. One that comes too late ends the match.
    pub(super) fn ask_next_game(&mut self, user: UserId, now: Timestamp) -> Result<(), Refusal> {
        let (_, until) = self.check_break(user)?;
        // The button comes where Accept draw was.
        let is_second_tap = self.ending() == Some(Ending::DrawAgreed)
            && self.ended_at() > Some(now.minus(SECOND_TAP));
        if now > until {
            self.lapse(now);
        } else if !is_second_tap {
            self.set_rematch(Rematch::Agreed);
        }
        Ok(())
    }

    /// One player can start the next game alone, so the other gets more than 30 seconds to come back.
    pub(super) fn extend_first_move(&mut self, now: Timestamp) {
        let is_short = self.clock.time_control == TimeControl::ThirtySeconds;
        if self.continues_match() && is_short && self.own_moves() < 2 {
            self.clock.due = now + TimeControl::FiveMinutes.allowance();
        }
    }

    /// The match as the next game has it, if there is to be one.
    pub(super) fn next_in_match(&self) -> Option<Match> {
        let this =
            self.terms.in_match.filter(|_| self.match_state().is_some_and(MatchState::goes_on))?;
        Some(Match { number: this.number + 1, half_points: swapped(self.match_score()?), ..this })
    }
}
