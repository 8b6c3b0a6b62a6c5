//! Positions as people paste them. `docs/learning.md` has the grammar, and nothing else is read.

#[cfg(test)]
mod tests;

use super::{MoveError, NotationError, Position, Variant};

/// What may stand round the whole text.
const QUOTES: &str = "\"'`“”„‘’«»「」<>()[]";

/// What stands between words, besides white space.
const COMMAS: [char; 3] = [',', ';', '、'];

const RESULTS: [&str; 6] = ["1-0", "0-1", "1/2-1/2", "½-½", "resign", "resigns"];

/// The word before the moves in the bot's own line, in each of its languages.
const MOVES_LABELS: [&str; 7] = ["moves", "züge", "jugadas", "coups", "棋譜", "jogadas", "ходы"];

/// This many cells in a row are taken for a drawing of a board.
const GRID_ROW: usize = 7;

/// Why a text is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PasteError {
    #[error("{error}")]
    Move { error: NotationError, width: u8 },
    #[error("move {number} ('0'): columns count from 1")]
    Zero { number: usize },
    /// Rows count from 1 at the bottom.
    #[error("move {number} ({column}{row}): that piece lands on {column}{lands}")]
    WrongRow { number: usize, column: char, row: u32, lands: u32 },
    #[error("the move number {written} stands where {expected} should")]
    Misnumbered { written: u8, expected: usize },
    #[error("move {number} cannot be read; write only the columns, as in 4453")]
    Unreadable { number: usize },
    #[error("that is a drawing of a board; give the moves, as in 4453")]
    Grid,
    #[error("the link has no position in it, as in ?pos=4453")]
    EmptyLink,
}

impl Position {
    /// Reads moves in any form that the grammar has. A link is only read, never fetched.
    pub(crate) fn from_pasted(text: &str) -> Result<Self, PasteError> {
        let text = text.chars().map(narrow).collect::<String>().to_ascii_lowercase();
        let text = trim_quotes(&text);
        let text = out_of_own_line(text).unwrap_or(text);
        read_game(out_of_link(text)?)
            .map_err(|why| if is_grid(text) { PasteError::Grid } else { why })
    }
}

/// Removes white space, quotes and brackets from round a text.
pub(crate) fn trim_quotes(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || QUOTES.contains(c))
}

/// Turns the full-width characters that a Japanese keyboard types into ASCII.
fn narrow(written: char) -> char {
    match written {
        '！'..='～' => char::from_u32(u32::from(written) - 0xfee0).unwrap_or(written),
        _ => written,
    }
}

/// Returns the moves from the line under a game, which ends like `Game 9f3c · moves 4453`.
fn out_of_own_line(text: &str) -> Option<&str> {
    let end = text.rsplit('·').next()?.trim_start_matches("-#").trim();
    let mut words = end.split_whitespace();
    words.next().filter(|label| MOVES_LABELS.contains(&&*label.to_lowercase()))?;
    // Only Discord's mark of an edit follows the moves.
    words.next().map(trim_quotes).filter(|_| words.all(|word| word.starts_with('(')))
}

/// Returns the value of `pos` if the text is a link, and otherwise the text.
fn out_of_link(text: &str) -> Result<&str, PasteError> {
    match text.split(['?', '&', '#']).skip(1).find_map(|part| part.strip_prefix("pos=")) {
        Some("") => Ok("-"),
        Some(moves) => Ok(moves),
        None if text.contains("://") => Err(PasteError::EmptyLink),
        None => Ok(text),
    }
}

/// Looks for a row of cells: emoji, their names as Discord copies them, or the dots, zeros and letters of a board in text.
fn is_grid(text: &str) -> bool {
    let is_cell = |c: char| ".0_xory".contains(c) || c >= '─' && !c.is_alphanumeric();
    let text = text.replace(|c: char| c.is_whitespace() || ",|".contains(c), "");
    let has_shortcodes = text.matches("::").count() >= GRID_ROW - 1;
    has_shortcodes || text.split(|c| !is_cell(c)).any(|row| row.chars().count() >= GRID_ROW)
}

fn read_game(text: &str) -> Result<Position, PasteError> {
    let named = text.split_once(':').and_then(|(name, rest)| Some((Variant::named(name)?, rest)));
    let (variant, moves) = named.unwrap_or((Variant::Classic, text));
    let spaced = moves.replace(COMMAS, " ").replace('.', ". ");
    let mut words: Vec<&str> = spaced.split_whitespace().collect();
    while words.len() > 1 && words.pop_if(|word| RESULTS.contains(word)).is_some() {}
    let first_move = words.iter().find(|word| move_number(word).is_none());
    let in_letters = first_move.is_some_and(|word| word.starts_with(char::is_alphabetic));
    let mut reader = Reader { position: Position::new(variant), in_letters };
    reader.play_words(&words)?;
    Ok(reader.position)
}

/// Reads a word such as `2.`.
fn move_number(word: &str) -> Option<u8> {
    word.strip_suffix('.')?.parse().ok()
}

/// Plays moves that are all in digits, or all in letters.
struct Reader {
    position: Position,
    in_letters: bool,
}

impl Reader {
    fn play_words(&mut self, words: &[&str]) -> Result<(), PasteError> {
        match words {
            [] => Err(self.unreadable()),
            ["-"] => Ok(()),
            [first, ..] if move_number(first).is_some() => self.play_numbered(words),
            [first, rest @ ..] => {
                self.play_string(first)?;
                // Digits after a move string may be a score, a result or a date.
                if self.position.played() > 1 && !rest.is_empty() {
                    return Err(self.unreadable());
                }
                rest.iter().try_for_each(|word| self.play_word(word))
            }
        }
    }

    /// A number stands before every move, or before every pair. The second number shows which.
    fn play_numbered(&mut self, words: &[&str]) -> Result<(), PasteError> {
        let moves_each = if words.get(2).and_then(|it| move_number(it)).is_some() { 1 } else { 2 };
        for (expected, group) in (1..).zip(words.chunks(1 + moves_each)) {
            let written = move_number(group[0]).ok_or(self.unreadable())?;
            if usize::from(written) != expected {
                return Err(PasteError::Misnumbered { written, expected });
            }
            group[1..].iter().try_for_each(|word| self.play_word(word))?;
        }
        Ok(())
    }

    /// Plays a word such as `4453`, `d1d2` or `4-4-5-3`.
    fn play_string(&mut self, word: &str) -> Result<(), PasteError> {
        if word.contains('-') {
            return word.split('-').try_for_each(|part| self.play_word(part));
        }
        let mut rest = word;
        while !rest.is_empty() {
            rest = self.play_first(rest)?;
        }
        Ok(())
    }

    /// Plays a word that must be exactly one move.
    fn play_word(&mut self, word: &str) -> Result<(), PasteError> {
        match self.split_move(word) {
            Some((.., "")) => self.play_first(word).map(drop),
            _ => Err(self.unreadable()),
        }
    }

    /// Plays the move that a text begins with, and returns what follows it.
    fn play_first<'a>(&mut self, text: &'a str) -> Result<&'a str, PasteError> {
        let (column, row, rest) = self.split_move(text).ok_or(self.unreadable())?;
        let number = self.next_number();
        let lands = self.play_column(column)?;
        match row {
            Some(row) if row != lands => Err(PasteError::WrongRow { number, column, row, lands }),
            _ => Ok(rest),
        }
    }

    /// Returns the first move's column and any row, and what follows its marks.
    fn split_move<'a>(&self, text: &'a str) -> Option<(char, Option<u32>, &'a str)> {
        let mut rest = text.chars();
        let column = rest.next()?;
        let row = rest.clone().next().and_then(|c| c.to_digit(10)).filter(|_| self.in_letters);
        let rest = &rest.as_str()[usize::from(row.is_some())..];
        Some((column, row, rest.trim_start_matches(['!', '?'])))
    }

    /// Returns the row in which the piece lands, counted from 1.
    fn play_column(&mut self, written: char) -> Result<u32, PasteError> {
        let (number, variant) = (self.next_number(), self.position.variant());
        if written == '0' {
            return Err(PasteError::Zero { number });
        }
        let first = if self.in_letters && variant.pieces_fall() { 'a' } else { '1' };
        let index = (first..).take(variant.move_count().into()).position(|c| c == written);
        let choice = index.and_then(|i| variant.moves().nth(i)).ok_or(MoveError::NoSuchColumn);
        let cell = choice.and_then(|choice| self.position.play(choice)).map_err(|reason| {
            let error = NotationError { number, written, reason };
            PasteError::Move { error, width: variant.move_count() }
        })?;
        Ok(u32::from(cell.row) + 1)
    }

    fn next_number(&self) -> usize {
        self.position.moves().len() + 1
    }

    fn unreadable(&self) -> PasteError {
        PasteError::Unreadable { number: self.next_number() }
    }
}
