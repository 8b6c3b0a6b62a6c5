//! The ids of the buttons under reviews, practice games and puzzles.
//!
//! An id holds its whole position. The moves come last, so a column's button just adds its number.

use std::fmt;
use std::num::NonZeroU16;

use crate::engine::Level;
use crate::engine::puzzle::Difficulty;
use crate::model::Day;
use crate::rules::{Position, Side, Variant};
use crate::services::puzzles::PuzzleState;
use crate::services::reviews::Practice;

#[derive(Debug, PartialEq, Eq)]
pub enum LearnButton {
    /// A game's review, after this many of its moves.
    Step(u8, Position),
    /// The same under another id, since Discord refuses a message with two equal ids.
    Jump(u8, Position),
    Practice(Practice),
    Hint(Position),
    Puzzle(PuzzleState),
    /// Asks before showing a daily's answer, which ends a streak.
    GiveUp(PuzzleState),
    NextPuzzle(Difficulty),
    Share(Day),
}

impl LearnButton {
    pub fn parse(parts: &[&str]) -> Option<Self> {
        Some(match *parts {
            ["step", count, moves] => Self::Step(count.parse().ok()?, at_least(count, moves)?),
            ["jump", count, moves] => Self::Jump(count.parse().ok()?, at_least(count, moves)?),
            ["practice", side, level, start, moves] => Self::Practice(Practice {
                position: at_least(start, moves)?,
                start: start.parse().ok()?,
                side: Side::BOTH.into_iter().find(|&it| side_name(it) == side)?,
                level: Level::ALL.into_iter().find(|it| it.name() == level)?,
            }),
            ["hint", moves] => {
                Self::Hint(at_least("0", moves).filter(|it| it.outcome().is_none())?)
            }
            [name @ ("puzzle" | "answer" | "give-up"), day, start, moves] => {
                let state = PuzzleState {
                    position: at_least(start, moves)?,
                    start: start.parse().ok()?,
                    day: NonZeroU16::new(day.parse().ok()?).map(Day),
                    shows_answer: name == "answer",
                };
                if name == "give-up" { Self::GiveUp(state) } else { Self::Puzzle(state) }
            }
            ["next", name] => {
                Self::NextPuzzle(Difficulty::ALL.into_iter().find(|it| it.name() == name)?)
            }
            ["share", day] => Self::Share(Day(day.parse().ok()?)),
            _ => return None,
        })
    }
}

impl fmt::Display for LearnButton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = |position: &Position| position.to_moves().replace('-', "");
        let puzzle = |PuzzleState { position, start, day, .. }: &PuzzleState| {
            format!("{}:{start}:{}", day.map_or(0, |day| day.0.get()), digits(position))
        };
        match self {
            Self::Step(count, game) => write!(f, "step:{count}:{}", digits(game)),
            Self::Jump(count, game) => write!(f, "jump:{count}:{}", digits(game)),
            Self::Practice(Practice { position, start, side, level }) => {
                let side = side_name(*side);
                write!(f, "practice:{side}:{}:{start}:{}", level.name(), digits(position))
            }
            Self::Hint(position) => write!(f, "hint:{}", digits(position)),
            Self::Puzzle(state) if state.shows_answer => write!(f, "answer:{}", puzzle(state)),
            Self::Puzzle(state) => write!(f, "puzzle:{}", puzzle(state)),
            Self::GiveUp(state) => write!(f, "give-up:{}", puzzle(state)),
            Self::NextPuzzle(difficulty) => write!(f, "next:{}", difficulty.name()),
            Self::Share(day) => write!(f, "share:{}", day.0),
        }
    }
}

/// Reads a classic position that must have at least `count` moves.
fn at_least(count: &str, moves: &str) -> Option<Position> {
    let position = Position::from_moves(Variant::Classic, moves).ok()?;
    (position.played() >= count.parse().ok()?).then_some(position)
}

fn side_name(side: Side) -> &'static str {
    match side {
        Side::Red => "red",
        Side::Yellow => "yellow",
    }
}

#[test]
fn ids_already_posted_keep_their_meaning() {
    let at = |moves| Position::from_moves(Variant::Classic, moves).unwrap();
    let day = Day(NonZeroU16::new(20812).unwrap());
    let state =
        |day, shows_answer| PuzzleState { position: at("4455"), start: 3, day, shows_answer };
    let practice = Practice { position: at("-"), start: 0, side: Side::Yellow, level: Level::Hard };
    let cases = [
        ("1:step:2:4455", LearnButton::Step(2, at("4455"))),
        ("1:open:jump:4:4455", LearnButton::Jump(4, at("4455"))),
        ("1:open:practice:yellow:hard:0:", LearnButton::Practice(practice)),
        ("1:open:hint:44", LearnButton::Hint(at("44"))),
        ("1:puzzle:0:3:4455", LearnButton::Puzzle(state(None, false))),
        ("1:answer:20812:3:4455", LearnButton::Puzzle(state(Some(day), true))),
        ("1:give-up:20812:3:4455", LearnButton::GiveUp(state(Some(day), false))),
        ("1:next:hard", LearnButton::NextPuzzle(Difficulty::Hard)),
        ("1:open:share:20812", LearnButton::Share(day)),
    ];
    crate::discord::render::assert_ids(LearnButton::parse, cases);
}
