//! What the id of a game's button says: `1:GAME:ACTION[:ARGUMENT...]`.
//!
//! The first part is the format's version and the game is in hexadecimal. Ids outlive releases,
//! because buttons stay on old messages: add to this format, and never change what is here.

use std::fmt;

use crate::model::{Action, GameId, OfferKind};
use crate::rules::Move;

/// A button's whole id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ButtonId {
    pub game: GameId,
    pub button: Button,
}

/// What a button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Play {
        choice: Move,
        revision: u32,
    },
    Join,
    Decline,
    Cancel,
    SeatComputer,
    Offer {
        kind: OfferKind,
        revision: u32,
    },
    Answer {
        kind: OfferKind,
        revision: u32,
        accept: bool,
    },
    Rematch,
    Review,
    Replay,
    /// Offers privately the two that follow, to someone who has no commands.
    More,
    Describe,
    Repost,
    Hint,
    TogglePings,
    /// Asks privately whether the player means it.
    Resign,
    /// The private answers to that question.
    ResignNow,
    PlayOn,
    /// The private answer to which challenge a typed move accepts.
    Pick(Move),
}

impl Button {
    /// Gives what this button does to its game, if it does anything.
    pub fn action(self) -> Option<Action> {
        Some(match self {
            Self::Play { choice, revision } => Action::Play { choice, revision },
            Self::Pick(choice) => Action::Accept(choice),
            Self::Join => Action::Join,
            Self::Decline => Action::Decline,
            Self::Cancel => Action::Cancel,
            Self::SeatComputer => Action::SeatComputer,
            Self::Offer { kind, revision } => Action::Offer { kind, revision: Some(revision) },
            Self::Answer { kind, revision, accept } => Action::Answer { kind, revision, accept },
            Self::Rematch => Action::Rematch,
            Self::TogglePings => Action::TogglePings,
            Self::ResignNow => Action::Resign,
            Self::Review
            | Self::Replay
            | Self::More
            | Self::Describe
            | Self::Repost
            | Self::Hint
            | Self::Resign
            | Self::PlayOn => return None,
        })
    }

    /// Tells whether this button can stand under a private message that is no board.
    pub fn can_be_aside(self) -> bool {
        matches!(
            self,
            Self::Pick(_)
                | Self::ResignNow
                | Self::PlayOn
                | Self::Review
                | Self::Replay
                | Self::Describe
                | Self::Repost
        )
    }

    /// Gives the button that these parts of an id stand for.
    fn parse(parts: &[&str]) -> Option<Self> {
        let choice = |number: &str| Move::from_number(number.parse().ok()?);
        Some(match *parts {
            ["play", number, revision] => {
                Self::Play { choice: choice(number)?, revision: revision.parse().ok()? }
            }
            ["pick", number] => Self::Pick(choice(number)?),
            [answer @ ("accept" | "refuse"), kind, revision] => Self::Answer {
                kind: parse_kind(kind)?,
                revision: revision.parse().ok()?,
                accept: answer == "accept",
            },
            ["offer", kind, revision] => {
                Self::Offer { kind: parse_kind(kind)?, revision: revision.parse().ok()? }
            }
            ["join"] => Self::Join,
            ["decline"] => Self::Decline,
            ["cancel"] => Self::Cancel,
            ["computer"] => Self::SeatComputer,
            ["rematch"] => Self::Rematch,
            ["review"] => Self::Review,
            ["replay"] => Self::Replay,
            ["more"] => Self::More,
            ["describe"] => Self::Describe,
            ["repost"] => Self::Repost,
            ["hint"] => Self::Hint,
            ["pings"] => Self::TogglePings,
            ["resign"] => Self::Resign,
            ["resign-now"] => Self::ResignNow,
            ["play-on"] => Self::PlayOn,
            _ => return None,
        })
    }
}

impl ButtonId {
    /// Gives what an id says, or `None` if it is not one of ours.
    pub fn parse(id: &str) -> Option<Self> {
        let parts: Vec<&str> = id.strip_prefix("1:")?.split(':').collect();
        let (game, action) = parts.split_first()?;
        Some(Self {
            game: GameId(u64::from_str_radix(game, 16).ok()?),
            button: Button::parse(action)?,
        })
    }
}

impl fmt::Display for ButtonId {
    /// Writes the id that [`ButtonId::parse`] reads back.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "1:{}:", self.game)?;
        match self.button {
            Button::Play { choice, revision } => write!(f, "play:{}:{revision}", choice.number()),
            Button::Pick(choice) => write!(f, "pick:{}", choice.number()),
            Button::Answer { kind, revision, accept } => {
                let answer = if accept { "accept" } else { "refuse" };
                write!(f, "{answer}:{}:{revision}", kind_name(kind))
            }
            Button::Offer { kind, revision } => write!(f, "offer:{}:{revision}", kind_name(kind)),
            Button::Join => f.write_str("join"),
            Button::Decline => f.write_str("decline"),
            Button::Cancel => f.write_str("cancel"),
            Button::SeatComputer => f.write_str("computer"),
            Button::Rematch => f.write_str("rematch"),
            Button::Review => f.write_str("review"),
            Button::Replay => f.write_str("replay"),
            Button::More => f.write_str("more"),
            Button::Describe => f.write_str("describe"),
            Button::Repost => f.write_str("repost"),
            Button::Hint => f.write_str("hint"),
            Button::TogglePings => f.write_str("pings"),
            Button::Resign => f.write_str("resign"),
            Button::ResignNow => f.write_str("resign-now"),
            Button::PlayOn => f.write_str("play-on"),
        }
    }
}

/// Gives the word for a kind of offer.
fn kind_name(kind: OfferKind) -> &'static str {
    match kind {
        OfferKind::Draw => "draw",
        OfferKind::Undo => "undo",
    }
}

/// Gives the kind of offer that a word names.
fn parse_kind(name: &str) -> Option<OfferKind> {
    [OfferKind::Draw, OfferKind::Undo].into_iter().find(|&kind| kind_name(kind) == name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_already_posted_keep_their_meaning() {
        let (choice, revision) = (Move::from_index(2).unwrap(), 12);
        let answer = |kind, accept| Button::Answer { kind, revision, accept };
        for (id, button) in [
            ("1:ab:play:3:12", Button::Play { choice, revision }),
            ("1:ab:pick:3", Button::Pick(choice)),
            ("1:ab:accept:draw:12", answer(OfferKind::Draw, true)),
            ("1:ab:refuse:undo:12", answer(OfferKind::Undo, false)),
            ("1:ab:offer:draw:12", Button::Offer { kind: OfferKind::Draw, revision }),
            ("1:ab:join", Button::Join),
            ("1:ab:decline", Button::Decline),
            ("1:ab:cancel", Button::Cancel),
            ("1:ab:computer", Button::SeatComputer),
            ("1:ab:rematch", Button::Rematch),
            ("1:ab:review", Button::Review),
            ("1:ab:replay", Button::Replay),
            ("1:ab:more", Button::More),
            ("1:ab:describe", Button::Describe),
            ("1:ab:repost", Button::Repost),
            ("1:ab:hint", Button::Hint),
            ("1:ab:pings", Button::TogglePings),
            ("1:ab:resign", Button::Resign),
            ("1:ab:resign-now", Button::ResignNow),
            ("1:ab:play-on", Button::PlayOn),
        ] {
            let expected = ButtonId { game: GameId(0xab), button };
            assert_eq!(ButtonId::parse(id), Some(expected));
            assert_eq!(expected.to_string(), id);
        }
    }
}
