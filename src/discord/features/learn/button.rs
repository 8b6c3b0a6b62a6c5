//! The ids of the buttons under reviews, practice games and the analysis board.
//!
//! An id holds its whole position. The moves come last, so a column's button just adds its number.

use std::fmt;

use crate::discord::render::{at_least, digits};
use crate::engine::{Level, Review};
use crate::rules::{Position, Side};
use crate::services::reviews::Practice;

#[derive(Debug, PartialEq, Eq)]
pub enum LearnButton {
    Step(ReviewStep),
    /// The same under another id, since Discord refuses a message with two equal ids.
    Jump(ReviewStep),
    Practice(Practice),
    PracticeHint(Practice),
    Analyze(Position),
    /// Posts a position for everyone.
    Share(Position),
}

/// A game's review, after `count` of its moves.
#[derive(Debug, PartialEq, Eq)]
pub struct ReviewStep {
    pub count: u8,
    /// How many of the game's moves were dealt.
    pub dealt: u8,
    pub game: Position,
}

impl ReviewStep {
    pub fn of(review: &Review, count: u8) -> Self {
        Self { count, dealt: review.dealt, game: review.position.clone() }
    }

    fn parse(parts: &[&str]) -> Option<Self> {
        let (count, dealt, moves) = match *parts {
            [count, moves] => (count, 0, moves),
            [count, dealt, moves] => (count, dealt.parse().ok()?, moves),
            _ => return None,
        };
        Some(Self { count: count.parse().ok()?, dealt, game: at_least(count, moves)? })
    }
}

impl fmt::Display for ReviewStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self { count, dealt: 0, game } => write!(f, "{count}:{}", digits(game)),
            Self { count, dealt, game } => write!(f, "{count}:{dealt}:{}", digits(game)),
        }
    }
}

impl LearnButton {
    pub fn parse(parts: &[&str]) -> Option<Self> {
        Some(match *parts {
            ["step", ref rest @ ..] => Self::Step(ReviewStep::parse(rest)?),
            ["jump", ref rest @ ..] => Self::Jump(ReviewStep::parse(rest)?),
            ["practice", ref rest @ ..] => Self::Practice(read_practice(rest)?),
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
            Self::Step(step) => write!(f, "step:{step}"),
            Self::Jump(step) => write!(f, "jump:{step}"),
            Self::Practice(game) => write!(f, "practice:{}", practice(game)),
            Self::PracticeHint(game) => write!(f, "hint:{}", practice(game)),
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
        side: Side::BOTH.into_iter().find(|&known| side_name(known) == side)?,
        level: Level::ALL.into_iter().find(|known| known.name() == level)?,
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
    let step = |count, dealt, moves| ReviewStep { count, dealt, game: at(moves) };
    let cases = [
        ("1:step:2:4455", LearnButton::Step(step(2, 0, "4455"))),
        ("1:step:4:3:4455", LearnButton::Step(step(4, 3, "4455"))),
        ("1:analyze:6x5.33", LearnButton::Analyze(at("6x5.33"))),
        ("1:open:jump:4:4455", LearnButton::Jump(step(4, 0, "4455"))),
        ("1:open:practice:yellow:hard:0:", LearnButton::Practice(practice.clone())),
        ("1:hint:yellow:hard:0:", LearnButton::PracticeHint(practice)),
        ("1:analyze:44", LearnButton::Analyze(at("44"))),
        ("1:open:share-position:44", LearnButton::Share(at("44"))),
    ];
    crate::discord::render::assert_ids(LearnButton::parse, cases);
}
