//! Passing each command and click to the feature that owns it.

use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;

use super::repeats::Repeats;
use crate::discord::http::Suggestion;
use crate::discord::interaction::{
    Failure, Feature, Handled, Input, RequestContext, Subcommands, Typing,
};
use crate::model::Refusal;
use crate::runtime::metrics::METRICS;
use crate::runtime::{ExpiringSet, MAX_REQUESTS, metrics};

pub struct Router {
    features: Vec<Box<dyn Feature>>,
    repeats: Arc<Repeats>,
    /// Counts each person's requests in the minute since their first.
    requests: ExpiringSet,
}

impl Router {
    pub fn new(features: Vec<Box<dyn Feature>>, repeats: Arc<Repeats>) -> Self {
        Self { features, repeats, requests: ExpiringSet::default() }
    }

    /// Every feature's subcommands together.
    pub fn commands(&self) -> Subcommands {
        let mut all = Subcommands::default();
        for feature in &self.features {
            let Subcommands { c4, ttt, admin, user_menu } = feature.subcommands();
            all.c4.extend(c4);
            all.ttt.extend(ttt);
            all.admin.extend(admin);
            all.user_menu.extend(user_menu);
        }
        // The help is offered each request last, and is listed first.
        all.c4.rotate_right(1);
        all
    }

    pub fn suggest(&self, typing: &Typing<'_>) -> Vec<Suggestion> {
        self.features.iter().find_map(|feature| feature.suggest(typing)).unwrap_or_default()
    }

    /// Carries out a request or refuses it, and answers either way.
    pub async fn route(&self, ctx: &RequestContext, input: Result<Input<'_>, Refusal>) -> Handled {
        let now = ctx.runtime().now();
        let recent = self.requests.insert(ctx.caller.user, Duration::from_mins(1), now);
        let input = match input {
            _ if recent.count > MAX_REQUESTS => return refuse(ctx, Refusal::TooFast).await,
            Err(refusal) => return refuse(ctx, refusal).await,
            Ok(input) => input,
        };
        if let Err(refusal) = admit(ctx, &input) {
            return refuse(ctx, refusal).await;
        }
        match &input {
            Input::Click(click) if self.features.iter().any(|it| it.opens_message(ctx, click)) => {
                // Unboxed, this would double the size of every move's future.
                let open = self.offer_to_all(ctx, &input);
                self.repeats.open_once(ctx, click, recent.count, open).boxed().await
            }
            _ => self.offer_to_all(ctx, &input).await,
        }
    }

    async fn offer_to_all(&self, ctx: &RequestContext, input: &Input<'_>) -> Handled {
        for feature in &self.features {
            match offer(feature.as_ref(), ctx, input).await {
                Err(Failure::NoHandler) => {}
                handled => return handled,
            }
        }
        // Help takes every click that is left, so this is a command.
        refuse(ctx, Refusal::UnknownCommand).await
    }
}

/// Whoever the host has blocked can still get their data, and delete it.
fn admit(ctx: &RequestContext, input: &Input<'_>) -> Result<(), Refusal> {
    let name = match input {
        Input::Command(command) => command.path.first(),
        Input::Click(click) => click.id.parts.first(),
    };
    let is_blocked = |id| ctx.runtime().blocklist.has(id);
    match name.copied() {
        Some("privacy") => Ok(()),
        _ if is_blocked(ctx.caller.user.0) => Err(Refusal::Blocked),
        _ if ctx.caller.place.guild.is_some_and(|it| is_blocked(it.0)) => {
            Err(Refusal::ServerBlocked)
        }
        Some("admin") => ctx.check_manager(),
        _ => Ok(()),
    }
}

/// Offers a request to one feature. If it takes it, the outcome is counted and any error explained.
async fn offer(feature: &dyn Feature, ctx: &RequestContext, input: &Input<'_>) -> Handled {
    let handled = match input {
        Input::Command(command) => feature.on_command(ctx, command).await,
        Input::Click(click) => feature.on_click(ctx, click).await,
    };
    let (outcome, handled) = match handled {
        Err(Failure::NoHandler) => return handled,
        Ok(()) => ("done", handled),
        Err(Failure::Unsent(_)) => ("unsent", handled),
        Err(Failure::Request(why)) => (why.metric_label(), feature.explain(ctx, input, why).await),
    };
    metrics::count(&METRICS.interactions, outcome);
    handled
}

async fn refuse(ctx: &RequestContext, refusal: Refusal) -> Handled {
    let sent = ctx.refuse(refusal, None).await;
    metrics::count(&METRICS.interactions, "refused");
    sent
}
