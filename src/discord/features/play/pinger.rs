//! Pinging a player in a message of its own, and deleting that once they have moved.

use dashmap::DashMap;

use super::views::notices;
use crate::discord::features::Shared;
use crate::discord::http::{DEAD_TOKEN, EditToken, Posted, Reply, RestResult, View};
use crate::discord::jobs::{JobResult, Next, unless_refused};
use crate::lobby::{Committed, Ping};
use crate::model::{Game, GameKey, Job, MessageId, SentPing};

pub struct Pinger {
    shared: Shared,
    /// The tokens of the pings that were sent through one. They delete with no permission.
    tokens: DashMap<MessageId, EditToken>,
}

impl Pinger {
    pub fn new(shared: &Shared) -> Self {
        Self { shared: shared.clone(), tokens: DashMap::new() }
    }

    /// Sends the ping that a request has caused: through its reply, if that is in the game's channel.
    /// If that fails, a job tells the player that it is their turn.
    pub async fn ping(&self, change: &Committed, ping: Ping, reply: Option<&Reply>) {
        let game = self.shared.lobby.cached(change.game);
        let game = game.filter(|game| ping.still_holds(game, change.revision));
        let Some((view, game)) = game.and_then(|game| Some((self.view(&game, ping)?, game))) else {
            return;
        };
        let sent = match reply {
            Some(reply) => reply.send(&view).await.map(|posted| self.keep_token(posted)),
            None => self.post(&game, &view, ping).await,
        };
        match sent {
            Ok(message) => self.note(&game, ping, message).await,
            Err(error) => {
                tracing::warn!("a ping was not delivered: {error}");
                // A fault has been logged, and a player who has moved needs no ping.
                let _ = self.shared.lobby.owe_ping(&game, ping.user()).await;
            }
        }
    }

    /// Sends the ping that no request has caused. One that Discord refuses counts as sent.
    pub async fn send_due(&self, key: GameKey) -> JobResult {
        // The job can begin before the commit that asked for it has reached memory.
        self.shared.lobby.reload(key).await?;
        if let Some(game) = self.shared.lobby.game_to_draw(key).await?
            && let Some(ping) = Ping::due(&game, self.shared.runtime.now())
            && let Some(view) = self.view(&game, ping)
        {
            let sent = unless_refused(self.post(&game, &view, ping).await, "a ping")?;
            self.note(&game, ping, sent.flatten()).await;
        }
        Ok(Next::Done)
    }

    /// Where the bot has not been added, a ping whose token has expired has to stay.
    pub async fn delete(&self, key: GameKey, message: MessageId) -> JobResult {
        let Shared { runtime, rest, lobby, .. } = &self.shared;
        let token = self.tokens.get(&message).map(|token| token.clone());
        match token.filter(|token| token.is_fresh(runtime.now())) {
            Some(token) => token.delete(rest).await?,
            None if lobby.cached(key).is_some_and(|game| game.terms.is_without_bot) => {}
            None => rest.delete_message(key.channel, message).await?,
        }
        self.tokens.remove(&message);
        Ok(Next::Done)
    }

    /// Forgets the tokens that have expired.
    pub fn prune(&self) {
        let now = self.shared.runtime.now();
        self.tokens.retain(|_, token| token.is_fresh(now));
    }

    fn view(&self, game: &Game, ping: Ping) -> Option<View> {
        notices::ping(game, ping, self.shared.boards.render_for(game))
    }

    /// Posts through the board's token while that lasts, and else through its channel.
    async fn post(&self, game: &Game, view: &View, ping: Ping) -> RestResult<Option<MessageId>> {
        let Shared { rest, boards, .. } = &self.shared;
        if let Some(token) = boards.token_to_post(game.key()).await {
            match token.follow_up_at_once(rest, view).await {
                Err(error) if error.has_code(&DEAD_TOKEN) || error.is_blocked() => {}
                posted => return Ok(self.keep_token(posted?)),
            }
        }
        if game.terms.is_without_bot {
            return Ok(None);
        }
        let kind = match ping {
            Ping::Warning(_) => "w",
            Ping::Rematch(_) => "r",
            _ => "p",
        };
        let nonce = format!("{}-{}{kind}", game.id, game.revision);
        Ok(Some(rest.post(game.place.channel, view, &nonce).await?.id))
    }

    fn keep_token(&self, Posted { id, token }: Posted) -> Option<MessageId> {
        self.tokens.insert(id?, token);
        id
    }

    /// Stores a ping in its game. One that is already out of date is deleted.
    async fn note(&self, game: &Game, ping: Ping, message: Option<MessageId>) {
        let Shared { runtime, lobby, .. } = &self.shared;
        let Some(side) = game.side_of(ping.user()) else { return };
        let sent = SentPing::new(game, side, matches!(ping, Ping::Warning(_)), message);
        if lobby.note_ping(game, sent).await.is_err()
            && let Some(message) = message
            && self.delete(game.key(), message).await.is_err()
        {
            let job = Job::DeletePing(game.key(), message).due(game.place.guild, runtime.now());
            // A fault has been logged, and with Discord failing too there is nothing else to try.
            let _ = runtime.store().ask(&[job]).await;
        }
    }
}
