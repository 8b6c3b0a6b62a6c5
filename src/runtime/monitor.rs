//! The routes for whoever watches the bot: `/healthz` and `/metrics`.

use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::get;
use axum::{Json, Router};
use parking_lot::Mutex;
use reqwest::redirect::Policy;
use serde_json::{Value, json};
use tokio::net::TcpListener;

use super::metrics::METRICS;
use super::uptime::{Health, Uptime};
use crate::config::Listen;

/// It serves from before the bot has started, and says until then that nothing is up.
#[derive(Clone, Default)]
pub struct Monitor(Arc<Mutex<Option<Arc<Uptime>>>>);

#[derive(Debug, thiserror::Error)]
#[error(
    "Cannot listen at {setting}: {cause}. If the bot is running there already, its /healthz says how it is. Otherwise choose another address or port."
)]
pub struct CannotListen {
    setting: &'static str,
    cause: io::Error,
}

impl Monitor {
    pub async fn start(listen: Option<Listen>) -> Result<Self, CannotListen> {
        let monitor = Self::default();
        if let Some(listen) = listen {
            tokio::spawn(monitor.clone().serve(bind(listen).await?, listen));
        }
        Ok(monitor)
    }

    pub fn watch(&self, uptime: &Arc<Uptime>) {
        *self.0.lock() = Some(uptime.clone());
    }

    async fn serve(self, listener: TcpListener, listen: Listen) -> io::Result<()> {
        let routes = Router::new().route("/healthz", get(health));
        let (routes, names) = match listen {
            Listen::Address(_) => (routes.route("/metrics", get(metrics)), "/healthz and /metrics"),
            Listen::Port(_) => (routes, "/healthz"),
        };
        tracing::info!("serving {names} at http://{}", listener.local_addr()?);
        axum::serve(listener, routes.with_state(self)).await
    }

    fn health(&self) -> Health {
        let starting = Health { shards: 1, ..Health::default() };
        self.0.lock().as_ref().map_or(starting, |uptime| uptime.health())
    }
}

async fn bind(listen: Listen) -> Result<TcpListener, CannotListen> {
    let bound = TcpListener::bind(listen.address()).await;
    bound.map_err(|cause| CannotListen { setting: listen.setting(), cause })
}

/// Like [`bind`], but a healthy bot may have the address already. Returns whether one does.
pub async fn check(listen: Listen) -> Result<bool, CannotListen> {
    match bind(listen).await {
        Err(taken) if !is_healthy_bot(listen.address()).await.unwrap_or(false) => Err(taken),
        bound => Ok(bound.is_err()),
    }
}

async fn is_healthy_bot(mut address: SocketAddr) -> reqwest::Result<bool> {
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            Ipv6Addr::LOCALHOST.into()
        });
    }
    let client = reqwest::Client::builder().no_proxy().redirect(Policy::none());
    let request =
        client.timeout(Duration::from_secs(2)).build()?.get(format!("http://{address}/healthz"));
    let body: Value = request.send().await?.error_for_status()?.json().await?;
    Ok(body["gateway"] == true)
}

/// Answers 200 if every shard, Discord's API and the database work, and else 503. The body says which.
async fn health(State(monitor): State<Monitor>) -> impl IntoResponse {
    let health = monitor.health();
    let gateway = health.shards_up == health.shards;
    let Health { database, rest, blocked, .. } = health;
    let status =
        if gateway && database && rest { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    let mut body = json!({ "gateway": gateway, "database": database, "rest": rest });
    if !blocked.is_empty() {
        body["blocked"] = json!(blocked);
    }
    (status, Json(body))
}

async fn metrics(State(monitor): State<Monitor>) -> impl IntoResponse {
    let health = monitor.health();
    METRICS.database_up.set(health.database.into());
    METRICS.rest_up.set(health.rest.into());
    METRICS.blocked_routes.set(health.blocked.len().try_into().unwrap_or(i64::MAX));
    METRICS.shards_up.set(health.shards_up.try_into().unwrap_or(i64::MAX));
    METRICS.shards.set(health.shards.try_into().unwrap_or(i64::MAX));
    ([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], METRICS.text())
}
