//! A game as stored in `games` and in an export. Later releases must still read this format.

use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};

use crate::engine::Level;
use crate::model::{
    Against, Appearance, ChannelId, Clock, CrossServer, Ending, Game, GameId, GameTerms, GuildId,
    MessageId, Opening, Phase, Place, Player, Teams, UserId, is_default,
};
use crate::rules::{BySide, NotationError, Outcome, Position, Side, Variant};
use crate::store::StoreError;
use crate::store::db::row::{Row, number, optional, text};

/// A game's stored fields, not yet validated.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredGame {
    pub id: GameId,
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
    pub message: Option<MessageId>,
    pub red: Option<UserId>,
    pub yellow: Option<UserId>,
    pub board: String,
    pub moves: String,
    pub version: u32,
    pub state: StoredState,
}

/// The JSON in the `state` column: the fields that have no column of their own.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredState {
    revision: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    computer: Option<Level>,
    phase: Phase,
    clock: Clock,
    #[serde(rename = "stakes", default, skip_serializing_if = "is_default")]
    terms: GameTerms,
    #[serde(rename = "looks", default, skip_serializing_if = "is_default")]
    appearance: Appearance,
    /// Whether the empty seat is that of someone who has deleted their data.
    #[serde(rename = "departed", default, skip_serializing_if = "is_default")]
    has_deleted_player: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    teams: Option<Box<Teams>>,
}

#[derive(Debug, thiserror::Error)]
pub enum InvalidGame {
    #[error("there is no such board")]
    Board,
    #[error(transparent)]
    Moves(#[from] NotationError),
    #[error("its players do not fit its phase")]
    Seats,
    #[error("its moves do not fit its phase")]
    Phase,
    #[error("it is rated, but could not be")]
    Terms,
    #[error("its {0} is not valid")]
    Column(&'static str),
}

impl From<&Game> for StoredGame {
    fn from(game: &Game) -> Self {
        let Game { id, place, phase, clock, terms, appearance, revision, version, message, .. } =
            *game;
        Self {
            id,
            guild: place.guild,
            channel: place.channel,
            message,
            red: game.person(Side::Red),
            yellow: game.person(Side::Yellow),
            board: game.variant().name().to_owned(),
            moves: game.position.to_moves(),
            version,
            state: StoredState {
                revision,
                computer: game.seats.computer(),
                phase,
                clock,
                terms,
                appearance,
                has_deleted_player: game.seats.has_deleted_player(),
                teams: game.teams.clone(),
            },
        }
    }
}

impl TryFrom<StoredGame> for Game {
    type Error = InvalidGame;

    /// Fails unless the record describes a game that could have been played.
    fn try_from(record: StoredGame) -> Result<Self, InvalidGame> {
        let StoredGame { id, guild, channel, message, version, .. } = record;
        let StoredState { revision, phase, clock, terms, appearance, .. } = record.state;
        let game = Self {
            id,
            place: Place { guild, channel },
            seats: record.seats()?,
            position: record.position()?,
            phase,
            clock,
            terms,
            appearance,
            teams: record.state.teams,
            revision,
            version,
            message,
        };
        if game.seats[game.terms.starter()].is_none() || game.is_searching() && !game.is_open() {
            return Err(InvalidGame::Seats);
        }
        let most_dealt = if game.is_challenge() { 0 } else { game.position.played() };
        if game.terms.dealt() > most_dealt
            || Opening::check(game.terms.is_balanced(), game.variant()).is_err()
        {
            return Err(InvalidGame::Column("opening"));
        }
        if game.terms.is_rated() && !game.scoring().can_be_rated() {
            return Err(InvalidGame::Terms);
        }
        Ok(game)
    }
}

impl StoredGame {
    /// The `status` column: the game's phase, or its result.
    pub fn status(&self) -> &'static str {
        match self.state.phase {
            Phase::Challenge { .. } => "challenge",
            Phase::Playing(_) => "playing",
            Phase::Over { ending, .. } => match ending.result() {
                Some(Outcome::Win(Side::Red)) => "red",
                Some(Outcome::Win(Side::Yellow)) => "yellow",
                Some(Outcome::Draw) => "draw",
                None if ending.was_played() => "void",
                None => "lapsed",
            },
        }
    }

    fn team_seats(&self, against: Against) -> Result<BySide<Option<Player>>, InvalidGame> {
        let StoredState { phase, computer, has_deleted_player, .. } = self.state;
        let (red, yellow) = match (against, self.red, self.yellow, computer) {
            _ if matches!(phase, Phase::Challenge { .. }) => return Err(InvalidGame::Seats),
            (Against::Computer, None, None, Some(level)) => (Player::Team, Player::Computer(level)),
            (Against::EachOther, None, None, None) => (Player::Team, Player::Team),
            (Against::Me, Some(starter), None, None) => (Player::Person(starter), Player::Team),
            (Against::Me, None, None, None) if has_deleted_player => {
                (Player::Deleted, Player::Team)
            }
            _ => return Err(InvalidGame::Seats),
        };
        Ok(BySide { red: Some(red), yellow: Some(yellow) })
    }

    /// A seat may be empty only in a challenge, or in one that ended without being accepted.
    fn seats(&self) -> Result<BySide<Option<Player>>, InvalidGame> {
        if let Some(teams) = &self.state.teams {
            return self.team_seats(teams.against);
        }
        let is_playing = matches!(self.state.phase, Phase::Playing(_));
        let is_challenge = matches!(self.state.phase, Phase::Challenge { .. });
        let is_valid = match (self.red, self.yellow, self.state.computer) {
            (Some(_), None, None) | (None, Some(_), None) if self.state.has_deleted_player => {
                !is_playing && !is_challenge
            }
            (red, yellow, computer) if self.is_linked() => {
                red.xor(yellow).is_some() && computer.is_none() && !is_challenge
            }
            (Some(red), Some(yellow), None) => red != yellow,
            (Some(_), None, None) => !is_playing,
            (Some(_), None, Some(_)) | (None, Some(_), Some(_)) => !is_challenge,
            _ => false,
        };
        if !is_valid {
            return Err(InvalidGame::Seats);
        }
        let deleted = self.state.has_deleted_player.then_some(Player::Deleted);
        let stranger = self.is_linked().then_some(Player::Stranger);
        let other = self.state.computer.map(Player::Computer).or(deleted).or(stranger);
        let seat = |person: Option<UserId>| person.map(Player::Person).or(other);
        Ok(BySide { red: seat(self.red), yellow: seat(self.yellow) })
    }

    fn is_linked(&self) -> bool {
        matches!(self.state.terms.cross_server, Some(CrossServer::Link(_)))
    }

    /// Replays the moves, and checks that the position agrees with the phase.
    fn position(&self) -> Result<Position, InvalidGame> {
        let variant = Variant::named(&self.board).ok_or(InvalidGame::Board)?;
        let position = Position::from_moves(variant, &self.moves)?;
        let fits = match self.state.phase {
            Phase::Over { ending: Ending::ByMove(outcome), .. } => {
                position.outcome() == Some(outcome)
            }
            Phase::Challenge { .. } => position.moves().len() < 2,
            _ => position.outcome().is_none(),
        };
        if !fits {
            return Err(InvalidGame::Phase);
        }
        Ok(position)
    }

    /// Reads the columns that [`select_games!`] selects.
    fn read(row: &Row, id: GameId) -> Result<Self, InvalidGame> {
        let number = |name| optional::<i64>(row, name).or(Err(InvalidGame::Column(name)));
        let text = |name| text(row, name).or(Err(InvalidGame::Column(name)));
        let discord_id = |name| number(name).map(|id| NonZeroU64::new(id?.cast_unsigned()));
        let version = number("version")?.and_then(|version| version.try_into().ok());
        Ok(Self {
            id,
            guild: discord_id("guild")?.map(GuildId),
            channel: ChannelId(discord_id("channel")?.ok_or(InvalidGame::Column("channel"))?),
            message: discord_id("message")?.map(MessageId),
            red: discord_id("red")?.map(UserId),
            yellow: discord_id("yellow")?.map(UserId),
            board: text("board")?,
            moves: text("moves")?,
            version: version.ok_or(InvalidGame::Column("version"))?,
            state: serde_json::from_str(&text("state")?).or(Err(InvalidGame::Column("state")))?,
        })
    }
}

/// Builds the SQL that selects whole games, followed by the given clauses.
macro_rules! select_games {
    ($($rest:expr),+) => {
        concat!(
            "SELECT id, guild, channel, message, red, yellow, board, moves, version, state FROM games ",
            $($rest),+)
    };
}
pub(in crate::store) use select_games;

/// Reads a row that [`select_games!`] selected.
pub fn read_game(row: &Row) -> Result<Game, StoreError> {
    let id = GameId(number::<i64>(row, "id")?.cast_unsigned());
    let game = StoredGame::read(row, id).and_then(Game::try_from);
    game.map_err(|why| StoreError::Damaged(format!("game {id}: {why}")))
}

/// Parses the `status` column. Returns `None` unless it holds a result.
pub fn parse_outcome(status: &str) -> Option<Outcome> {
    match status {
        "red" => Some(Outcome::Win(Side::Red)),
        "yellow" => Some(Outcome::Win(Side::Yellow)),
        "draw" => Some(Outcome::Draw),
        _ => None,
    }
}
