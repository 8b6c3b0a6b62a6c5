//! Plain data and its rules: games, ratings, tournaments, settings and puzzles.
//!
//! Nothing here does I/O. Time and ids are arguments.

mod explorer;
mod failure;
mod game;
mod guild_settings;
mod ids;
mod jobs;
mod prefs;
mod profile;
pub mod puzzles;
mod rating;
mod refusal;
mod serde_default;
mod shards;
mod time_control;
mod timestamp;
pub mod tournament;
mod zone;

pub use explorer::{MoveCount, PlayedMove};
pub use failure::{BotTask, LastFailure};
pub use game::{
    ANYONE_AFTER, Action, Against, Appearance, ArenaStanding, Clock, CrossServer, Ending, Game,
    GameSetup, GameTerms, MATCH_LENGTHS, MAX_RATED_PER_DAY, MatchState, Offer, OfferKind, Opening,
    Phase, Player, RATED_DAY, REMATCH_WINDOW, RatingMode, Rematch, SEARCH_LASTS, SECOND_TAP,
    Search, SentPing, Teams, TournamentSlot, TurnEvent, Vote, challenges, linked, move_in_column,
    rematches, searches,
};
pub use guild_settings::{
    GuildSettings, Hosts, MAX_CHANNEL_GAMES, MAX_LIST_LEN, Member, Setting, fingerprint,
};
pub use ids::{
    ApplicationId, ChannelId, GameId, GameKey, GuildId, InteractionId, MessageId, Place, RoleId,
    TournamentId, UserId,
};
pub use jobs::{ARCHIVE_AFTER, DueJob, Job, REPOST_AFTER, game_jobs, tournament_jobs};
pub use prefs::{PingLevel, Prefs, Theme};
pub use profile::{MAX_DISPLAY_NAME_LEN, Names, Profile, Restriction, Restrictions};
pub use rating::{
    Ladder, LeaderboardRow, PlayerRating, Rank, Rating, RatingChange, ShownRating, Tally,
};
pub use refusal::Refusal;
pub use serde_default::is_default;
pub use shards::{Shards, shard_of};
pub use time_control::TimeControl;
pub use timestamp::Timestamp;
pub use tournament::Tournament;
pub use zone::{Zone, comparable};
