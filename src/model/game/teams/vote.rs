//! One person's vote in one turn, and who may cast it.

use serde::{Deserialize, Serialize};

use crate::model::game::{Action, Game, move_in_column};
use crate::model::{GameId, InteractionId, Refusal, UserId};
use crate::rules::{Move, Side};

/// A row of `votes`, and a line of an export.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vote {
    pub game: GameId,
    /// How many moves came before it.
    pub turn: u8,
    pub player: UserId,
    /// The column's number.
    pub column: u8,
    /// The click or command that cast it. These ids rise with time.
    pub cast_by: InteractionId,
}

impl Vote {
    /// The vote that a move by someone in a team is.
    pub fn new(
        game: &Game,
        player: UserId,
        action: Action,
        cast_by: InteractionId,
    ) -> Result<Self, Refusal> {
        game.check_live()?;
        let column = match action {
            Action::Play { choice, revision } => {
                game.check_revision(revision).or(Err(Refusal::VoteTooLate))?;
                choice.number().into()
            }
            Action::Drop(column) => column,
            _ => return Err(Refusal::OnlyVotes),
        };
        if !game.is_teams_turn() || game.side_of(player).is_some() {
            return Err(Refusal::NotYourTurn);
        }
        let choice = move_in_column(game.variant(), column)?;
        game.position.landing(choice).or(Err(Refusal::ColumnFull))?;
        let (turn, column) = (game.position.played(), choice.number());
        Ok(Self { game: game.id, turn, player, column, cast_by })
    }

    pub fn choice(self) -> Option<Move> {
        Move::from_number(self.column)
    }

    pub fn side(self) -> Side {
        Side::BOTH[usize::from(self.turn % 2)]
    }
}
