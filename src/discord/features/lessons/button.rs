//! The ids of a lesson's controls.

use std::fmt;

use crate::engine::Lesson;
use crate::rules::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonButton {
    /// Opens the lesson that is picked in the menu, or else the first that is not finished.
    Any,
    /// A step by its index, and a move in it. A column's button adds its number to the id with none.
    Step(Lesson, usize, Option<Move>),
}

impl LessonButton {
    pub fn start(lesson: Lesson) -> Self {
        Self::Step(lesson, 0, None)
    }

    pub fn parse(parts: &[&str]) -> Option<Self> {
        let ["lesson", lesson, index, column] = *parts else {
            return (parts == ["lessons"]).then_some(Self::Any);
        };
        let choice = column.parse().ok().and_then(Move::from_number);
        Some(Self::Step(lesson.parse().ok()?, index.parse().ok()?, choice))
    }
}

impl fmt::Display for LessonButton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Step(lesson, index, choice) = self else { return f.write_str("lessons") };
        write!(f, "lesson:{lesson}:{index}:")?;
        choice.map_or(Ok(()), |choice| write!(f, "{}", choice.number()))
    }
}

#[test]
fn ids_already_posted_keep_their_meaning() {
    let cases = [
        ("1:open:lessons", LessonButton::Any),
        ("1:lesson:same-column:0:", LessonButton::start(Lesson::SameColumn)),
        ("1:lesson:rows:2:6", LessonButton::Step(Lesson::Rows, 2, Move::from_number(6))),
    ];
    crate::discord::render::assert_ids(LessonButton::parse, cases);
}
