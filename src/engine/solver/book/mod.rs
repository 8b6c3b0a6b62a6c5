//! The opening book: exact scores of early positions, and the perfect player's deeper replies.

mod build;
mod format;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use super::bitboard::Bitboard;
pub use build::{Builder, Plan, Progress};
pub use format::FormatError;

/// The embedded book scores every position of up to this many moves.
pub const DEPTH: u8 = 8;
/// It has the perfect player's replies to positions of up to this many moves.
pub const REPLY_DEPTH: u8 = 10;

/// The book that `c4 book` made. A test checks that it decodes, since a failure is silent.
static EMBEDDED: LazyLock<Book> =
    LazyLock::new(|| Book::decode(include_bytes!("classic.book")).unwrap_or_default());

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub score: i8,
    /// The index of a best column, for positions whose children are not all in the book.
    pub reply: Option<u8>,
}

/// Entries for positions, one for each mirror pair.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book {
    /// Each position's [`Board::shared_key`], sorted.
    keys: Vec<u64>,
    /// The entry for each key. Its reply is for that orientation of the board, not the mirror
    /// image.
    entries: Vec<Entry>,
}

impl Book {
    /// Returns the built-in book, which is decoded on first use.
    pub fn embedded() -> &'static Self {
        &EMBEDDED
    }

    pub fn len(&self) -> usize {
        self.keys.len()
    }

    pub fn get(&self, bitboard: Bitboard) -> Option<Entry> {
        let index = self.keys.binary_search(&bitboard.shared_key()).ok()?;
        Some(self.entries[index].mirrored_for(bitboard))
    }

    fn insert(&mut self, bitboard: Bitboard, entry: Entry) {
        match self.keys.binary_search(&bitboard.shared_key()) {
            Ok(index) => self.entries[index] = entry.mirrored_for(bitboard),
            Err(index) => {
                self.keys.insert(index, bitboard.shared_key());
                self.entries.insert(index, entry.mirrored_for(bitboard));
            }
        }
    }
}

impl Entry {
    /// Mirrors the reply if `bitboard` is the one of its pair that is not stored.
    fn mirrored_for(self, bitboard: Bitboard) -> Self {
        let stored = bitboard.key() == bitboard.shared_key();
        let reply = self.reply.map(|column| if stored { column } else { 6 - column });
        Self { reply, ..self }
    }
}
