//! Sending to Discord: messages, answers to interactions, retries and rate limits.

mod blocks;
mod buckets;
mod call;
mod channel;
mod emoji;
mod error;
mod guild;
mod ids;
mod limiter;
mod message;
mod reply;
mod rest;
mod token;

pub use call::Call;
pub use channel::{ChannelRules, Post};
pub use emoji::Emoji;
pub use error::{
    DEAD_TOKEN, MISSING_PERMISSION, RestError, RestResult, UNEDITABLE, UNKNOWN_CHANNEL,
    UNKNOWN_MESSAGE,
};
pub use guild::{GuildRoles, Role, ServerEvent};
pub use message::{File, View};
pub use reply::Reply;
pub use rest::{Answer, Rest};
pub use token::{EditToken, InteractionToken, Posted};
