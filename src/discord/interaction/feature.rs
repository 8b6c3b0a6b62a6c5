//! What each folder in `features/` gives the gateway.

use serenity::async_trait;

use super::command::Command;
use super::context::RequestContext;
use super::define::Subcommands;
use super::failure::{Failure, Handled};
use super::input::{Click, Input};
use crate::discord::http::Suggestion;
use crate::model::{Timestamp, Zone};
use crate::runtime::RequestError;
use crate::words::Language;

/// An option that someone is in the middle of typing.
pub struct Typing<'a> {
    pub option: &'a str,
    pub text: &'a str,
    pub language: Language,
    /// Their server's.
    pub zone: Zone,
    pub now: Timestamp,
}

/// Every feature is offered each command and click, and returns `Failure::NoHandler` for those
/// that are not its own.
#[async_trait]
pub trait Feature: Send + Sync {
    /// What to register with Discord. Names and values here can be added to, but never changed.
    fn subcommands(&self) -> Subcommands {
        Subcommands::default()
    }

    async fn on_command(&self, _: &RequestContext, _: &Command<'_>) -> Handled {
        Err(Failure::NoHandler)
    }

    async fn on_click(&self, ctx: &RequestContext, click: &Click<'_>) -> Handled;

    /// What to suggest for the text so far, if the option is this feature's.
    fn suggest(&self, _: &Typing<'_>) -> Option<Vec<Suggestion>> {
        None
    }

    /// Whether a click is one of this feature's that only opens a new message.
    fn opens_message(&self, _: &RequestContext, click: &Click<'_>) -> bool {
        click.id.opens
    }

    /// Tells the caller about a refusal or a fault that one of the two handlers returned.
    async fn explain(&self, ctx: &RequestContext, input: &Input<'_>, why: RequestError) -> Handled {
        ctx.explain_input(input, why).await
    }
}
