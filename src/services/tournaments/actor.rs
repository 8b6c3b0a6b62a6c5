//! Who asks something of a tournament, and what.

use crate::model::tournament::{BotRights, Edit, TournamentAction};
use crate::model::{Refusal, Timestamp, Tournament};
use crate::runtime::Caller;

/// Who acts in a tournament, and what their request shows that the bot may do where they are.
#[derive(Clone, Copy)]
pub struct Actor {
    pub caller: Caller,
    pub is_moderator: bool,
    pub is_manager: bool,
    pub bot: BotRights,
}

pub enum Request {
    Action(TournamentAction),
    Edit(Edit),
}

impl From<TournamentAction> for Request {
    fn from(action: TournamentAction) -> Self {
        Self::Action(action)
    }
}

impl From<Edit> for Request {
    fn from(edit: Edit) -> Self {
        Self::Edit(edit)
    }
}

impl Request {
    pub(super) fn takes_seat(&self) -> bool {
        matches!(self, Self::Action(action) if action.takes_seat())
    }

    pub fn apply(
        &self,
        to: &Tournament,
        actor: Actor,
        now: Timestamp,
    ) -> Result<Tournament, Refusal> {
        let Actor { caller, is_moderator, .. } = actor;
        match self {
            Self::Action(action) => to.after(caller.user, is_moderator, *action, now),
            Self::Edit(edit) => to.edited(caller.user, is_moderator, edit.clone(), now),
        }
    }
}
