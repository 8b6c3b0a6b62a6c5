//! The hints that are on show, each of which shrinks to a line once it is out of date.

use dashmap::{DashMap, Entry};

use super::views::prompts;
use crate::discord::http::{Posted, Rest};
use crate::discord::interaction::{RecentTaps, RequestContext};
use crate::model::{Game, GameKey, MessageId};

struct Hint {
    revision: u32,
    posted: Posted,
}

/// It is not stored. After a restart, a press on an old hint is refused as out of date.
#[derive(Default)]
pub struct Hints {
    shown: DashMap<GameKey, Hint>,
    /// When a hint shrinks under the finger, its board slides into that place.
    pub taps_for_board: RecentTaps,
}

impl Hints {
    /// Notes a game's new hint in place of any earlier one, and forgets those that can no longer be edited.
    pub async fn add(&self, ctx: &RequestContext, rest: &Rest, game: &Game, posted: Posted) {
        self.shown.retain(|_, hint| hint.posted.token.is_fresh(ctx.runtime().now()));
        let old = self.keep_newer(game.key(), Hint { revision: game.revision, posted });
        shrink(ctx, rest, old).await;
    }

    /// Returns the older of a game's two hints. Discord's answers can come out of order.
    fn keep_newer(&self, key: GameKey, hint: Hint) -> Option<Hint> {
        let is_older = |shown: &Hint| hint.posted.id.is_some() && hint.posted.id < shown.posted.id;
        match self.shown.entry(key) {
            Entry::Occupied(shown) if is_older(shown.get()) => Some(hint),
            Entry::Occupied(mut shown) => Some(shown.insert(hint)),
            Entry::Vacant(place) => {
                place.insert(hint);
                None
            }
        }
    }

    /// Forgets a game's hint if it is the message that was pressed. Returns whether it was.
    pub fn take(&self, ctx: &RequestContext, game: &Game, pressed: MessageId) -> bool {
        let taken = self.shown.remove_if(&game.key(), |_, hint| hint.posted.id == Some(pressed));
        if let Some(board) = game.message.filter(|_| taken.is_some()) {
            self.taps_for_board.add(ctx, board);
        }
        taken.is_some()
    }

    /// Shrinks a game's hint, if it has one that is out of date.
    pub async fn close_old(&self, ctx: &RequestContext, rest: &Rest, key: GameKey) {
        let Some(game) = self.shown.contains_key(&key).then(|| ctx.lobby.cached(key)).flatten()
        else {
            return;
        };
        let is_old = |_: &GameKey, hint: &Hint| hint.revision != game.revision || !game.is_live();
        let old = self.shown.remove_if(&key, is_old).map(|(_, hint)| hint);
        Box::pin(shrink(ctx, rest, old)).await;
    }
}

async fn shrink(ctx: &RequestContext, rest: &Rest, hint: Option<Hint>) {
    let token = hint.map(|hint| hint.posted.token);
    if let Some(token) = token.filter(|token| token.is_fresh(ctx.runtime().now())) {
        // Its reader may have dismissed it.
        let _ = token.edit(rest, &prompts::old_hint(ctx.private)).await;
    }
}
