//! The opening book: the exact score of every early position of the classic board.
//!
//! Its file is a header, a byte for each place in the index, and a checksum. It is read where it
//! lies, so the first look costs no more than any other, and only the pages read take up memory.

mod build;
mod index;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

use super::bitboard::Bitboard;
pub use build::{Builder, Plan, Progress};

/// A book has room for every position of up to this many moves. One more would take 11 MB.
pub const DEPTH: u8 = 11;

const HEADER: &[u8] = b"c4book2\n";
/// Added to a score, so that the byte 0 can stand for none.
const SCORE_OFFSET: i32 = 22;

/// The book that `c4 book` made. A test checks its header and checksum.
pub static EMBEDDED: Book = Book(Cow::Borrowed(include_bytes!("classic.book")));

/// The bytes of a book's file, with or without the checksum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Book(Cow<'static, [u8]>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is not a book of this version, or it is damaged")]
pub struct FormatError;

impl Default for Book {
    fn default() -> Self {
        Self([HEADER, &vec![0; index::places()]].concat().into())
    }
}

impl Book {
    /// How many positions have a score.
    pub fn len(&self) -> usize {
        self.body()[HEADER.len()..].iter().filter(|&&byte| byte != 0).count()
    }

    pub fn get(&self, bitboard: Bitboard) -> Option<i32> {
        let byte = *self.0.get(HEADER.len() + index::place(bitboard)?)?;
        (byte != 0).then(|| i32::from(byte) - SCORE_OFFSET)
    }

    fn insert(&mut self, bitboard: Bitboard, score: i32) {
        if let (Some(place), Ok(byte)) = (index::place(bitboard), (score + SCORE_OFFSET).try_into())
        {
            self.0.to_mut()[HEADER.len() + place] = byte;
        }
    }

    pub fn encode(&self) -> Vec<u8> {
        [self.body(), &checksum(self.body())].concat()
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, FormatError> {
        let (body, sum) = bytes.split_last_chunk().ok_or(FormatError)?;
        let fits = body.strip_prefix(HEADER).is_some_and(|rest| rest.len() == index::places());
        (fits && checksum(body) == *sum).then(|| Self(body.to_vec().into())).ok_or(FormatError)
    }

    fn body(&self) -> &[u8] {
        &self.0[..HEADER.len() + index::places()]
    }
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum().to_le_bytes()
}
