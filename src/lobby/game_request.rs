//! What the starter of a game asks for.

use crate::engine::Level;
use crate::model::{
    Game, GameId, GameSetup, GuildSettings, Opening, Player, Refusal, TimeControl, Timestamp,
    UserId, searches,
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
