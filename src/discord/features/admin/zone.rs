//! `/c4-admin timezone`. There are too many zones for a menu.

use crate::discord::http::Suggestion;
use crate::discord::interaction::{Command, Handled, RequestContext, Typing, Value};
use crate::discord::render::{calendar, date_and_time, facts};
use crate::model::{Refusal, Setting, Tournament, Zone};
use crate::services::settings::{self, Changed};
use crate::words::say;

pub const OPTION: &str = "zone";

/// With more, the message could be too long.
const MAX_MOVED: usize = 3;

pub fn suggest(typing: &Typing<'_>) -> Vec<Suggestion> {
    let suggestion = |(zone, name): (Zone, String)| Suggestion {
        name: format!(
            "{} · {}",
            with_city(name, &zone),
            calendar::clock(zone.wall_clock(typing.now).time())
        ),
        value: zone.to_string(),
    };
    Zone::matching(typing.text, typing.now).into_iter().map(suggestion).collect()
}

/// A country or an abbreviation can have several zones that show one time today.
fn with_city(name: String, zone: &Zone) -> String {
    if name == zone.city() { name } else { format!("{name} ({})", zone.city()) }
}

/// Returns a line for each thing that has moved.
pub async fn set(ctx: &RequestContext, command: &Command<'_>) -> Handled<Vec<String>> {
    let zone = Zone::find(command.required(OPTION, Value::as_str)?).ok_or(Refusal::NoSuchZone)?;
    let Changed { settings, moved } =
        settings::change(ctx.runtime(), ctx.caller, Setting::Zone(zone)).await?;
    let (render, now) = (ctx.private, ctx.runtime().now());
    let start = |it: &Tournament| {
        Some((
            facts::tournament_name(it.format.name.as_deref(), render),
            it.schedule.as_ref()?.starts_at,
        ))
    };
    let daily = settings.next_daily(now).filter(|&at| Some(at) != ctx.settings.next_daily(now));
    let daily = daily.map(|at| (say!(render, "button-daily"), at.max(now)));
    let all = daily.into_iter().chain(moved.iter().filter_map(start).take(MAX_MOVED));
    let lines = all.map(|(name, at)| say!(render, "panel-moved", name, time = date_and_time(at)));
    let others = moved.len().checked_sub(MAX_MOVED).filter(|&others| others > 0);
    Ok(lines.chain(others.map(|others| say!(render, "panel-moved-others", others))).collect())
}
