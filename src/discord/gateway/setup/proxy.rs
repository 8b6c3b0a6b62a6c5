//! A system's proxy, which requests to Discord use and the gateway's connection does not.

use std::time::Duration;

use tokio::net::TcpStream;
use tokio::time::timeout;
use url::Url;

use super::finding::{Finding, Verdict};
use crate::discord::gateway::error::RunError;
use crate::discord::gateway::shards::Gateway;

/// The variables that `reqwest` reads for an `https` address.
const VARIABLES: [&str; 4] = ["HTTPS_PROXY", "https_proxy", "ALL_PROXY", "all_proxy"];

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);

/// If a proxy is set, finds out whether the gateway can be reached without it.
pub async fn check(gateway: &Gateway) -> Option<Finding> {
    let is_set = |name: &&str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let variable = VARIABLES.into_iter().find(is_set)?;
    let verdict = match connect(&gateway.url).await {
        Some(_) => Verdict::Warning(format!(
            "The gateway cannot use {variable}, so the bot connects to that directly."
        )),
        None => Verdict::Failed(RunError::OnlyByProxy(variable)),
    };
    Some(Finding { name: "Proxy", verdict })
}

async fn connect(url: &str) -> Option<TcpStream> {
    let url = Url::parse(url).ok()?;
    let address = format!("{}:{}", url.host_str()?, url.port_or_known_default()?);
    timeout(CONNECT_TIMEOUT, TcpStream::connect(address)).await.ok()?.ok()
}
