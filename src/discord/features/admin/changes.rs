//! Carrying out what an admin has picked.

use serenity::all::Permissions;

use super::control::{Field, PersonAction, Screen};
use super::survey::Survey;
use crate::discord::features::Shared;
use crate::discord::features::tournament::{actor, champion};
use crate::discord::interaction::{Click, FOR_THREADS, RequestContext};
use crate::discord::render::or_none;
use crate::model::tournament::{BotRights, Format, System, USUAL_ARENA_MINUTES};
use crate::model::{
    ChannelId, GuildId, Hosts, InteractionId, Ladder, Refusal, Restriction, RoleId, Setting,
    TimeControl, Tournament, UserId,
};
use crate::runtime::{Caller, RequestError};
use crate::services::tournaments::night::{NightChange, NightEditor, all_series, night_among};
use crate::services::{profiles, settings};
use crate::words::{Language, say};

/// The value of the item that turns the game night off.
pub const OFF: &str = "off";

/// One press in the panel.
pub struct Change<'a> {
    pub shared: &'a Shared,
    pub ctx: &'a RequestContext,
    pub click: &'a Click<'a>,
    pub guild: GuildId,
    pub survey: Option<&'a Survey>,
}

impl Change<'_> {
    pub async fn set(&self, field: Field, seen: u64) -> Result<(), RequestError> {
        let (ctx, click) = (self.ctx, self.click);
        let setting = match field {
            Field::Channels => return self.limit_channels(seen).await.map(drop),
            Field::DailyChannel => {
                Setting::DailyChannel(Some(click.picked_one()?), ctx.caller.language)
            }
            Field::DailyHour => Setting::DailyHour(click.picked_one()?),
            Field::DailyOff => Setting::DailyChannel(None, ctx.caller.language),
            Field::NightDay => return self.night(self.read(night_day)?, None).await,
            Field::NightHour => {
                return self.night(NightChange::Time(click.picked_one()?), None).await;
            }
            Field::NightChannel => {
                return self.night(NightChange::Move, Some(click.picked_one()?)).await;
            }
            Field::NightOff => return self.night(NightChange::Off, None).await,
            Field::Champion => {
                return champion::set_role(self.shared, ctx, click.picked()?.pop()).await;
            }
            Field::Roles => Setting::Roles(click.picked()?, seen),
            Field::Hosts => Setting::Hosts(self.read(hosts)?),
            Field::HostRole => Setting::Hosts(Hosts::Role(click.picked_one()?)),
            Field::Looking => Setting::LookingRole(self.role_to_ping()?),
            Field::Season => Setting::EndSeason(seen.try_into().or(Err(Refusal::UnknownButton))?),
            Field::Threads => Setting::Threads(click.picked_one()?),
            Field::Clock => Setting::TimeControl(self.read(clock)?),
            Field::Ratings => Setting::Ratings(click.picked_one()?),
            Field::CrossServer => Setting::CrossServer(click.picked_one()?),
            Field::Language => Setting::Language(Language::find(&click.picked_one::<String>()?)),
            Field::MaxGames => Setting::MaxGames(click.picked_one()?),
            Field::Cooldown => Setting::Cooldown(click.picked_one()?),
        };
        settings::change(ctx.runtime(), ctx.caller, setting).await.map(drop)
    }

    /// Returns what to show next. A reset cannot be undone, so that only asks.
    pub async fn act(&self, player: UserId) -> Result<Screen, RequestError> {
        let (restriction, is_on) = match self.click.picked_one()? {
            PersonAction::TakeOff => (Restriction::OffLeaderboard, true),
            PersonAction::PutBack => (Restriction::OffLeaderboard, false),
            PersonAction::Bar => (Restriction::Barred, true),
            PersonAction::Unbar => (Restriction::Barred, false),
            PersonAction::Reset => return Ok(Screen::AskReset(player)),
        };
        self.ctx.runtime().store().restrict(self.guild, player, restriction, is_on).await?;
        if restriction == Restriction::Barred && is_on {
            self.shared.tournaments.withdraw_from_all(self.guild, player).await?;
        }
        Ok(Screen::Person(player))
    }

    pub async fn reset_rating(&self, player: UserId) -> Result<(), RequestError> {
        let ladder = Ladder { guild: Some(self.guild), season: self.ctx.settings.season() };
        Ok(self.ctx.runtime().store().delete_rating(ladder, player).await?)
    }

    pub async fn turns_off_joined_night(&self) -> Result<bool, RequestError> {
        if self.click.picked_one::<String>()? != OFF {
            return Ok(false);
        }
        let series = all_series(self.ctx.runtime(), self.guild).await?;
        Ok(night_among(&series).is_some_and(|night| !night.entrants.is_empty()))
    }

    /// A game night that nobody has joined follows the games. Any other that is stranded gets a warning.
    /// Returns the night's new channel, if it has moved.
    pub async fn limit_channels(&self, seen: u64) -> Result<Option<ChannelId>, RequestError> {
        let setting = Setting::Channels(self.click.picked()?, seen);
        let settings =
            settings::change(self.ctx.runtime(), self.ctx.caller, setting).await?.settings;
        let series = all_series(self.ctx.runtime(), self.guild).await?;
        let is_allowed = |channel| {
            settings.allows_channel(channel, self.survey.and_then(|it| it.parent(channel)))
        };
        let stranded =
            night_among(&series).filter(|it| it.entrants.is_empty() && !is_allowed(it.channel));
        let Some(channel) = stranded.and_then(|_| self.free_channel(&series)) else {
            return Ok(None);
        };
        self.edit_night(NightChange::Move, channel, None).await?;
        Ok(Some(channel))
    }

    /// With no `channel`, a new night goes in a free one.
    async fn night(
        &self,
        change: NightChange,
        channel: Option<ChannelId>,
    ) -> Result<(), RequestError> {
        let series = all_series(self.ctx.runtime(), self.guild).await?;
        let Caller { place, interaction, .. } = self.ctx.caller;
        let channel = channel.or_else(|| self.free_channel(&series)).unwrap_or(place.channel);
        self.edit_night(change, channel, Some(interaction)).await
    }

    async fn edit_night(
        &self,
        change: NightChange,
        channel: ChannelId,
        interaction: Option<InteractionId>,
    ) -> Result<(), RequestError> {
        let mut actor = actor(self.ctx);
        (actor.caller.place.channel, actor.caller.may_play) = (channel, Ok(()));
        actor.bot = self.survey.map_or(actor.bot, |survey| BotRights {
            threads: survey.is_text(channel) && survey.allows(channel, FOR_THREADS),
            events: survey.allows(channel, Permissions::CREATE_EVENTS),
        });
        let Shared { runtime, tournaments, rest, .. } = self.shared;
        // The card names its host.
        profiles::note(runtime, self.ctx.caller, &self.ctx.name).await;
        let editor =
            NightEditor { runtime, tournaments, actor, interaction, format: self.night_format() };
        if let Some(old) = editor.change(change).await?
            && let Some(card) = old.card
            && let Err(error) = rest.delete_message(old.channel, card).await
        {
            tracing::warn!("a game night's old card was not deleted: {error}");
        }
        Ok(())
    }

    /// An arena works with any number of people, whenever they come.
    fn night_format(&self) -> Format {
        let system = System::Arena { minutes: USUAL_ARENA_MINUTES };
        let format = Format::new(system, TimeControl::Blitz, self.ctx.caller.language);
        Format { name: Some(say!(self.ctx.public, "night-name")), ..format }
    }

    /// A text channel for games that has no series yet: the panel's own, unless games are kept to others.
    fn free_channel(&self, series: &[Tournament]) -> Option<ChannelId> {
        let settings = self.ctx.runtime().settings.get(Some(self.guild));
        let here = self.ctx.access.parent.unwrap_or(self.ctx.caller.place.channel);
        let own = settings.allows_channel(here, None).then_some(here);
        own.into_iter().chain(settings.channels.clone()).find(|&channel| {
            self.survey.is_none_or(|it| it.is_text(channel))
                && series.iter().all(|it| it.channel != channel)
        })
    }

    fn role_to_ping(&self) -> Result<Option<RoleId>, Refusal> {
        match self.click.picked::<RoleId>()?.pop() {
            Some(role) if role.0 == self.guild.0 => Err(Refusal::RoleIsEveryone),
            role => Ok(role),
        }
    }

    fn read<T>(&self, parse: fn(&str) -> Option<T>) -> Result<T, Refusal> {
        parse(&self.click.picked_one::<String>()?).ok_or(Refusal::UnknownButton)
    }
}

fn night_day(value: &str) -> Option<NightChange> {
    let day = or_none(value).ok().filter(|day| day.is_none_or(|day| (0..7).contains(&day)));
    day.map(NightChange::Day).or((value == OFF).then_some(NightChange::Off))
}

fn hosts(value: &str) -> Option<Hosts> {
    Hosts::GROUPS.into_iter().find(|&hosts| <&str>::from(hosts) == value)
}

fn clock(value: &str) -> Option<TimeControl> {
    TimeControl::ALL.into_iter().find(|clock| clock.name() == value)
}
