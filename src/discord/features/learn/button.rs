//! The ids of the buttons under reviews, practice games and the analysis board.
//!
//! An id holds its whole position. The moves come last, so a column's button just adds its number.

use std::fmt;

use crate::discord::render::{at_least, digits};
use crate::engine::Level;
use crate::rules::{Position, Side};
use crate::services::reviews::Practice;

#[derive(Debug, PartialEq, Eq)]
pub enum LearnButton {
    /// A game's review, after this many of its moves.
    Step(u8, Position),
    /// The same under another id, since Discord refuses a message with two equal ids.
    Jump(u8, Position),
    Practice(Practice),
    PracticeHint(Practice),
    Analyze(Position),
    /// Posts a position for everyone.
    Share(Position),
}

impl LearnButton {
    pub fn parse(parts: &[&str]) -> Option<Self> {
        Some(match *parts {
            ["step", count, moves] => Self::Step(count.parse().ok()?, at_least(count, moves)?),
            ["jump", count, moves] => Self::Jump(count.parse().ok()?, at_least(count, moves)?),
            ["practice", ref rest @ ..] => Self::Practice(read_practice(rest)?),
            // Earlier releases posted this, with no level.
            ["hint", moves] => Self::PracticeHint(Practice::from_here(at_least("0", moves)?)?),
            ["hint", ref rest @ ..] => Self::PracticeHint(read_practice(rest)?),
            ["analyze", moves] => Self::Analyze(at_least("0", moves)?),
            ["share-position", moves] => Self::Share(at_least("0", moves)?),
            _ => return None,
        })
    }
}

impl fmt::Display for LearnButton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let practice = |Practice { position, start, side, level }: &Practice| {
            format!("{}:{}:{start}:{}", side_name(*side), level.name(), digits(position))
        };
        match self {
            Self::Step(count, game) => write!(f, "step:{count}:{}", digits(game)),
            Self::Jump(count, game) => write!(f, "jump:{count}:{}", digits(game)),
            Self::Practice(it) => write!(f, "practice:{}", practice(it)),
            Self::PracticeHint(it) => write!(f, "hint:{}", practice(it)),
            Self::Analyze(position) => write!(f, "analyze:{}", digits(position)),
            Self::Share(position) => write!(f, "share-position:{}", digits(position)),
        }
    }
}

fn read_practice(parts: &[&str]) -> Option<Practice> {
    let [side, level, start, moves] = *parts else { return None };
    Some(Practice {
        position: at_least(start, moves)?,
        start: start.parse().ok()?,
        side: Side::BOTH.into_iter().find(|&it| side_name(it) == side)?,
        level: Level::ALL.into_iter().find(|it| it.name() == level)?,
    })
}

fn side_name(side: Side) -> &'static str {
    match side {
        Side::Red => "red",
        Side::Yellow => "yellow",
    }
}

#[test]
fn ids_already_posted_keep_their_meaning() {
    let at = |moves| at_least("0", moves).unwrap();
    let practice = Practice { position: at("-"), start: 0, side: Side::Yellow, level: Level::Hard };
    let cases = [
        ("1:step:2:4455", LearnButton::Step(2, at("4455"))),
        ("1:open:jump:4:4455", LearnButton::Jump(4, at("4455"))),
        ("1:open:practice:yellow:hard:0:", LearnButton::Practice(practice.clone())),
        ("1:hint:yellow:hard:0:", LearnButton::PracticeHint(practice)),
        ("1:analyze:44", LearnButton::Analyze(at("44"))),
        ("1:open:share-position:44", LearnButton::Share(at("44"))),
    ];
    crate::discord::render::assert_ids(LearnButton::parse, cases);
    assert_eq!(
        LearnButton::parse(&["hint", "44"]),
        LearnButton::parse(&["hint", "red", "perfect", "2", "44"])
    );
}
