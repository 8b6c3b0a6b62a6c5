//! What someone typed or clicked.

use serenity::all::{ComponentInteraction, Interaction, MessageFlags};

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
    /// Whether the message still had buttons when the click reached Discord.
    pub has_buttons: bool,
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
            has_buttons: !click.message.components.is_empty(),
        })
    }

    /// Reads the id with a feature's own parser. If that fails, the button is another feature's.
    pub fn button<T>(&self, parse: fn(&[&str]) -> Option<T>) -> Handled<T> {
        parse(&self.id.parts).ok_or(Failure::NoHandler)
    }
}
