//! Posting a tournament's boards. A follow-up to a click costs none of the channel's rate limit, so
//! as many as can go that way do, all at once.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use reqwest::StatusCode;

use crate::discord::boards::{Boards, LastClicks, LockedBoard, Redrawer};
use crate::discord::features::Shared;
use crate::discord::features::tournament::error::{TaskError, TaskResult};
use crate::discord::http::{EditToken, POST_GAP, UNKNOWN_CHANNEL, View};
use crate::lobby::Lobby;
use crate::model::{Game, Timestamp, Tournament};
use crate::runtime::Time;
use crate::services::tournaments::{CLAIM, Tournaments};
use crate::store::StoreError;

/// A tournament is cancelled if a board is still being refused after this long.
const CANCEL_AFTER: Duration = Duration::from_hours(24);

pub struct BoardPoster {
    time: Arc<Time>,
    lobby: Arc<Lobby>,
    tournaments: Arc<Tournaments>,
    boards: Arc<Boards>,
    redrawer: Arc<Redrawer>,
    clicks: Arc<LastClicks>,
}

impl BoardPoster {
    pub fn new(shared: &Shared) -> Self {
        Self {
            time: shared.runtime.time.clone(),
            lobby: shared.lobby.clone(),
            tournaments: shared.tournaments.clone(),
            boards: shared.boards.clone(),
            redrawer: shared.redrawer.clone(),
            clicks: shared.clicks.clone(),
        }
    }

    /// Posts every board that can follow a click, and the first of the rest through the channel.
    /// Returns how long the channel then needs.
    pub async fn post(&self, tournament: &Tournament, games: Vec<Game>) -> TaskResult<Duration> {
        let routes = self.tokens_for(&games).into_iter().zip(&games);
        let (by_token, by_channel): (Vec<_>, Vec<_>) =
            routes.partition(|(token, _)| token.is_some());
        let follow_ups =
            by_token.into_iter().filter_map(|(token, game)| Some(self.follow_up(game, token?)));
        let in_channel = async {
            let Some((_, game)) = by_channel.first() else { return Ok(Duration::ZERO) };
            self.post_or_cancel(tournament, game).await
        };
        let (followed, wait) = tokio::join!(join_all(follow_ups), in_channel);
        followed.into_iter().collect::<Result<(), _>>()?;
        wait
    }

    /// Each game has first call on its own players' clicks. Discord cannot tell a follow-up from its
    /// repeat, so only a game's first try may be one.
    fn tokens_for(&self, games: &[Game]) -> Vec<Option<EditToken>> {
        let is_untried = |game: &&Game| game.claimed_until() == Timestamp::default();
        let own = games.iter().map(|game| self.clicks.take_own(Some(game).filter(is_untried)?));
        let any = |(own, game): (Option<EditToken>, &Game)| {
            own.or_else(|| self.clicks.take_newest(Some(game).filter(is_untried)?.place.channel))
        };
        own.collect::<Vec<_>>().into_iter().zip(games).map(any).collect()
    }

    /// If this fails, the game is left for the channel.
    async fn follow_up(&self, game: &Game, token: EditToken) -> Result<(), StoreError> {
        let Some(mut board) = self.claim(game).await? else { return Ok(()) };
        let (started, view) = self.first_board(&board.game);
        let Err(error) = self.boards.follow_up(&mut board, &token, &view).await else {
            return self.start_clock(board, Some(started)).await;
        };
        tracing::info!("a board could not follow a click: {error}");
        if error.has_status(StatusCode::TOO_MANY_REQUESTS) {
            self.clicks.hold(game.place.channel, error.retry_delay(POST_GAP).unwrap_or_default());
        }
        self.lobby.change_unposted(game, |it, now| Some(it.with_claim(now))).await.map(drop)
    }

    /// Gives an admin time to mend a channel that refuses boards, and then cancels its tournament.
    async fn post_or_cancel(&self, tournament: &Tournament, game: &Game) -> TaskResult<Duration> {
        let paired_at = game.terms.tournament.map(|slot| slot.paired_at).unwrap_or_default();
        match self.post_in_channel(game).await {
            Err(TaskError::Discord(error)) if error.has_code(&[UNKNOWN_CHANNEL]) => {
                self.tournaments.cancel_in(game.place.channel).await?;
            }
            Err(TaskError::Discord(error)) if error.is_refusal() => {
                let channel = game.place.channel.0;
                tracing::warn!("a tournament's board was refused in channel {channel}: {error}");
                if self.time.now() < paired_at + CANCEL_AFTER {
                    return Err(error.into());
                }
                self.tournaments.cancel(tournament.id).await?;
            }
            posted => return posted,
        }
        Ok(Duration::ZERO)
    }

    async fn post_in_channel(&self, game: &Game) -> TaskResult<Duration> {
        let Some(board) = self.claim(game).await? else { return Ok(POST_GAP) };
        if board.game.message.is_some() {
            return Ok(self.start_clock(board, None).await.map(|()| Duration::ZERO)?);
        }
        let (started, view) = self.first_board(&board.game);
        let post = self.boards.post(&board.game, &view).await?;
        // After a restart, Discord returns the message posted before it, with an old deadline.
        self.start_clock(board, view.is_shown_by(&post.message).then_some(started)).await?;
        Ok(post.wait)
    }

    /// Keeps other processes from posting a board. Returns `None` if one has tried since `game` was read.
    async fn claim(&self, game: &Game) -> Result<Option<LockedBoard>, StoreError> {
        let claim = |it: &Game, now: Timestamp| {
            (it.claimed_until() == game.claimed_until()).then(|| it.with_claim(now + CLAIM))
        };
        if !self.lobby.change_unposted(game, claim).await? {
            return Ok(None);
        }
        Ok(self.boards.lock_new(game.key()).await)
    }

    /// The game as it will be once its clock has started, and a board of that which pings its players.
    fn first_board(&self, game: &Game) -> (Game, View) {
        let started = game.with_board_posted(self.time.now());
        let view =
            self.boards.view(&started).pinging(game.seated().filter(|&it| game.may_ping(it)));
        (started, view)
    }

    /// `shown` is what the board shows, if that is known.
    async fn start_clock(
        &self,
        mut board: LockedBoard,
        shown: Option<Game>,
    ) -> Result<(), StoreError> {
        let start = |it: &Game, now| Some(it.with_board_posted(now));
        let has_started = self.lobby.change_unposted(&board.game, start).await?;
        match shown.filter(|_| has_started) {
            Some(shown) => {
                board.game = shown;
                self.boards.mark_drawn(&mut board).await;
            }
            None => self.redrawer.redraw_soon(board.game.key()),
        }
        Ok(())
    }
}
