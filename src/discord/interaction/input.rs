//! What someone typed or clicked.

use serenity::all::{
    ActionRowComponent, ButtonKind, ComponentInteraction, Interaction, MessageFlags,
};

use super::command::Command;
use super::failure::{Failure, Handled};
use crate::discord::render::ButtonId;
use crate::model::{MessageId, Refusal, UserId};

pub enum Input<'a> {
    Command(Command<'a>),
    Click(Click<'a>),
}

pub struct Click<'a> {
    pub id: ButtonId<'a>,
    pub message: MessageId,
    /// Whether everyone sees the message. Discord can make even a board private.
    pub is_public: bool,
    /// Whether the message still had this button when the click reached Discord.
    pub is_still_there: bool,
}

impl<'a> Input<'a> {
    pub fn parse(interaction: &'a Interaction, bot: Option<UserId>) -> Result<Self, Refusal> {
        if let Interaction::Component(click) = interaction {
            return Click::parse(click).map(Self::Click).ok_or(Refusal::UnknownButton);
        }
        let command = interaction.as_command().and_then(|it| Command::parse(&it.data, bot));
        command.map(Self::Command).ok_or(Refusal::UnknownCommand)
    }
}

impl<'a> Click<'a> {
    fn parse(click: &'a ComponentInteraction) -> Option<Self> {
        Some(Self {
            id: ButtonId::parse(&click.data.custom_id)?,
            message: click.message.id.into(),
            is_public: !click.message.flags.unwrap_or_default().contains(MessageFlags::EPHEMERAL),
            is_still_there: has_button(click),
        })
    }

    /// Reads the id with a feature's own parser. If that fails, the button is another feature's.
    pub fn button<T>(&self, parse: fn(&[&str]) -> Option<T>) -> Handled<T> {
        parse(&self.id.parts).ok_or(Failure::NoHandler)
    }
}

fn has_button(click: &ComponentInteraction) -> bool {
    click.message.components.iter().flat_map(|row| &row.components).any(|component| {
        let ActionRowComponent::Button(button) = component else { return false };
        matches!(&button.data, ButtonKind::NonLink { custom_id, .. } if *custom_id == click.data.custom_id)
    })
}
