//! Help: three lines to get someone playing, and a button for each further topic.

use strum::VariantArray;

use super::pages::button;
use super::{RenderContext, View};
use crate::discord::page_id::{Page, Topic};
use crate::words::say;

/// Gives the three lines, and under them one topic if it has been chosen.
pub fn help(chosen: Option<Topic>, render: RenderContext) -> View {
    let text =
        |group: &str, topic: Topic| say!(render, &format!("{group}-{}", <&str>::from(topic)));
    let parts: Vec<String> =
        [say!(render, "help")].into_iter().chain(chosen.map(|topic| text("help", topic))).collect();
    let way = |&topic: &Topic| {
        button(&Page::Help(Some(topic)).here(), text("button", topic))
            .disabled(chosen == Some(topic))
    };
    View::private(parts.join("\n\n")).with_row(Topic::VARIANTS.iter().map(way).collect())
}
