//! The bot as Discord sees it: commands and clicks in, messages out.

mod button;
mod commands;
mod connect;
mod dispatch;
mod handler;
mod ids;
mod registry;
mod reply;
mod request;
mod rest;
mod screen;
mod show;
mod view;

pub use connect::{RunError, run};

use std::sync::Arc;

use crate::lobby::Lobby;
use rest::Rest;
use screen::Screens;

/// What every interaction's task shares.
struct Bot {
    lobby: Arc<Lobby>,
    rest: Rest,
    screens: Screens,
}
