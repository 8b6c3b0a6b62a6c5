//! People's preferences, and getting them into their games.

use std::time::Duration;

use tokio::time::{Instant, timeout};

use super::change::REQUEST_TIMEOUT;
use super::timers::BACKGROUND_TIMEOUT;
use super::{Lobby, LobbyEvent};
use crate::model::{Game, Prefs, UserId};
use crate::rules::Side;
use crate::store::StoreError;

/// How long a private page waits for its reader's theme, before the rest of its work.
const GLANCE: Duration = Duration::from_millis(300);

impl Lobby {
    /// Gives a person's preferences, or the usual ones if the store is slow or down.
    pub async fn prefs_or_usual(&self, user: UserId) -> Prefs {
        let read = timeout(GLANCE, self.store().prefs([user; 2])).await;
        read.ok().and_then(Result::ok).map(|[prefs, _]| prefs).unwrap_or_default()
    }

    /// Stores what `change` makes of a person's preferences, and gives that.
    pub async fn change_prefs(
        &self,
        user: UserId,
        change: impl Fn(Prefs) -> Prefs,
    ) -> Result<Prefs, StoreError> {
        let deadline = Instant::now() + REQUEST_TIMEOUT;
        let [before, _] = self.with_deadline(deadline, self.store().prefs([user; 2])).await?;
        let after = change(before);
        if after != before {
            self.with_deadline(deadline, self.store().save_prefs(user, after)).await?;
        }
        Ok(after)
    }

    /// Puts a person's preferences into their live games, and has those of this process redrawn.
    pub async fn spread_prefs(&self, user: UserId) -> Result<(), StoreError> {
        let deadline = Instant::now() + BACKGROUND_TIMEOUT;
        // A write that loses to a move does nothing, and the next reading shows that.
        loop {
            let [prefs, _] = self.with_deadline(deadline, self.store().prefs([user; 2])).await?;
            let games = self.with_deadline(deadline, self.store().live_games_of(user)).await?;
            let Some(game) = games.iter().find_map(|game| game.with_prefs(user, prefs)) else {
                return Ok(());
            };
            let (key, is_shown) =
                (game.key(), self.shards.carries(game.place.guild) && !game.awaits_board());
            self.amend(game, deadline).await?;
            self.announce(is_shown.then_some(LobbyEvent::Changed(key)));
        }
    }

    /// Puts into a game the preferences of whoever is in it.
    pub(super) async fn apply_prefs(
        &self,
        game: &mut Game,
        deadline: Instant,
    ) -> Result<(), StoreError> {
        let [red, yellow] = Side::BOTH.map(|side| game.person(side));
        let Some(people) = red.or(yellow).zip(yellow.or(red)) else { return Ok(()) };
        let prefs = self.with_deadline(deadline, self.store().prefs(people.into())).await?;
        for (side, prefs) in Side::BOTH.into_iter().zip(prefs) {
            game.set_prefs(side, game.person(side).map(|_| prefs).unwrap_or_default());
        }
        Ok(())
    }
}
