//! The parts that every feature's messages are made of.
//!
//! Text that someone has chosen, such as their name, goes through [`escape`], so it cannot ping or
//! break a layout.

mod attachment;
mod button_id;
mod buttons;
pub mod calendar;
mod context;
pub mod facts;
mod grid;
mod invite;
mod links;
mod markup;
mod menus;
pub mod refusals;
pub mod settings;

pub use attachment::{Attachment, NotAttached};
#[cfg(test)]
pub use button_id::assert_ids;
pub use button_id::{
    ButtonId, CHOICE, at_least, digits, in_new_message, in_new_message_if, or_dash, or_none,
};
pub use buttons::{button, columns, even_rows, pager, with_own_line};
pub use context::RenderContext;
pub use grid::{Grid, TILES, keycap};
pub use invite::{BOT_PERMISSIONS, invite_link};
pub use links::HostLinks;
pub use markup::{
    channel_link, date, date_and_time, dotted, escape, link, link_in, listed_name, mention,
    name_or_mention, relative, role_mention, sentence, small, time, with_ttt_commands,
    without_commands,
};
pub use menus::{Menu, item};
