//! Which puzzles a person has asked for.

use std::fmt;

use crate::engine::puzzle::{Difficulty, Puzzle, PuzzleTheme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    /// Near the person's rating.
    Rated(Option<PuzzleTheme>),
    Difficulty(Difficulty, Option<PuzzleTheme>),
    Streak,
    /// From the person's own games.
    Mine,
}

impl Selection {
    pub fn theme(self) -> Option<PuzzleTheme> {
        match self {
            Self::Rated(theme) | Self::Difficulty(_, theme) => theme,
            Self::Streak | Self::Mine => None,
        }
    }

    /// Returns true if a puzzle has the theme and the difficulty, where those are asked for.
    pub fn is_met_by(self, puzzle: &Puzzle) -> bool {
        self.theme().is_none_or(|theme| puzzle.theme == Some(theme))
            && !matches!(self, Self::Difficulty(it, _) if it != Difficulty::of(puzzle.length))
    }

    /// Reads the form that button ids have, such as `rated` or `easy.stacked`.
    pub fn parse(text: &str) -> Option<Self> {
        let (name, theme) = match text.split_once('.') {
            Some((name, theme)) => (name, Some(theme.parse().ok()?)),
            None => (text, None),
        };
        Some(match name {
            "rated" => Self::Rated(theme),
            "streak" => Self::Streak,
            "mine" => Self::Mine,
            _ => Self::Difficulty(Difficulty::ALL.into_iter().find(|it| it.name() == name)?, theme),
        })
    }
}

impl fmt::Display for Selection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Rated(_) => "rated",
            Self::Difficulty(difficulty, _) => difficulty.name(),
            Self::Streak => "streak",
            Self::Mine => "mine",
        })?;
        self.theme().map_or(Ok(()), |theme| write!(f, ".{}", theme.name()))
    }
}
