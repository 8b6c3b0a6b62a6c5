//! The copy of their data that a person can download. It is compressed as it is written, so that
//! 20,000 games take about a megabyte.

use std::io::{self, Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

use crate::model::{Game, UserId};
use crate::store::UserData;
use crate::store::games::StoredGame;

/// A copy with no more games than this is left as plain JSON, which a phone can open.
const FEW_GAMES: usize = 1000;

pub struct PersonalCopy {
    user: UserId,
    games: usize,
    json: GzEncoder<Vec<u8>>,
}

impl PersonalCopy {
    pub fn new(user: UserId) -> Self {
        let mut json = GzEncoder::new(Vec::new(), Compression::default());
        // Writing to memory cannot fail.
        let _ = json.write_all(br#"{"games":["#);
        Self { user, games: 0, json }
    }

    pub fn add(&mut self, game: &Game) {
        let line =
            serde_json::to_string(&StoredGame::from(&game.participant(self.user).exported()));
        let comma = if self.games == 0 { "" } else { "," };
        let _ = write!(self.json, "{comma}\n{}", line.unwrap_or_default());
        self.games += 1;
    }

    pub fn file_name(&self) -> &'static str {
        if self.games > FEW_GAMES { "c4-data.json.gz" } else { "c4-data.json" }
    }

    /// Adds the other records to the same object, and returns the file.
    pub fn finish(mut self, rest: &UserData) -> io::Result<Vec<u8>> {
        write!(self.json, "\n],{}", serde_json::to_string(rest)?.trim_start_matches('{'))?;
        let packed = self.json.finish()?;
        if self.games > FEW_GAMES {
            return Ok(packed);
        }
        let mut plain = Vec::new();
        GzDecoder::new(&packed[..]).read_to_end(&mut plain).map(|_| plain)
    }
}
