//! Defining the commands for puzzles, and reading their options.

use strum::VariantArray;

use crate::discord::interaction::define::{choice, subcommand};
use crate::discord::interaction::{Command, Subcommands};
use crate::engine::puzzle::{Difficulty, PuzzleTheme};
use crate::model::Refusal;
use crate::model::puzzles::Selection;

const MODES: [(&str, Selection); 3] =
    [("rated", Selection::Rated(None)), ("streak", Selection::Streak), ("mine", Selection::Mine)];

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

pub fn selection(command: &Command<'_>) -> Result<Selection, Refusal> {
    let difficulty = command.choice("difficulty", Difficulty::ALL.map(|it| (it.name(), it)))?;
    let theme = command.choice("theme", PuzzleTheme::VARIANTS.iter().map(|&it| (it.name(), it)))?;
    match (command.choice("mode", MODES)?, difficulty, theme) {
        (None, Some(difficulty), _) => Ok(Selection::Difficulty(difficulty, theme)),
        (None | Some(Selection::Rated(_)), None, _) => Ok(Selection::Rated(theme)),
        (Some(mode), None, None) => Ok(mode),
        _ => Err(Refusal::ModeAlone),
    }
}
