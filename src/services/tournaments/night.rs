//! A server's game night: a series that an admin has made, as the panel changes it.

use jiff::civil::Time;

use super::actor::Actor;
use super::requests::Tournaments;
use crate::model::tournament::{Format, RepeatTime, Schedule, Series, Stage};
use crate::model::{GuildId, InteractionId, Refusal, Tournament, TournamentId};
use crate::runtime::{RequestError, Runtime, new_id};
use crate::store::StoreError;

const USUAL_TIME: Time = Time::constant(20, 0, 0, 0);

#[derive(Clone, Copy)]
pub enum NightChange {
    /// Counted from Monday, which is 0. `None` is every day.
    Day(Option<i8>),
    Time(Time),
    /// To the actor's channel.
    Move,
    Off,
}

/// One admin's change. A new night, or one that moves, goes to the actor's channel.
pub struct NightEditor<'a> {
    pub runtime: &'a Runtime,
    pub tournaments: &'a Tournaments,
    pub actor: Actor,
    /// Keeps a click from being applied twice. It is `None` if the click has already saved a setting.
    pub interaction: Option<InteractionId>,
    /// For a new one.
    pub format: Format,
}

/// The live tournament of each of a server's series.
pub async fn all_series(runtime: &Runtime, guild: GuildId) -> Result<Vec<Tournament>, StoreError> {
    let mut all = runtime.store().live_tournaments(guild).await?;
    all.retain(|tournament| tournament.series().is_some());
    all.sort_by_key(|it| it.series().map(|series| series.id.0));
    Ok(all)
}

/// The game night is the first series that an admin created.
pub fn night_among(series: &[Tournament]) -> Option<&Tournament> {
    series.iter().find(|it| !it.is_unofficial)
}

impl NightEditor<'_> {
    /// Returns the night as it was, if its card is now in the wrong channel.
    pub async fn change(&self, change: NightChange) -> Result<Option<Tournament>, RequestError> {
        let guild = self.actor.caller.installed_guild().ok_or(Refusal::ServersOnly)?;
        loop {
            if self.interaction.is_some() {
                self.actor.caller.check_not_applied(self.runtime.store()).await?;
            }
            let all = all_series(self.runtime, guild).await?;
            let Some(night) = night_among(&all) else {
                return self.begin(guild, change).await.map(|()| None);
            };
            let versions = self.after(night, change, &all)?;
            if self.tournaments.commit_all(night, &versions, self.interaction).await? {
                return Ok((versions.len() > 1).then(|| night.clone()));
            }
        }
    }

    async fn begin(&self, guild: GuildId, change: NightChange) -> Result<(), RequestError> {
        let weekday = match change {
            NightChange::Day(weekday) => weekday,
            NightChange::Off => return Ok(()),
            _ => return Err(Refusal::ChangedMeanwhile.into()),
        };
        let schedule =
            self.schedule(guild, TournamentId(new_id()), RepeatTime { weekday, time: USUAL_TIME });
        self.tournaments.create(self.actor, self.format.clone(), Some(schedule)).await.map(drop)
    }

    /// Its next version, and then any tournament that takes its place.
    fn after(
        &self,
        night: &Tournament,
        change: NightChange,
        all: &[Tournament],
    ) -> Result<Vec<Tournament>, Refusal> {
        let open = night.schedule.as_ref().filter(|_| night.stage == Stage::Open);
        let (schedule, series) = open.zip(night.series()).ok_or(Refusal::NightUnderWay)?;
        let zone = self.runtime.settings.get(Some(night.guild)).zone();
        let old = series.when_in(&zone, schedule.starts_at);
        let when = match change {
            NightChange::Day(weekday) => RepeatTime { weekday, ..old },
            NightChange::Time(time) => RepeatTime { time, ..old },
            NightChange::Move => return self.moved(night, all),
            NightChange::Off => return Ok(vec![night.cancelled(None)]),
        };
        let mut new = self.schedule(night.guild, series.id, when);
        new.series = new.series.map(|it| Series { rounds: series.rounds, ..it });
        Ok(vec![night.with_schedule(new)])
    }

    /// By the server's clocks, which the panel shows.
    fn schedule(&self, guild: GuildId, series: TournamentId, when: RepeatTime) -> Schedule {
        let settings = self.runtime.settings.get(Some(guild));
        let series = Series::new(series, settings.zone(), when, self.runtime.now());
        Schedule {
            assumes_utc: settings.zone.is_none(),
            ..Schedule::new(series.first_at, Some(series))
        }
    }

    /// A tournament never changes channel, so a copy with the same entrants takes its place.
    fn moved(&self, night: &Tournament, all: &[Tournament]) -> Result<Vec<Tournament>, Refusal> {
        let channel = self.actor.caller.place.channel;
        if channel == night.channel {
            return Ok(vec![night.next_version()]);
        }
        if all.iter().any(|other| other.channel == channel) {
            return Err(Refusal::SeriesHere);
        }
        let (mut old, mut new) = (night.cancelled(None), night.clone());
        (old.card, old.entrants, new.card, new.has_past) = (None, Vec::new(), None, false);
        (new.id, new.version, new.channel, new.bot) =
            (TournamentId(new_id()), 0, channel, self.actor.bot);
        Ok(vec![old, new])
    }
}
