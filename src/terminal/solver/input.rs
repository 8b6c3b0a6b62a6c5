//! Reading lines, in constant memory however long the line is.

use std::io::{self, BufRead, BufReader, Bytes, Read};

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// A longer line is cut after one more byte than this. No game needs as many in any notation.
pub const MAX_LINE_BYTES: usize = 1000;

/// Each line, with every run of white space as one space.
pub struct Lines {
    bytes: Bytes<Box<dyn BufRead>>,
    /// Whether the last byte was a carriage return, so that CRLF counts as one line ending.
    after_return: bool,
}

impl Lines {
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

    /// Reads a line. Returns `None` at the end of the input.
    fn line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        loop {
            match self.byte()? {
                None if line.is_empty() => return Ok(None),
                None | Some(b'\n') => return Ok(Some(line)),
                Some(_) if line.len() > MAX_LINE_BYTES => {}
                Some(b' ' | b'\t') if line.last().is_none_or(u8::is_ascii_whitespace) => {}
                Some(byte) => line.push(byte),
            }
        }
    }
}

impl Iterator for Lines {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        let line = self.line().transpose()?;
        // Concatenated files have a byte-order mark at the start of each.
        Some(line.map(|line| UTF_8.decode_with_bom_removal(&line).0.into_owned()))
    }
}
