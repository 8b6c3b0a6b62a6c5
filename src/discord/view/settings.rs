//! A server's settings, and a person's preferences.

use serenity::all::ButtonStyle as Style;

use super::pages::button;
use super::{RenderContext, View, clock};
use crate::discord::page_id::Page;
use crate::model::{ChannelId, GuildSettings, Hosts, Prefs, Theme};
use crate::rules::{Side, Variant};
use crate::words::say;

/// Gives every setting, under any news of a change, and warns if threads are on but cannot be made here.
pub fn settings(
    settings: &GuildSettings,
    events: Option<String>,
    lacks_threads: bool,
    render: RenderContext,
) -> View {
    let language = settings
        .language
        .map_or_else(|| say!(render, "language-auto"), |it| say!(it.words(), "language-name"));
    let list = say!(
        render,
        "admin-settings",
        channels =
            channels(&settings.channels).unwrap_or_else(|| say!(render, "admin-any-channel")),
        roles = roles(settings).unwrap_or_else(|| say!(render, "admin-any-role")),
        games = settings.max_games,
        threads = switch(settings.threads, render),
        clock = clock::terms(settings.time_control, render),
        ratings = switch(settings.ratings, render),
        season = settings.season(),
        seconds = settings.cooldown,
        language = language,
        hosts = hosts(settings, render),
    );
    let warning = (settings.threads && lacks_threads).then(|| say!(render, "admin-threads-note"));
    View::private(events.into_iter().chain([list]).chain(warning).collect::<Vec<_>>().join("\n"))
}

/// Gives the question before a season is ended.
pub fn confirm_season(season: u16, render: RenderContext) -> View {
    let keep = button(&Page::EndSeason(None).here(), say!(render, "button-keep-season"));
    let end = button(&Page::EndSeason(Some(season)).here(), say!(render, "button-new-season"))
        .style(Style::Danger);
    View::private(say!(render, "season-ask", season = season)).with_row(vec![keep, end])
}

/// Gives a person's preferences, with a sample of each set of pieces.
pub fn prefs(prefs: Prefs, render: RenderContext) -> View {
    let sample = |theme: Theme| {
        Side::BOTH.map(|side| render.themed(theme).piece(Variant::Classic, side)).concat()
    };
    View::private(say!(
        render,
        "prefs",
        shaped = sample(Theme::Shapes),
        shapes = switch(prefs.shapes, render),
        themed = sample(prefs.theme),
        theme = say!(render, &format!("theme-{}", <&str>::from(prefs.theme))),
        pings = say!(render, &format!("pings-{}", <&str>::from(prefs.pings))),
        challenges = switch(!prefs.refuses_challenges, render),
    ))
}

/// Gives links to some channels, unless there are none.
pub(super) fn channels(all: &[ChannelId]) -> Option<String> {
    listed(all.iter().map(|channel| format!("<#{}>", channel.0)))
}

/// Gives the roles that games are limited to, if they are.
pub(super) fn roles(settings: &GuildSettings) -> Option<String> {
    listed(settings.roles.iter().map(|role| format!("<@&{}>", role.0)))
}

/// Gives who may create tournaments.
pub(super) fn hosts(settings: &GuildSettings, render: RenderContext) -> String {
    match settings.hosts {
        Hosts::Role(role) => format!("<@&{}>", role.0),
        other => say!(render, &format!("who-{}", <&str>::from(other))),
    }
}

/// Gives some names with commas between them, unless there are none.
fn listed(names: impl Iterator<Item = String>) -> Option<String> {
    names.reduce(|list, name| format!("{list}, {name}"))
}

/// Gives "on" or "off".
fn switch(is_on: bool, render: RenderContext) -> String {
    say!(render, if is_on { "switch-on" } else { "switch-off" })
}
