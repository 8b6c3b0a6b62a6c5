//! `/c4 tournament`, and the buttons on a tournament's messages.

mod button;
mod cards;
pub mod champion;
mod commands;
mod control;
mod jobs;
mod manage;
mod names;
mod pages;
mod views;

pub use cards::Cards;
pub use jobs::{announce, post_boards, remind, run, tell_entrants, update_calendar};

use std::sync::Arc;

use serenity::async_trait;

use crate::discord::features::Shared;
use crate::discord::http::{Suggestion, View};
use crate::discord::interaction::{
    Click, Command, Failure, Feature, Handled, RequestContext, Subcommands, Typing,
};
use crate::model::tournament::{BotRights, Stage, TournamentAction};
use crate::model::{Refusal, Tournament, TournamentId};
use crate::runtime::RequestError;
use crate::services::profiles;
use crate::services::tournaments::{Actor, Request};
use crate::words::say;
use button::TournamentButton;
use control::Control;
use views::notices;

pub struct TournamentFeature {
    pub shared: Shared,
    pub cards: Arc<Cards>,
}

#[async_trait]
impl Feature for TournamentFeature {
    fn subcommands(&self) -> Subcommands {
        commands::define()
    }

    async fn on_command(&self, ctx: &RequestContext, command: &Command<'_>) -> Handled {
        match command.path[..] {
            ["tournament", "create"] => self.create(ctx, command).await,
            ["tournament", "standings"] => pages::post_latest(&self.shared, &self.cards, ctx).await,
            ["tournament", "edit"] => {
                ctx.send(manage::on_command(&self.shared, ctx, actor(ctx), command).await?).await
            }
            ["tournament", "withdraw"] => self.typed(ctx, TournamentAction::Withdraw).await,
            ["tournament", "cancel"] => self.typed(ctx, TournamentAction::Cancel).await,
            _ => Err(Failure::NoHandler),
        }
    }

    fn suggest(&self, typing: &Typing<'_>) -> Option<Vec<Suggestion>> {
        (typing.option == commands::STARTS).then(|| commands::suggest_starts(typing))
    }

    async fn on_click(&self, ctx: &RequestContext, click: &Click<'_>) -> Handled {
        let shared = &self.shared;
        if let Some(control) = Control::parse(&click.id.parts) {
            let view = manage::on_control(shared, ctx, actor(ctx), click, control).await?;
            return ctx.show(click, view).await;
        }
        let view = match click.button(TournamentButton::parse)? {
            TournamentButton::Act(id, action) => return self.click(ctx, click, id, action).await,
            TournamentButton::Confirm(id, action) => {
                let tournament = shared.tournaments.act(actor(ctx), id, action).await?;
                notices::done(&tournament, action, ctx.private)
            }
            TournamentButton::Dismiss => View::private(say!(ctx.private, "answer-no")),
            TournamentButton::Standings(id, page) => {
                pages::standings(shared, ctx, id, page).await?
            }
            TournamentButton::Crosstable(id, page) => {
                pages::crosstable(shared, ctx, id, page).await?
            }
            TournamentButton::Series(id, page) => pages::series(shared, ctx, id, page).await?,
            TournamentButton::Past => pages::last_finished(shared, ctx).await?,
        };
        ctx.show(click, view).await
    }
}

impl TournamentFeature {
    async fn create(&self, ctx: &RequestContext, command: &Command<'_>) -> Handled {
        ctx.settings.check_can_host(&ctx.access.member)?;
        ctx.access.may_post?;
        let format = commands::format(ctx, command)?;
        let schedule = commands::schedule(ctx, command, &format)?;
        let tournament = self.shared.tournaments.create(actor(ctx), format, schedule).await?;
        profiles::note(&self.shared.runtime, ctx.caller, &ctx.name).await;
        Ok(self.cards.post(&ctx.reply, &tournament).await?)
    }

    /// It asks first, unless it can mean only one tournament, which is here, and it costs no game.
    async fn typed(&self, ctx: &RequestContext, action: TournamentAction) -> Handled {
        let meant = self.shared.tournaments.meant_by(actor(ctx), action).await?;
        let is_cancel = action == TournamentAction::Cancel;
        let only = match &meant[..] {
            [only] if only.is_in(ctx.caller.place.channel) && (is_cancel || !only.has_begun()) => {
                only
            }
            _ => return ctx.send(notices::ask_first(&meant, action, ctx.private)).await,
        };
        let tournament = self.shared.tournaments.act(actor(ctx), only.id, action).await?;
        if is_cancel {
            return ctx.send(notices::cancelled(&tournament, ctx.caller.user, ctx.public)).await;
        }
        ctx.send(notices::done(&tournament, action, ctx.private)).await
    }

    /// Starting one of a series early uses up its date, so that asks first. A click on a card that
    /// comes too late is refused, but still brings the card up to date.
    async fn click(
        &self,
        ctx: &RequestContext,
        click: &Click<'_>,
        id: TournamentId,
        action: TournamentAction,
    ) -> Handled {
        use Refusal::{TooLateToJoin, TournamentOver, TournamentStarted};
        if action == TournamentAction::Start
            && let Ok(next) = self.shared.tournaments.get(ctx.caller.place.channel, id).await
            && next.series().is_some()
            && Request::from(action).apply(&next, actor(ctx), ctx.runtime().now()).is_ok()
        {
            return ctx.send(notices::ask_first(&[next], action, ctx.private)).await;
        }
        match self.shared.tournaments.act(actor(ctx), id, action).await {
            Err(RequestError::Refused(
                why @ (TournamentStarted | TournamentOver | TooLateToJoin),
            )) if !click.id.opens => {
                self.cards.answer_click(ctx, id, click.message).await?;
                Err(why.into())
            }
            acted => self.answer(ctx, click, &acted?, action).await,
        }
    }

    /// During sign-up the card shows what a click did. Later its edits are rationed, so the answer
    /// is private, as it is from any other message.
    async fn answer(
        &self,
        ctx: &RequestContext,
        click: &Click<'_>,
        tournament: &Tournament,
        action: TournamentAction,
    ) -> Handled {
        if action.takes_seat() {
            profiles::note(&self.shared.runtime, ctx.caller, &ctx.name).await;
        }
        if !click.id.opens && (tournament.stage == Stage::Open || action == TournamentAction::Start)
        {
            self.cards.answer_click(ctx, tournament.id, click.message).await?;
        } else {
            ctx.send(notices::done(tournament, action, ctx.private)).await?;
        }
        self.shared.clicks.note(ctx);
        Ok(())
    }
}

pub fn actor(ctx: &RequestContext) -> Actor {
    let access = &ctx.access;
    let bot = BotRights {
        threads: access.may_make_threads == Some(true),
        events: access.may_create_events,
    };
    Actor {
        caller: ctx.caller,
        is_moderator: access.member.is_moderator,
        is_manager: access.member.is_manager,
        bot,
    }
}
