//! Short answers about a tournament, and its texts outside messages.

use std::time::Duration;

use serenity::all::{ButtonStyle, CreateButton};

use super::parts;
use crate::discord::features::tournament::button::TournamentButton;
use crate::discord::http::{ServerEvent, View};
use crate::discord::render::{
    RenderContext, button, channel_link, date_and_time, even_rows, in_new_message, link_in,
    mention, role_mention,
};
use crate::model::tournament::{Stage, System, TournamentAction};
use crate::model::{RoleId, Tournament, UserId};
use crate::words::say;

/// Discord wants an end for every event, which only an arena knows.
const USUAL_LENGTH: Duration = Duration::from_hours(1);

/// Why the champion's role is not where it should be.
#[derive(Clone, Copy)]
pub enum RoleTrouble {
    BotMayNot(RoleId),
    Moderates(RoleId),
}

impl RoleTrouble {
    pub(super) fn line(self, render: RenderContext) -> String {
        match self {
            Self::BotMayNot(role) => {
                say!(render, "champion-bot-may-not", role = role_mention(role))
            }
            Self::Moderates(role) => say!(render, "champion-moderates", role = role_mention(role)),
        }
    }
}

/// Tells someone privately what their action did.
pub fn done(tournament: &Tournament, action: TournamentAction, render: RenderContext) -> View {
    let key = match action {
        TournamentAction::Cancel => "tournament-cancelled-elsewhere",
        TournamentAction::Pause => "arena-paused",
        TournamentAction::Join if !tournament.rounds.is_empty() => "tournament-joined-late",
        TournamentAction::Join | TournamentAction::JoinAlways => "tournament-joined",
        TournamentAction::Start => "tournament-begun",
        _ if tournament.stage == Stage::Open => "tournament-left",
        _ if tournament.lets_people_return() => "tournament-withdrawn-for-now",
        _ => "tournament-withdrawn",
    };
    View::private(say!(render, key, channel = channel_link(tournament.channel)))
}

/// Asks before an action that costs something, or that could be meant for any of these.
pub fn ask_first(meant: &[Tournament], action: TournamentAction, render: RenderContext) -> View {
    let number =
        |index: usize| if meant.len() > 1 { format!("{}) ", index + 1) } else { String::new() };
    let lines =
        meant.iter().enumerate().map(|(index, it)| number(index) + &question(it, action, render));
    let yes = |(index, it): (usize, &Tournament)| {
        let label = number(index) + &say!(render, &format!("button-yes-{}", <&str>::from(action)));
        button(TournamentButton::Confirm(it.id, action), label).style(ButtonStyle::Danger)
    };
    let no = button(TournamentButton::Dismiss, say!(render, "button-no"));
    let buttons = meant.iter().enumerate().map(yes).chain([no]);
    View::private(lines.collect::<Vec<_>>().join("\n")).with_rows(even_rows(buttons))
}

fn question(tournament: &Tournament, action: TournamentAction, render: RenderContext) -> String {
    let cost = match tournament.has_begun() {
        false => "none",
        true if tournament.lets_people_return() => "for-now",
        true if tournament.format.system == System::RoundRobin => "all-games",
        true => "medal",
    };
    let time = tournament.starts_at().map(date_and_time);
    let (title, channel) = (parts::title(tournament, render), channel_link(tournament.channel));
    say!(render, &format!("ask-{}", <&str>::from(action)), title, channel, time, cost)
}

pub fn cancelled(tournament: &Tournament, by: UserId, render: RenderContext) -> View {
    let mut lines = vec![parts::title(tournament, render)];
    lines.push(say!(render, "tournament-cancelled-by", player = mention(by)));
    lines.extend(tournament.has_begun().then(|| say!(render, "tournament-played-out")));
    lines.extend(tournament.series().map(|_| say!(render, "series-cancelled")));
    View::public(lines.join("\n"))
}

/// Leads to the standings of a tournament that is going on beside the one that is shown.
pub fn named_button(tournament: &Tournament, render: RenderContext) -> CreateButton {
    let standings = in_new_message(TournamentButton::Standings(tournament.id, 0));
    button(standings, plain_name(tournament, render))
}

/// The name as one line, for where Discord shows no markup.
pub fn plain_name(tournament: &Tournament, render: RenderContext) -> String {
    let typed =
        tournament.format.name.as_deref().unwrap_or_default().replace(char::is_control, " ");
    let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    if name.is_empty() { say!(render, "tournament-unnamed") } else { name }
}

pub fn server_event(tournament: &Tournament, render: RenderContext) -> ServerEvent {
    let starts_at = tournament.starts_at().unwrap_or_default();
    let (terms, channel) = (parts::terms(tournament, render), channel_link(tournament.channel));
    ServerEvent {
        guild: tournament.guild,
        tournament: tournament.id,
        name: plain_name(tournament, render),
        description: say!(render, "event-description", terms, channel),
        location: link_in(Some(tournament.guild), tournament.channel, None),
        starts_at,
        ends_at: starts_at + tournament.format.system.arena_length().unwrap_or(USUAL_LENGTH),
    }
}
