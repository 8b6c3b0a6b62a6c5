//! Discord's message flags.

use serde_json::Value;

pub(super) const EPHEMERAL: u64 = 1 << 6;
pub(super) const LOADING: u64 = 1 << 7;
pub(super) const SUPPRESS_NOTIFICATIONS: u64 = 1 << 12;

pub(super) fn flags(body: &Value) -> u64 {
    body["flags"].as_u64().unwrap_or(0)
}
