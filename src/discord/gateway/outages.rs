//! Knowing when Discord's API is down, since no move can be shown then and clocks must stop.

use std::convert::Infallible;
use std::time::Duration;

use tokio::time::sleep;

use crate::discord::http::{Rest, RestError};
use crate::runtime::Uptime;

const PROBE_EVERY: Duration = Duration::from_secs(2);

/// A ban may be lifted sooner than it says.
const MAX_PROBE_GAP: Duration = Duration::from_secs(10);

/// One failed request is no outage, so a probe confirms it.
pub async fn watch(rest: &Rest, uptime: &Uptime) -> Infallible {
    loop {
        rest.trouble().await;
        match rest.probe().await {
            Ok(()) | Err(RestError::HeldBack(_)) => {}
            Err(error) => {
                tracing::warn!("Discord's API is down, so clocks are stopped: {error}");
                uptime.set_rest_up(false);
                wait_until_up(rest, error).await;
                uptime.set_rest_up(true);
                tracing::info!("Discord's API is back");
            }
        }
        sleep(PROBE_EVERY).await;
    }
}

async fn wait_until_up(rest: &Rest, error: RestError) {
    let mut probed = Err(error);
    while let Err(error) = probed {
        let wait = error.retry_delay(PROBE_EVERY).unwrap_or_default();
        sleep(wait.clamp(PROBE_EVERY, MAX_PROBE_GAP)).await;
        probed = rest.probe().await;
    }
}
