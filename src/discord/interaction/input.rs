//! What someone typed or clicked.

use std::str::FromStr;

use serenity::all::{
    ActionRowComponent, ButtonKind, ComponentInteraction, ComponentInteractionDataKind as Kind,
    Interaction, MessageFlags,
};

use super::command::Command;
use super::failure::{Failure, Handled};
use super::resolved::Resolved;
use crate::discord::render::ButtonId;
use crate::model::{MessageId, Refusal};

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
    pub people: Resolved<'a>,
    kind: &'a Kind,
}

impl<'a> Input<'a> {
    pub fn parse(interaction: &'a Interaction) -> Result<Self, Refusal> {
        if let Interaction::Component(click) = interaction {
            return Click::parse(click).map(Self::Click).ok_or(Refusal::UnknownButton);
        }
        let command = interaction.as_command().and_then(|it| Command::parse(&it.data));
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
            people: Resolved(&click.data.resolved),
            kind: &click.data.kind,
        })
    }

    /// What was picked in a menu: its values, or the ids of people, roles or channels. A button has none.
    pub fn picked<T: FromStr>(&self) -> Result<Vec<T>, Refusal> {
        match self.kind {
            Kind::StringSelect { values } => parse_all(values),
            Kind::UserSelect { values } => parse_all(values),
            Kind::RoleSelect { values } => parse_all(values),
            Kind::ChannelSelect { values } => parse_all(values),
            _ => Ok(Vec::new()),
        }
    }

    pub fn picked_one<T: FromStr>(&self) -> Result<T, Refusal> {
        self.picked()?.pop().ok_or(Refusal::UnknownButton)
    }

    /// Reads the id with a feature's own parser. If that fails, the button is another feature's.
    pub fn button<T>(&self, parse: fn(&[&str]) -> Option<T>) -> Handled<T> {
        parse(&self.id.parts).ok_or(Failure::NoHandler)
    }
}

fn parse_all<T: FromStr>(values: &[impl ToString]) -> Result<Vec<T>, Refusal> {
    values.iter().map(|value| value.to_string().parse().or(Err(Refusal::UnknownButton))).collect()
}

fn has_button(click: &ComponentInteraction) -> bool {
    click.message.components.iter().flat_map(|row| &row.components).any(|component| {
        let ActionRowComponent::Button(button) = component else { return false };
        matches!(&button.data, ButtonKind::NonLink { custom_id, .. } if *custom_id == click.data.custom_id)
    })
}
