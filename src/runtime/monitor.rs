//! The routes for whoever watches the bot: `/healthz` and `/metrics`.

use std::io;
use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::get;
use axum::{Json, Router};
use serde_json::json;
use tokio::net::TcpListener;

use super::metrics::METRICS;
use super::uptime::{Health, Uptime};

pub async fn serve(listener: TcpListener, uptime: Arc<Uptime>) -> io::Result<()> {
    tracing::info!("serving /healthz and /metrics at http://{}", listener.local_addr()?);
    let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(metrics));
    axum::serve(listener, routes.with_state(uptime)).await
}

/// Answers 200 if every shard, Discord's API and the database work, and else 503. The body says which.
async fn health(State(uptime): State<Arc<Uptime>>) -> impl IntoResponse {
    let health = uptime.health();
    let gateway = health.shards_up == health.shards;
    let Health { database, rest, .. } = health;
    let status =
        if gateway && database && rest { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    (status, Json(json!({ "gateway": gateway, "database": database, "rest": rest })))
}

async fn metrics(State(uptime): State<Arc<Uptime>>) -> impl IntoResponse {
    let health = uptime.health();
    METRICS.database_up.set(health.database.into());
    METRICS.rest_up.set(health.rest.into());
    METRICS.shards_up.set(health.shards_up.try_into().unwrap_or(i64::MAX));
    METRICS.shards.set(health.shards.try_into().unwrap_or(i64::MAX));
    ([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], METRICS.text())
}
