//! A server's settings (`/c4-admin`), and a person's preferences (`/c4 prefs`).

mod commands;
mod views;

use serenity::async_trait;

use crate::discord::http::View;
use crate::discord::interaction::{
    Click, Command, Failure, Feature, Handled, RequestContext, Subcommands, Value,
};
use crate::discord::render::or_none;
use crate::model::{Refusal, RoleId, Setting, Zone};
use crate::services::settings;
use crate::words::say;

pub struct SettingsFeature;

#[async_trait]
impl Feature for SettingsFeature {
    fn subcommands(&self) -> Subcommands {
        commands::define()
    }

    async fn on_command(&self, ctx: &RequestContext, command: &Command<'_>) -> Handled {
        let view = match command.path[..] {
            ["prefs"] => return change_prefs(ctx, command).await,
            ["admin", "show"] => {
                views::settings(&ctx.settings, None, lacks_threads(ctx), ctx.private)
            }
            ["admin", "new-season"] => views::confirm_season(ctx.settings.season(), ctx.private),
            ["admin", "looking-role"] => set_looking_role(ctx, command).await?,
            ["admin", name] => change(ctx, commands::setting(name, command)?).await?,
            _ => return Err(Failure::NoHandler),
        };
        ctx.send(view).await
    }

    fn suggest(&self, option: &str, typed: &str) -> Option<Vec<String>> {
        (option == commands::ZONE)
            .then(|| Zone::matching(typed).iter().map(Zone::to_string).collect())
    }

    /// The ids are `end-season:NUMBER`, and `end-season:-` to keep the season.
    async fn on_click(&self, ctx: &RequestContext, click: &Click<'_>) -> Handled {
        let season = click.button(|parts| match *parts {
            ["end-season", season] => or_none(season).ok(),
            _ => None,
        })?;
        let view = match season {
            Some(season) => change(ctx, Setting::EndSeason(season)).await?,
            None => View::private(say!(ctx.private, "season-kept", season = ctx.settings.season())),
        };
        ctx.show(click, view).await
    }
}

async fn change(ctx: &RequestContext, setting: Setting) -> Handled<View> {
    ctx.check_manager()?;
    let is_new_season = matches!(setting, Setting::EndSeason(_));
    let settings = settings::change(ctx.runtime(), ctx.caller, setting).await?;
    let key = if is_new_season { "season-started" } else { "admin-saved" };
    let notice = say!(ctx.private, key, season = settings.season());
    Ok(views::settings(&settings, Some(notice), lacks_threads(ctx), ctx.private))
}

/// A role that the bot may not ping is saved all the same, with a note on what is left to do.
async fn set_looking_role(ctx: &RequestContext, command: &Command<'_>) -> Handled<View> {
    let role = command.optional("role", Value::as_role_id).map(RoleId::from);
    if role.zip(ctx.caller.place.guild).is_some_and(|(role, guild)| role.0 == guild.0) {
        return Err(Refusal::RoleIsEveryone.into());
    }
    settings::change(ctx.runtime(), ctx.caller, Setting::LookingRole(role)).await?;
    let may_ping =
        ctx.access.may_ping_any_role || role.is_some_and(|role| command.is_mentionable(role));
    Ok(views::looking_role(role, may_ping, ctx.private))
}

/// Answers first, and then brings the caller's live games into line.
async fn change_prefs(ctx: &RequestContext, command: &Command<'_>) -> Handled {
    let change = commands::prefs_change(command)?;
    let prefs = settings::change_prefs(ctx.runtime(), ctx.caller.user, change).await?;
    let sent = ctx.send(views::prefs(prefs, ctx.private)).await;
    // A fault has been logged. The preferences are stored, and hold from the next game.
    let _ = settings::apply_prefs(&ctx.lobby, ctx.caller.user).await;
    sent
}

fn lacks_threads(ctx: &RequestContext) -> bool {
    ctx.access.may_make_threads == Some(false)
}
