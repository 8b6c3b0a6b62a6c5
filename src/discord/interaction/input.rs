//! From an interaction to a typed request.

use serenity::all::{
    CommandDataOptionValue as Value, CommandInteraction, ComponentInteraction, Interaction,
    MessageFlags,
};

use crate::discord::button::{Button, ButtonId};
use crate::discord::interaction::access::Access;
use crate::discord::interaction::command::Options;
use crate::discord::interaction::fields::CommonFields;
use crate::discord::page_id::{Page, PageId};
use crate::discord::settings::{Admin, PrefsUpdate};
use crate::discord::tournaments::Order;
use crate::lobby::{GameRequest, Opponent};
use crate::model::tournament::TournamentAction;
use crate::model::{Action, GameKey, InteractionId, MessageId, OfferKind, Place, Refusal, UserId};
use crate::rules::{Position, Variant, tidied};
use crate::runtime::Caller;
use crate::services::reviews::PastGameSelector;
use crate::words::Language;

/// Who asks, where, and for what.
pub struct Request {
    pub caller: Caller,
    /// The asker's own language.
    pub language: Language,
    /// Whether this came through `/ttt`, which leaves games of Connect Four alone.
    pub tic_tac_toe: bool,
    pub access: Access,
    /// The message whose button was pressed, unless this is a command.
    pub clicked: Option<MessageId>,
    pub intent: Result<Intent, Refusal>,
}

/// What someone asks for.
#[derive(Clone)]
pub enum Intent {
    Start(GameRequest),
    Drop(i64),
    /// An action in the asker's own game.
    Act(Action),
    Stop(UserId),
    Board,
    Describe,
    Hint,
    Analyze(Box<Position>),
    Review(PastGameSelector),
    Replay(PastGameSelector),
    Daily,
    Stats(UserId),
    /// The leaderboard of a season, or else of the present one.
    Leaderboard(Option<u16>),
    Prefs(PrefsUpdate),
    Admin(Admin),
    Privacy,
    Tournament(Order),
    Page(Box<PageId>),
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
    /// Whether everyone sees the message. Discord can make even a board private.
    pub is_public: bool,
    /// Whether the message still had buttons when the click reached Discord.
    pub has_buttons: bool,
}

impl Request {
    /// Gives the request in a command or a click.
    pub fn parse(interaction: &Interaction, bot: Option<UserId>) -> Option<Self> {
        let (fields, press) = (CommonFields::of(interaction)?, interaction.as_message_component());
        let (access, typed) = (Access::of(&fields), interaction.as_command());
        Some(Self {
            caller: caller(&fields, interaction.id().into(), access.is_user_install),
            language: Language::of(fields.locale),
            tic_tac_toe: typed.is_some_and(|typed| typed.data.name == "ttt"),
            clicked: press.map(|press| press.message.id.into()),
            intent: typed.map(|typed| command(typed, &access, bot)).or_else(|| press.map(click))?,
            access,
        })
    }
}

impl Intent {
    /// Tells whether the answer may be a board that the asker sees alone, and so in their own pieces.
    pub fn draws_own_board(&self) -> bool {
        match self {
            Self::Page(id) => matches!(
                id.page,
                Page::Step(..)
                    | Page::Jump(..)
                    | Page::Practice(_)
                    | Page::Hint(_)
                    | Page::Puzzle(_)
                    | Page::Deal(_)
            ),
            Self::Click(click) => click.button == Button::Review,
            other => matches!(other, Self::Analyze(_) | Self::Review(_) | Self::Daily),
        }
    }
}

/// Gives who asks and where. The server's settings have yet to be held against them.
fn caller(fields: &CommonFields<'_>, interaction: InteractionId, is_user_install: bool) -> Caller {
    let place = Place { guild: fields.guild.map(Into::into), channel: fields.channel_id.into() };
    let language = Language::of(fields.guild_locale.unwrap_or(fields.locale));
    Caller {
        user: fields.user.into(),
        place,
        interaction,
        language,
        is_user_install,
        admission: Ok(()),
    }
}

/// Gives what a click asks for.
fn click(press: &ComponentInteraction) -> Result<Intent, Refusal> {
    if let Some(page) = PageId::parse(&press.data.custom_id) {
        return Ok(Intent::Page(page.into()));
    }
    let id = ButtonId::parse(&press.data.custom_id).ok_or(Refusal::UnknownButton)?;
    let is_public = !press.message.flags.unwrap_or_default().contains(MessageFlags::EPHEMERAL);
    Ok(Intent::Click(Click {
        game: GameKey { channel: press.channel_id.into(), id: id.game },
        button: id.button,
        message: press.message.id.into(),
        is_public,
        on_board: is_public || !id.button.can_be_aside(),
        has_buttons: !press.message.components.is_empty(),
    }))
}

/// Gives what a slash command asks for.
fn command(
    typed: &CommandInteraction,
    access: &Access,
    bot: Option<UserId>,
) -> Result<Intent, Refusal> {
    let (path, options) = Options::of(&typed.data).ok_or(Refusal::UnknownCommand)?;
    let (caller, page) = (typed.user.id.into(), |page: Page| Intent::Page(page.opened().into()));
    Ok(match path {
        ["", "start"] => Intent::Start(options.game_request(options.opponent(bot)?)?),
        ["", "open"] => Intent::Start(options.game_request(Opponent::Anyone)?),
        ["", "computer"] => Intent::Start(options.game_request(options.computer()?)?),
        ["", "drop"] => Intent::Drop(options.required("column", Value::as_i64)?),
        ["", "resign"] => Intent::Act(Action::Resign),
        ["", "draw"] => Intent::Act(Action::Offer { kind: OfferKind::Draw, revision: None }),
        ["", "undo"] => Intent::Act(Action::Offer { kind: OfferKind::Undo, revision: None }),
        ["", "stop"] if !access.member.is_moderator => return Err(Refusal::NotModerator),
        ["", "stop"] => Intent::Stop(options.required("player", Value::as_user_id)?.into()),
        ["", "board"] if options.optional("describe", Value::as_bool) == Some(true) => {
            Intent::Describe
        }
        ["", "board"] => Intent::Board,
        ["", "hint"] => Intent::Hint,
        ["", "analyze"] => {
            Intent::Analyze(unfinished(options.required("moves", Value::as_str)?)?.into())
        }
        ["", "review"] => Intent::Review(options.subject()),
        ["", "replay"] => Intent::Replay(options.subject()),
        ["", "puzzle"] => page(Page::Deal(options.difficulty()?)),
        ["", "daily"] => Intent::Daily,
        ["", "stats"] => Intent::Stats(options.player(caller)?),
        ["", "history"] => page(Page::History(options.player(caller)?, 0)),
        ["", "leaderboard"] => Intent::Leaderboard(options.number("season").ok()),
        ["", "prefs"] => Intent::Prefs(options.update()?),
        ["admin", name] => Intent::Admin(options.admin(name)?),
        ["", "privacy"] => Intent::Privacy,
        ["", "help"] => page(Page::Help(None)),
        ["tournament", "create"] => Intent::Tournament(options.tournament()?),
        ["tournament", "standings"] => Intent::Tournament(Order::Standings),
        ["tournament", "withdraw"] => Intent::Tournament(Order::Take(TournamentAction::Withdraw)),
        ["tournament", "cancel"] => Intent::Tournament(Order::Take(TournamentAction::Cancel)),
        _ => return Err(Refusal::UnknownCommand),
    })
}

/// Gives the position after typed moves.
fn unfinished(typed: &str) -> Result<Position, Refusal> {
    let position =
        Position::from_moves(Variant::Classic, &tidied(typed)).map_err(Refusal::BadMoves)?;
    position.outcome().is_none().then_some(position).ok_or(Refusal::NothingToAnalyze)
}
