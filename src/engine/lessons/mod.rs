//! The lessons: a few positions each, and the columns that are right in them.

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::rules::{Move, Position, Variant};

/// In the order in which they are taught. The names are stored, and are those of ids and messages.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Lesson {
    Block,
    Centre,
    DoubleThreat,
    Prevent,
    Under,
    Stacked,
    Rows,
    SameColumn,
}

pub struct LessonStep {
    pub position: Position,
    /// From the left.
    pub answers: Vec<Move>,
}

impl Lesson {
    /// Returns `None` after the last.
    pub fn step(self, index: usize) -> Option<LessonStep> {
        let (moves, answers) = self.steps().get(index)?;
        let position = Position::from_moves(Variant::Classic, moves).ok()?;
        let is_right = |it: &Move| answers.contains(&it.number().to_string());
        Some(LessonStep { answers: position.legal_moves().filter(is_right).collect(), position })
    }

    /// The moves up to each step, and its right columns.
    fn steps(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Block => &[("5356346464", "4"), ("535634646445", "6"), ("53563464644561", "6")],
            Self::Centre => &[("-", "4"), ("44", "4"), ("4444", "4")],
            Self::DoubleThreat => {
                &[("2233", "4"), ("223345", "1"), ("5343343342", "6"), ("534334334267", "5")]
            }
            Self::Prevent => &[("445", "36"), ("346245145", "236")],
            Self::Under => &[("3563653322", "123567"), ("45424455225625", "124567")],
            Self::Stacked => &[
                ("5352444441556724", "2"),
                ("535244444155672427", "3"),
                ("53524444415567242733", "3"),
            ],
            Self::Rows => &[
                ("475215514374542553", "4"),
                ("475215514374542553446277121117372323", "3"),
                ("47521551437454255344627712111737232336", "6"),
            ],
            Self::SameColumn => &[
                ("4735625354323455536224432246766", "6"),
                ("473562535432345553622443224676667", "7"),
                ("47356253543234555362244322467666777", "7"),
                ("4735625354323455536224432246766677771", "1"),
            ],
        }
    }
}
