//! Reading an export into an empty database, all or nothing.

use std::collections::{HashMap, HashSet};
use std::io::{BufRead, BufReader, ErrorKind, Read};
use std::time::SystemTime;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{ArchiveError, FORMAT, Line};
use crate::model::tournament::MAX_NAME_LEN;
use crate::model::{ChannelId, Game, GameId, UserId};
use crate::store::db::{Connection, Statement};
use crate::store::games::{self, InvalidGame, StoredGame};
use crate::store::puzzles::ratings::{save_puzzle, save_solver};
use crate::store::puzzles::{attempts, daily_players, reminders};
use crate::store::restore::{SQLITE_HEADER, unzipped};
use crate::store::{
    Storage, application, blocklist, blocks, exclusions, guild_settings, guilds, jobs, prefs,
    profiles, ratings, reviews, threads, tournaments, upgrade, uptime, votes,
};

/// The longest real line, a tournament of 127 rounds or 256 players, is under a megabyte.
const MAX_LINE_BYTES: usize = 1 << 21;

#[derive(Debug, thiserror::Error)]
pub enum BadLine {
    #[error("it is over 2 MiB long")]
    TooLong,
    #[error("it is not a line of an export ({0})")]
    Unreadable(String),
    #[error("an export begins with a \"c4-export\" line, and has only one")]
    Header,
    #[error("the export is from a newer version of c4")]
    TooNew,
    #[error("the game is not sound: {0}")]
    Game(#[from] InvalidGame),
    #[error("an earlier line has a game with the same id, or another search by the same player")]
    DuplicateGame,
    #[error("its parts do not fit each other")]
    Invalid,
    #[error("its tournament's name is over {MAX_NAME_LEN} characters long")]
    NameTooLong,
    #[error("it repeats an earlier line, or is a second live tournament for a channel or a host")]
    Conflict,
    #[error("an earlier line seats one of its players in another quick game in that channel")]
    SeatedTwice,
    #[error(
        "the live game {0} is between servers, and the file lacks the game that it is linked to"
    )]
    Unlinked(GameId),
    #[error("it counts {0} games, but the file has {1}")]
    Miscounted(u64, u64),
    #[error("it comes after the \"end\" line")]
    AfterEnd,
    #[error("the file stops here, with no \"end\" line, so it has been cut short")]
    Truncated,
}

#[derive(Clone, Copy)]
enum Stage {
    Header,
    Body,
    Ended,
}

struct Import<'c> {
    connection: &'c mut Connection,
    stage: Stage,
    line: u64,
    games: u64,
    seated: HashSet<(ChannelId, UserId)>,
    /// Each live game between servers, and the one that it is linked to.
    links: HashMap<GameId, GameId>,
}

/// Imports an export in one transaction, so an error stores nothing. Returns the number of games.
pub async fn import(storage: &Storage, input: impl Read) -> Result<u64, ArchiveError> {
    let mut input = unzipped(input)?;
    if input.fill_buf()?.starts_with(SQLITE_HEADER) {
        return Err(ArchiveError::IsDatabase);
    }
    let database = storage.inspect().await?;
    let (_lock, mut connection) = database.prepare().await?;
    require_empty(&mut connection).await?;
    // Windows PowerShell saves what it redirects as UTF-16.
    let text = BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(input));
    let games = Import::new(&mut connection).run(text).await?;
    connection.commit().await?;
    connection.close().await;
    database.announce();
    // Otherwise, for up to a day, the newest backup could be of an empty database.
    if let Some(Err(error)) = storage.backups.as_ref().map(|it| it.make(SystemTime::now().into())) {
        tracing::warn!("the database was not backed up: {error}");
    }
    Ok(games)
}

/// Fails if the database has been used. Also clears its uptime and its key for exclusions, which do not apply
/// to what is imported.
async fn require_empty(connection: &mut Connection) -> Result<(), ArchiveError> {
    let used = Statement::new(
        "SELECT id FROM games UNION ALL SELECT player FROM tries UNION ALL SELECT id FROM tournaments
         UNION ALL SELECT guild FROM houses UNION ALL SELECT hash FROM exclusions LIMIT 1",
    );
    if !connection.fetch_all(used, |_| Ok(())).await?.is_empty() {
        return Err(ArchiveError::NotEmpty);
    }
    connection.execute(Statement::new("DELETE FROM uptime")).await?;
    connection.execute(Statement::new("DELETE FROM exclusion_key")).await?;
    Ok(())
}

impl<'c> Import<'c> {
    fn new(connection: &'c mut Connection) -> Self {
        let (seated, links) = Default::default();
        Self { connection, stage: Stage::Header, line: 0, games: 0, seated, links }
    }

    /// Imports every line. Returns the number of games.
    async fn run(mut self, mut text: impl BufRead) -> Result<u64, ArchiveError> {
        while let Some(line) = self.next_line(&mut text)? {
            self.import_line(line).await?;
        }
        match self.stage {
            Stage::Header => Err(self.line_error(BadLine::Header)),
            Stage::Body => Err(self.line_error(BadLine::Truncated)),
            Stage::Ended => Ok(self.games),
        }
    }

    fn next_line(&mut self, text: &mut impl BufRead) -> Result<Option<Line>, ArchiveError> {
        let mut bytes = Vec::new();
        while bytes.trim_ascii().is_empty() {
            bytes.clear();
            self.line += 1;
            match text.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes) {
                Ok(0) => return Ok(None),
                Ok(1..=MAX_LINE_BYTES) => {}
                Ok(_) => return Err(self.line_error(BadLine::TooLong)),
                Err(error) if error.kind() == ErrorKind::UnexpectedEof => {
                    return Err(self.line_error(BadLine::Truncated));
                }
                Err(error) => return Err(error.into()),
            }
        }
        let line = serde_json::from_slice(bytes.trim_ascii_end());
        line.map(Some).map_err(|error| self.line_error(unreadable(&error)))
    }

    async fn import_line(&mut self, line: Line) -> Result<(), ArchiveError> {
        match (self.stage, line) {
            (Stage::Ended, _) => return Err(self.line_error(BadLine::AfterEnd)),
            (Stage::Header, Line::C4Export { format: 1..=FORMAT }) => self.stage = Stage::Body,
            (Stage::Header, Line::C4Export { .. }) => return Err(self.line_error(BadLine::TooNew)),
            (Stage::Header, _) | (_, Line::C4Export { .. }) => {
                return Err(self.line_error(BadLine::Header));
            }
            (_, Line::Game(record)) => self.add_game(record).await?,
            (_, Line::Uptime(span)) => {
                self.connection.execute(uptime::save(&span)).await?;
            }
            (_, Line::End { games }) if games == self.games => self.end()?,
            (_, Line::End { games }) => {
                return Err(self.line_error(BadLine::Miscounted(games, self.games)));
            }
            (_, Line::Tournament(state)) => self.add_tournament(state.get()).await?,
            (_, Line::OwedBoard(board)) => {
                let job = board.job(self.connection).await?;
                self.execute(job.map(jobs::ask)).await?;
            }
            (_, other) => self.add_record(other).await?,
        }
        Ok(())
    }

    /// Stores a game, unless it is invalid, a duplicate, or seats someone in two quick games in a channel.
    async fn add_game(&mut self, record: StoredGame) -> Result<(), ArchiveError> {
        let game = Game::try_from(record).map_err(|why| self.line_error(why.into()))?;
        if !self.connection.execute(games::insert(&game, None)).await? {
            return Err(self.line_error(BadLine::DuplicateGame));
        }
        if game.terms.tournament.is_none()
            && game.clock.is_quick()
            && !game.terms.continues_match()
            && !game.seated().all(|user| self.seated.insert((game.place.channel, user)))
        {
            return Err(self.line_error(BadLine::SeatedTwice));
        }
        self.links.extend(game.link().filter(|_| game.is_live()).map(|link| (game.id, link.game)));
        self.games += 1;
        self.execute(upgrade::break_job(&game).map(jobs::ask)).await
    }

    async fn add_tournament(&mut self, state: &str) -> Result<(), ArchiveError> {
        let read =
            upgrade::tournament(state, false).map_err(|error| self.line_error(unreadable(&error)));
        let (tournament, due) = read?;
        if tournament.format.is_name_too_long() {
            return Err(self.line_error(BadLine::NameTooLong));
        }
        if !tournament.is_valid() {
            return Err(self.line_error(BadLine::Invalid));
        }
        self.execute([tournaments::insert(&tournament)]).await?;
        self.execute(due.into_iter().map(jobs::ask)).await
    }

    /// Half of a live game between servers could never end on time.
    fn end(&mut self) -> Result<(), ArchiveError> {
        let mut links = self.links.iter();
        if let Some((&id, _)) = links.find(|&(id, other)| self.links.get(other) != Some(id)) {
            return Err(self.line_error(BadLine::Unlinked(id)));
        }
        self.stage = Stage::Ended;
        Ok(())
    }

    /// Stores a line that needs no check against other lines.
    async fn add_record(&mut self, line: Line) -> Result<(), ArchiveError> {
        self.execute(statements(line).ok_or_else(|| self.line_error(BadLine::Invalid))?).await
    }

    async fn execute(
        &mut self,
        all: impl IntoIterator<Item = Statement>,
    ) -> Result<(), ArchiveError> {
        for statement in all {
            if !self.connection.execute(statement).await? {
                return Err(self.line_error(BadLine::Conflict));
            }
        }
        Ok(())
    }

    fn line_error(&self, why: BadLine) -> ArchiveError {
        ArchiveError::Line(self.line, why)
    }
}

/// The statements that store a line, or `None` if it is invalid.
fn statements(line: Line) -> Option<Vec<Statement>> {
    Some(match line {
        Line::Application { id } => application::replace(id).into(),
        Line::Review(stored) => vec![reviews::insert(&stored.review()?)],
        Line::PuzzleAttempt(attempt) => vec![attempts::insert(&attempt)],
        Line::Solver(solver) if solver.is_valid() => vec![save_solver(&solver)],
        Line::PuzzleRating(rated) if rated.is_valid() => vec![save_puzzle(&rated)],
        Line::DailyPlayer(player) => vec![daily_players::insert(player)],
        Line::Reminder(reminder) => vec![reminders::save(reminder)],
        Line::Vote(vote) if vote.choice().is_some() => vec![votes::insert(vote)],
        Line::Rating(rating) if rating.is_valid() => vec![ratings::insert(&rating)],
        Line::Champion(champion) => vec![tournaments::champions::insert(champion)],
        Line::Settings { guild, settings } if settings.is_valid() && settings.version > 0 => {
            let daily = settings.daily_job(guild).map(jobs::ask);
            guild_settings::save(guild, &settings).into_iter().chain(daily).collect()
        }
        Line::Prefs { player, prefs } => vec![prefs::save(player, prefs)],
        Line::Profile(profile) if profile.is_valid() => vec![profiles::insert(&profile)],
        Line::Block(block) if block.player != block.other => vec![blocks::insert(block)],
        Line::ExclusionKey(key) => vec![exclusions::insert_key(key)],
        Line::Exclusion(exclusion) => vec![exclusions::insert(&exclusion)?],
        Line::Blocked(id) => vec![blocklist::insert(id.0).optional()],
        Line::Thread(thread) => {
            let insert = threads::insert(thread.id, thread.guild, thread.parent);
            [insert].into_iter().chain(thread.job().map(jobs::ask)).collect()
        }
        Line::Job(job) => vec![jobs::ask(job)],
        Line::Guild(guild) => vec![guilds::save(guild)],
        _ => return None,
    })
}

/// Wraps serde's message, dropping its own line number and replacing control characters from the file.
fn unreadable(error: &serde_json::Error) -> BadLine {
    let message = error.to_string().replace(" at line 1 column", " at column");
    BadLine::Unreadable(message.replace(char::is_control, "?"))
}
