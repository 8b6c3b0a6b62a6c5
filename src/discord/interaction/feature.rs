//! What each folder in `features/` gives the gateway.

use serenity::async_trait;

use super::command::Command;
use super::context::RequestContext;
use super::define::Subcommands;
use super::failure::Handled;
use super::input::{Click, Input};
use crate::runtime::RequestError;

/// Every feature is offered each command and click, and returns `Failure::NoHandler` for those
/// that are not its own.
#[async_trait]
pub trait Feature: Send + Sync {
    /// What to register with Discord. Names and values here can be added to, but never changed.
    fn subcommands(&self) -> Subcommands;

    async fn on_command(&self, ctx: &RequestContext, command: &Command<'_>) -> Handled;

    async fn on_click(&self, ctx: &RequestContext, click: &Click<'_>) -> Handled;

    /// The values to suggest for what has been typed so far, if the option is this feature's.
    fn suggest(&self, _option: &str, _typed: &str) -> Option<Vec<String>> {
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
