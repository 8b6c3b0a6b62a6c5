//! `/c4-admin`: one private panel for all of a server's settings.

mod changes;
mod channel_test;
mod control;
mod panel;
mod survey;
mod views;
mod warnings;
mod zone;

use serenity::all::CreateButton;
use serenity::async_trait;

use crate::discord::features::Shared;
use crate::discord::http::Suggestion;
use crate::discord::interaction::define::{Kind, required, subcommand};
use crate::discord::interaction::{
    Click, Command, Failure, Feature, Handled, RequestContext, Subcommands, Typing,
};
use crate::discord::render::{RenderContext, button, channel_link, in_new_message, mention};
use crate::model::{GuildId, Refusal};
use crate::runtime::RequestError;
use crate::services::tournaments::night::all_series;
use crate::words::say;
use changes::Change;
use control::{Control, Field, Page, Screen};
use panel::Panel;
use survey::Survey;

/// The router lets only those with Manage Server reach it.
pub struct AdminFeature {
    pub shared: Shared,
}

pub fn set_up_button(render: RenderContext) -> CreateButton {
    button(in_new_message(Control::Show(Page::Games)), say!(render, "button-set-up"))
}

#[async_trait]
impl Feature for AdminFeature {
    fn subcommands(&self) -> Subcommands {
        let zone = required(Kind::String, zone::OPTION).set_autocomplete(true);
        let admin = vec![subcommand("show", []), subcommand("timezone", [zone])];
        Subcommands { admin, ..Subcommands::default() }
    }

    async fn on_command(&self, ctx: &RequestContext, command: &Command<'_>) -> Handled {
        let notices = match command.path[..] {
            ["admin", "show"] => Vec::new(),
            ["admin", "timezone"] => zone::set(ctx, command).await?,
            _ => return Err(Failure::NoHandler),
        };
        let (guild, survey) = self.survey(ctx).await?;
        let panel = Panel::read(ctx, guild, Screen::Page(Page::Games), survey).await?;
        ctx.send(panel.view(notices)).await
    }

    fn suggest(&self, typing: &Typing<'_>) -> Option<Vec<Suggestion>> {
        (typing.option == zone::OPTION).then(|| zone::suggest(typing))
    }

    async fn on_click(&self, ctx: &RequestContext, click: &Click<'_>) -> Handled {
        let control = click.button(Control::parse)?;
        if control == Control::Test {
            ctx.reply.defer(true).await?;
            return channel_test::run(ctx, &self.shared.rest, self.survey(ctx).await?.1).await;
        }
        let (guild, survey) = ctx.defer_if_slow(click.id.opens, self.survey(ctx)).await?;
        let change = Change { shared: &self.shared, ctx, click, guild, survey: survey.as_ref() };
        let (screen, notice) = match press(&change, control).await {
            // Drawing the panel again takes the refused pick out of its menu.
            Err(RequestError::Refused(why)) => {
                (screen_of(control), Some(format!("⚠️ {}", ctx.reason(why))))
            }
            pressed => pressed?,
        };
        let panel = Panel::read(ctx, guild, screen, survey).await?;
        ctx.show(click, panel.view(Vec::from_iter(notice))).await
    }
}

impl AdminFeature {
    async fn survey(&self, ctx: &RequestContext) -> Handled<(GuildId, Option<Survey>)> {
        let guild = ctx.caller.installed_guild().ok_or(Refusal::ServersOnly)?;
        let Some(bot) = ctx.bot else { return Ok((guild, None)) };
        let mut wanted = vec![ctx.caller.place.channel];
        wanted.extend(ctx.settings.daily.map(|post| post.channel));
        wanted.extend(all_series(ctx.runtime(), guild).await?.iter().map(|series| series.channel));
        wanted.extend(&ctx.settings.channels);
        Ok((guild, Survey::take(&self.shared.rest, guild, bot, &wanted).await))
    }
}

/// Returns what to show next, and any notice to go above it.
async fn press(
    change: &Change<'_>,
    control: Control,
) -> Result<(Screen, Option<String>), RequestError> {
    let Change { ctx, click, .. } = change;
    match control {
        Control::ChooseField => Ok((Screen::Field(click.picked_one()?), None)),
        Control::Set(Field::NightDay, _) if change.turns_off_joined_night().await? => {
            Ok((Screen::Field(Field::NightOff), None))
        }
        Control::Set(Field::Channels, seen) => {
            let channel = change.limit_channels(seen).await?;
            let moved = |channel: String| say!(ctx.private, "panel-night-moved", channel);
            Ok((screen_of(control), channel.map(channel_link).map(moved)))
        }
        Control::Set(field, seen) => {
            change.set(field, seen).await.map(|()| (screen_of(control), None))
        }
        Control::ChoosePerson => match click.picked_one()? {
            bot if click.people.is_bot(bot) => Err(Refusal::BotHasNoRecord.into()),
            player => Ok((Screen::Person(player), None)),
        },
        Control::Act(player) => Ok((change.act(player).await?, None)),
        Control::Reset(player) => {
            change.reset_rating(player).await?;
            Ok((
                screen_of(control),
                Some(say!(ctx.private, "panel-reset", player = mention(player))),
            ))
        }
        Control::Show(_) | Control::No(_) | Control::Test => Ok((screen_of(control), None)),
    }
}

/// A list stays open for the next pick, and any other control closes.
fn screen_of(control: Control) -> Screen {
    match control {
        Control::Show(page) | Control::No(page) => Screen::Page(page),
        Control::Set(Field::Roles, _) => Screen::Field(Field::Roles),
        Control::Set(field, _) => Screen::Page(field.page()),
        Control::Act(player) | Control::Reset(player) => Screen::Person(player),
        Control::ChoosePerson => Screen::Page(Page::Players),
        Control::ChooseField | Control::Test => Screen::Page(Page::Games),
    }
}
