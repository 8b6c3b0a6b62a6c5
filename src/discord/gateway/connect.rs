//! Asking Discord how to connect.

use reqwest::StatusCode;
use serenity::all::{Client, ClientBuilder, GatewayIntents, RawEventHandler};
use serenity::http::Route;

use super::error::RunError;
use crate::discord::http::{Answer, Call, Rest};
use crate::model::{Shards, Timestamp};

/// The bot does not start on its last few connections of the day, since it may have to reconnect.
const SPARE_CONNECTIONS: u64 = 20;

pub struct Gateway {
    url: String,
    pub shards: Shards,
    /// Discord's time of day.
    pub time: Option<Timestamp>,
}

impl Gateway {
    /// This also checks the token. Unless shards were chosen, it takes those that Discord advises.
    pub async fn locate(rest: &Rest, chosen: Option<Shards>) -> Result<Self, RunError> {
        let advice = fetch(rest, Route::GatewayBot).await?.body;
        let advised = advice["shards"].as_u64().and_then(|count| u32::try_from(count).ok());
        let shards = chosen.unwrap_or(Shards::all(advised.unwrap_or(1)));
        let left = advice["session_start_limit"]["remaining"].as_u64().unwrap_or(u64::MAX);
        if left < u64::from(shards.count()) + SPARE_CONNECTIONS {
            return Err(RunError::FewConnectionsLeft(left));
        }
        let gateway = fetch(rest, Route::Gateway).await?;
        let url = gateway.body["url"].as_str().filter(|url| url.starts_with("ws"));
        let url = url.ok_or_else(|| RunError::NotDiscord(rest.destination()))?.to_owned();
        Ok(Self { url, shards, time: gateway.time() })
    }

    /// A client that will connect to this gateway and nowhere else.
    pub async fn client(
        self,
        rest: &Rest,
        handler: impl RawEventHandler + 'static,
    ) -> Result<Client, RunError> {
        let builder = ClientBuilder::new_with_http(rest.for_serenity(), GatewayIntents::GUILDS);
        let client = builder.raw_event_handler(handler).await?;
        // serenity asks for the address too, and on any error takes the real Discord's.
        *client.ws_url.lock().await = self.url;
        Ok(client)
    }
}

/// Reads a route at start-up, when a failure is worth stopping for.
pub async fn fetch(rest: &Rest, route: Route<'_>) -> Result<Answer, RunError> {
    rest.exchange(Call::get(route)).await.map_err(|cause| match cause {
        _ if cause.has_status(StatusCode::UNAUTHORIZED) => RunError::TokenRejected,
        _ => RunError::Unreachable { place: rest.destination(), cause },
    })
}
