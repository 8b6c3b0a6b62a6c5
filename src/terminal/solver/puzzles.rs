//! `c4 puzzles`: making a set of puzzles.

use super::{Failure, print, progress};
use crate::engine::Engine;
use crate::engine::puzzle::Generator;

#[derive(Debug, clap::Args)]
pub struct MakePuzzles {
    /// How many to make. A smaller set is the start of a larger one
    #[arg(long, value_name = "N", default_value_t = 2100, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    count: u32,
    /// The same seed gives the same puzzles. The defaults give the set that the bot uses
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

impl MakePuzzles {
    pub(super) fn run(self) -> Result<(), Failure> {
        let engine = Engine::new(Engine::MEMORY_MIB)?;
        let bar = progress("{wide_bar} {pos}/{len} ({elapsed})");
        bar.set_length(self.count.into());
        let mut puzzles =
            bar.wrap_iter(Generator::new(&engine, self.seed).take(self.count as usize));
        puzzles.try_for_each(|puzzle| bar.suspend(|| print(puzzle)))
    }
}
