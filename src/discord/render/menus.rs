//! Menus. Each fills a row, and its id has the same format as a button's.

use std::fmt::Display;

use serenity::all::{
    ChannelType, CreateActionRow, CreateSelectMenu, CreateSelectMenuKind as Kind,
    CreateSelectMenuOption,
};

use super::button_id::ID_PREFIX;
use crate::model::{ChannelId, RoleId};

pub type Item = CreateSelectMenuOption;

pub struct Menu(CreateSelectMenu);

pub fn item(value: impl Display, label: String, is_chosen: bool) -> Item {
    Item::new(label, value.to_string()).default_selection(is_chosen)
}

impl Menu {
    /// Discord takes up to 25.
    pub fn of_items(id: impl Display, items: impl IntoIterator<Item = Item>) -> Self {
        Self::new(id, Kind::String { options: items.into_iter().take(25).collect() })
    }

    pub fn of_people(id: impl Display) -> Self {
        Self::new(id, Kind::User { default_users: None })
    }

    pub fn of_channels(id: impl Display, kinds: &[ChannelType], chosen: &[ChannelId]) -> Self {
        let default_channels = Some(chosen.iter().map(|&channel| channel.into()).collect());
        Self::new(id, Kind::Channel { channel_types: Some(kinds.into()), default_channels })
    }

    pub fn of_roles(id: impl Display, chosen: &[RoleId]) -> Self {
        Self::new(
            id,
            Kind::Role { default_roles: Some(chosen.iter().map(|&it| it.into()).collect()) },
        )
    }

    /// Lets any number be picked, from none to `most`.
    pub fn up_to(self, most: u8) -> Self {
        Self(self.0.min_values(0).max_values(most))
    }

    /// The prompt shows while nothing is picked.
    pub fn row(self, prompt: String) -> CreateActionRow {
        CreateActionRow::SelectMenu(self.0.placeholder(prompt))
    }

    fn new(id: impl Display, kind: Kind) -> Self {
        Self(CreateSelectMenu::new(format!("{ID_PREFIX}{id}"), kind))
    }
}
