//! `/c4 help`: three lines to get someone playing, and a button for each further topic.

use serenity::async_trait;
use strum::VariantArray;

use crate::discord::http::View;
use crate::discord::interaction::define::subcommand;
use crate::discord::interaction::{
    Click, Command, Failure, Feature, Handled, RequestContext, Subcommands,
};
use crate::discord::render::{RenderContext, button, or_none};
use crate::model::Refusal;
use crate::words::say;

pub struct HelpFeature;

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
            ["help"] => ctx.send(help(None, ctx.private)).await,
            _ => Err(Failure::NoHandler),
        }
    }

    /// This feature is offered a click last, so any button that is not its own is unknown.
    async fn on_click(&self, ctx: &RequestContext, click: &Click<'_>) -> Handled {
        let ["help", topic] = click.id.parts[..] else { return Err(Refusal::UnknownButton.into()) };
        let topic = or_none(topic).or(Err(Refusal::UnknownButton))?;
        ctx.show(click, help(topic, ctx.private)).await
    }
}

fn help(chosen: Option<Topic>, render: RenderContext) -> View {
    let mut parts = vec![say!(render, "help")];
    parts.extend(chosen.map(|topic| say!(render, &format!("help-{topic}"))));
    let buttons = Topic::VARIANTS.iter().map(|&topic| {
        let label = say!(render, &format!("button-{topic}"));
        button(format!("help:{topic}"), label).disabled(chosen == Some(topic))
    });
    View::private(parts.join("\n\n")).with_row(buttons)
}
