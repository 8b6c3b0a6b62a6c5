//! The ids of the buttons under reviews, practice games and the analysis board.
//!
//! An id holds its whole position. The moves come last, so a column's button just adds its number.

use std::fmt;

use crate::commentary::Coach;
use crate::discord::render::{at_least, digits};
use crate::engine::Level;
use crate::model::GameId;
use crate::rules::{Position, Side};
use crate::services::reviews::Practice;

#[derive(Debug, PartialEq, Eq)]
pub enum LearnButton {
    Step(ReviewStep),
    /// The same under another id, since Discord refuses a message with two equal ids.
    Jump(ReviewStep),
    /// Starts a practice game as this side.
    PlayOn(Side, Position),
    Practice(Practice),
    PracticeHint(Practice),
    Analyze(Position),
    /// The same with the threats marked.
    Threats(Position),
    /// Posts a position for everyone.
    Share(Position),
    /// Posts a game from any channel of the server.
    Replay(GameId),
}

/// A game's review, after `count` of its moves.
#[derive(Debug, PartialEq, Eq)]
pub struct ReviewStep {
    pub count: u8,
    /// How many of the game's moves were dealt.
    pub dealt: u8,
    /// The side that the reader played.
    pub reader: Option<Side>,
    pub game: Position,
}

impl ReviewStep {
    pub fn of(Coach { review, reader, .. }: Coach<'_>, count: u8) -> Self {
        Self { count, dealt: review.dealt, reader, game: review.position.clone() }
    }

    /// The dealt moves and the reader may each be left out.
    fn parse(parts: &[&str]) -> Option<Self> {
        let [count, ref middle @ .., moves] = *parts else { return None };
        let dealt = middle.iter().find_map(|part| part.parse().ok()).unwrap_or_default();
        let reader = middle.iter().find_map(|part| read_side(part));
        Some(Self { count: count.parse().ok()?, dealt, reader, game: at_least(count, moves)? })
    }
}

impl fmt::Display for ReviewStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { count, dealt, reader, game } = self;
        let dealt = if *dealt > 0 { format!("{dealt}:") } else { String::new() };
        let reader = reader.map(|side| format!("{}:", side_name(side))).unwrap_or_default();
        write!(f, "{count}:{dealt}{reader}{}", digits(game))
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
            ["threats", moves] => Self::Threats(at_least("0", moves)?),
            ["play-on", side, moves] => Self::PlayOn(read_side(side)?, at_least("0", moves)?),
            ["share-position", moves] => Self::Share(at_least("0", moves)?),
            ["replay", game] => Self::Replay(game.parse().ok()?),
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
            Self::Threats(position) => write!(f, "threats:{}", digits(position)),
            Self::PlayOn(side, at) => write!(f, "play-on:{}:{}", side_name(*side), digits(at)),
            Self::Share(position) => write!(f, "share-position:{}", digits(position)),
            Self::Replay(game) => write!(f, "replay:{game}"),
        }
    }
}

fn read_practice(parts: &[&str]) -> Option<Practice> {
    let [side, level, start, moves] = *parts else { return None };
    Some(Practice {
        position: at_least(start, moves)?,
        start: start.parse().ok()?,
        side: read_side(side)?,
        level: Level::ALL.into_iter().find(|known| known.name() == level)?,
    })
}

fn read_side(name: &str) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| side_name(side) == name)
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
    let step = |count, dealt, moves| ReviewStep { count, dealt, reader: None, game: at(moves) };
    let own = ReviewStep { reader: Some(Side::Red), ..step(4, 3, "4455") };
    let cases = [
        ("1:step:2:4455", LearnButton::Step(step(2, 0, "4455"))),
        ("1:step:4:3:4455", LearnButton::Step(step(4, 3, "4455"))),
        ("1:analyze:6x5.33", LearnButton::Analyze(at("6x5.33"))),
        ("1:open:jump:4:4455", LearnButton::Jump(step(4, 0, "4455"))),
        ("1:open:practice:yellow:hard:0:", LearnButton::Practice(practice.clone())),
        ("1:hint:yellow:hard:0:", LearnButton::PracticeHint(practice)),
        ("1:step:4:3:red:4455", LearnButton::Step(own)),
        ("1:threats:44", LearnButton::Threats(at("44"))),
        ("1:open:play-on:red:44", LearnButton::PlayOn(Side::Red, at("44"))),
        ("1:open:replay:ab", LearnButton::Replay(GameId(0xab))),
        ("1:analyze:44", LearnButton::Analyze(at("44"))),
        ("1:open:share-position:44", LearnButton::Share(at("44"))),
    ];
    crate::discord::render::assert_ids(LearnButton::parse, cases);
}
