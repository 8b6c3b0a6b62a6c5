//! Choosing how to secure a connection. Across the internet the server must prove who it is, unless
//! the host has chosen an `sslmode`.

use std::net::IpAddr;

use sqlx::postgres::{PgConnectOptions, PgSslMode};
use sqlx::{ConnectOptions, PgConnection};
use url::Url;

use crate::store::db::StoreError;

pub(super) async fn connect(url: &Url) -> Result<PgConnection, StoreError> {
    let mut result = Err(sqlx::Error::PoolClosed);
    for options in ways_to_connect(url).await? {
        // PgBouncer refuses `extra_float_digits`, and no column holds a float.
        result = options.extra_float_digits(None).disable_statement_logging().connect().await;
        if !matches!(result, Err(sqlx::Error::Io(_))) {
            break;
        }
    }
    Ok(result?)
}

/// The `sslmode` that connections use, and what that means.
pub async fn describe(url: &Url) -> Result<&'static str, StoreError> {
    Ok(match ways_to_connect(url).await?.first().map(PgConnectOptions::get_ssl_mode) {
        Some(PgSslMode::VerifyFull) => "verify-full (encrypted, certificate and name checked)",
        Some(PgSslMode::VerifyCa) => "verify-ca (encrypted, certificate checked)",
        Some(PgSslMode::Require) => "require (encrypted, certificate not checked)",
        Some(PgSslMode::Prefer) => "prefer (encrypted if offered, certificate not checked)",
        _ => "disable (not encrypted)",
    })
}

/// The options to try in turn.
async fn ways_to_connect(url: &Url) -> sqlx::Result<Vec<PgConnectOptions>> {
    let options = PgConnectOptions::from_url(url)?;
    let mode = setting(url, &["sslmode", "ssl-mode"], "PGSSLMODE");
    let is_socket = options.get_socket().is_some() || options.get_host().starts_with('/');
    if is_socket || mode.is_some_and(|mode| mode.parse::<PgSslMode>().is_ok()) {
        return Ok(vec![options]);
    }
    let host = setting(url, &["hostaddr"], "PGHOSTADDR");
    let host = host.as_deref().unwrap_or(options.get_host()).trim_matches(['[', ']']);
    let addresses: Vec<IpAddr> =
        tokio::net::lookup_host((host, 0)).await?.map(|it| it.ip()).collect();
    if !addresses.iter().copied().all(is_private) {
        return Ok(vec![options.ssl_mode(PgSslMode::VerifyFull)]);
    }
    // A second look-up of the name could give a public address.
    Ok(addresses.into_iter().map(|address| options.clone().hostaddr(address)).collect())
}

/// Reads a setting as sqlx does: from the URL, or else from PostgreSQL's usual variable.
fn setting(url: &Url, keys: &[&str], variable: &str) -> Option<String> {
    let in_url = url.query_pairs().filter(|(key, _)| keys.contains(&&**key)).last();
    in_url.map(|(_, value)| value.into_owned()).or_else(|| std::env::var(variable).ok())
}

fn is_private(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(it) => {
            // 100.64.0.0/10, which VPNs and platforms use among their own machines.
            let is_shared = matches!(it.octets(), [100, 64..128, ..]);
            it.is_loopback() || it.is_private() || it.is_link_local() || is_shared
        }
        IpAddr::V6(it) => it.is_loopback() || it.is_unique_local() || it.is_unicast_link_local(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// None of these is a name to look up elsewhere, and nothing is connected to.
    #[tokio::test]
    async fn only_a_near_server_or_a_chosen_mode_goes_unverified() {
        for (mode, places) in [
            ("prefer", "localhost/c4 127.0.0.1/c4 [::1]/c4 /c4?host=/run/postgresql %2Ftmp/c4"),
            ("prefer", "10.1.2.3/c4 172.31.0.1/c4 192.168.0.9/c4 100.127.0.1/c4 [fd00::1]/c4"),
            ("verify-full", "203.0.113.5/c4 172.32.0.1/c4 100.128.0.1/c4 [2001:db8::1]/c4"),
            ("verify-full", "localhost/c4?host=203.0.113.5 localhost/c4?hostaddr=203.0.113.5"),
            ("verify-full", "[::ffff:203.0.113.5]/c4 localhost/c4?sslmode=verify-full"),
            ("require", "203.0.113.5/c4?sslmode=require"),
            ("disable", "203.0.113.5/c4?ssl-mode=disable"),
        ] {
            for place in places.split(' ') {
                let url = format!("postgres://{place}").parse().unwrap();
                assert!(describe(&url).await.unwrap().starts_with(mode), "{place}");
            }
        }
    }
}
