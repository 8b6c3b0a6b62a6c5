//! The local Discord, and its page.

mod local_discord;
mod page;
