//! The server settings that refusals mention too. An empty list is `None`.

use super::context::RenderContext;
use super::markup::{channel_link, escape, role_mention};
use crate::model::{ChannelId, GuildSettings, Hosts};
use crate::words::say;

pub fn channels(all: &[ChannelId]) -> Option<String> {
    with_commas(all.iter().copied().map(channel_link))
}

pub fn roles(settings: &GuildSettings) -> Option<String> {
    with_commas(settings.roles.iter().copied().map(role_mention))
}

pub fn hosts(settings: &GuildSettings, render: RenderContext) -> String {
    match settings.hosts {
        Hosts::Role(role) => role_mention(role),
        other => say!(render, &format!("who-{}", <&str>::from(other))),
    }
}

pub fn with_commas(names: impl Iterator<Item = String>) -> Option<String> {
    names.reduce(|list, name| format!("{list}, {name}"))
}

pub fn zone(settings: &GuildSettings) -> String {
    escape(&settings.zone().city())
}

pub fn on_or_off(is_on: bool, render: RenderContext) -> String {
    say!(render, if is_on { "switch-on" } else { "switch-off" })
}
