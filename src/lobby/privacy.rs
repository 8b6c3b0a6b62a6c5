//! Giving people their data, and deleting it from the store and from memory.

use std::time::Duration;

use tokio::time::Instant;

use super::timers::BACKGROUND_TIMEOUT;
use super::{Lobby, LobbyEvent, RequestError};
use crate::model::{Game, GameKey, Place, UserId};
use crate::store::{StoreError, UserData};

/// How many games are rewritten in one transaction.
const AT_ONCE: usize = 50;

/// How long finding all of a person's data may take.
const SEARCH: Duration = Duration::from_mins(1);

impl Lobby {
    /// Gives all that is stored about a person. Since that is slow, it queues as an analysis does.
    pub async fn user_data(&self, user: UserId) -> Result<UserData, RequestError> {
        let _ticket = self.workers.reserve(user)?;
        Ok(self.with_deadline(Instant::now() + SEARCH, self.store().user_data(user)).await?)
    }

    /// Takes one step in deleting a person's data. Gives the games that it ended, or `None` once all is gone.
    ///
    /// Tournaments come first, so that none makes a new game. Games in play are then resigned and
    /// rated, and only after that is anything erased. A step that loses a race is taken again.
    pub async fn erase_some(&self, user: UserId) -> Result<Option<Vec<GameKey>>, RequestError> {
        let user_data =
            self.with_deadline(Instant::now() + SEARCH, self.store().user_data(user)).await?;
        for event in &user_data.tournaments {
            self.amend_tournament(event.id, |event| event.without(user)).await?;
        }
        let ended = self.leave_games(user, &user_data.games).await?;
        if ended.is_empty() {
            self.erase(&user_data).await?;
        }
        Ok((!user_data.is_empty()).then_some(ended))
    }

    /// Lets go of the channels in which another process has deleted someone's data.
    pub(super) async fn heed_erasures(&self, deadline: Instant) -> Result<(), StoreError> {
        let notes = self.with_deadline(deadline, self.store().erasures(self.shards)).await?;
        let heeded = std::mem::replace(
            &mut *self.erasures.lock(),
            notes.iter().map(|note| note.0).collect(),
        );
        notes
            .into_iter()
            .filter(|(id, _)| !heeded.contains(id))
            .for_each(|(_, place)| self.let_go(place));

        Ok(())
    }

    /// Resigns, cancels or declines those of a person's games that are live, and gives them.
    async fn leave_games(&self, user: UserId, games: &[Game]) -> Result<Vec<GameKey>, StoreError> {
        let mut ended = Vec::new();
        for game in games.iter().filter(|game| game.is_live()) {
            self.amend(
                game.ended(game.ending_if_left(user), self.time.now()),
                Instant::now() + BACKGROUND_TIMEOUT,
            )
            .await?;
            ended.push(game.key());
        }
        Ok(ended)
    }

    /// Takes a person out of their ended games, deletes their records, and forgets them here.
    async fn erase(&self, user_data: &UserData) -> Result<(), StoreError> {
        let (user, now) = (user_data.user, self.time.now());
        for games in user_data.games.chunks(AT_ONCE) {
            let deadline = Instant::now() + BACKGROUND_TIMEOUT;
            self.with_deadline(deadline, self.store().erase_games(user, games, now, deadline))
                .await?;
        }
        user_data.games.iter().map(|game| game.place).for_each(|place| self.let_go(place));
        self.throttle.forget(user);

        self.with_deadline(Instant::now() + BACKGROUND_TIMEOUT, self.store().erase_records(user))
            .await
    }

    /// Forgets a channel's ended games and pings, and has its live games read again.
    fn let_go(&self, place: Place) {
        if self.channel_games.contains_key(&place.channel) {
            let forgotten = self.update_channel(place, |room| room.forget_past(self.time.now()));
            self.announce(forgotten.into_iter().map(LobbyEvent::Forgotten));
        }
    }
}
