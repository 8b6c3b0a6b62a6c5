//! Why a feature cannot work in a server, and what would mend it.

use serenity::all::Permissions;

use super::control::Page;
use super::panel::Panel;
use crate::discord::features::tournament::champion::prize;
use crate::discord::http::TO_POST;
use crate::discord::interaction::FOR_THREADS;
use crate::discord::render::settings::with_commas;
use crate::discord::render::{RenderContext, channel_link, escape, relative, role_mention};
use crate::model::{BotTask, ChannelId, Hosts, MAX_CHANNEL_GAMES, Refusal, RoleId, Tournament};
use crate::words::say;

/// Each one's name in the message `permission`.
const NAMES: [(Permissions, &str); 5] = [
    (Permissions::VIEW_CHANNEL, "view"),
    (Permissions::SEND_MESSAGES, "send"),
    (Permissions::ATTACH_FILES, "files"),
    (Permissions::CREATE_PUBLIC_THREADS, "make-threads"),
    (Permissions::SEND_MESSAGES_IN_THREADS, "threads"),
];

/// Asks for these permissions in a channel, unless there are none.
pub fn grant(lacking: Permissions, channel: ChannelId, render: RenderContext) -> Option<String> {
    let missing = NAMES.iter().filter(|(permission, _)| lacking.contains(*permission));
    let names =
        missing.map(|&(_, permission)| format!("**{}**", say!(render, "permission", permission)));
    Some(say!(
        render,
        "warn-grant",
        channel = channel_link(channel),
        permissions = with_commas(names)?
    ))
}

impl Panel {
    pub fn warnings(&self, page: Page) -> Vec<String> {
        match page {
            Page::Games => self.for_games(),
            Page::Daily => {
                let channel = self.settings.daily.map(|post| post.channel);
                Vec::from_iter(channel.and_then(|it| self.cannot_post(it, BotTask::Daily)))
            }
            Page::Night => {
                let series = self.series.iter().filter_map(|series| self.for_series(series));
                series
                    .chain(self.settings.champion_role.and_then(|it| self.for_champion(it)))
                    .collect()
            }
            Page::Players => self.for_roles(),
            Page::Rules => self.for_threads(),
        }
    }

    /// The channels that games are kept to, or else the panel's own.
    fn game_channels(&self) -> impl Iterator<Item = ChannelId> {
        let listed = &self.settings.channels;
        listed.iter().copied().chain(listed.is_empty().then_some(self.here))
    }

    fn for_games(&self) -> Vec<String> {
        let needs = TO_POST | Permissions::ATTACH_FILES;
        self.game_channels().filter_map(|channel| self.lacks(channel, needs)).collect()
    }

    fn for_threads(&self) -> Vec<String> {
        if !self.settings.threads {
            return Vec::new();
        }
        let is_text =
            |it: &ChannelId| self.survey.as_ref().is_some_and(|survey| survey.is_text(*it));
        let lacks = self.game_channels().filter(is_text).find_map(|it| self.lacks(it, FOR_THREADS));
        let is_limited = self.settings.max_games < MAX_CHANNEL_GAMES;
        let unlimited = is_limited.then(|| say!(self.render, "warn-threads-unlimited"));
        lacks
            .or_else(|| self.last_failure(BotTask::Thread, None))
            .into_iter()
            .chain(unlimited)
            .collect()
    }

    fn for_series(&self, series: &Tournament) -> Option<String> {
        let parent = self.survey.as_ref().and_then(|survey| survey.parent(series.channel));
        let channel = channel_link(series.channel);
        if !self.settings.allows_channel(series.channel, parent) {
            return Some(say!(self.render, "warn-stranded", channel));
        }
        self.cannot_post(series.channel, BotTask::Tournament)
    }

    fn for_champion(&self, role: RoleId) -> Option<String> {
        let survey = self.survey.as_ref()?;
        let key = match prize(&survey.guild, role) {
            Ok(role) if survey.may_give(role) => return None,
            Ok(_) => "warn-champion",
            Err(Refusal::RoleModerates) => "warn-champion-moderates",
            Err(_) => "warn-role-gone",
        };
        Some(say!(self.render, key, role = role_mention(role)))
    }

    fn for_roles(&self) -> Vec<String> {
        let (Some(survey), settings) = (&self.survey, &self.settings) else { return Vec::new() };
        let host = if let Hosts::Role(role) = settings.hosts { Some(role) } else { None };
        let mut named = settings.roles.iter().copied().chain(host).chain(settings.looking_role);
        let gone = named.any(|role| survey.guild.role(role).is_none());
        let looking = settings.looking_role.and_then(|role| survey.guild.role(role));
        let silent = looking.filter(|role| !survey.may_ping(role));
        let silent =
            silent.map(|role| say!(self.render, "warn-ping", role = role_mention(role.id)));
        gone.then(|| say!(self.render, "warn-role-gone")).into_iter().chain(silent).collect()
    }

    /// A permission to grant says more than the failure that its lack has caused.
    fn cannot_post(&self, channel: ChannelId, task: BotTask) -> Option<String> {
        self.lacks(channel, TO_POST).or_else(|| self.last_failure(task, Some(channel)))
    }

    fn lacks(&self, channel: ChannelId, needs: Permissions) -> Option<String> {
        match self.survey.as_ref()?.lacking(channel, needs) {
            Some(lacking) => grant(lacking, channel, self.render),
            None => Some(say!(self.render, "warn-channel-gone", channel = channel_link(channel))),
        }
    }

    fn last_failure(&self, task: BotTask, only_in: Option<ChannelId>) -> Option<String> {
        let failure = self
            .settings
            .failure(task)
            .filter(|it| only_in.is_none_or(|only| it.channel == only))?;
        let (channel, answer) = (channel_link(failure.channel), escape(&failure.answer));
        Some(say!(self.render, "warn-failed", channel, when = relative(failure.at), answer))
    }
}
