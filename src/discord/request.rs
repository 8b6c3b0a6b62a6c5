//! From an interaction to a typed request.

use serenity::all::{
    CommandData, CommandDataOption, CommandDataOptionValue as Value, CommandInteraction,
    ComponentInteraction, Interaction, MessageFlags, Permissions,
};

use super::button::{Button, ButtonId};
use super::commands::boards;
use super::page::{Page, PageId};
use crate::engine::Level;
use crate::engine::puzzle::Difficulty;
use crate::game::{Action, GameKey, MessageId, OfferKind, Pace, Place, Refusal, UserId};
use crate::lobby::{Asker, Opponent, Subject};
use crate::rules::{Position, Side, Variant, tidied};

/// Who asks, where, and for what.
pub struct Request {
    pub asker: Asker,
    /// Whether this came through `/ttt`, which leaves games of Connect Four alone.
    pub tic_tac_toe: bool,
    /// The most bytes in a file, if the bot may attach any here.
    pub upload_limit: Option<usize>,
    pub intent: Result<Intent, Refusal>,
}

/// What someone asks for.
#[derive(Clone)]
pub enum Intent {
    Start(Opponent, Variant, Pace),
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
        let (user, guild, channel, intent) = match interaction {
            Interaction::Command(typed) => {
                (typed.user.id, typed.guild_id, typed.channel_id, command(typed, bot))
            }
            Interaction::Component(press) => {
                (press.user.id, press.guild_id, press.channel_id, click(press))
            }
            _ => return None,
        };
        let place = Place { guild: guild.map(Into::into), channel: channel.into() };
        let tic_tac_toe = interaction.as_command().is_some_and(|typed| typed.data.name == "ttt");
        let asker = Asker { user: user.into(), place, interaction: interaction.id().into() };
        Some(Self { asker, tic_tac_toe, upload_limit: upload_limit(interaction), intent })
    }
}

/// Gives the most bytes in a file of an interaction's answer, if the bot may attach any.
fn upload_limit(interaction: &Interaction) -> Option<usize> {
    let limit = match interaction {
        Interaction::Command(typed) => typed.attachment_size_limit,
        Interaction::Component(press) => press.attachment_size_limit,
        _ => return None,
    };
    let may_attach =
        |held: Permissions| held.intersects(Permissions::ATTACH_FILES | Permissions::ADMINISTRATOR);
    interaction.app_permissions().is_none_or(may_attach).then_some(limit as usize)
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
fn command(typed: &CommandInteraction, bot: Option<UserId>) -> Result<Intent, Refusal> {
    let (name, options) = Options::of(&typed.data).ok_or(Refusal::UnknownCommand)?;
    Ok(match name {
        "start" => Intent::Start(options.opponent(bot)?, options.variant()?, options.pace()?),
        "open" => Intent::Start(Opponent::Anyone, options.variant()?, options.pace()?),
        "computer" => Intent::Start(options.computer()?, options.variant()?, options.pace()?),
        "drop" => Intent::Drop(options.required("column", Value::as_i64)?),
        "resign" => Intent::Act(Action::Resign),
        "draw" => Intent::Act(Action::Offer { kind: OfferKind::Draw, revision: None }),
        "undo" => Intent::Act(Action::Offer { kind: OfferKind::Undo, revision: None }),
        "stop" if !is_moderator(typed) => return Err(Refusal::NotModerator),
        "stop" => Intent::Stop(options.required("player", Value::as_user_id)?.into()),
        "board" => Intent::Board,
        "hint" => Intent::Hint,
        "analyze" => Intent::Analyze(unfinished(options.required("moves", Value::as_str)?)?.into()),
        "review" => Intent::Review(options.subject()),
        "replay" => Intent::Replay(options.subject()),
        "puzzle" => Intent::Page(Page::Deal(options.difficulty()?).opened().into()),
        "daily" => Intent::Daily,
        "help" => Intent::Help,
        _ => return Err(Refusal::UnknownCommand),
    })
}

/// Tells whether the asker may manage messages in this channel.
fn is_moderator(typed: &CommandInteraction) -> bool {
    let held = typed.member.as_ref().and_then(|member| member.permissions);
    held.is_some_and(|held| {
        held.intersects(Permissions::MANAGE_MESSAGES | Permissions::ADMINISTRATOR)
    })
}

/// Gives the position after typed moves.
fn unfinished(typed: &str) -> Result<Position, Refusal> {
    let position =
        Position::from_moves(Variant::Classic, &tidied(typed)).map_err(Refusal::BadMoves)?;
    position.outcome().is_none().then_some(position).ok_or(Refusal::NothingToAnalyze)
}

/// The options of one subcommand.
struct Options<'a> {
    data: &'a CommandData,
    given: &'a [CommandDataOption],
}

impl<'a> Options<'a> {
    /// Gives the name and options of the subcommand, if the command is one of ours.
    fn of(data: &'a CommandData) -> Option<(&'a str, Self)> {
        let subcommand = data.options.first()?;
        match (data.name.as_str(), &subcommand.value) {
            ("c4" | "ttt", Value::SubCommand(given)) => {
                Some((&subcommand.name, Self { data, given }))
            }
            _ => None,
        }
    }

    /// Gives whom `opponent` names: a person, or the computer if it is this bot.
    fn opponent(&self, bot: Option<UserId>) -> Result<Opponent, Refusal> {
        let id = self.required("opponent", Value::as_user_id)?;
        match self.data.resolved.users.get(&id) {
            _ if bot == Some(id.into()) => self.computer(),
            Some(user) if user.bot => Err(Refusal::BotOpponent),
            _ => Ok(Opponent::Person(id.into())),
        }
    }

    /// Gives the computer that `level` and `first` describe.
    fn computer(&self) -> Result<Opponent, Refusal> {
        let level = self.choice("level", Level::ALL.map(|level| (level.name(), level)))?;
        let tossed = Side::BOTH[fastrand::usize(..2)];
        let side = self
            .choice("first", [("me", Side::Yellow), ("computer", Side::Red), ("random", tossed)])?;
        Ok(Opponent::Computer {
            level: level.unwrap_or_default(),
            side: side.unwrap_or(Side::Yellow),
        })
    }

    /// Gives the board that the command and its `board` option name.
    fn variant(&self) -> Result<Variant, Refusal> {
        if self.data.name == "ttt" {
            return Ok(Variant::TicTacToe);
        }
        let named = boards().map(|variant| (variant.name(), variant));
        Ok(self.choice("board", named)?.unwrap_or_default())
    }

    /// Gives the pace that the `clock` option names.
    fn pace(&self) -> Result<Pace, Refusal> {
        Ok(self.choice("clock", Pace::ALL.map(|pace| (pace.name(), pace)))?.unwrap_or_default())
    }

    /// Gives the finished game that the `game` option names.
    fn subject(&self) -> Subject {
        self.value("game")
            .and_then(Value::as_str)
            .map_or(Subject::Last, |typed| Subject::Typed(tidied(typed)))
    }

    /// Gives the difficulty that the `difficulty` option names.
    fn difficulty(&self) -> Result<Difficulty, Refusal> {
        let named = Difficulty::ALL.map(|difficulty| (difficulty.name(), difficulty));
        Ok(self.choice("difficulty", named)?.unwrap_or_default())
    }

    /// Gives the meaning of an optional choice. An unknown value comes from an outdated client.
    fn choice<T>(
        &self,
        name: &str,
        meanings: impl IntoIterator<Item = (&'static str, T)>,
    ) -> Result<Option<T>, Refusal> {
        let Some(chosen) = self.value(name) else {
            return Ok(None);
        };
        let found = meanings.into_iter().find(|(value, _)| chosen.as_str() == Some(value));
        found.map(|(_, meaning)| Some(meaning)).ok_or(Refusal::UnknownCommand)
    }

    /// Gives the value of a required option, read as one type.
    fn required<T>(&self, name: &str, read: impl Fn(&'a Value) -> Option<T>) -> Result<T, Refusal> {
        self.value(name).and_then(read).ok_or(Refusal::UnknownCommand)
    }

    /// Gives the value of an option, if it was filled in.
    fn value(&self, name: &str) -> Option<&'a Value> {
        self.given.iter().find(|option| option.name == name).map(|option| &option.value)
    }
}
