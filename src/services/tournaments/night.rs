//! A server's game night: the first of its tournaments that repeat, as the admins' panel changes it.

use jiff::civil::Time;

use super::requests::{Actor, Tournaments};
use crate::model::tournament::{Format, RepeatTime, Schedule, Series, Stage};
use crate::model::{GuildId, Refusal, Tournament, TournamentId};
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
    /// For a new one.
    pub format: Format,
}

/// The live tournament of each of a server's series. The first is its game night: an admin's, if there is one.
pub async fn all_series(runtime: &Runtime, guild: GuildId) -> Result<Vec<Tournament>, StoreError> {
    let mut all = runtime.store().live_tournaments(guild).await?;
    all.retain(|tournament| tournament.series().is_some());
    all.sort_by_key(|it| (it.is_unofficial, it.series().map(|series| series.id.0)));
    Ok(all)
}

impl NightEditor<'_> {
    /// Returns the night as it was, if its card is now in the wrong channel.
    pub async fn change(&self, change: NightChange) -> Result<Option<Tournament>, RequestError> {
        let guild = self.actor.caller.installed_guild().ok_or(Refusal::ServersOnly)?;
        loop {
            self.actor.caller.check_not_applied(self.runtime.store()).await?;
            let all = all_series(self.runtime, guild).await?;
            let Some(night) = all.first() else {
                return self.begin(guild, change).await.map(|()| None);
            };
            let versions = self.after(night, change, &all)?;
            if self.tournaments.commit_all(night, &versions, self.actor.caller.interaction).await? {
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
        let (settings, when) =
            (self.runtime.settings.get(Some(guild)), RepeatTime { weekday, time: USUAL_TIME });
        let series = Series::new(TournamentId(new_id()), settings.zone(), when, self.runtime.now());
        let schedule = Schedule {
            assumes_utc: settings.zone.is_none(),
            ..Schedule::new(series.first_at, Some(series))
        };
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
        let when = match change {
            NightChange::Day(weekday) => RepeatTime { weekday, ..series.when() },
            NightChange::Time(time) => RepeatTime { time, ..series.when() },
            NightChange::Move => return self.moved(night, all),
            NightChange::Off => return Ok(vec![night.cancelled(None)]),
        };
        let new = Series::new(series.id, series.zone.clone(), when, self.runtime.now());
        let (starts_at, series) = (new.first_at, Some(Series { rounds: series.rounds, ..new }));
        Ok(vec![night.with_schedule(Schedule { starts_at, series, ..schedule.clone() })])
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
        (old.card, new.card, new.has_past) = (None, None, false);
        (new.id, new.version, new.channel, new.bot) =
            (TournamentId(new_id()), 0, channel, self.actor.bot);
        Ok(vec![old, new])
    }
}
