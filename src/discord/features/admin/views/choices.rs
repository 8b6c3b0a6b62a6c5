//! The values that each of the panel's own menus offers.

use std::collections::BTreeSet;

use jiff::civil::Time;

use crate::discord::features::admin::changes::OFF;
use crate::discord::features::admin::control::Field;
use crate::discord::features::admin::panel::Panel;
use crate::discord::render::settings::on_or_off;
use crate::discord::render::{calendar, facts, or_dash};
use crate::model::tournament::RepeatTime;
use crate::model::{Hosts, MAX_CHANNEL_GAMES, TimeControl};
use crate::words::{Language, say};

/// In seconds.
const COOLDOWNS: [u16; 9] = [0, 10, 30, 60, 120, 300, 600, 1800, 3600];

pub struct Choice {
    pub value: String,
    pub label: String,
    pub is_chosen: bool,
}

/// `describe` gives a choice's value and its label.
fn choices<T: PartialEq, V: ToString>(
    all: impl IntoIterator<Item = T>,
    chosen: Option<&T>,
    describe: impl Fn(T) -> (V, String),
) -> Vec<Choice> {
    let choice = |it: T| {
        let is_chosen = chosen == Some(&it);
        let (value, label) = describe(it);
        Choice { value: value.to_string(), label, is_chosen }
    };
    all.into_iter().map(choice).collect()
}

fn whole_hours() -> impl Iterator<Item = Time> {
    (0..24).map(|hour| Time::constant(hour, 0, 0, 0))
}

impl Panel {
    /// A field that is set in another way has none.
    pub(super) fn choices(&self, field: Field) -> Vec<Choice> {
        let (it, render) = (&self.settings, self.render);
        let switch =
            |is_on: bool| choices([true, false], Some(&is_on), |on| (on, on_or_off(on, render)));
        match field {
            Field::DailyHour => {
                let hour = it.daily.and_then(|post| whole_hours().nth(post.hour.into()));
                choices(whole_hours(), hour.as_ref(), |time| (time.hour(), calendar::clock(time)))
            }
            Field::NightDay => self.days(),
            Field::NightHour => {
                let time = self.night_time().map(|when| when.time);
                let all: BTreeSet<_> = whole_hours().chain(time).collect();
                choices(all, time.as_ref(), |time| (time, calendar::clock(time)))
            }
            Field::Hosts => {
                choices(Hosts::GROUPS.map(<&str>::from), Some(&it.hosts.into()), |who| {
                    (who, say!(render, &format!("who-{who}")))
                })
            }
            Field::Threads => switch(it.threads),
            Field::Clock => choices(TimeControl::ALL, Some(&it.time_control), |clock| {
                (clock.name(), facts::time_control(clock, render))
            }),
            Field::Ratings => switch(it.ratings),
            Field::CrossServer => switch(!it.cross_server_off),
            Field::Language => self.languages(),
            Field::MaxGames => {
                choices(1..=MAX_CHANNEL_GAMES, Some(&it.max_games), |most| (most, most.to_string()))
            }
            Field::Cooldown => {
                let all: BTreeSet<_> = COOLDOWNS.into_iter().chain([it.cooldown]).collect();
                choices(all, Some(&it.cooldown), |seconds| (seconds, self.wait(seconds)))
            }
            _ => Vec::new(),
        }
    }

    fn night_time(&self) -> Option<RepeatTime> {
        let schedule = self.night()?.schedule.as_ref()?;
        Some(schedule.series.as_ref()?.when_in(&self.settings.zone(), schedule.starts_at))
    }

    /// While it is off nothing is picked, so that the menu shows its prompt.
    fn days(&self) -> Vec<Choice> {
        let (render, day) = (self.render, self.night_time().map(|when| when.weekday));
        let mut all = choices((0..7).map(Some).chain([None]), day.as_ref(), |day| {
            let name = day.map(|day| calendar::weekday(day, render));
            (or_dash(day), name.unwrap_or_else(|| say!(render, "repeat-daily")))
        });
        let off =
            Choice { value: OFF.to_owned(), label: self.name(Field::DailyOff), is_chosen: false };
        all.extend(day.map(|_| off));
        all
    }

    fn languages(&self) -> Vec<Choice> {
        let all = [None].into_iter().chain(Language::all().map(Some));
        choices(all, Some(&self.settings.language), |language| match language {
            Some(language) => (language.code(), say!(language.words(), "language-name")),
            None => ("-", say!(self.render, "language-auto")),
        })
    }

    fn wait(&self, seconds: u16) -> String {
        match (seconds / 60, seconds % 60) {
            (0, 0) => on_or_off(false, self.render),
            (minutes, 0) => say!(self.render, "wait-minutes", minutes),
            _ => say!(self.render, "wait-seconds", seconds),
        }
    }
}
