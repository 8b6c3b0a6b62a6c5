//! `c4 book`: builds the opening book. An interrupted build resumes from the file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::{Failure, Resources, print, progress, unfinished_position};
use crate::engine::solver::book::{Book, Builder, DEPTH, Plan, Progress};
use crate::engine::solver::{Solver, SolverOptions, bitboard_of};

/// The most work that an interruption loses, besides the positions being searched.
const SAVE_EVERY: Duration = Duration::from_secs(10);

#[derive(Debug, clap::Args)]
pub struct MakeBook {
    /// The book to write. If it exists, only what it lacks is solved
    file: PathBuf,
    /// Score every position up to this many moves, and 11 at most from the empty board
    #[arg(long, value_name = "MOVES", default_value_t = DEPTH, value_parser = clap::value_parser!(u8).range(..=i64::from(DEPTH)))]
    depth: u8,
    /// Start from this position, and count the depth from it
    #[arg(long, value_name = "MOVES", default_value = "-")]
    from: String,
    #[command(flatten)]
    resources: Resources,
}

impl MakeBook {
    pub(super) fn run(self) -> Result<(), Failure> {
        let root = bitboard_of(&unfinished_position(&self.from)?)?;
        if root.ply > DEPTH.into() {
            return Err(Failure::TooDeep);
        }
        let plan = Plan { root, depth: self.depth };
        let book = self.load()?;
        let kept = book.len();
        let book = self.build(book, plan)?;
        self.save(&book)?;
        let total = book.len();
        let added = total - kept;
        print(format_args!("{}: {total} positions, {added} of them new", self.file.display()))
    }

    fn build(&self, book: Book, plan: Plan) -> Result<Book, Failure> {
        // Each thread solves its own positions, which wastes less than sharing one search.
        let options = self.resources.options(false);
        let solver = Solver::new(SolverOptions { threads: NonZeroUsize::MIN, ..options })?;
        // Save first, so that an unwritable file is reported before the work starts.
        self.save(&book)?;
        let bar = progress("{wide_bar} {pos}/{len} ({elapsed})");
        let mut saved = Instant::now();
        let report = |progress: Progress| {
            bar.set_length(progress.total as u64);
            bar.set_position(progress.done as u64);
            if saved.elapsed() < SAVE_EVERY {
                return Ok(());
            }
            saved = Instant::now();
            self.save(progress.book)
        };
        Builder { book, solver: &solver, threads: options.threads, report }.finish(plan)
    }

    fn load(&self) -> Result<Book, Failure> {
        match fs::read(&self.file) {
            Ok(bytes) => {
                Book::decode(&bytes).map_err(|error| Failure::NotABook(self.file.clone(), error))
            }
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Book::default()),
            Err(error) => Err(Failure::File(self.file.clone(), error)),
        }
    }

    /// Replaces the file atomically, so that an interruption leaves the last complete book.
    fn save(&self, book: &Book) -> Result<(), Failure> {
        let temp_path = self.file.with_added_extension(format!("{:08x}.part", fastrand::u32(..)));
        let write = || -> io::Result<()> {
            let mut file = File::create_new(&temp_path)?;
            file.write_all(&book.encode())?;
            file.sync_all()?;
            fs::rename(&temp_path, &self.file)
        };
        write().map_err(|error| Failure::File(self.file.clone(), error))
    }
}
