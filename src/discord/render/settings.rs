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

fn with_commas(names: impl Iterator<Item = String>) -> Option<String> {
    names.reduce(|list, name| format!("{list}, {name}"))
}

/// Where and when the daily puzzle is posted, such as `#puzzles, 9:00 (UTC)`.
pub fn daily(settings: &GuildSettings) -> Option<String> {
    let post = settings.daily?;
    Some(format!("{}, {}:00 ({})", channel_link(post.channel), post.hour, zone(settings)))
}

pub fn zone(settings: &GuildSettings) -> String {
    escape(&settings.zone.clone().unwrap_or_default().to_string())
}
