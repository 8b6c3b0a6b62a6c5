//! `/c4 tournament`, and the buttons on a tournament's messages.

mod button;
mod cards;
pub mod champion;
mod commands;
mod jobs;
mod names;
mod pages;
mod views;

pub use cards::Cards;
pub use jobs::{announce, post_boards, remind, run, update_calendar};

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
use crate::services::tournaments::Actor;
use crate::words::say;
use button::TournamentButton;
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
            ["tournament", "withdraw"] => self.withdraw(ctx).await,
            ["tournament", "cancel"] => self.cancel(ctx).await,
            _ => Err(Failure::NoHandler),
        }
    }

    fn suggest(&self, typing: &Typing<'_>) -> Option<Vec<Suggestion>> {
        (typing.option == commands::STARTS).then(|| commands::suggest_starts(typing))
    }

    async fn on_click(&self, ctx: &RequestContext, click: &Click<'_>) -> Handled {
        let shared = &self.shared;
        let view = match click.button(TournamentButton::parse)? {
            TournamentButton::Act(id, action) => return self.click(ctx, click, id, action).await,
            TournamentButton::Confirm(id, action) => {
                let tournament = shared.tournaments.act(actor(ctx), Some(id), action).await?;
                notices::done(&tournament, action, ctx.private)
            }
            TournamentButton::Dismiss => View::private(say!(ctx.private, "answer-no")),
            TournamentButton::Standings(id, page) => {
                pages::standings(shared, ctx, id, page).await?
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
        let schedule = commands::schedule(ctx, command, &format, self.shared.runtime.now())?;
        let tournament = self.shared.tournaments.create(actor(ctx), format, schedule).await?;
        profiles::note(&self.shared.runtime, ctx.caller, &ctx.name).await;
        Ok(self.cards.post(&ctx.reply, &tournament).await?)
    }

    async fn withdraw(&self, ctx: &RequestContext) -> Handled {
        let action = TournamentAction::Withdraw;
        let tournament = self.shared.tournaments.act(actor(ctx), None, action).await?;
        ctx.send(notices::done(&tournament, action, ctx.private)).await
    }

    /// It asks first if the tournament is in another channel.
    async fn cancel(&self, ctx: &RequestContext) -> Handled {
        let action = TournamentAction::Cancel;
        let meant = self.shared.tournaments.rehearse(actor(ctx), None, action).await?;
        if !meant.is_in(ctx.caller.place.channel) {
            return ctx.send(notices::ask_first(&meant, action, ctx.private)).await;
        }
        let tournament = self.shared.tournaments.act(actor(ctx), Some(meant.id), action).await?;
        ctx.send(notices::cancelled(&tournament, ctx.caller.user, ctx.public)).await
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
            && let Ok(tournament) =
                self.shared.tournaments.rehearse(actor(ctx), Some(id), action).await
            && tournament.series().is_some()
        {
            return ctx.send(notices::ask_first(&tournament, action, ctx.private)).await;
        }
        match self.shared.tournaments.act(actor(ctx), Some(id), action).await {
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
        if action == TournamentAction::Join {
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
