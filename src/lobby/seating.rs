//! What is checked and decided before someone takes a seat: limits, fair play, rating and colours.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

use super::fair_play;
use super::pings::{PING_COOLDOWN, Ping};
use super::plan::{Committed, Plan};
use crate::model::{Game, RatingMode, Refusal};
use crate::rules::Side;
use crate::runtime::{Caller, Database, ExpiringSet, RequestError, Runtime, SettingsCache, Time};
use crate::store::{Store, StoreError};

/// One person's games in play, and waiting challenges. Both limits are well above real use.
pub const MAX_GAMES: usize = 50;
pub const MAX_CHALLENGES: usize = 10;

/// The time over which two people's rated games are limited.
const DAY: Duration = Duration::from_hours(24);

pub(super) struct Seating {
    db: Arc<Database>,
    settings: Arc<SettingsCache>,
    time: Arc<Time>,
    /// Who has lately been pinged for a challenge, by channel.
    pinged: ExpiringSet,
}

impl Seating {
    pub fn new(runtime: &Runtime) -> Self {
        let Runtime { db, settings, time, .. } = runtime;
        Self {
            db: db.clone(),
            settings: settings.clone(),
            time: time.clone(),
            pinged: ExpiringSet::default(),
        }
    }

    /// Checks a plan against the server's settings and the caller's other games, and completes it.
    pub async fn check(
        &self,
        mut plan: Plan,
        caller: Caller,
        deadline: Instant,
    ) -> Result<Plan, RequestError> {
        if plan.takes_seat {
            caller.may_play?;
        }
        if plan.needs_checks() {
            let games =
                self.db.with_deadline(deadline, |store| store.live_games_of(caller.user)).await?;
            check_other_games(&games, caller, &plan)?;
        }
        if let Some(game) = plan.games.first_mut().filter(|_| plan.takes_seat) {
            self.prepare(game, plan.chooses_colours, deadline).await?;
            plan.ping = plan.ping.filter(|&ping| self.may_ping(game, ping));
        }
        Ok(plan)
    }

    /// Starts the cooldown of whoever a committed challenge pings.
    pub fn record_ping(&self, committed: &Committed) {
        if let Some(Ping::Challenged(user)) = committed.ping {
            self.pinged.insert((committed.game.channel, user), PING_COOLDOWN, self.time.now());
        }
    }

    /// Decides whether a game is rated, and with `chooses_colours` who is Red.
    pub async fn set_terms(
        &self,
        game: &mut Game,
        chooses_colours: bool,
        deadline: Instant,
    ) -> Result<(), StoreError> {
        if !self.settings.get(game.place.guild).ratings {
            game.terms.mode = RatingMode::Casual;
        }
        if let Some((guild, people)) =
            game.place.guild.zip(game.people()).filter(|_| game.is_rated())
        {
            let since = self.time.now().minus(DAY);
            let read =
                |store| Store::head_to_head(store, guild, [people.red, people.yellow], since);
            game.apply_head_to_head(&self.db.with_deadline(deadline, read).await?, chooses_colours);
        }
        Ok(())
    }

    /// Copies the players' preferences into a game, so that drawing it needs no read.
    pub async fn apply_prefs(&self, game: &mut Game, deadline: Instant) -> Result<(), StoreError> {
        let [red, yellow] = Side::BOTH.map(|side| game.person(side));
        let Some(people) = red.or(yellow).zip(yellow.or(red)) else { return Ok(()) };
        let prefs = self.db.with_deadline(deadline, |store| store.prefs(people.into())).await?;
        for (side, prefs) in Side::BOTH.into_iter().zip(prefs) {
            game.set_prefs(side, game.person(side).map(|_| prefs).unwrap_or_default());
        }
        Ok(())
    }

    async fn prepare(
        &self,
        game: &mut Game,
        chooses_colours: bool,
        deadline: Instant,
    ) -> Result<(), RequestError> {
        self.set_terms(game, chooses_colours, deadline).await?;
        let has_new_player = game.version == 0 || chooses_colours;
        if has_new_player {
            self.apply_prefs(game, deadline).await?;
        }
        if game.invitee().is_some()
            && game.appearance.prefs[game.starter().other()].refuses_challenges
        {
            return Err(Refusal::RefusesChallenges.into());
        }
        Ok(())
    }

    fn may_ping(&self, game: &Game, ping: Ping) -> bool {
        let Ping::Challenged(user) = ping else { return true };
        game.may_ping(user) && !self.pinged.contains((game.place.channel, user), self.time.now())
    }
}

/// Checks the caller's limits and fair play, given all their live games.
fn check_other_games(games: &[Game], caller: Caller, plan: &Plan) -> Result<(), Refusal> {
    let Some(planned) = plan.games.first() else { return Ok(()) };
    let is_elsewhere =
        |game: &&Game| game.place.channel != caller.place.channel && !game.invites(caller.user);
    let (challenges, playing): (Vec<&Game>, Vec<&Game>) =
        games.iter().filter(is_elsewhere).partition(|game| game.is_challenge());
    if plan.takes_seat && playing.len() >= MAX_GAMES {
        return Err(Refusal::TooManyGames);
    }
    if planned.is_challenge() && challenges.len() >= MAX_CHALLENGES {
        return Err(Refusal::TooManyChallenges);
    }
    if plan.consults_engine { fair_play::check(games, &planned.position) } else { Ok(()) }
}
