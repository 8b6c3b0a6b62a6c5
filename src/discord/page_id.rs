//! What the id of a button that belongs to no live game says: `1:[open:]PAGE:ARGUMENT...`.
//!
//! Each id holds all of the page that it leads to, so these buttons work after a restart with no game
//! stored. No page's name is hexadecimal, which tells these ids from a game's. They too outlive
//! releases: add to this format, and never change what is here.

use std::fmt;
use std::num::NonZeroU16;
use std::str::FromStr;

use crate::engine::Level;
use crate::engine::puzzle::Difficulty;
use crate::model::tournament::TournamentAction;
use crate::model::{Day, TournamentId, UserId};
use crate::rules::{Position, Side, Variant};
use crate::services::puzzles::PuzzleState;
pub use crate::services::reviews::Practice;

/// A button's whole id. Where it has moves they come last, so a column's number can be added to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PageId {
    pub page: Page,
    /// Whether the page opens in a new message, as opposed to the one that was clicked.
    pub opens: bool,
}

/// What a button leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Page {
    /// A game's review, after this many of its moves.
    Step(u8, Position),
    /// The same, under another id, since Next and Next mistake may lead to one place.
    Jump(u8, Position),
    Practice(Practice),
    Hint(Position),
    Puzzle(PuzzleState),
    /// The question that stands between See the answer and a lost streak.
    GiveUp(PuzzleState),
    Deal(Difficulty),
    Share(Day),
    /// A page, from 0, of a person's past games.
    History(UserId, u16),
    /// A season's leaderboard, at a page or else at that of whoever presses.
    Leaderboard(u16, Option<u16>),
    Standings(TournamentId, u16),
    /// A tournament's card, after a step in it.
    Card(TournamentId, TournamentAction),
    Erase(Erasure),
    /// The answer to whether to end a season: its number, or `None` to keep it.
    EndSeason(Option<u16>),
    Help(Option<Topic>),
}

/// A part of the help.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    Games,
    Learning,
    League,
    Settings,
}

/// The question before a person's data is deleted, and its two answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Erasure {
    Ask,
    Keep,
    Confirm,
}

impl Page {
    /// Gives the id that shows this page in the message that is clicked.
    pub fn here(self) -> PageId {
        self.opening(false)
    }

    /// Gives the id that shows this page in a new message.
    pub fn opened(self) -> PageId {
        self.opening(true)
    }

    /// Gives the id that shows this page, in a new message or not.
    pub fn opening(self, opens: bool) -> PageId {
        PageId { page: self, opens }
    }

    /// Gives the page that these parts of an id stand for.
    fn parse(parts: &[&str]) -> Option<Self> {
        Some(match *parts {
            ["next", name] => {
                Self::Deal(Difficulty::ALL.into_iter().find(|known| known.name() == name)?)
            }
            ["history", player, page] => {
                Self::History(UserId(player.parse().ok()?), page.parse().ok()?)
            }
            ["leaders", season, page] => {
                Self::Leaderboard(season.parse().ok()?, or_none(page).ok()?)
            }
            ["end-season", season] => Self::EndSeason(or_none(season).ok()?),
            ["help", topic] => Self::Help(or_none(topic).ok()?),
            ["standings", id, page] => Self::Standings(id.parse().ok()?, page.parse().ok()?),
            ["tournament", id, step] => Self::Card(id.parse().ok()?, step.parse().ok()?),
            ["privacy", answer] => Self::Erase(answer.parse().ok()?),
            ["share", day] => Self::Share(Day(day.parse().ok()?)),
            _ => return Self::parse_board(parts),
        })
    }

    /// Gives the page with a board that these parts of an id stand for.
    fn parse_board(parts: &[&str]) -> Option<Self> {
        Some(match *parts {
            ["step", count, moves] => {
                within(count, moves).map(|(count, game)| Self::Step(count, game))?
            }
            ["jump", count, moves] => {
                within(count, moves).map(|(count, game)| Self::Jump(count, game))?
            }
            ["practice", side, level, start, moves] => {
                let side = Side::BOTH.into_iter().find(|&known| side_name(known) == side)?;
                let level = Level::ALL.into_iter().find(|known| known.name() == level)?;
                let (start, position) = within(start, moves)?;
                Self::Practice(Practice { position, start, side, level })
            }
            ["hint", moves] => {
                Self::Hint(within("0", moves).filter(|it| it.1.outcome().is_none())?.1)
            }
            [kind @ ("puzzle" | "answer" | "give-up"), day, start, moves] => {
                let (day, (start, position)) =
                    (NonZeroU16::new(day.parse().ok()?).map(Day), within(start, moves)?);
                let page = if kind == "give-up" { Self::GiveUp } else { Self::Puzzle };
                page(PuzzleState { position, start, day, shows_answer: kind == "answer" })
            }
            _ => return None,
        })
    }
}

impl PageId {
    /// Gives what an id says, or `None` if it is not a page's.
    pub fn parse(id: &str) -> Option<Self> {
        let parts: Vec<&str> = id.strip_prefix("1:")?.split(':').collect();
        match parts.strip_prefix(&["open"]) {
            Some(rest) => Page::parse(rest).map(Page::opened),
            None => Page::parse(&parts).map(Page::here),
        }
    }
}

impl fmt::Display for PageId {
    /// Writes the id that [`PageId::parse`] reads back.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.opens { "1:open:" } else { "1:" })?;
        let digits = |position: &Position| position.to_moves().replace('-', "");
        let puzzle = |PuzzleState { position, start, day, .. }: &PuzzleState| {
            format!("{}:{start}:{}", day.map_or(0, |day| day.0.get()), digits(position))
        };
        match &self.page {
            Page::Step(count, game) => write!(f, "step:{count}:{}", digits(game)),
            Page::Jump(count, game) => write!(f, "jump:{count}:{}", digits(game)),
            Page::Practice(Practice { position, start, side, level }) => {
                write!(
                    f,
                    "practice:{}:{}:{start}:{}",
                    side_name(*side),
                    level.name(),
                    digits(position)
                )
            }
            Page::Hint(position) => write!(f, "hint:{}", digits(position)),
            Page::Puzzle(puzzle_state) if puzzle_state.shows_answer => {
                write!(f, "answer:{}", puzzle(puzzle_state))
            }
            Page::Puzzle(puzzle_state) => write!(f, "puzzle:{}", puzzle(puzzle_state)),
            Page::GiveUp(puzzle_state) => write!(f, "give-up:{}", puzzle(puzzle_state)),
            Page::Deal(difficulty) => write!(f, "next:{}", difficulty.name()),
            Page::History(player, page) => write!(f, "history:{}:{page}", player.0),
            Page::Leaderboard(season, page) => write!(f, "leaders:{season}:{}", or_dash(*page)),
            Page::EndSeason(season) => write!(f, "end-season:{}", or_dash(*season)),
            Page::Help(topic) => write!(f, "help:{}", or_dash(topic.map(<&str>::from))),
            Page::Standings(id, page) => write!(f, "standings:{id}:{page}"),
            Page::Card(id, step) => write!(f, "tournament:{id}:{}", <&str>::from(step)),
            Page::Erase(answer) => write!(f, "privacy:{}", <&str>::from(answer)),
            Page::Share(day) => write!(f, "share:{}", day.0),
        }
    }
}

/// Gives a count of moves and a classic position, if that has at least so many.
fn within(count: &str, moves: &str) -> Option<(u8, Position)> {
    let (count, position) =
        (count.parse().ok()?, Position::from_moves(Variant::Classic, moves).ok()?);
    (count <= position.played()).then_some((count, position))
}

/// Reads a part that may be `-`, for none.
fn or_none<T: FromStr>(part: &str) -> Result<Option<T>, T::Err> {
    (part != "-").then(|| part.parse()).transpose()
}

/// Writes a part that may be none.
fn or_dash(part: Option<impl ToString>) -> String {
    part.map_or_else(|| "-".to_owned(), |part| part.to_string())
}

/// Gives the word for a side.
fn side_name(side: Side) -> &'static str {
    match side {
        Side::Red => "red",
        Side::Yellow => "yellow",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_already_posted_keep_their_meaning() {
        let at = |moves| Position::from_moves(Variant::Classic, moves).unwrap();
        let day = Day(NonZeroU16::new(20812).unwrap());
        let puzzle_state =
            |day, shows_answer| PuzzleState { position: at("4455"), start: 3, day, shows_answer };
        let practice =
            Practice { position: at("-"), start: 0, side: Side::Yellow, level: Level::Hard };
        for (id, expected) in [
            ("1:step:2:4455", Page::Step(2, at("4455")).here()),
            ("1:open:jump:4:4455", Page::Jump(4, at("4455")).opened()),
            ("1:open:practice:yellow:hard:0:", Page::Practice(practice).opened()),
            ("1:open:hint:44", Page::Hint(at("44")).opened()),
            ("1:puzzle:0:3:4455", Page::Puzzle(puzzle_state(None, false)).here()),
            ("1:answer:20812:3:4455", Page::Puzzle(puzzle_state(Some(day), true)).here()),
            ("1:give-up:20812:3:4455", Page::GiveUp(puzzle_state(Some(day), false)).here()),
            ("1:history:5:2", Page::History(UserId(5.try_into().unwrap()), 2).here()),
            ("1:leaders:1:3", Page::Leaderboard(1, Some(3)).here()),
            ("1:open:leaders:2:-", Page::Leaderboard(2, None).opened()),
            ("1:end-season:2", Page::EndSeason(Some(2)).here()),
            ("1:end-season:-", Page::EndSeason(None).here()),
            ("1:help:league", Page::Help(Some(Topic::League)).here()),
            ("1:standings:ab:1", Page::Standings(TournamentId(0xab), 1).here()),
            ("1:tournament:ab:join", Page::Card(TournamentId(0xab), TournamentAction::Join).here()),
            (
                "1:tournament:ab:leave",
                Page::Card(TournamentId(0xab), TournamentAction::Leave).here(),
            ),
            (
                "1:tournament:ab:start",
                Page::Card(TournamentId(0xab), TournamentAction::Start).here(),
            ),
            ("1:open:privacy:ask", Page::Erase(Erasure::Ask).opened()),
            ("1:privacy:keep", Page::Erase(Erasure::Keep).here()),
            ("1:privacy:confirm", Page::Erase(Erasure::Confirm).here()),
            ("1:next:hard", Page::Deal(Difficulty::Hard).here()),
            ("1:open:share:20812", Page::Share(day).opened()),
        ] {
            assert_eq!(expected.to_string(), id);
            assert_eq!(PageId::parse(id), Some(expected));
        }
    }
}
