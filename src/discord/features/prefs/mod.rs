//! `/c4 prefs`: a person's preferences.

use serenity::async_trait;
use strum::VariantArray;

use crate::discord::http::View;
use crate::discord::interaction::define::{Kind, choice, option, subcommand};
use crate::discord::interaction::{
    Click, Command, Failure, Feature, Handled, RequestContext, Subcommands, Value,
};
use crate::discord::render::RenderContext;
use crate::discord::render::settings::on_or_off;
use crate::model::{PingLevel, Prefs, Refusal, Theme};
use crate::rules::{Side, Variant};
use crate::services::settings;
use crate::words::say;

pub struct PrefsFeature;

#[async_trait]
impl Feature for PrefsFeature {
    fn subcommands(&self) -> Subcommands {
        let options = [
            option(Kind::Boolean, "shapes"),
            choice("theme", Theme::OFFERED.map(Into::into)),
            choice("pings", PingLevel::VARIANTS.iter().map(Into::into)),
            option(Kind::Boolean, "challenges"),
            option(Kind::Boolean, "named"),
        ];
        Subcommands { c4: vec![subcommand("prefs", options)], ..Subcommands::default() }
    }

    /// Answers first, and then brings the caller's live games into line.
    async fn on_command(&self, ctx: &RequestContext, command: &Command<'_>) -> Handled {
        let ["prefs"] = command.path[..] else { return Err(Failure::NoHandler) };
        let prefs =
            settings::change_prefs(ctx.runtime(), ctx.caller.user, change(command)?).await?;
        let sent = ctx.send(view(prefs, ctx.private)).await;
        // A fault has been logged. The preferences are stored, and hold from the next game.
        let _ = settings::apply_prefs(&ctx.lobby, ctx.caller.user).await;
        sent
    }

    async fn on_click(&self, _: &RequestContext, _: &Click<'_>) -> Handled {
        Err(Failure::NoHandler)
    }
}

/// The preferences that the command does not name stay as they are.
fn change(command: &Command<'_>) -> Result<impl Fn(Prefs) -> Prefs, Refusal> {
    let shapes = command.optional("shapes", Value::as_bool);
    let theme = command.choice("theme", Theme::OFFERED.map(|theme| (theme.into(), theme)))?;
    let levels = PingLevel::VARIANTS.iter().map(|&level| (level.into(), level));
    let pings = command.choice("pings", levels)?;
    let challenges = command.optional("challenges", Value::as_bool);
    let named = command.optional("named", Value::as_bool);
    Ok(move |old: Prefs| Prefs {
        shapes: shapes.unwrap_or(old.shapes),
        theme: theme.unwrap_or(old.theme),
        pings: pings.unwrap_or(old.pings),
        refuses_challenges: challenges.map_or(old.refuses_challenges, |on| !on),
        unnamed: named.map_or(old.unnamed, |on| !on),
    })
}

fn view(prefs: Prefs, render: RenderContext) -> View {
    let sample = |theme: Theme| {
        Side::BOTH.map(|side| render.themed(theme).piece(Variant::Classic, side)).concat()
    };
    View::private(say!(
        render,
        "prefs",
        shaped = sample(Theme::Shapes),
        shapes = on_or_off(prefs.shapes, render),
        themed = sample(prefs.theme),
        theme = say!(render, &format!("theme-{}", <&str>::from(prefs.theme))),
        pings = say!(render, &format!("pings-{}", <&str>::from(prefs.pings))),
        challenges = on_or_off(!prefs.refuses_challenges, render),
        named = on_or_off(!prefs.unnamed, render),
    ))
}
