//! A server's settings, and a person's preferences.

use serenity::all::ButtonStyle;

use crate::discord::http::View;
use crate::discord::render::settings::{channels, daily, hosts, roles, zone};
use crate::discord::render::{RenderContext, button, facts, role_mention};
use crate::model::{GuildSettings, Prefs, RoleId, Theme};
use crate::rules::{Side, Variant};
use crate::words::say;

/// Every setting, under any notice of a change, with a warning if threads cannot be made here.
pub fn settings(
    settings: &GuildSettings,
    notice: Option<String>,
    lacks_threads: bool,
    render: RenderContext,
) -> View {
    let language = settings.language.map(|it| say!(it.words(), "language-name"));
    let mut lines = Vec::from_iter(notice);
    lines.push(say!(
        render,
        "admin-settings",
        channels = channels(&settings.channels).unwrap_or(say!(render, "admin-any-channel")),
        roles = roles(settings).unwrap_or(say!(render, "admin-any-role")),
        games = settings.max_games,
        threads = on_or_off(settings.threads, render),
        clock = facts::time_control(settings.time_control, render),
        ratings = on_or_off(settings.ratings, render),
        season = settings.season(),
        seconds = settings.cooldown,
        language = language.unwrap_or(say!(render, "language-auto")),
        hosts = hosts(settings, render),
        zone = zone(settings),
        champion = role_or_off(settings.champion_role, render),
        looking = role_or_off(settings.looking_role, render),
        cross = on_or_off(!settings.cross_server_off, render),
        daily = daily(settings).unwrap_or(on_or_off(false, render)),
    ));
    lines.extend((settings.threads && lacks_threads).then(|| say!(render, "admin-threads-note")));
    View::private(lines.join("\n"))
}

pub fn looking_role(role: Option<RoleId>, may_ping: bool, render: RenderContext) -> View {
    let Some(role) = role else { return View::private(say!(render, "looking-off")) };
    let mut lines = vec![say!(render, "looking-saved", role = role_mention(role))];
    lines.extend((!may_ping).then(|| say!(render, "looking-may-not")));
    View::private(lines.join("\n"))
}

pub fn confirm_season(season: u16, render: RenderContext) -> View {
    let keep = button("end-season:-", say!(render, "button-keep-season"));
    let end = button(format!("end-season:{season}"), say!(render, "button-new-season"));
    View::private(say!(render, "season-ask", season))
        .with_row([keep, end.style(ButtonStyle::Danger)])
}

pub fn prefs(prefs: Prefs, render: RenderContext) -> View {
    let sample = |theme: Theme| {
        Side::BOTH.map(|side| render.themed(theme).piece(Variant::Classic, side)).concat()
    };
    View::private(say!(
        render,
        "prefs",
        shaped = sample(Theme::Shapes),
        shapes = on_or_off(prefs.shapes, render),
        themed = sample(prefs.theme),
        theme = say!(render, &format!("theme-{}", <&str>::from(prefs.theme))),
        pings = say!(render, &format!("pings-{}", <&str>::from(prefs.pings))),
        challenges = on_or_off(!prefs.refuses_challenges, render),
    ))
}

fn role_or_off(role: Option<RoleId>, render: RenderContext) -> String {
    role.map_or_else(|| on_or_off(false, render), role_mention)
}

fn on_or_off(is_on: bool, render: RenderContext) -> String {
    say!(render, if is_on { "switch-on" } else { "switch-off" })
}
