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
mod mentions;
mod message;
mod permissions;
mod reply;
mod rest;
mod spans;
mod token;

pub use call::Call;
pub use channel::{ChannelRules, Post};
pub use emoji::Emoji;
pub use error::{
    DEAD_TOKEN, MISSING_PERMISSION, RestError, RestResult, UNEDITABLE, UNKNOWN_CHANNEL,
    UNKNOWN_MESSAGE,
};
pub use guild::ServerEvent;
pub use mentions::remember_commands;
pub use message::{File, View, fits_in_message};
pub use permissions::{GuildRoles, Role, TO_POST};
pub use reply::{Reply, Suggestion};
pub use rest::{Answer, Rest};
pub use spans::{job_span, request_span};
pub use token::{EditToken, InteractionToken, Posted};
