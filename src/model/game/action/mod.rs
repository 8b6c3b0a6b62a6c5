//! What a person can do to a game, and the checks that decide whether they may.

mod challenge;
mod moves;
mod offers;
mod rematch;

pub use moves::{MovePlayer, move_in_column};
use offers::Negotiator;
pub use rematch::Rematcher;

use super::{Ending, Game, OfferKind};
use crate::model::{Refusal, Timestamp, UserId};
use crate::rules::Move;

/// A typed command or a click, after parsing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// A typed column number, which applies to the current position.
    Drop(i64),
    /// A clicked move, which applies only to this revision.
    Play {
        choice: Move,
        revision: u32,
    },
    /// Answer that this is the game meant, which changes nothing else.
    Pick,
    Accept,
    Join,
    Decline,
    Cancel,
    /// Have one's own open challenge look for an opponent in every server.
    Search,
    Resign,
    /// Give up a match between two of its games.
    Concede,
    /// `revision` is set for a click and `None` for a typed command.
    Offer {
        kind: OfferKind,
        revision: Option<u32>,
    },
    Answer {
        kind: OfferKind,
        revision: u32,
        accept: bool,
    },
    /// Take back one's own offer.
    Withdraw {
        revision: u32,
    },
    Rematch,
    /// Start the next game of a match.
    NextGame,
    /// Make an expired challenge again.
    ChallengeAgain,
    /// Turn one's own turn pings on or off.
    Pings(bool),
    /// End the game for its players. The caller has checked that this is a moderator.
    Stop,
}

impl Action {
    /// Whether it counts as touching its game, which decides where the player's typed moves go.
    pub(super) fn touches(self) -> bool {
        use Action::{Accept, Concede, Drop, Join, Pick, Play, Search};
        matches!(self, Drop(_) | Play { .. } | Pick | Accept | Join | Search | Concede)
    }

    /// Applies the action in place. A refusal may leave the game half changed.
    pub(super) fn apply(
        self,
        game: &mut Game,
        user: UserId,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        match self {
            Self::Drop(column) => MovePlayer::new(game, now).play_typed(user, column),
            Self::Play { choice, revision } => {
                MovePlayer::new(game, now).play_clicked(user, choice, revision)
            }
            Self::Accept => challenge::accept(game, user, now),
            Self::Join => challenge::join(game, user, now),
            Self::Decline => challenge::decline(game, user, now),
            Self::Cancel => challenge::cancel(game, user, now),
            Self::Search => challenge::search(game, user, now),
            Self::ChallengeAgain => challenge::repeat(game, user),
            Self::Offer { kind, revision } => {
                Negotiator::new(game, user, now)?.offer(kind, revision)
            }
            Self::Answer { kind, revision, accept } => {
                Negotiator::new(game, user, now)?.answer(kind, revision, accept)
            }
            Self::Withdraw { revision } => Negotiator::new(game, user, now)?.withdraw(revision),
            Self::Rematch => Rematcher::new(game, user, now)?.ask(),
            Self::NextGame => Rematcher::new(game, user, now)?.start_next_game(),
            Self::Concede => Rematcher::new(game, user, now)?.concede(),
            Self::Pick if game.has_team() => Ok(()),
            Self::Pick => game.participant(user).side().map(drop),
            Self::Pings(on) => game.set_pings(user, on),
            Self::Resign => resign(game, user, now),
            Self::Stop => stop(game, user, now),
        }
    }
}

fn resign(game: &mut Game, user: UserId, now: Timestamp) -> Result<(), Refusal> {
    game.finish(Ending::Resigned { loser: game.participant(user).playing_side()? }, now);
    Ok(())
}

/// A moderator may not use this to escape their own loss.
fn stop(game: &mut Game, by: UserId, now: Timestamp) -> Result<(), Refusal> {
    game.check_live()?;
    if game.scoring().has_stakes() && game.side_of(by).is_some() {
        return Err(Refusal::OwnGameWithStakes);
    }
    game.finish(Ending::Stopped { by: Some(by) }, now);
    Ok(())
}
