//! The controls that start a game from the help, or from the welcome.

use serenity::all::{ButtonStyle, CreateActionRow, CreateButton};

use super::commands::opponent_for;
use crate::discord::interaction::{Click, RequestContext};
use crate::discord::render::{Menu, RenderContext, button};
use crate::lobby::{GameRequest, Opponent};
use crate::model::Refusal;
use crate::rules::{Side, Variant};
use crate::words::say;

#[derive(Clone, Copy, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case", prefix = "new:")]
pub enum NewGame {
    Computer,
    Anyone,
    /// A menu of people.
    Person,
}

impl NewGame {
    pub fn buttons(render: RenderContext) -> [CreateButton; 2] {
        [(Self::Computer, "button-computer"), (Self::Anyone, "button-find")]
            .map(|(id, key)| button(id, say!(render, key)).style(ButtonStyle::Primary))
    }

    pub fn menu(render: RenderContext) -> CreateActionRow {
        Menu::of_people(Self::Person).row(say!(render, "pick-opponent"))
    }

    pub(super) fn parse(parts: &[&str]) -> Option<Self> {
        if let ["new", name] = *parts { name.parse().ok() } else { None }
    }

    /// A search looks in other servers too, wherever that can be done.
    pub(super) fn request(
        self,
        ctx: &RequestContext,
        click: &Click<'_>,
    ) -> Result<GameRequest, Refusal> {
        let usual = GameRequest::against_computer(Variant::default());
        let opponent = match self {
            Self::Computer => usual.opponent,
            Self::Anyone if ctx.caller.may_search.is_ok() => Opponent::Everywhere,
            Self::Anyone => Opponent::Anyone,
            Self::Person => opponent_for(ctx, click.people, click.picked_one()?, Side::Yellow)?,
        };
        Ok(GameRequest { opponent, ..usual })
    }
}
