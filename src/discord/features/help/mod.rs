//! `/c4 help`: the home screen. One press starts a game, and a page on each topic has the rest.

use std::sync::Arc;

use serenity::async_trait;
use strum::VariantArray;

use super::lessons::LessonButton;
use super::play::NewGame;
use super::puzzles::PuzzleButton;
use crate::discord::http::View;
use crate::discord::interaction::define::subcommand;
use crate::discord::interaction::{
    Click, Command, Failure, Feature, Handled, RequestContext, Subcommands,
};
use crate::discord::render::{HostLinks, button, in_new_message, or_none};
use crate::model::Refusal;
use crate::words::say;

pub struct HelpFeature {
    pub links: Arc<HostLinks>,
}

/// Its button's id is `help:TOPIC`, and its text is the message `help-TOPIC`.
#[derive(Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Topic {
    Games,
    Learning,
    League,
    Settings,
}

#[async_trait]
impl Feature for HelpFeature {
    fn subcommands(&self) -> Subcommands {
        Subcommands { c4: vec![subcommand("help", [])], ..Subcommands::default() }
    }

    async fn on_command(&self, ctx: &RequestContext, command: &Command<'_>) -> Handled {
        match command.path[..] {
            ["help"] => ctx.send(self.view(ctx, None)).await,
            _ => Err(Failure::NoHandler),
        }
    }

    /// This feature is offered a click last, so any button that is not its own is unknown.
    async fn on_click(&self, ctx: &RequestContext, click: &Click<'_>) -> Handled {
        let ["help", topic] = click.id.parts[..] else { return Err(Refusal::UnknownButton.into()) };
        let topic = or_none(topic).or(Err(Refusal::UnknownButton))?;
        ctx.show(click, self.view(ctx, topic)).await
    }
}

impl HelpFeature {
    /// Every page has the same controls, so none moves under a finger.
    fn view(&self, ctx: &RequestContext, chosen: Option<Topic>) -> View {
        let render = ctx.private;
        let mut lines =
            vec![say!(render, &chosen.map_or("help".into(), |it| format!("help-{it}")))];
        lines.extend(self.links.line(render));
        let has_people = ctx.caller.place.guild.is_some() || ctx.caller.is_without_bot;
        let daily = button(in_new_message(PuzzleButton::Today), say!(render, "button-daily"));
        let lessons = button(in_new_message(LessonButton::Any), say!(render, "button-lessons"));
        let topics = Topic::VARIANTS.iter().map(|&topic| {
            let label = say!(render, &format!("button-{topic}"));
            button(format!("help:{topic}"), label).disabled(chosen == Some(topic))
        });
        View::private(lines.join("\n"))
            .with_rows(has_people.then(|| NewGame::menu(render)))
            .with_row(NewGame::buttons(render).into_iter().chain([daily, lessons]))
            .with_row(topics)
    }
}
