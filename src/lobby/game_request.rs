//! What the starter of a game asks for.

use crate::engine::Level;
use crate::model::{
    Against, Game, GameId, GameSetup, GuildSettings, Opening, Player, RatingMode, Refusal,
    TimeControl, Timestamp, UserId, searches,
};
use crate::rules::{BySide, Side, Variant};
use crate::runtime::{Caller, new_id};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Person {
        user: UserId,
        side: Side,
    },
    Anyone,
    /// Anyone here, or a player from another server.
    Everywhere,
    Computer {
        /// `None` is the person's own.
        level: Option<Level>,
        side: Side,
    },
    /// The channel plays as a team. The computer's level is the server's own.
    Together(Against, Level),
}

#[derive(Clone, Copy)]
pub struct GameRequest {
    pub opponent: Opponent,
    pub variant: Variant,
    /// `None` takes the server's default.
    pub time_control: Option<TimeControl>,
    /// With `None`, the game is rated if it can be.
    pub rated: Option<bool>,
    pub is_balanced: bool,
    /// The length of a match.
    pub games: Option<u8>,
    /// Whether a button asks for it, so that a second tap could land on the new board.
    pub is_from_button: bool,
}

impl GameRequest {
    /// What **Play the computer** asks for: their own level, with the person moving first.
    pub fn against_computer(variant: Variant) -> Self {
        let opponent = Opponent::Computer { level: None, side: Side::Yellow };
        Self {
            opponent,
            variant,
            time_control: None,
            rated: None,
            is_balanced: false,
            games: None,
            is_from_button: true,
        }
    }

    /// A quick game's vote is short, but the game waits five minutes for one to begin.
    pub fn together(against: Against, is_slow: bool) -> Self {
        Self {
            opponent: Opponent::Together(against, Level::default()),
            time_control: Some(if is_slow {
                TimeControl::OneDay
            } else {
                TimeControl::FiveMinutes
            }),
            is_from_button: false,
            ..Self::against_computer(Variant::Classic)
        }
    }

    /// A challenge to a game's winner, on its terms.
    pub fn to_winner(game: &Game) -> Option<Self> {
        Some(Self {
            opponent: Opponent::Person { user: game.winner_of_two()?, side: Side::Yellow },
            variant: game.variant(),
            time_control: Some(game.clock.time_control),
            rated: (game.terms.mode == RatingMode::Casual).then_some(false),
            is_balanced: game.terms.is_balanced(),
            games: game.terms.in_match.map(|this| this.games),
            is_from_button: false,
        })
    }

    pub fn is_together(self) -> bool {
        matches!(self.opponent, Opponent::Together(..))
    }

    /// Whether it calls on other people.
    pub fn is_challenge(self) -> bool {
        !matches!(self.opponent, Opponent::Computer { .. })
    }

    pub fn is_open(self) -> bool {
        matches!(self.opponent, Opponent::Anyone | Opponent::Everywhere)
    }

    pub fn invitee(self) -> Option<UserId> {
        if let Opponent::Person { user, .. } = self.opponent { Some(user) } else { None }
    }

    /// The new game, unless it cannot be played where the caller is.
    pub(super) fn game(
        self,
        caller: Caller,
        settings: &GuildSettings,
        now: Timestamp,
    ) -> Result<Game, Refusal> {
        self.check_opponent(caller)?;
        Opening::check(self.is_balanced, self.variant)?;
        let setup = GameSetup {
            seats: self.seats(caller.user),
            starter: self.starter(),
            variant: self.variant,
            time_control: self.time_control.unwrap_or(settings.time_control),
            rated: settings.ratings && self.rated != Some(false),
            language: caller.language,
            is_without_bot: caller.is_without_bot,
            is_balanced: self.is_balanced,
            games: self.games,
        };
        let mut game = Game::new(caller.place, GameId(new_id()), setup, now);
        game.appearance.offers_search =
            self.opponent == Opponent::Anyone && caller.may_search.is_ok();
        if self.opponent == Opponent::Everywhere {
            searches::begin(&mut game, setup.rated, now);
        }
        if self.is_from_button {
            game.begin_by_consent(now);
        }
        if self.rated == Some(true) && !game.terms.is_rated() {
            return Err(if game.scoring().can_be_rated() {
                Refusal::RatingsOff
            } else {
                Refusal::CannotBeRated
            });
        }
        Ok(game)
    }

    fn check_opponent(self, caller: Caller) -> Result<(), Refusal> {
        match self.opponent {
            Opponent::Computer { level, .. } if level.is_none_or(|it| it.plays(self.variant)) => {
                Ok(())
            }
            Opponent::Computer { .. } => Err(Refusal::NoPerfectPlay),
            Opponent::Person { user, .. } if user == caller.user => Err(Refusal::OwnChallenge),
            Opponent::Everywhere => Ok(()),
            Opponent::Together(..) => {
                caller.installed_guild().map(drop).ok_or(Refusal::ServersOnly)
            }
            _ if caller.place.guild.is_none() && !caller.is_without_bot => {
                Err(Refusal::NeedsServer)
            }
            _ => Ok(()),
        }
    }

    /// A game against the computer is no challenge, so its starter's side is not recorded.
    fn starter(self) -> Side {
        match self.opponent {
            Opponent::Person { side, .. } => side.other(),
            _ => Side::Red,
        }
    }

    fn seats(self, starter: UserId) -> BySide<Option<Player>> {
        let (side, player) = match self.opponent {
            Opponent::Person { user, side } => (side, Some(Player::Person(user))),
            Opponent::Anyone | Opponent::Everywhere => (Side::Yellow, None),
            Opponent::Together(against, level) => return against.seats(starter, level),
            Opponent::Computer { level, side } => {
                (side, Some(Player::Computer(level.unwrap_or_default())))
            }
        };
        let mut seats = BySide::default();
        seats[side] = player;
        seats[side.other()] = Some(Player::Person(starter));
        seats
    }
}
