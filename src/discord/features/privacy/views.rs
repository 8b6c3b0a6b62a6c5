//! What is stored about a person, and the question before it is deleted.

use serenity::all::ButtonStyle;

use super::button::PrivacyButton;
use crate::discord::http::{File, View};
use crate::discord::render::{
    Attachment, HostLinks, NotAttached, RenderContext, button, in_new_message, invite_link,
};
use crate::words::say;

#[derive(Clone, Copy)]
pub struct RecordCounts {
    pub games: usize,
    pub ratings: usize,
    pub tournaments: usize,
    pub puzzles: usize,
}

pub fn privacy(
    counts: RecordCounts,
    name: &'static str,
    data: Attachment,
    links: &HostLinks,
    render: RenderContext,
) -> View {
    let RecordCounts { games, ratings, tournaments, puzzles } = counts;
    let file = match data {
        Ok(_) => say!(render, "privacy-attached"),
        Err(NotAttached::NoPermission) => say!(render, "privacy-no-permission"),
        Err(NotAttached::NoBot(it)) => say!(render, "privacy-no-bot", link = invite_link(it)),
        Err(NotAttached::Failed) => say!(render, "privacy-not-attached"),
    };
    let delete = button(in_new_message(PrivacyButton::Ask), say!(render, "button-delete"));
    let mut parts = vec![say!(render, "privacy", games, ratings, tournaments, puzzles, file)];
    parts.extend(links.line(render));
    View::private(parts.join("\n"))
        .with_row([delete.style(ButtonStyle::Danger)])
        .attaching(data.ok().map(|json| File::new(name, &say!(render, "alt-data"), json)))
}

/// The safe answer stands where Delete did, so that a double tap deletes nothing.
pub fn confirm_erasure(render: RenderContext) -> View {
    let keep = button(PrivacyButton::Keep, say!(render, "button-keep-data"));
    let delete = button(PrivacyButton::Confirm, say!(render, "button-delete-now"));
    View::private(say!(render, "privacy-ask")).with_row([keep, delete.style(ButtonStyle::Danger)])
}
