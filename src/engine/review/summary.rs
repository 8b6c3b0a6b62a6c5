//! What a review says first. It is short, so that it fits a phone.

use std::collections::BTreeSet;

use super::reason::ReasonKind;
use super::trap::TrapKind;
use super::{Remark, Review, Trap};
use crate::engine::Lesson;
use crate::engine::threats::Marks;

pub struct Summary {
    pub trap: Option<Trap>,
    /// Two at most, or beside a trap one that could be seen.
    pub remarks: Vec<Remark>,
    /// Beside a trap and no remark, the index of the move that lost the game, unless that is the escape.
    pub last_chance: Option<u8>,
}

impl Summary {
    pub fn of(review: &Review) -> Self {
        let mut remarks = Remark::most_telling(review);
        let Some(trap) = Trap::of(review) else {
            return Self { trap: None, remarks, last_chance: None };
        };
        let is_told = |index| trap.escape.is_some_and(|escape| escape.index == index);
        remarks.retain(|it| {
            it.kind().is_some_and(|kind| kind == ReasonKind::MissedFour || !is_told(it.index))
        });
        remarks.truncate(1);
        let leader = review.moves.last().and_then(|last| last.leader());
        let is_lost = leader.is_some_and(|(side, _)| side == trap.winner);
        let last_chance = review.last_mistake(trap.winner.other(), u8::MAX);
        let last_chance = last_chance.filter(|&it| is_lost && remarks.is_empty() && !is_told(it));
        Self { trap: Some(trap), remarks, last_chance }
    }

    /// Returns the index of each move that it says could have been better.
    pub fn moves(&self) -> BTreeSet<u8> {
        let escape = self.trap.as_ref().and_then(|trap| Some(trap.escape?.index));
        let remarks = self.remarks.iter().map(|remark| remark.index);
        remarks.chain(escape).chain(self.last_chance).collect()
    }

    /// Returns how many moves the board has that shows the first sentence, and its marks.
    pub fn board(&self) -> Option<(u8, &Marks)> {
        let of_remark =
            || self.remarks.first().and_then(|it| Some((it.index, &it.reason.as_ref()?.marks)));
        self.trap.as_ref().map(|trap| (trap.set + 1, &trap.marks)).or_else(of_remark)
    }

    /// Returns the lesson that teaches what the board shows.
    pub fn lesson(&self) -> Option<Lesson> {
        let of_trap = self.trap.as_ref().map(|trap| match trap.kind {
            TrapKind::Open => Lesson::Block,
            TrapKind::Double => Lesson::Prevent,
            TrapKind::Stacked => Lesson::Stacked,
            TrapKind::PlayedUnder => Lesson::Under,
            TrapKind::ForcedUnder | TrapKind::Row => Lesson::Rows,
        });
        of_trap.or(self.remarks.first().and_then(Remark::kind).map(|kind| match kind {
            ReasonKind::MissedFour | ReasonKind::MissedBlock => Lesson::Block,
            ReasonKind::PlayedUnder => Lesson::Under,
            ReasonKind::AllowedDoubleThreat => Lesson::Prevent,
            ReasonKind::MissedDoubleThreat => Lesson::DoubleThreat,
        }))
    }
}
