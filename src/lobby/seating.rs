//! Starting a game, and all that is checked before anyone takes a seat.

use std::time::Duration;

use tokio::time::Instant;

use super::change::{REQUEST_TIMEOUT, WriteContext};
use super::plan::{Committed, Plan};
use super::room::ChannelGames;
use super::{Caller, Lobby, RequestError, fair_play, limits, new_id};
use crate::engine::Level;
use crate::model::{
    Game, GameSetup, GuildSettings, Player, Refusal, TimeControl, Timestamp, UserId,
};
use crate::rules::{BySide, Side, Variant};

/// Whom a new game is against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Person(UserId),
    Anyone,
    Computer { level: Level, side: Side },
}

/// What the starter of a game asks for.
#[derive(Clone, Copy)]
pub struct GameRequest {
    pub opponent: Opponent,
    pub variant: Variant,
    /// If this is not said, it is the server's default.
    pub time_control: Option<TimeControl>,
    /// If this is not said, a game is rated whenever it can be.
    pub rated: Option<bool>,
}

impl GameRequest {
    /// Tells whether this is for a person to accept.
    pub fn is_challenge(self) -> bool {
        !matches!(self.opponent, Opponent::Computer { .. })
    }

    /// Gives the game that this proposes, unless it cannot be played here.
    fn game(
        self,
        caller: Caller,
        settings: &GuildSettings,
        now: Timestamp,
    ) -> Result<Game, Refusal> {
        self.check_opponent(caller)?;
        let (time_control, rated) = (
            self.time_control.unwrap_or(settings.time_control),
            settings.ratings && self.rated != Some(false),
        );
        let (seats, language, is_user_install) =
            (self.seats(caller.user), caller.language, caller.is_user_install);
        match Game::new(
            caller.place,
            new_id(),
            GameSetup {
                seats,
                variant: self.variant,
                time_control,
                rated,
                language,
                is_user_install,
            },
            now,
        ) {
            game if game.is_rated() || self.rated != Some(true) => Ok(game),
            game => {
                Err(if game.can_be_rated() { Refusal::RatingsOff } else { Refusal::CannotBeRated })
            }
        }
    }

    /// Refuses an opponent whom the starter cannot play here.
    fn check_opponent(self, caller: Caller) -> Result<(), Refusal> {
        match self.opponent {
            Opponent::Computer { level, .. } if level.plays(self.variant) => Ok(()),
            Opponent::Computer { .. } => Err(Refusal::NoPerfectPlay),
            Opponent::Person(user) if user == caller.user => Err(Refusal::OwnChallenge),
            _ if caller.place.guild.is_none() && !caller.is_user_install => {
                Err(Refusal::NeedsServer)
            }
            _ => Ok(()),
        }
    }

    /// Gives the seats. The starter is Red unless the computer is.
    fn seats(self, starter: UserId) -> BySide<Option<Player>> {
        let (side, player) = match self.opponent {
            Opponent::Person(user) => (Side::Yellow, Some(Player::Person(user))),
            Opponent::Anyone => (Side::Yellow, None),
            Opponent::Computer { level, side } => (side, Some(Player::Computer(level))),
        };
        let mut seats = BySide::default();
        seats[side] = player;
        seats[side.other()] = Some(Player::Person(starter));
        seats
    }
}

impl Lobby {
    /// Starts a challenge, or a game against the computer.
    pub async fn start(
        &self,
        caller: Caller,
        game_request: GameRequest,
    ) -> Result<Committed, RequestError> {
        let settings = self.house_of(caller);
        let wait = Duration::from_secs(if game_request.is_challenge() {
            settings.cooldown.into()
        } else {
            0
        });
        let cooldown = self.cooldowns.begin(caller, wait, self.time.now())?;
        let plan = |room: &ChannelGames, now| {
            Ok(room.open(
                game_request.game(caller, &settings, now)?,
                caller.user,
                settings.max_games,
                now,
            )?)
        };
        let change = self
            .change(&WriteContext { looks_back: false, ..WriteContext::of(caller, None) }, plan)
            .await?;
        cooldown.keep();
        Ok(change)
    }

    /// Refuses what [`Lobby::start`] would refuse in an empty channel. Nothing changes.
    pub async fn check_start(
        &self,
        caller: Caller,
        game_request: GameRequest,
    ) -> Result<(), RequestError> {
        let (settings, now, deadline) =
            (self.house_of(caller), self.time.now(), Instant::now() + REQUEST_TIMEOUT);
        self.check_new(caller.interaction, deadline).await?;
        game_request
            .is_challenge()
            .then(|| {
                self.cooldowns.begin(caller, Duration::from_secs(settings.cooldown.into()), now)
            })
            .transpose()?;
        let plan = ChannelGames::default().open(
            game_request.game(caller, &settings, now)?,
            caller.user,
            settings.max_games,
            now,
        )?;
        self.check_plan(plan, caller, deadline).await.map(drop)
    }

    /// Holds a plan against the server's settings and the asker's other games, and settles its terms.
    pub(super) async fn check_plan(
        &self,
        mut plan: Plan,
        caller: Caller,
        deadline: Instant,
    ) -> Result<Plan, RequestError> {
        if plan.needs_vetting() {
            plan.seats.then_some(caller.admission).transpose()?;
            let games =
                self.with_deadline(deadline, self.store().live_games_of(caller.user)).await?;
            limits::check(&games, caller, &plan)?;
            let consulted = plan.games.first().filter(|_| plan.consults_engine);
            consulted.map(|game| fair_play::allow_engine(&games, &game.position)).transpose()?;
        }
        if let Some(game) = plan.games.first_mut().filter(|_| plan.seats) {
            self.introduce(game, plan.chooses_colours, deadline).await?;
            plan.ping =
                plan.ping.filter(|ping| ping.challenged().is_none_or(|user| game.may_ping(user)));
        }
        Ok(plan)
    }

    /// Settles a game's terms as someone sits down, and takes the preferences of anyone new to it.
    async fn introduce(
        &self,
        game: &mut Game,
        chooses_colours: bool,
        deadline: Instant,
    ) -> Result<(), RequestError> {
        self.settle_terms(game, chooses_colours, deadline).await?;
        if game.version == 0 || chooses_colours {
            self.apply_prefs(game, deadline).await?;
        }
        let is_unwelcome = game.invitee().is_some()
            && game.appearance.prefs[game.starter().other()].refuses_challenges;
        (!is_unwelcome).then_some(()).ok_or(Refusal::RefusesChallenges.into())
    }
}
