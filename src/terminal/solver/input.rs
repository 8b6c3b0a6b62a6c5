//! Reading the first word of each line, in constant memory however long the line is.

use std::io::{self, BufRead, BufReader, Bytes, Read};

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// Longer words are truncated. No game has this many moves, so the first bad move is still reported.
const MAX_WORD_BYTES: usize = 64;

/// The first word of each line, which is empty for a blank line.
pub struct FirstWords {
    bytes: Bytes<Box<dyn BufRead>>,
    /// Whether the last byte was a carriage return, so that CRLF counts as one line ending.
    after_return: bool,
}

impl FirstWords {
    /// Reads `source` as UTF-8, or as its byte-order mark says.
    pub fn new(mut source: impl BufRead + 'static) -> io::Result<Self> {
        // The decoder waits for three bytes, which would stall a short first line typed by hand.
        let text: Box<dyn BufRead> = match Encoding::for_bom(source.fill_buf()?) {
            Some(_) => Box::new(BufReader::new(DecodeReaderBytesBuilder::new().build(source))),
            None => Box::new(source),
        };
        Ok(Self { bytes: text.bytes(), after_return: false })
    }

    /// Returns the next byte, with each kind of line ending as one line feed.
    fn byte(&mut self) -> io::Result<Option<u8>> {
        let byte = self.bytes.next().transpose()?;
        let after_return = std::mem::replace(&mut self.after_return, byte == Some(b'\r'));
        match byte {
            Some(b'\n') if after_return => self.byte(),
            Some(b'\r') => Ok(Some(b'\n')),
            other => Ok(other),
        }
    }

    /// Reads a line and returns its first word, or `None` at the end of the input.
    fn line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut word = Vec::new();
        let mut complete = false;
        loop {
            match self.byte()? {
                None if word.is_empty() => return Ok(None),
                None | Some(b'\n') => return Ok(Some(word)),
                Some(b' ' | b'\t') => complete = !word.is_empty(),
                Some(byte) if !complete && word.len() < MAX_WORD_BYTES => word.push(byte),
                Some(_) => {}
            }
        }
    }
}

impl Iterator for FirstWords {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        let word = self.line().transpose()?;
        // Concatenated files have a byte-order mark at the start of each.
        Some(word.map(|word| UTF_8.decode_with_bom_removal(&word).0.trim().to_owned()))
    }
}
