//! The bot as Discord sees it: commands and clicks in, messages out.
//!
//! Each of these uses only those before it: `http`, `render`, `interaction`, `boards`, `features`,
//! `gateway`.

mod boards;
mod features;
mod gateway;
mod http;
mod interaction;
mod jobs;
mod render;

pub use gateway::{Application, Finding, RunError, Verdict, run};
