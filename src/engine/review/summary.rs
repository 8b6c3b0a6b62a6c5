//! What a review says first. It is short, so that it fits a phone.

use std::collections::BTreeSet;

use super::reason::ReasonKind;
use super::trap::TrapKind;
use super::{Remark, Review, Trap};
use crate::engine::Lesson;
use crate::engine::threats::Marks;

pub struct Summary {
    pub trap: Option<Trap>,
    /// Two at most, or one beside a trap.
    pub remarks: Vec<Remark>,
}

impl Summary {
    pub fn of(review: &Review) -> Self {
        let (trap, mut remarks) = (Trap::of(review), Remark::most_telling(review));
        if let Some(trap) = &trap {
            let is_told = |it: &Remark| trap.escape.is_some_and(|escape| escape.index == it.index);
            remarks.retain(|it| !is_told(it) || it.kind() == Some(ReasonKind::MissedFour));
            remarks.truncate(1);
        }
        Self { trap, remarks }
    }

    /// Returns the index of each move that it says could have been better.
    pub fn moves(&self) -> BTreeSet<u8> {
        let escape = self.trap.as_ref().and_then(|trap| Some(trap.escape?.index));
        self.remarks.iter().map(|remark| remark.index).chain(escape).collect()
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
