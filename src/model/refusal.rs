//! Every reason for which a request is turned down.

use super::{GameId, Timestamp};
use crate::rules::{MoveError, PasteError};

/// Why nothing changed. The caller is told privately, with the locale message `refused-NAME`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    ColumnFull,
    NoSuchColumn {
        width: u8,
    },
    SquareTaken,
    /// A column was typed in a game that has squares.
    NoColumns,
    /// A `/ttt` command was typed in a game of Connect Four.
    NotTicTacToe,
    NotYourTurn,
    NotYourGame,
    JoinFirst,
    NoGame,
    GameOver,
    /// The game is over, and its match waits for the next.
    BetweenGames,
    ChallengeOver,
    /// The click was meant for an earlier board.
    Stale,
    UnknownButton,
    UnknownCommand,
    OwnChallenge,
    BotOpponent,
    NeedsServer,
    AlreadyPlaying(GameId),
    /// The channel already has this game that it plays together.
    AlreadyTogether(GameId),
    /// A team has no hints or offers, and cannot resign.
    OnlyVotes,
    /// The caller's first vote put them on the side that is not to move.
    OtherTeam,
    VoteTooLate,
    /// The position is that of a team's game in which the caller plays.
    TeamsPosition,
    OpponentBusy,
    ChannelFull,
    TooManyGames,
    TooManyGamesHere,
    TooManyChallenges,
    TooFast,
    SeatTaken,
    AlreadyStarted,
    NotAccepted,
    OnlyStarter,
    OnlyChallenged,
    AlreadyOffered,
    AnswerFirst,
    OwnOffer,
    NotYourOffer,
    OfferLapsed,
    NothingToUndo,
    ComputerPlaysOn,
    RematchStarted,
    NoRematch,
    OpponentDeleted,
    ChallengedAgain,
    /// The caller's last game is still getting its thread.
    StillStarting,
    /// The same button has already posted its public message.
    AlreadyPosted,
    NotModerator,
    PlayerHasNoGame,
    NoPerfectPlay,
    HintAgainstPerson,
    BadMoves(PasteError),
    /// The position gives away today's daily, which the caller has not finished.
    DailyFirst,
    /// The position would show everyone the answer to a daily.
    DailyInPublic,
    ModeAlone,
    NoMistakes,
    /// The caller has mistakes to practise, but has only just had them.
    MistakesLater(Timestamp),
    /// The caller has too many pictures or searches under way.
    TooManyWaiting,
    Busy,
    NoPastGame,
    NoSuchGame,
    NotFinished,
    NoMoves,
    NotConnectFour,
    OpeningNeedsClassic,
    /// Nobody can move until the game begins, and its opening is dealt.
    OpeningFirst,
    NextGameStarted,
    MatchOver,
    NothingToShare,
    NoUndo,
    OwnGameWithStakes,
    CannotBeRated,
    /// The caller is in a game with stakes and a short clock.
    FairPlay,
    /// The position is, or follows from, that of the caller's game with stakes and a long clock.
    OwnPosition,
    ServersOnly,
    BotHasNoRecord,
    BoardComing,
    NoTournament,
    TournamentHere,
    AlreadyHosting,
    TournamentStarted,
    TournamentOver,
    TooLateToJoin,
    /// The most players that it takes.
    TournamentFull(usize),
    /// The fewest players that it takes.
    TooFewPlayers(usize),
    /// The most players that the other system of play takes.
    TooManyForFormat(usize),
    OnlyHost,
    /// The host or a moderator has taken the caller out of this tournament.
    Removed,
    NoSuchEntrant,
    /// The caller has played all their games, and so cannot withdraw.
    NothingLeftToPlay,
    NothingToEdit,
    /// The most leagues that a channel holds.
    TooManyLeagues(usize),
    GamesNeedRoundRobin,
    WeeksNeedLeague,
    /// The caller has no game in play in this tournament.
    NoBoardNow,
    AlreadyEntered,
    NotEntered,
    NameTooLong,
    RoundsNeedSwiss,
    MinutesNeedArena,
    ArenaClock,
    RepeatNeedsStart,
    SeriesHere,
    StartUnreadable,
    StartAmOrPm,
    /// A date such as 01/02, whose day and month could be either way round.
    StartDateOrder,
    /// The clocks skip that time, or repeat it.
    StartInClockChange,
    StartPast(Timestamp),
    StartTooFar,
    NoSuchZone,
    RoleModerates,
    RoleNotYoursToGive,
    /// `@everyone`, or a role that an integration manages.
    RoleCannotBeGiven,
    RolesUnknown,
    RoleIsEveryone,
    WrongChannel,
    NeedsRole,
    OpponentNeedsRole,
    /// The server allows fewer games in a channel than the bot would.
    ChannelLimit,
    RatingsOff,
    /// The caller may challenge again at this moment.
    Cooldown(Timestamp),
    NotAHost,
    NotManager,
    /// Another admin has changed the same setting since the panel was drawn.
    ChangedMeanwhile,
    NightUnderWay,
    /// An admin has barred the caller from games in this server.
    Barred,
    /// The host has blocked the caller, or (the next) their server.
    Blocked,
    ServerBlocked,
    SeasonChanged,
    NoSuchSeason,
    NoSuchPlayer,
    RefusesChallenges,
    BoardWouldBePrivate,
    CrossServerOff,
    SearchNeedsBot,
    /// The bot may not see the channel, or post in it.
    SearchNeedsAccess,
    /// The challenge is looking for an opponent in every server.
    Searching,
    /// The caller has missed too many first moves, and may search again at this moment.
    MissedFirstMoves(Timestamp),
    /// One reason stands for all, so that it does not give away a block.
    StrangerUnavailable,
    StrangerUnknown,
    /// The bot lacks a permission, named here by its locale key.
    CannotPost(&'static str),
}

impl Refusal {
    pub(super) fn from_move_error(error: MoveError, width: u8) -> Self {
        match error {
            MoveError::ColumnFull => Self::ColumnFull,
            MoveError::NoSuchColumn => Self::NoSuchColumn { width },
            MoveError::SquareTaken => Self::SquareTaken,
            MoveError::GameOver => Self::GameOver,
        }
    }
}
