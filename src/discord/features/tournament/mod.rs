//! `/c4 tournament`, and the buttons on a tournament's card.

mod button;
mod cards;
mod poster;
mod views;

pub use cards::Cards;
pub use poster::Poster;

use std::sync::Arc;

use serenity::async_trait;

use crate::discord::features::Shared;
use crate::discord::http::View;
use crate::discord::interaction::define::{Kind, clock, number, option, subcommand};
use crate::discord::interaction::{
    Click, Command, Failure, Feature, Handled, RequestContext, Subcommands, Value,
};
use crate::model::tournament::{Format, MAX_NAME_LEN, PLAYERS, Stage, TournamentAction};
use crate::model::{Refusal, TournamentId};
use crate::runtime::RequestError;
use crate::services::profiles::Profiles;
use crate::services::tournaments::Tournaments;
use crate::words::say;
use button::TournamentButton;

pub struct TournamentFeature {
    tournaments: Arc<Tournaments>,
    profiles: Profiles,
    cards: Arc<Cards>,
}

#[async_trait]
impl Feature for TournamentFeature {
    fn subcommands(&self) -> Subcommands {
        let name = option(Kind::String, "name").max_length(MAX_NAME_LEN);
        let rounds = number("rounds", 1..=*PLAYERS.end() as u64 - 1);
        let all = [
            subcommand("create", [name, rounds, clock("clock")]),
            subcommand("standings", []),
            subcommand("withdraw", []),
            subcommand("cancel", []),
        ];
        let group = subcommand("tournament", all).kind(Kind::SubCommandGroup);
        Subcommands { c4: vec![group], ..Subcommands::default() }
    }

    async fn on_command(&self, ctx: &RequestContext, command: &Command<'_>) -> Handled {
        match command.path[..] {
            ["tournament", "create"] => self.create(ctx, format(ctx, command)?).await,
            ["tournament", "standings"] => self.standings(ctx).await,
            ["tournament", "withdraw"] => self.act(ctx, TournamentAction::Withdraw).await,
            ["tournament", "cancel"] => self.act(ctx, TournamentAction::Cancel).await,
            _ => Err(Failure::NoHandler),
        }
    }

    async fn on_click(&self, ctx: &RequestContext, click: &Click<'_>) -> Handled {
        match click.button(TournamentButton::parse)? {
            TournamentButton::Act(id, action) => self.click_card(ctx, click, id, action).await,
            TournamentButton::Standings(id, page) => {
                let tournament = self.tournaments.get(ctx.caller.place.channel, Some(id)).await?;
                let names = self.cards.names(&tournament).await;
                let view =
                    views::standings(&tournament, &names, ctx.caller.user, page, true, ctx.private);
                ctx.show(click, view).await
            }
        }
    }
}

impl TournamentFeature {
    pub fn new(shared: &Shared, cards: Arc<Cards>) -> Self {
        Self {
            tournaments: shared.tournaments.clone(),
            profiles: Profiles::new(&shared.runtime),
            cards,
        }
    }

    async fn create(&self, ctx: &RequestContext, format: Format) -> Handled {
        ctx.settings.check_can_host(&ctx.access.member)?;
        ctx.access.may_post?;
        let tournament = self.tournaments.create(ctx.caller, format).await?;
        self.profiles.note(ctx.caller, &ctx.name).await;
        Ok(self.cards.post(&ctx.reply, &tournament).await?)
    }

    /// A tournament that has not begun has no standings, so its card is posted again.
    async fn standings(&self, ctx: &RequestContext) -> Handled {
        let tournament = self.tournaments.get(ctx.caller.place.channel, None).await?;
        if tournament.stage == Stage::Open {
            return Ok(self.cards.post(&ctx.reply, &tournament).await?);
        }
        let names = self.cards.names(&tournament).await;
        ctx.send(views::standings(&tournament, &names, ctx.caller.user, 0, false, ctx.public)).await
    }

    async fn act(&self, ctx: &RequestContext, action: TournamentAction) -> Handled {
        let is_moderator = ctx.access.member.is_moderator;
        let tournament = self.tournaments.act(ctx.caller, is_moderator, None, action).await?;
        let key = match (action, tournament.stage) {
            (TournamentAction::Cancel, _) if tournament.channel == ctx.caller.place.channel => {
                return ctx.send(views::cancelled(&tournament, ctx.caller.user, ctx.public)).await;
            }
            (TournamentAction::Cancel, _) => "tournament-cancelled-elsewhere",
            (_, Stage::Open) => "tournament-left",
            _ => "tournament-withdrawn",
        };
        ctx.send(View::private(say!(ctx.private, key))).await
    }

    /// A click that comes too late is refused, but still brings the card up to date.
    async fn click_card(
        &self,
        ctx: &RequestContext,
        click: &Click<'_>,
        id: TournamentId,
        action: TournamentAction,
    ) -> Handled {
        let is_moderator = ctx.access.member.is_moderator;
        let too_late = match self.tournaments.act(ctx.caller, is_moderator, Some(id), action).await
        {
            Err(RequestError::Refused(
                refusal @ (Refusal::TournamentStarted | Refusal::TournamentOver),
            )) => Err(refusal),
            acted => Ok(acted.map(drop)?),
        };
        if action == TournamentAction::Join && too_late.is_ok() {
            self.profiles.note(ctx.caller, &ctx.name).await;
        }
        self.cards.answer_click(ctx, id, click.message).await?;
        Ok(too_late?)
    }
}

/// Reads the options of `create`.
fn format(ctx: &RequestContext, command: &Command<'_>) -> Result<Format, Refusal> {
    let rounds = command.optional("rounds", Value::as_i64);
    let format = Format {
        name: command.optional("name", Value::as_str).map(str::to_owned),
        rounds: rounds.map(|rounds| rounds.max(1).try_into().unwrap_or(u8::MAX)),
        time_control: command.time_control()?.unwrap_or(ctx.settings.time_control),
        language: ctx.caller.language,
    };
    if format.is_name_too_long() {
        return Err(Refusal::NameTooLong);
    }
    Ok(format)
}
