//! Knowing when Discord's API is down, since no board can be drawn then and clocks must stop.

use std::convert::Infallible;
use std::time::Duration;

use tokio::time::sleep;

use crate::discord::http::Rest;
use crate::runtime::Uptime;

const PROBE_EVERY: Duration = Duration::from_secs(1);

/// One failed request is no outage, so a request of another kind confirms it.
pub async fn watch(rest: &Rest, uptime: &Uptime) -> Infallible {
    loop {
        rest.trouble().await;
        if rest.is_up().await == Some(false) {
            tracing::warn!("Discord's API is down, so clocks are stopped");
            uptime.set_rest_up(false);
            wait_until_up(rest).await;
            uptime.set_rest_up(true);
            tracing::info!("Discord's API is back");
        }
        sleep(PROBE_EVERY).await;
    }
}

async fn wait_until_up(rest: &Rest) {
    sleep(PROBE_EVERY).await;
    while rest.is_up().await != Some(true) {
        sleep(PROBE_EVERY).await;
    }
}
