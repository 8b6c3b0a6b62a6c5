//! The private page on which a host changes a tournament.

use serenity::all::{ButtonStyle, CreateActionRow};

use super::parts;
use crate::discord::features::tournament::control::{Control, Field};
use crate::discord::http::View;
use crate::discord::render::{Menu, RenderContext, button, dotted, item, mention, small};
use crate::model::tournament::{Format, Stage, System};
use crate::model::{TimeControl, Tournament, UserId};
use crate::rules::Variant;
use crate::words::say;

/// After the start, it only removes people. `removed` is whom it just has.
pub fn page(tournament: &Tournament, removed: Option<UserId>, render: RenderContext) -> View {
    let is_open = tournament.stage == Stage::Open;
    let mut lines = vec![parts::title(tournament, render), parts::terms(tournament, render)];
    lines.extend(parts::start_time(tournament, render));
    lines.extend(is_open.then(|| small(&say!(render, "manage-details"))));
    lines.extend(removed.map(|user| say!(render, "manage-removed", player = mention(user))));
    let people = Menu::of_people(Control(tournament.id, Field::Person));
    View::private(lines.join("\n"))
        .with_rows(is_open.then(|| menus(tournament, render)).into_iter().flatten())
        .with_rows([people.row(say!(render, "pick-entrant"))])
}

pub fn ask_to_remove(tournament: &Tournament, player: UserId, render: RenderContext) -> View {
    let key = if tournament.has_begun() { "ask-remove-playing" } else { "ask-remove" };
    let control = |field, key| button(Control(tournament.id, field), say!(render, key));
    let yes = control(Field::Remove(player), "button-yes-remove").style(ButtonStyle::Danger);
    View::private(say!(render, key, player = mention(player)))
        .with_row([yes, control(Field::Show, "button-no")])
}

pub fn which(all: &[Tournament], render: RenderContext) -> View {
    let line = |(number, it): (u8, &Tournament)| {
        dotted([
            Some(format!("**{number}.** {}", parts::title(it, render))),
            parts::start_time(it, render),
        ])
    };
    let lines = [say!(render, "manage-which")].into_iter().chain((1..).zip(all).map(line));
    View::private(lines.collect::<Vec<_>>().join("\n"))
}

fn menus(tournament: &Tournament, render: RenderContext) -> [CreateActionRow; 3] {
    let Format { system, time_control, board, .. } = tournament.format;
    let menu = |field: Field, values: Vec<&str>, chosen: &str| {
        let name = <&str>::from(field);
        let label = |value: &str| say!(render, &format!("{name}-{}", value.replace('+', "-")));
        let items = values.into_iter().map(|value| item(value, label(value), value == chosen));
        Menu::of_items(Control(tournament.id, field), items).row(label(chosen))
    };
    let fits = |clock: &TimeControl| !tournament.is_arena() || *clock != TimeControl::OneDay;
    let clocks = TimeControl::ALL.into_iter().filter(fits).map(TimeControl::name);
    [
        menu(Field::Format, System::ALL.map(System::name).into(), system.name()),
        menu(Field::Clock, clocks.collect(), time_control.name()),
        menu(Field::Board, Variant::connect_four().map(Variant::name).collect(), board.name()),
    ]
}
