//! Asking Discord how to connect.

use reqwest::StatusCode;
use serde_json::Value;
use serenity::http::Route;

use super::identify::{SPARE_IDENTIFIES, StartLimit};
use crate::discord::gateway::error::RunError;
use crate::discord::http::{Answer, Call, Rest};
use crate::model::{Shards, Timestamp};

pub struct Gateway {
    pub url: String,
    pub(super) limit: StartLimit,
    pub shards: Shards,
    /// Whether `C4_SHARDS` names them.
    is_chosen: bool,
    /// Discord's time of day.
    pub time: Option<Timestamp>,
}

impl Gateway {
    /// This also checks the token. Unless shards were chosen, it takes those that Discord advises.
    pub async fn locate(rest: &Rest, chosen: Option<Shards>) -> Result<Self, RunError> {
        let advice = fetch(rest, Route::GatewayBot).await?.body;
        let shards = chosen.unwrap_or(advised_shards(&advice));
        let limit = StartLimit::read(&advice);
        if limit.remaining < u64::from(shards.count()) + SPARE_IDENTIFIES {
            return Err(RunError::FewConnectionsLeft(limit.remaining));
        }
        let gateway = fetch(rest, Route::Gateway).await?;
        let url = gateway.body["url"].as_str().filter(|url| url.starts_with("ws"));
        let url = url.ok_or_else(|| RunError::NotDiscord(rest.destination()))?.to_owned();
        Ok(Self { url, limit, shards, is_chosen: chosen.is_some(), time: gateway.time() })
    }

    /// Asks Discord what it wants in place of shards that it has turned down. Succeeds if there is
    /// nothing better to do than to try them again.
    pub(super) async fn check_shards(&self, rest: &Rest) -> Result<(), RunError> {
        let Ok(advice) = rest.call(Call::get(Route::GatewayBot)).await else { return Ok(()) };
        let advised = advised_shards(&advice);
        if self.is_chosen || advised != self.shards {
            return Err(RunError::WrongShards { shards: self.shards, advised: advised.total() });
        }
        tracing::warn!(
            "Discord turned down the shards that it advises. If that lasts, set C4_SHARDS"
        );
        Ok(())
    }
}

fn advised_shards(advice: &Value) -> Shards {
    Shards::all(advice["shards"].as_u64().and_then(|count| count.try_into().ok()).unwrap_or(1))
}

/// Reads a route at start-up, when a failure is worth stopping for.
pub async fn fetch(rest: &Rest, route: Route<'_>) -> Result<Answer, RunError> {
    rest.exchange(Call::get(route)).await.map_err(|cause| match cause {
        _ if cause.has_status(StatusCode::UNAUTHORIZED) => RunError::TokenRejected,
        _ => RunError::Unreachable { place: rest.destination(), cause },
    })
}
