//! The console game.

use std::fmt::Display;
use std::io::{self, BufRead, ErrorKind, Read};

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
    /// Play against the computer at this level, moving first
    #[arg(long, value_enum)]
    level: Option<Level>,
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
    pub fn run(self) -> io::Result<()> {
        let variant = match self.game {
            GameKind::C4 => Variant::Classic,
            GameKind::Ttt => Variant::TicTacToe,
        };
        let console = Console {
            variant,
            level: self.level,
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
            other => other,
        }
    }
}

struct Console {
    variant: Variant,
    /// The level at which the computer plays Yellow, if it does.
    level: Option<Level>,
    engine: Engine,
    words: &'static Words,
}

impl Console {
    fn play_games(&self) -> Result<(), Stop> {
        loop {
            let outcome = self.play_game()?;
            print(self.announce(outcome))?;
            if !self.wants_another()? {
                return Ok(());
            }
        }
    }

    fn play_game(&self) -> Result<Outcome, Stop> {
        let mut position = Position::new(self.variant);
        loop {
            print(format_args!("\n{position}\n"))?;
            match (position.outcome(), self.level, position.turn()) {
                (Some(outcome), ..) => return Ok(outcome),
                (None, Some(level), Side::Yellow) => self.computer_moves(level, &mut position)?,
                _ => self.person_moves(&mut position)?,
            }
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

    fn announce(&self, outcome: Outcome) -> String {
        let (key, winner) = match (outcome, self.level) {
            (Outcome::Draw, _) => return say!(self.words, "console-draw"),
            (Outcome::Win(side @ Side::Yellow), Some(_)) => ("console-computer-wins", side),
            (Outcome::Win(side), _) => ("console-win", side),
        };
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
