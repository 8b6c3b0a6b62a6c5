//! `c4 tune`: making the weights by which the solver orders moves.

use super::{Failure, print, progress};
use crate::engine::solver::{Solver, SolverOptions, tune};
use crate::rules::Variant;
use crate::terminal::board;

#[derive(Debug, clap::Args)]
pub struct Tune {
    /// The board that they are for
    #[arg(value_name = "BOARD", value_parser = board::parser())]
    variant: Variant,
    /// How many random positions to learn from
    #[arg(long, value_name = "N", default_value_t = 40_000, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// The same seed and rounds give the same weights
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

impl Tune {
    pub(super) fn run(self) -> Result<(), Failure> {
        // The table is cleared before each search, so it is the smallest.
        let solver = Solver::new(SolverOptions { memory_mib: 1, ..SolverOptions::default() })?;
        let bar = progress("{wide_bar} {pos}/{len} ({elapsed})");
        bar.set_length(self.rounds.into());
        let weights = tune(&solver, self.variant, bar.wrap_iter(0..self.rounds), self.seed)?;
        drop(bar);
        print(weights.to_text(self.variant))
    }
}
