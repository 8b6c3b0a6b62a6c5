//! `c4 puzzles`: making a set of puzzles.

use super::{Failure, print, progress};
use crate::engine::Engine;
use crate::engine::puzzle::{Generator, Puzzle, PuzzleTheme};

#[derive(Debug, clap::Args)]
pub struct MakePuzzles {
    /// How many to make. A smaller set is the start of a larger one
    #[arg(long, value_name = "N", default_value_t = 2100, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    count: u32,
    /// The same seed gives the same puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Add each one's theme, and after 2100 make up the rarer themes. With --count 2850, this is the bot's set
    #[arg(long)]
    themes: bool,
}

impl MakePuzzles {
    pub(super) fn run(self) -> Result<(), Failure> {
        let engine = Engine::new(Engine::MEMORY_MIB)?;
        let bar = progress("{wide_bar} {pos}/{len} ({elapsed})");
        bar.set_length(self.count.into());
        let puzzles = Generator::new(&engine, self.seed, self.themes).take(self.count as usize);
        bar.wrap_iter(puzzles).try_for_each(|puzzle| bar.suspend(|| print(self.line(&puzzle))))
    }

    fn line(&self, puzzle: &Puzzle) -> String {
        let theme = puzzle.theme.map_or("-", PuzzleTheme::name);
        if self.themes { format!("{puzzle} {theme}") } else { puzzle.to_string() }
    }
}
