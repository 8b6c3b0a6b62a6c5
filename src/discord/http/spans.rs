//! Naming a server and a channel in each line of the log.

use tracing::{Span, error_span, field};

use crate::model::{ChannelId, GuildId, Place};

pub fn request_span(Place { guild, channel }: Place) -> Span {
    error_span!("request", server = guild.map(|it| field::display(it.0)), channel = %channel.0)
}

/// A job may work in several channels, so it gets the one in which a request fails.
pub fn job_span(guild: Option<GuildId>) -> Span {
    error_span!("job", server = guild.map(|it| field::display(it.0)), channel = field::Empty)
}

pub(super) fn note_failed_in(channel: ChannelId) {
    let span = Span::current();
    if span.metadata().is_some_and(|it| it.name() == "job") {
        span.record("channel", field::display(channel.0));
    }
}
