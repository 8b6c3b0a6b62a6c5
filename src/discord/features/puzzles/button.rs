//! The ids of the buttons under puzzles. The moves come last, so a column's button adds its number.

use std::fmt;

use crate::discord::render::{at_least, digits};
use crate::engine::puzzle::PuzzleKey;
use crate::model::puzzles::{Day, Selection};
use crate::services::puzzles::{PuzzleState, Source};

#[derive(Debug, PartialEq, Eq)]
pub enum PuzzleButton {
    Play(PuzzleState),
    /// Asks before showing a daily's answer, which ends a streak.
    GiveUp(PuzzleState),
    Hint(PuzzleState),
    Next(Selection),
    /// Passes over this puzzle of a streak.
    Skip(PuzzleKey),
    Share(Day),
    /// Opens a day's puzzle from a public message.
    Solve(Day),
    /// The same from a server's post, which says that its solvers are named.
    SolveNamed(Day),
    Remind(bool),
    Today,
}

impl PuzzleButton {
    pub fn parse(parts: &[&str]) -> Option<Self> {
        Some(match *parts {
            [name @ ("puzzle" | "answer" | "give-up" | "clue"), source, start, moves] => {
                let state = PuzzleState {
                    position: at_least(start, moves)?,
                    start: start.parse().ok()?,
                    source: read_source(source)?,
                    shows_answer: name == "answer",
                };
                match name {
                    "give-up" => Self::GiveUp(state),
                    "clue" => Self::Hint(state),
                    _ => Self::Play(state),
                }
            }
            ["next", selection] => Self::Next(Selection::parse(selection)?),
            ["skip", key] => Self::Skip(key.to_owned().try_into().ok()?),
            ["share", day] => Self::Share(Day(day.parse().ok()?)),
            ["daily"] => Self::Today,
            ["daily", "remind", is_on] => Self::Remind(is_on.parse().ok()?),
            ["daily", day] => Self::SolveNamed(Day(day.parse().ok()?)),
            ["solve", day] => Self::Solve(Day(day.parse().ok()?)),
            _ => return None,
        })
    }
}

impl fmt::Display for PuzzleButton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let puzzle = |PuzzleState { position, start, source, .. }: &PuzzleState| match source {
            Source::Daily(day) => format!("{}:{start}:{}", day.0, digits(position)),
            Source::Dealt(selection) => format!("{selection}:{start}:{}", digits(position)),
        };
        match self {
            Self::Play(state) if state.shows_answer => write!(f, "answer:{}", puzzle(state)),
            Self::Play(state) => write!(f, "puzzle:{}", puzzle(state)),
            Self::GiveUp(state) => write!(f, "give-up:{}", puzzle(state)),
            Self::Hint(state) => write!(f, "clue:{}", puzzle(state)),
            Self::Next(selection) => write!(f, "next:{selection}"),
            Self::Skip(key) => write!(f, "skip:{}", String::from(*key)),
            Self::Share(day) => write!(f, "share:{}", day.0),
            Self::Solve(day) => write!(f, "solve:{}", day.0),
            Self::SolveNamed(day) => write!(f, "daily:{}", day.0),
            Self::Remind(is_on) => write!(f, "daily:remind:{is_on}"),
            Self::Today => write!(f, "daily"),
        }
    }
}

fn read_source(text: &str) -> Option<Source> {
    match text.parse() {
        Ok(day) => Some(Source::Daily(Day(day))),
        Err(_) => Selection::parse(text).map(Source::Dealt),
    }
}

#[test]
fn ids_already_posted_keep_their_meaning() {
    use crate::engine::puzzle::{Difficulty, PuzzleTheme};

    let day = Day(20812.try_into().unwrap());
    let position = || at_least("0", "4455").unwrap();
    let state =
        |source, shows_answer| PuzzleState { position: position(), start: 3, source, shows_answer };
    let stacked = Selection::Rated(Some(PuzzleTheme::Stacked));
    let cases = [
        ("1:puzzle:rated:3:4455", PuzzleButton::Play(state(Source::RATED, false))),
        ("1:puzzle:mine:3:4455", PuzzleButton::Play(state(Source::Dealt(Selection::Mine), false))),
        ("1:answer:20812:3:4455", PuzzleButton::Play(state(Source::Daily(day), true))),
        ("1:give-up:20812:3:4455", PuzzleButton::GiveUp(state(Source::Daily(day), false))),
        ("1:clue:rated:3:4455", PuzzleButton::Hint(state(Source::RATED, false))),
        ("1:next:hard", PuzzleButton::Next(Selection::Difficulty(Difficulty::Hard, None))),
        ("1:next:rated.stacked", PuzzleButton::Next(stacked)),
        ("1:next:streak", PuzzleButton::Next(Selection::Streak)),
        ("1:skip:ab", PuzzleButton::Skip(PuzzleKey(0xab))),
        ("1:open:share:20812", PuzzleButton::Share(day)),
        ("1:open:solve:20812", PuzzleButton::Solve(day)),
        ("1:open:daily:20812", PuzzleButton::SolveNamed(day)),
        ("1:open:daily:remind:true", PuzzleButton::Remind(true)),
        ("1:open:daily", PuzzleButton::Today),
    ];
    crate::discord::render::assert_ids(PuzzleButton::parse, cases);
}
