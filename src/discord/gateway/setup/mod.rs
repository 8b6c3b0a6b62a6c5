//! How the bot is set up at Discord. `c4 check` and every start ask the same questions.

mod application;
mod finding;
mod proxy;
mod register;

pub use application::Application;
pub use finding::{Finding, Verdict};
pub use register::{Notice, Registrar};

use std::sync::Arc;

use serenity::all::ApplicationId;

use super::error::RunError;
use super::shards::Gateway;
use crate::config::Settings;
use crate::discord::http::Rest;

/// Logs what `c4 check` would find, and fails where that would. Returns the application's id,
/// unless Discord or a proxy would not say.
pub async fn check_at_start(
    rest: &Arc<Rest>,
    gateway: &Gateway,
    settings: &Settings,
) -> Result<Option<ApplicationId>, RunError> {
    proxy::check(gateway).await.map(Finding::log).transpose()?;
    let fetched = Application::fetch_with(rest.clone()).await;
    let Ok(application) =
        fetched.inspect_err(|why| tracing::warn!("the application was not checked: {why}"))
    else {
        return Ok(None);
    };
    application.findings(settings).await.into_iter().try_for_each(Finding::log)?;
    Ok(Some(application.id()))
}
