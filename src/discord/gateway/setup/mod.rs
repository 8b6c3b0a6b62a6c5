//! How the bot is set up at Discord. `c4 check` and every start ask the same questions.

mod application;
mod finding;
mod proxy;
mod register;

pub use application::Application;
pub use finding::{Finding, Verdict};
pub use register::{Notice, Registrar};

use std::sync::Arc;

use super::error::RunError;
use super::shards::Gateway;
use crate::config::Settings;
use crate::discord::http::Rest;

/// Logs what `c4 check` would find, and fails where that would.
pub async fn check_at_start(
    rest: &Arc<Rest>,
    gateway: &Gateway,
    settings: &Settings,
) -> Result<Application, RunError> {
    proxy::check(gateway).await.map(Finding::log).transpose()?;
    let application = Application::fetch_with(rest.clone()).await?;
    application.findings(settings).await.into_iter().try_for_each(Finding::log)?;
    Ok(application)
}
