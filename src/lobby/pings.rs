//! The few moments at which someone is notified.

use std::time::Duration;

use crate::model::{Game, Phase, Timestamp, UserId};

/// After a ping for a challenge, the same person gets no other in that place for this long.
pub const PING_COOLDOWN: Duration = Duration::from_mins(5);

/// A starter whose challenge is accepted within this time is still watching, and needs no ping.
const STILL_WATCHING: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ping {
    Challenged(UserId),
    Accepted {
        starter: UserId,
        by: UserId,
    },
    /// The bot has found this person an opponent, or their match's next game has begun.
    Paired(UserId),
    /// It is the turn of someone who asked to be told.
    Turn(UserId),
    /// A stranger wants another game.
    Rematch(UserId),
    /// The player to move is nearly out of time.
    Warning(UserId),
}

impl Ping {
    /// Whom it notifies.
    pub fn user(self) -> UserId {
        let (Self::Challenged(user)
        | Self::Accepted { starter: user, .. }
        | Self::Paired(user)
        | Self::Turn(user)
        | Self::Rematch(user)
        | Self::Warning(user)) = self;
        user
    }

    pub fn challenged(self) -> Option<UserId> {
        if let Self::Challenged(user) = self { Some(user) } else { None }
    }

    /// Whether a board in a new message can carry it, so that it needs no message of its own.
    pub fn fits_new_board(self) -> bool {
        matches!(self, Self::Challenged(_) | Self::Paired(_))
    }

    /// False if its player has replied since `revision`, as a quick one does before the ping can be sent.
    pub fn still_holds(self, game: &Game, revision: u32) -> bool {
        let is_their_turn = game.person(game.position.turn()) == Some(self.user());
        game.is_live() && (game.revision == revision || is_their_turn)
    }

    /// The ping that is due with no request to send it, if any.
    pub fn due(game: &Game, now: Timestamp) -> Option<Self> {
        if game.owes_ping() {
            let Some(stranger) = game.seats.stranger() else {
                return game.person(game.position.turn()).map(Self::Turn);
            };
            let user = game.person(stranger.other())?;
            return Some(match game.own_moves() {
                _ if game.stranger_wants_rematch() => Self::Rematch(user),
                0 => Self::Paired(user),
                _ => Self::Turn(user),
            });
        }
        game.warning_at().filter(|&at| at <= now && !game.is_due(now))?;
        game.person(game.position.turn()).map(Self::Warning)
    }

    /// Tells the starter of a game that has just begun.
    pub(super) fn accepted(game: &Game) -> Option<Self> {
        let starter =
            game.person(game.terms.starter()).filter(|&starter| game.may_ping(starter))?;
        Some(Self::Accepted { starter, by: game.person(game.terms.starter().other())? })
    }

    pub(super) fn after_action(
        before: &Game,
        after: &Game,
        by: UserId,
        now: Timestamp,
    ) -> Option<Self> {
        let turn = after.position.turn();
        let wants_ping =
            after.is_live() && turn != before.position.turn() && after.clock.pings[turn];
        let to_move = after.person(turn).filter(|&user| wants_ping && user != by);
        Self::after_late_acceptance(before, after, now).or(to_move.map(Self::Turn))
    }

    fn after_late_acceptance(before: &Game, after: &Game, now: Timestamp) -> Option<Self> {
        let (Phase::Challenge { since }, Phase::Playing(_)) = (before.phase, after.phase) else {
            return None;
        };
        Self::accepted(after).filter(|_| now > since + STILL_WATCHING)
    }
}
