//! The text board.

use std::fmt;

use super::{Cell, Position, Side};

impl fmt::Display for Position {
    /// Writes `R`, `Y` and `.` under the column indexes, with no final newline.
    ///
    /// Tic-tac-toe has no header: it shows `X`, `O`, and the index of each free square.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let variant = self.variant();
        let header = variant.pieces_fall().then(|| spaced((0..variant.width()).map(digit)));
        let rows = variant.rows().map(|row| spaced(row.map(|cell| self.letter(cell))));
        let lines: Vec<String> = header.into_iter().chain(rows).collect();
        f.write_str(&lines.join("\n"))
    }
}

impl Position {
    fn letter(&self, cell: Cell) -> char {
        let square = || self.variant().move_to(cell);
        match (self.piece_at(cell), self.variant().pieces_fall()) {
            (Some(Side::Red), true) => 'R',
            (Some(Side::Yellow), true) => 'Y',
            (None, true) => '.',
            (Some(Side::Red), false) => 'X',
            (Some(Side::Yellow), false) => 'O',
            (None, false) => square().map_or('.', |choice| digit(choice.index())),
        }
    }
}

fn digit(value: u8) -> char {
    char::from(b'0' + value)
}

fn spaced(letters: impl Iterator<Item = char>) -> String {
    letters.map(String::from).collect::<Vec<_>>().join(" ")
}
