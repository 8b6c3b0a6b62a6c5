//! Positions as people paste them: digits, letters, squares or a solver's link.

use std::iter::Peekable;
use std::str::Chars;

use super::{Move, MoveError, NotationError, Position, Variant};

/// What may stand between moves or round them, besides white space.
const SEPARATORS: &str = ",;.:-–—/|_>→<()[]\"'`“”„‘’«»、。・「」";

/// Why a text is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PasteError {
    #[error("{error}")]
    Move { error: NotationError, width: u8 },
    /// Rows count from 1 at the bottom.
    #[error("move {number} ({column}{row}): that piece lands on {column}{lands}")]
    WrongRow { number: usize, column: char, row: u32, lands: u32 },
    #[error("the move number {written} stands where {expected} should")]
    Misnumbered { written: usize, expected: usize },
    #[error("the link has no position in it, as in ?pos=4453")]
    EmptyLink,
}

impl Position {
    /// Reads moves in any form that `docs/learning.md` lists. A link is only read, never fetched.
    pub(crate) fn from_pasted(text: &str) -> Result<Self, PasteError> {
        let text: String = text.chars().map(narrow).collect::<String>().to_ascii_lowercase();
        let (variant, moves) = split_board(trim_separators(out_of_link(&text)?));
        let mut position = Self::new(variant);
        let moves = without_move_numbers(without_negative_score(moves))?;
        let in_letters = trim_separators(&moves).starts_with(|it: char| it.is_ascii_lowercase());
        let first = if in_letters && variant.pieces_fall() { 'a' } else { '1' };
        let mut rest = moves.chars().peekable();
        while let Some(written) = rest.find(|&it| !is_separator(it)) {
            let row = in_letters.then(|| read_number(&mut rest)).flatten();
            position.play_written(written, first, row)?;
        }
        Ok(position)
    }

    /// Plays a digit or a letter, counting from `first`, and checks the row if one was written.
    fn play_written(
        &mut self,
        written: char,
        first: char,
        row: Option<u32>,
    ) -> Result<(), PasteError> {
        let number = self.moves().len() + 1;
        let width = self.variant().move_count();
        let choice = read_move(written, first).ok_or(MoveError::NoSuchColumn);
        let cell = choice.and_then(|choice| self.play(choice)).map_err(|reason| {
            PasteError::Move { error: NotationError { number, written, reason }, width }
        })?;
        let lands = u32::from(cell.row) + 1;
        match row {
            Some(row) if row != lands => {
                Err(PasteError::WrongRow { number, column: written, row, lands })
            }
            _ => Ok(()),
        }
    }
}

/// Removes white space and any other separators from round a text.
pub(crate) fn trim_separators(text: &str) -> &str {
    text.trim_matches(is_separator)
}

fn is_separator(written: char) -> bool {
    written.is_whitespace() || SEPARATORS.contains(written)
}

/// Turns the full-width characters that a Japanese keyboard types into ASCII.
fn narrow(written: char) -> char {
    match written {
        '！'..='～' => char::from_u32(u32::from(written) - 0xfee0).unwrap_or(written),
        _ => written,
    }
}

/// Returns the value of `pos` if the text is a link, and otherwise the text.
fn out_of_link(text: &str) -> Result<&str, PasteError> {
    let value = text.split(['?', '&', '#']).skip(1).find_map(|part| part.strip_prefix("pos="));
    if value.is_none() && text.contains("://") {
        return Err(PasteError::EmptyLink);
    }
    Ok(value.unwrap_or(text))
}

/// Splits off a board's name, as in `6x5:334`.
pub(crate) fn split_board(text: &str) -> (Variant, &str) {
    let (name, moves) = text.split_once(':').unwrap_or((text, ""));
    Variant::named(name.trim()).map_or((Variant::Classic, text), |variant| (variant, moves))
}

/// Drops a score such as the last word of `4453 -2`, whose sign would be taken for a separator.
fn without_negative_score(text: &str) -> &str {
    let is_score = |(moves, score): &(&str, &str)| {
        moves.ends_with(char::is_whitespace) && score.parse::<u8>().is_ok()
    };
    text.split_once('-').filter(is_score).map_or(text, |(moves, _)| moves)
}

/// Drops numbers such as `2.` from a text that begins with `1.`, unless they are moves themselves,
/// as in `1. 2. 3` or `1.4`.
fn without_move_numbers(text: &str) -> Result<String, PasteError> {
    let has_letters = text.contains(|it: char| it.is_ascii_lowercase());
    let spaced = text.replace(['.', ')', ':'], ". ").replace([',', ';'], " ");
    let number = |word: &str| word.strip_suffix('.').or(has_letters.then_some(word))?.parse().ok();
    let numbers: Vec<Option<usize>> = spaced.split_whitespace().map(number).collect();
    let are_moves = text.chars().all(|it| it.is_ascii_digit() || ".:".contains(it))
        || numbers.windows(2).any(|pair| pair.iter().all(Option::is_some));
    if numbers.first() != Some(&Some(1)) || are_moves {
        return Ok(text.to_owned());
    }
    let wrong = numbers.into_iter().flatten().zip(1..).find(|(written, at)| written != at);
    if let Some((written, expected)) = wrong {
        return Err(PasteError::Misnumbered { written, expected });
    }
    Ok(spaced
        .split_whitespace()
        .filter(|word| number(word).is_none())
        .collect::<Vec<_>>()
        .join(" "))
}

fn read_number(rest: &mut Peekable<Chars<'_>>) -> Option<u32> {
    let digits = std::iter::from_fn(|| rest.next_if(char::is_ascii_digit)?.to_digit(10));
    digits.reduce(|number, digit| number.saturating_mul(10).saturating_add(digit))
}

fn read_move(written: char, first: char) -> Option<Move> {
    Move::from_index(u32::from(written).checked_sub(first.into())?.try_into().ok()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> String {
        Position::from_pasted(text).map_or_else(|error| error.to_string(), |it| it.to_shared())
    }

    #[test]
    fn every_form_gives_the_same_position() {
        for text in [
            "4453",
            "4, 4, 5, 3",
            "4 4\t5\n3",
            "4-4-5-3",
            "4.4.5.3.",
            "4. 4. 5. 3",
            "44 53",
            "[4;4;5;3]",
            "\"4453\"",
            "“4 → 4 → 5 → 3”",
            "`4453`",
            "４、４、５、３",
            "1. 4 4 2. 5 3",
            "1) 4, 4 2) 5, 3",
            "1.4 4 2.5 3",
            "1.44 2.53",
            "1)4 4 2)5 3",
            "1. 4 4,2. 5 3",
            "4 - 4 - 5 - 3",
            "4 4 5 3 -2",
            "ddec",
            "D D E C",
            "d1d2e1c1",
            "1. d1 d2 2. e1 c1",
            "1.D1 D2 2.E1 C1",
            "1. d1 2. d2 3. e1 4. c1",
            "1 d d 2 e c",
            "1. d1 d2 2. e1 c1 3.",
            "7x6:4453",
            "https://connect4.gamesolver.org/?pos=4453",
            "<https://connect4.gamesolver.org/en/?a=1&pos=4453#top>",
            "connect4.gamesolver.org/?pos=4453&b=2",
        ] {
            assert_eq!(read(text), "4453", "{text}");
        }
    }

    #[test]
    fn digits_that_count_up_are_still_moves() {
        for text in ["1. 2. 3. 4", "1.2.3.4", "1 2 3 4", "1, 2, 3, 4", "1. 2. 3. 4."] {
            assert_eq!(read(text), "1234", "{text}");
        }
        assert_eq!(read("1. 4. 5. 2. 3"), "14523");
        assert_eq!(read("1.4"), "14");
    }

    #[test]
    fn other_boards_and_the_empty_one_are_read() {
        assert_eq!(["`6X5: c c d`", "3x3:1 5", "9x7:i1"].map(read), ["6x5:334", "3x3:15", "9x7:9"]);
        assert_eq!(["-", "https://connect4.gamesolver.org/?pos="].map(read), ["-", "-"]);
    }

    #[test]
    fn what_is_wrong_is_named() {
        for (text, error) in [
            ("4403", "move 3 ('0'): there is no such column"),
            ("4 4 5 8", "move 4 ('8'): there is no such column"),
            ("ddh", "move 3 ('h'): there is no such column"),
            ("44?3", "move 3 ('?'): there is no such column"),
            ("3x3:a", "move 1 ('a'): there is no such column"),
            ("aaaaaaa", "move 7 ('a'): that column is full"),
            ("1. d1 d3", "move 2 (d3): that piece lands on d2"),
            ("d0", "move 1 (d0): that piece lands on d1"),
            ("1. d1 d2 3. e1", "the move number 3 stands where 2 should"),
            ("1. 4 4 3. 5 3", "the move number 3 stands where 2 should"),
            ("4453 0", "move 5 ('0'): there is no such column"),
            ("https://example.com/4453", "the link has no position in it, as in ?pos=4453"),
        ] {
            assert_eq!(read(text), error);
        }
    }
}
