//! How a tournament's public messages are worded, and whom they name.

use crate::discord::render::RenderContext;
use crate::model::{Names, Tournament};
use crate::runtime::Runtime;
use crate::services::profiles;

/// They are in its server's language.
pub fn render_for(runtime: &Runtime, tournament: &Tournament) -> RenderContext {
    let language = runtime.settings.get(Some(tournament.guild)).public_language();
    RenderContext::new(language.unwrap_or(tournament.format.language))
}

/// The names of its host and players.
pub async fn names(runtime: &Runtime, tournament: &Tournament) -> Names {
    let players = tournament.entrants.iter().filter_map(|entrant| entrant.player);
    profiles::names(runtime, tournament.guild, players.chain(tournament.host).collect()).await
}
