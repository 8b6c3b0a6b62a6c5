//! The hints that are on show, each of which shrinks to a line once its move has been made.

use dashmap::DashMap;

use super::views::prompts;
use crate::discord::http::{EditToken, Posted, Rest};
use crate::discord::interaction::RequestContext;
use crate::model::{Game, GameKey, MessageId};

struct Hint {
    revision: u32,
    message: Option<MessageId>,
    token: EditToken,
}

/// It is not stored. After a restart, a press on an old hint is refused as out of date.
#[derive(Default)]
pub struct Hints(DashMap<GameKey, Hint>);

impl Hints {
    /// Notes a game's new hint, and forgets any that can no longer be edited.
    pub fn add(&self, ctx: &RequestContext, game: &Game, Posted { id, token }: Posted) {
        self.0.retain(|_, hint| hint.token.is_fresh(ctx.runtime().now()));
        self.0.insert(game.key(), Hint { revision: game.revision, message: id, token });
    }

    /// Forgets a game's hint if it is this message. Returns whether it was.
    pub fn take(&self, game: GameKey, message: MessageId) -> bool {
        self.0.remove_if(&game, |_, hint| hint.message == Some(message)).is_some()
    }

    /// Shrinks a game's hint, if it has one that is out of date.
    pub async fn close_old(&self, ctx: &RequestContext, rest: &Rest, key: GameKey) {
        let Some(game) = self.0.contains_key(&key).then(|| ctx.lobby.cached(key)).flatten() else {
            return;
        };
        let is_old = |_: &GameKey, hint: &Hint| hint.revision != game.revision || !game.is_live();
        if let Some((_, hint)) = self.0.remove_if(&key, is_old)
            && hint.token.is_fresh(ctx.runtime().now())
        {
            // Its reader may have dismissed it.
            let _ = Box::pin(hint.token.edit(rest, &prompts::old_hint(&game, ctx.private))).await;
        }
    }
}
