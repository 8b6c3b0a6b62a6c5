//! The book's file format. Only the same version of the format can be read back.
//!
//! After the header come the entries in order of key, and then a checksum. An entry is the
//! difference from the previous key (a LEB128 varint), a byte for the score, and one for any reply.

use super::{Book, Entry};

const HEADER: &[u8] = b"c4book1\n";
/// Set in a byte when another byte of the same field follows.
const CONTINUATION_BIT: u8 = 0x80;
/// Added to a score to store it without a sign.
const SCORE_OFFSET: i8 = 21;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is not a book, or it is damaged")]
pub struct FormatError;

impl Book {
    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = HEADER.to_vec();
        let mut last = 0;
        for (&key, entry) in self.keys.iter().zip(&self.entries) {
            write_varint(&mut bytes, key - last);
            let more = entry.reply.map_or(0, |_| CONTINUATION_BIT);
            bytes.push((entry.score + SCORE_OFFSET).cast_unsigned() | more);
            bytes.extend(entry.reply);
            last = key;
        }
        bytes.extend(checksum(&bytes));
        bytes
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, FormatError> {
        let whole = bytes.split_last_chunk().filter(|(body, sum)| checksum(body) == **sum);
        let mut rest = whole.and_then(|(body, _)| body.strip_prefix(HEADER)).ok_or(FormatError)?;
        let mut book = Self::default();
        let mut key = 0_u64;
        while !rest.is_empty() {
            key =
                read_varint(&mut rest).and_then(|step| key.checked_add(step)).ok_or(FormatError)?;
            book.keys.push(key);
            book.entries.push(read_entry(&mut rest).ok_or(FormatError)?);
        }
        Ok(book)
    }
}

fn write_varint(bytes: &mut Vec<u8>, mut step: u64) {
    while step >= CONTINUATION_BIT.into() {
        bytes.push(step.to_le_bytes()[0] | CONTINUATION_BIT);
        step >>= 7;
    }
    bytes.push(step.to_le_bytes()[0]);
}

/// Reads a varint of up to 56 bits from the front of `rest`.
fn read_varint(rest: &mut &[u8]) -> Option<u64> {
    let last = rest.iter().take(8).position(|byte| byte & CONTINUATION_BIT == 0)?;
    let bytes = rest.split_off(..=last)?.iter().rev();
    Some(bytes.fold(0, |step, byte| step << 7 | u64::from(byte & !CONTINUATION_BIT)))
}

fn read_entry(rest: &mut &[u8]) -> Option<Entry> {
    let byte = *rest.split_off_first()?;
    let score = (byte & !CONTINUATION_BIT).cast_signed() - SCORE_OFFSET;
    let reply = match byte & CONTINUATION_BIT {
        0 => None,
        _ => Some(*rest.split_off_first().filter(|&&column| column < 7)?),
    };
    (score <= SCORE_OFFSET).then_some(Entry { score, reply })
}

/// The FNV-1a hash of `bytes`.
fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mix = |hash: u32, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    bytes.iter().fold(0x811C_9DC5, mix).to_le_bytes()
}
