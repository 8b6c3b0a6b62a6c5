//! Changing a tournament that has been posted: the page behind its card, and `/c4 tournament edit`.

use super::commands;
use super::control::{Control, Field};
use super::views::manage;
use crate::discord::features::Shared;
use crate::discord::http::View;
use crate::discord::interaction::{Click, Command, Handled, RequestContext, Value};
use crate::model::tournament::{Edit, System};
use crate::model::{Refusal, TimeControl};
use crate::rules::Variant;
use crate::services::tournaments::{Actor, Request};

pub async fn on_control(
    shared: &Shared,
    ctx: &RequestContext,
    actor: Actor,
    click: &Click<'_>,
    Control(id, field): Control,
) -> Handled<View> {
    let edit = match field {
        Field::Show => {
            let tournament = shared.tournaments.get(ctx.caller.place.channel, id).await?;
            tournament.check_manager(ctx.caller.user, actor.is_moderator)?;
            tournament.check_live(shared.runtime.now())?;
            return Ok(manage::page(&tournament, None, ctx.private));
        }
        Field::Person => {
            let tournament = shared.tournaments.get(ctx.caller.place.channel, id).await?;
            let player = click.picked_one()?;
            Request::from(Edit::Remove(player)).apply(&tournament, actor, shared.runtime.now())?;
            return Ok(manage::ask_to_remove(&tournament, player, ctx.private));
        }
        Field::Format => Edit::System(picked(click, System::ALL, System::name)?),
        Field::Clock => Edit::Clock(picked(click, TimeControl::ALL, TimeControl::name)?),
        Field::Board => Edit::Board(picked(click, Variant::connect_four(), Variant::name)?),
        Field::Remove(player) => Edit::Remove(player),
    };
    let removed = if let Field::Remove(player) = field { Some(player) } else { None };
    Ok(manage::page(&shared.tournaments.act(actor, id, edit).await?, removed, ctx.private))
}

/// Where the caller could change several, they are listed until `number` names one.
pub async fn on_command(
    shared: &Shared,
    ctx: &RequestContext,
    actor: Actor,
    command: &Command<'_>,
) -> Handled<View> {
    let name = command.optional("name", Value::as_str).map(str::to_owned);
    let start = commands::start(ctx, command)?;
    if name.is_none() && start.is_none() {
        return Err(Refusal::NothingToEdit.into());
    }
    let edit = Edit::Details(name, start);
    let meant = shared.tournaments.meant_by(actor, edit.clone()).await?;
    let number = command.number::<usize>("number").ok().or((meant.len() == 1).then_some(1));
    let Some(one) = number.and_then(|number| meant.get(number.checked_sub(1)?)) else {
        return Ok(manage::which(&meant, ctx.private));
    };
    Ok(manage::page(&shared.tournaments.act(actor, one.id, edit).await?, None, ctx.private))
}

fn picked<T: Copy>(
    click: &Click<'_>,
    all: impl IntoIterator<Item = T>,
    name: fn(T) -> &'static str,
) -> Result<T, Refusal> {
    let value: String = click.picked_one()?;
    all.into_iter().find(|&it| name(it) == value).ok_or(Refusal::UnknownButton)
}
