//! The ids of a game's buttons: `GAME:NAME[:ARGUMENT...]`, with the game's id in hexadecimal.

use crate::discord::interaction::{Click, RequestContext};
use crate::discord::render::CHOICE;
use crate::model::{Action, GameId, GameKey, OfferKind};
use crate::rules::Move;

/// A `revision` names the board that the button was drawn on, so a stale click can be refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum GameButton {
    #[strum(disabled)]
    Play {
        choice: Move,
        revision: u32,
    },
    #[strum(disabled)]
    Offer {
        kind: OfferKind,
        revision: u32,
    },
    #[strum(disabled)]
    Answer {
        kind: OfferKind,
        revision: u32,
        accept: bool,
    },
    #[strum(disabled)]
    Withdraw {
        revision: u32,
    },
    Accept,
    Join,
    Decline,
    Cancel,
    /// On an open challenge, starts a game against the computer beside it.
    #[strum(serialize = "computer")]
    PlayComputer,
    #[strum(serialize = "again")]
    ChallengeAgain,
    Search,
    /// Keeps the player from being paired with this stranger again. The next takes that back.
    Block,
    Unblock,
    Rematch,
    /// Starts a game against the next level after a win, and the one below after a loss.
    OtherLevel,
    /// Challenges a finished game's winner.
    Winner,
    /// Starts another game that the channel plays together.
    Together,
    #[strum(serialize = "next")]
    NextGame,
    Review,
    Replay,
    /// Offers Describe and Repost privately, to someone who has no commands.
    More,
    Describe,
    Repost,
    Hint,
    /// Shows the board as it stands, in private.
    Current,
    PingsOn,
    PingsOff,
    /// Asks privately whether the player means it. The next two are the answers.
    Resign,
    ResignNow,
    PlayOn,
    /// These two only answer which game a command means.
    Concede,
    Stop,
}

impl GameButton {
    pub fn id(self, game: GameId) -> String {
        match self {
            Self::Play { choice, revision } => {
                format!("{game}:play:{}:{revision}", choice.number())
            }
            Self::Offer { kind, revision } => format!("{game}:offer:{kind}:{revision}"),
            Self::Answer { kind, revision, accept } => {
                format!("{game}:{}:{kind}:{revision}", if accept { "accept" } else { "refuse" })
            }
            Self::Withdraw { revision } => format!("{game}:withdraw:{revision}"),
            plain => format!("{game}:{}", <&str>::from(plain)),
        }
    }

    /// Its id in a private message that it closes: a hint, or the question which game is meant.
    pub fn id_as_choice(self, game: GameId) -> String {
        format!("{CHOICE}:{}", self.id(game))
    }

    fn parse(parts: &[&str]) -> Option<Self> {
        let choice = |number: &str| Move::from_number(number.parse().ok()?);
        Some(match *parts {
            ["play", number, revision] => {
                Self::Play { choice: choice(number)?, revision: revision.parse().ok()? }
            }
            ["offer", kind, revision] => {
                Self::Offer { kind: kind.parse().ok()?, revision: revision.parse().ok()? }
            }
            [answer @ ("accept" | "refuse"), kind, revision] => Self::Answer {
                kind: kind.parse().ok()?,
                revision: revision.parse().ok()?,
                accept: answer == "accept",
            },
            ["withdraw", revision] => Self::Withdraw { revision: revision.parse().ok()? },
            [name] => name.parse().ok()?,
            _ => return None,
        })
    }

    /// Whether all that it does is open a new message.
    pub(super) fn opens_message(self) -> bool {
        use GameButton::{Current, Describe, Hint, More, PingsOn, Replay, Repost, Resign, Review};
        let is_page = matches!(self, Current | Describe | Hint | More | Replay | Repost | Review);
        is_page || matches!(self, PingsOn | Resign | Self::Block)
    }

    /// Whether it is under a finished game, and does more than show something in private.
    pub(super) fn follows_game(self) -> bool {
        use GameButton::{Block, NextGame, OtherLevel, Rematch, Replay, Together, Winner};
        matches!(self, Rematch | OtherLevel | NextGame | Replay | Block | Winner | Together)
    }

    /// What the button does to its game's board, if anything.
    pub(super) fn action(self) -> Option<Action> {
        Some(match self {
            Self::Play { choice, revision } => Action::Play { choice, revision },
            Self::Offer { kind, revision } => Action::Offer { kind, revision: Some(revision) },
            Self::Answer { kind, revision, accept } => Action::Answer { kind, revision, accept },
            Self::Withdraw { revision } => Action::Withdraw { revision },
            Self::Accept => Action::Accept,
            Self::ChallengeAgain => Action::ChallengeAgain,
            Self::Join => Action::Join,
            Self::Decline => Action::Decline,
            Self::Cancel => Action::Cancel,
            Self::Search => Action::Search,
            Self::Concede => Action::Concede,
            Self::Stop => Action::Stop,
            Self::Rematch => Action::Rematch,
            Self::NextGame => Action::NextGame,
            Self::ResignNow => Action::Resign,
            _ => return None,
        })
    }
}

/// A click on a game's button.
pub struct GameClick<'a> {
    pub game: GameKey,
    pub button: GameButton,
    pub click: &'a Click<'a>,
    /// Whether it has an id from [`GameButton::id_as_choice`].
    pub is_choice: bool,
}

impl<'a> GameClick<'a> {
    pub fn parse(ctx: &RequestContext, click: &'a Click<'a>) -> Option<Self> {
        let (id, parts) = click.id.game().filter(|_| !click.id.opens)?;
        let game = GameKey { channel: ctx.caller.place.channel, id };
        let is_choice = click.id.parts.starts_with(&[CHOICE]);
        Some(Self { game, button: GameButton::parse(parts)?, click, is_choice })
    }

    /// Whether the clicked message is a copy of the board, and not a private question or list.
    pub fn is_on_board(&self) -> bool {
        use GameButton::{Describe, PingsOff, PlayOn, Replay, Repost, ResignNow, Review, Unblock};
        let is_in_private_page = matches!(
            self.button,
            PingsOff | ResignNow | PlayOn | Review | Replay | Describe | Repost | Unblock
        );
        self.click.is_public || !is_in_private_page && !self.is_choice
    }
}

#[test]
fn ids_already_posted_keep_their_meaning() {
    let choice = Move::from_index(2).unwrap();
    let answer = |kind, accept| GameButton::Answer { kind, revision: 12, accept };
    for (id, button) in [
        ("play:3:12", GameButton::Play { choice, revision: 12 }),
        ("accept:draw:12", answer(OfferKind::Draw, true)),
        ("refuse:undo:12", answer(OfferKind::Undo, false)),
        ("offer:draw:12", GameButton::Offer { kind: OfferKind::Draw, revision: 12 }),
        ("withdraw:12", GameButton::Withdraw { revision: 12 }),
        ("accept", GameButton::Accept),
        ("again", GameButton::ChallengeAgain),
        ("current", GameButton::Current),
        ("pings-on", GameButton::PingsOn),
        ("pings-off", GameButton::PingsOff),
        ("join", GameButton::Join),
        ("decline", GameButton::Decline),
        ("cancel", GameButton::Cancel),
        ("computer", GameButton::PlayComputer),
        ("rematch", GameButton::Rematch),
        ("other-level", GameButton::OtherLevel),
        ("winner", GameButton::Winner),
        ("together", GameButton::Together),
        ("next", GameButton::NextGame),
        ("review", GameButton::Review),
        ("replay", GameButton::Replay),
        ("more", GameButton::More),
        ("describe", GameButton::Describe),
        ("repost", GameButton::Repost),
        ("hint", GameButton::Hint),
        ("resign", GameButton::Resign),
        ("resign-now", GameButton::ResignNow),
        ("play-on", GameButton::PlayOn),
        ("concede", GameButton::Concede),
        ("stop", GameButton::Stop),
        ("search", GameButton::Search),
        ("block", GameButton::Block),
        ("unblock", GameButton::Unblock),
    ] {
        assert_eq!(GameButton::parse(&id.split(':').collect::<Vec<_>>()), Some(button));
        assert_eq!(button.id(GameId(0xab)), format!("ab:{id}"));
    }
}
