//! Defining the commands for puzzles, and reading their options.

use strum::VariantArray;

use crate::discord::interaction::define::{choice, subcommand};
use crate::discord::interaction::{Command, Subcommands};
use crate::engine::puzzle::{Difficulty, PuzzleTheme};
use crate::model::Refusal;
use crate::model::puzzles::Selection;

/// The lessons are the one mode that deals no puzzle.
const MODES: [(&str, Option<Selection>); 4] = [
    ("rated", Some(Selection::Rated(None))),
    ("streak", Some(Selection::Streak)),
    ("mine", Some(Selection::Mine)),
    ("lessons", None),
];

pub fn define() -> Subcommands {
    let puzzle = [
        choice("difficulty", Difficulty::ALL.map(Difficulty::name)),
        choice("puzzle-theme", PuzzleTheme::VARIANTS.iter().map(|it| it.name())).name("theme"),
        choice("mode", MODES.map(|(name, _)| name)),
    ];
    Subcommands {
        c4: vec![subcommand("puzzle", puzzle), subcommand("daily", [])],
        ..Subcommands::default()
    }
}

/// Returns `None` for the lessons.
pub fn selection(command: &Command<'_>) -> Result<Option<Selection>, Refusal> {
    let difficulty = command.choice("difficulty", Difficulty::ALL.map(|it| (it.name(), it)))?;
    let theme = command.choice("theme", PuzzleTheme::VARIANTS.iter().map(|&it| (it.name(), it)))?;
    match (command.choice("mode", MODES)?, difficulty, theme) {
        (None, Some(difficulty), _) => Ok(Some(Selection::Difficulty(difficulty, theme))),
        (None | Some(Some(Selection::Rated(_))), None, _) => Ok(Some(Selection::Rated(theme))),
        (Some(mode), None, None) => Ok(mode),
        _ => Err(Refusal::ModeAlone),
    }
}
