//! The console game.

use std::fmt::Display;
use std::io::{self, BufRead, ErrorKind, Read};

use super::board::{self, framed};
use super::print;
use crate::commentary;
use crate::engine::{Cancel, Engine, Level};
use crate::rules::{Move, MoveError, Outcome, Position, Side, Variant};
use crate::words::{Words, say};

const QUIT: &str = "9";

/// The rest of a line longer than this many bytes is discarded.
const MAX_LINE_BYTES: u64 = 1024;

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Play {
    /// Which game to play
    #[arg(long, value_enum, default_value = "c4")]
    game: GameKind,
    /// The board of Connect Four [default: 7x6]
    #[arg(long, value_parser = board::parser())]
    board: Option<Variant>,
    /// Play against the computer at this level
    #[arg(long, value_enum)]
    level: Option<Level>,
    /// Who moves first against the computer [default: me]
    #[arg(long, value_enum, requires = "level")]
    first: Option<First>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum First {
    Me,
    Computer,
    Random,
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("tic-tac-toe has only one board; leave out --board")]
    BoardForTicTacToe,
    #[error(
        "this board is too large for the levels above expert; choose 7x6 or smaller, or --level expert"
    )]
    NoPerfectPlay,
    #[error(transparent)]
    Io(#[from] io::Error),
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum GameKind {
    /// Connect Four
    C4,
    /// Tic-tac-toe
    Ttt,
}

#[derive(Debug, thiserror::Error)]
enum Stop {
    #[error("the player quit")]
    Quit,
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Play {
    /// Plays games on standard input and output until a player quits or the input ends.
    pub fn run(self) -> Result<(), Failure> {
        let console = Console {
            variant: self.variant()?,
            level: self.level,
            first: self.first.unwrap_or(First::Me),
            engine: Engine::new(Engine::MEMORY_MIB).map_err(io::Error::other)?,
            words: Words::english(),
        };
        let ended = match console.play_games() {
            Ok(()) | Err(Stop::Quit) => print(say!(console.words, "console-goodbye")),
            Err(Stop::Io(error)) => Err(error),
        };
        // A reader such as `head` may close the pipe early, which is not an error.
        match ended {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            other => Ok(other?),
        }
    }

    fn variant(self) -> Result<Variant, Failure> {
        let variant = match (self.game, self.board) {
            (GameKind::C4, board) => board.unwrap_or_default(),
            (GameKind::Ttt, None) => Variant::TicTacToe,
            (GameKind::Ttt, Some(_)) => return Err(Failure::BoardForTicTacToe),
        };
        if self.level.is_some_and(|level| !level.plays(variant)) {
            return Err(Failure::NoPerfectPlay);
        }
        Ok(variant)
    }
}

struct Console {
    variant: Variant,
    /// The level at which the computer plays, if it does.
    level: Option<Level>,
    first: First,
    engine: Engine,
    words: &'static Words,
}

impl Console {
    fn play_games(&self) -> Result<(), Stop> {
        loop {
            let mut position = Position::new(self.variant);
            let played = self.play_game(&mut position);
            if self.variant.pieces_fall() && position.played() > 0 {
                print(say!(self.words, "console-review", moves = position.to_shared()))?;
            }
            played?;
            if !self.wants_another()? {
                return Ok(());
            }
        }
    }

    fn play_game(&self, position: &mut Position) -> Result<(), Stop> {
        let computer = self.level.map(|level| (level, self.computers_side()));
        loop {
            print(format_args!("\n{}\n", framed(position, 0)))?;
            match (position.outcome(), computer) {
                (Some(outcome), _) => {
                    return Ok(print(self.announce(outcome, computer.map(|it| it.1)))?);
                }
                (None, Some((level, side))) if side == position.turn() => {
                    self.computer_moves(level, position)?;
                }
                _ => self.person_moves(position)?,
            }
        }
    }

    fn computers_side(&self) -> Side {
        match self.first {
            First::Me => Side::Yellow,
            First::Computer => Side::Red,
            First::Random => Side::BOTH[fastrand::usize(..2)],
        }
    }

    fn person_moves(&self, position: &mut Position) -> Result<(), Stop> {
        let key = self.key_for_game("console-ask-column", "console-ask-square");
        let player = self.name(position.turn());
        loop {
            let index = ask(say!(self.words, key, player = player.as_str()))?.parse().ok();
            let choice = index.and_then(Move::from_index).ok_or(MoveError::NoSuchColumn);
            match choice.and_then(|choice| position.play(choice)) {
                Ok(_) => return Ok(()),
                Err(error) => print(self.explain(error))?,
            }
        }
    }

    fn computer_moves(&self, level: Level, position: &mut Position) -> Result<(), Stop> {
        let player = self.name(position.turn());
        let choice = self.engine.choose(level, position, fastrand::u64(..), &Cancel::default());
        let made = choice.filter(|&choice| position.play(choice).is_ok());
        let index = made.ok_or_else(|| io::Error::other("the computer found no move"))?.index();
        Ok(print(say!(self.words, "console-computer-moves", player = player, index = index))?)
    }

    fn wants_another(&self) -> Result<bool, Stop> {
        loop {
            match ask(say!(self.words, "console-again"))?.to_lowercase().as_str() {
                "y" | "yes" => return Ok(true),
                "n" | "no" => return Ok(false),
                _ => {}
            }
        }
    }

    fn announce(&self, outcome: Outcome, computer: Option<Side>) -> String {
        let Outcome::Win(winner) = outcome else { return say!(self.words, "console-draw") };
        let key = if computer == Some(winner) { "console-computer-wins" } else { "console-win" };
        say!(self.words, key, player = self.name(winner))
    }

    fn explain(&self, error: MoveError) -> String {
        let key = match error {
            MoveError::ColumnFull => "console-column-full",
            MoveError::SquareTaken => "console-square-taken",
            _ => self.key_for_game("console-not-a-column", "console-not-a-square"),
        };
        say!(self.words, key, last = self.variant.move_count() - 1)
    }

    fn name(&self, side: Side) -> String {
        commentary::side_name(self.variant, side, self.words)
    }

    /// Returns the first key in Connect Four, and the second in tic-tac-toe.
    fn key_for_game(&self, columns: &'static str, squares: &'static str) -> &'static str {
        if self.variant.pieces_fall() { columns } else { squares }
    }
}

fn ask(question: impl Display) -> Result<String, Stop> {
    print(question)?;
    let mut input = io::stdin().lock();
    let mut line = Vec::new();
    let read = input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
    if read as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    let (text, _) = encoding_rs::UTF_8.decode_with_bom_removal(&line);
    match text.trim() {
        answer if read == 0 || answer == QUIT => Err(Stop::Quit),
        answer => Ok(answer.to_owned()),
    }
}
