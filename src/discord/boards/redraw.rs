//! Drawing what happens with no request to answer: time-outs, and the computer's late turns.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::task::JoinHandle;

use crate::discord::Bot;
use crate::lobby::LobbyEvent;
use crate::model::GameKey;

/// How long a board waits for the computer's reply, so that both moves show in one update.
const MOMENT: Duration = Duration::from_millis(400);

/// The waits before each further try at a board that Discord could not take. There are no more.
const RETRIES: [Duration; 3] =
    [Duration::from_secs(5), Duration::from_secs(20), Duration::from_mins(1)];

impl Bot {
    /// Acts on the lobby's news and forgets dead tokens, for ever.
    pub async fn follow_all(
        self: &Arc<Self>,
        events: &mut mpsc::UnboundedReceiver<LobbyEvent>,
    ) -> Infallible {
        let mut prune = tokio::time::interval(Duration::from_mins(5));
        loop {
            tokio::select! {
                Some(item) = events.recv() => self.follow(&item),
                _ = prune.tick() => self.prune(),
            }
        }
    }

    /// Forgets the messages whose tokens have expired.
    fn prune(&self) {
        let now = self.time.now();
        self.message_states
            .retain(|it| it.posted.as_ref().is_some_and(|it| it.handle.is_fresh(now)));
        self.cards.retain(|_| false);
    }

    /// Acts on one piece of news.
    pub fn follow(self: &Arc<Self>, events: &LobbyEvent) {
        match *events {
            LobbyEvent::GameChanged(game) => self.redraw_soon(game),
            LobbyEvent::TournamentDue(id) => self.direct(id),
            LobbyEvent::GameEvicted(game) => self.message_states.remove(&game),
        }
    }

    /// Brings a game's board up to date in a task of its own, with the computer's move if it is due.
    pub fn redraw_soon(self: &Arc<Self>, game: GameKey) {
        let bot = Arc::clone(self);
        self.tasks.spawn(async move {
            let thinking = bot.prompt_computer(game).await;
            bot.retry_after(game, Box::pin(bot.redraw_in_turn(game)).await);
            Box::pin(bot.show_late_reply(game, thinking)).await;
        });
    }

    /// Gives the computer a moment to move, if it is to, and gives back its task if it needs longer.
    pub async fn prompt_computer(&self, game: GameKey) -> Option<JoinHandle<()>> {
        let mut task = self.computer.prompt(game)?;
        tokio::time::timeout(MOMENT, &mut task).await.is_err().then_some(task)
    }

    /// Draws the computer's move once it comes. A cancelled search leaves nothing new to draw.
    pub async fn show_late_reply(
        self: &Arc<Self>,
        game: GameKey,
        thinking: Option<JoinHandle<()>>,
    ) {
        if let Some(thinking) = thinking
            && thinking.await.is_ok()
        {
            self.redraw_now(game).await;
        }
    }

    /// Redraws a game ahead of the timers' boards, and again later if Discord is in trouble.
    pub async fn redraw_now(self: &Arc<Self>, game: GameKey) {
        self.retry_after(game, Box::pin(self.redraw(game)).await);
    }

    /// Tries a board a few more times, if there is a `wait` after which it may work.
    fn retry_after(self: &Arc<Self>, game: GameKey, wait: Option<Duration>) {
        let Some(mut wait) = wait else {
            return;
        };
        let bot = Arc::clone(self);
        tokio::spawn(async move {
            for usual in RETRIES {
                tokio::time::sleep(wait.max(usual)).await;
                wait = bot.redraw_in_turn(game).await?;
            }
            Some(())
        });
    }

    /// Redraws a game, after the others that nobody is waiting for. Gives when to try again.
    async fn redraw_in_turn(&self, game: GameKey) -> Option<Duration> {
        let _turn = self.redraws.acquire().await;
        Box::pin(self.redraw(game)).await
    }
}
