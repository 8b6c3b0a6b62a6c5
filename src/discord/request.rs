//! From an interaction to a typed request.

use serenity::all::{
    CommandDataOptionValue as Value, CommandInteraction, ComponentInteraction, Interaction,
    MessageFlags,
};

use super::button::{Button, ButtonId};
use super::options::Options;
use super::page::{Page, PageId};
use super::rights::Rights;
use super::tournaments::Order;
use crate::game::tournament::Step;
use crate::game::{Action, GameKey, MessageId, OfferKind, Place, Refusal, UserId};
use crate::lobby::{Asker, Opponent, Proposal, Subject};
use crate::rules::{Position, Variant, tidied};

/// Who asks, where, and for what.
pub struct Request {
    pub asker: Asker,
    /// Whether this came through `/ttt`, which leaves games of Connect Four alone.
    pub tic_tac_toe: bool,
    pub rights: Rights,
    /// The message whose button was pressed, unless this is a command.
    pub clicked: Option<MessageId>,
    pub intent: Result<Intent, Refusal>,
}

/// What someone asks for.
#[derive(Clone)]
pub enum Intent {
    Start(Proposal),
    Drop(i64),
    /// An action in the asker's own game.
    Act(Action),
    Stop(UserId),
    Board,
    Hint,
    Analyze(Box<Position>),
    Review(Subject),
    Replay(Subject),
    Daily,
    Stats(UserId),
    Leaderboard,
    Privacy,
    Tournament(Order),
    Page(Box<PageId>),
    Help,
    Click(Click),
}

/// The press of one of our buttons.
#[derive(Clone, Copy)]
pub struct Click {
    pub game: GameKey,
    pub button: Button,
    pub message: MessageId,
    /// Whether the message is a copy of the board, as opposed to a private question.
    pub on_board: bool,
    /// Whether the message still had buttons when the click reached Discord.
    pub has_buttons: bool,
}

impl Request {
    /// Gives the request in a command or a click. The bot offers no other kind of interaction.
    pub fn parse(interaction: &Interaction, bot: Option<UserId>) -> Option<Self> {
        let rights = Rights::of(interaction)?;
        let (user, guild, channel, intent) = match interaction {
            Interaction::Command(typed) => {
                (typed.user.id, typed.guild_id, typed.channel_id, command(typed, rights, bot))
            }
            Interaction::Component(press) => {
                (press.user.id, press.guild_id, press.channel_id, click(press))
            }
            _ => return None,
        };
        let place = Place { guild: guild.map(Into::into), channel: channel.into() };
        let tic_tac_toe = interaction.as_command().is_some_and(|typed| typed.data.name == "ttt");
        let asker = Asker { user: user.into(), place, interaction: interaction.id().into() };
        let clicked = interaction.as_message_component().map(|press| press.message.id.into());
        Some(Self { asker, tic_tac_toe, rights, clicked, intent })
    }
}

/// Gives what a click asks for.
fn click(press: &ComponentInteraction) -> Result<Intent, Refusal> {
    if let Some(page) = PageId::parse(&press.data.custom_id) {
        return Ok(Intent::Page(page.into()));
    }
    let id = ButtonId::parse(&press.data.custom_id).ok_or(Refusal::UnknownButton)?;
    let flags = press.message.flags.unwrap_or_default();
    Ok(Intent::Click(Click {
        game: GameKey { channel: press.channel_id.into(), id: id.game },
        button: id.button,
        message: press.message.id.into(),
        on_board: !flags.contains(MessageFlags::EPHEMERAL),
        has_buttons: !press.message.components.is_empty(),
    }))
}

/// Gives what a slash command asks for.
fn command(
    typed: &CommandInteraction,
    rights: Rights,
    bot: Option<UserId>,
) -> Result<Intent, Refusal> {
    let (path, options) = Options::of(&typed.data).ok_or(Refusal::UnknownCommand)?;
    let (asker, page) = (typed.user.id.into(), |page: Page| Intent::Page(page.opened().into()));
    Ok(match path {
        ["", "start"] => Intent::Start(options.proposal(options.opponent(bot)?)?),
        ["", "open"] => Intent::Start(options.proposal(Opponent::Anyone)?),
        ["", "computer"] => Intent::Start(options.proposal(options.computer()?)?),
        ["", "drop"] => Intent::Drop(options.required("column", Value::as_i64)?),
        ["", "resign"] => Intent::Act(Action::Resign),
        ["", "draw"] => Intent::Act(Action::Offer { kind: OfferKind::Draw, revision: None }),
        ["", "undo"] => Intent::Act(Action::Offer { kind: OfferKind::Undo, revision: None }),
        ["", "stop"] if !rights.is_moderator => return Err(Refusal::NotModerator),
        ["", "stop"] => Intent::Stop(options.required("player", Value::as_user_id)?.into()),
        ["", "board"] => Intent::Board,
        ["", "hint"] => Intent::Hint,
        ["", "analyze"] => {
            Intent::Analyze(unfinished(options.required("moves", Value::as_str)?)?.into())
        }
        ["", "review"] => Intent::Review(options.subject()),
        ["", "replay"] => Intent::Replay(options.subject()),
        ["", "puzzle"] => page(Page::Deal(options.difficulty()?)),
        ["", "daily"] => Intent::Daily,
        ["", "stats"] => Intent::Stats(options.player(asker)?),
        ["", "history"] => page(Page::History(options.player(asker)?, 0)),
        ["", "leaderboard"] => Intent::Leaderboard,
        ["", "privacy"] => Intent::Privacy,
        ["", "help"] => Intent::Help,
        ["tournament", "create"] => Intent::Tournament(Order::Create(options.format()?)),
        ["tournament", "standings"] => Intent::Tournament(Order::Standings),
        ["tournament", "withdraw"] => Intent::Tournament(Order::Take(Step::Withdraw)),
        ["tournament", "cancel"] => Intent::Tournament(Order::Take(Step::Cancel)),
        _ => return Err(Refusal::UnknownCommand),
    })
}

/// Gives the position after typed moves.
fn unfinished(typed: &str) -> Result<Position, Refusal> {
    let position =
        Position::from_moves(Variant::Classic, &tidied(typed)).map_err(Refusal::BadMoves)?;
    position.outcome().is_none().then_some(position).ok_or(Refusal::NothingToAnalyze)
}
