//! Answering a request that changed nothing.

use crate::discord::boards::messages::Target;
use crate::discord::button::Button;
use crate::discord::http::error::RestError;
use crate::discord::interaction::context::RequestContext;
use crate::discord::interaction::input::{Click, Intent};
use crate::discord::view::{self, FaultScope, View};
use crate::model::{Game, GameKey, Refusal};
use crate::runtime::RequestError;

impl RequestContext<'_> {
    /// Says privately why nothing changed, unless that is because it already had.
    pub async fn explain(
        &self,
        error: RequestError,
        intent: Option<Intent>,
    ) -> Result<(), RestError> {
        match (error, intent) {
            (RequestError::Duplicate, _) => {
                self.reply.waive();
                Ok(())
            }
            (RequestError::Fault(error), intent) => {
                self.say(&view::fault(
                    &error,
                    intent.as_ref().map_or(FaultScope::Other, fault_scope),
                    self.render,
                ))
                .await
            }
            (RequestError::Ambiguous { games, has_own }, Some(Intent::Drop(column))) => {
                let question = view::which_challenge(&games, column, has_own, self.render);
                self.say(&question.unwrap_or_else(|why| self.refusal(why, None))).await
            }
            (RequestError::EngineFailed, _) => {
                self.say(&View::private(crate::words::say!(self.render, "fault"))).await
            }
            (RequestError::Ambiguous { .. }, _) => self.refuse_typed(Refusal::UnknownCommand).await,
            (RequestError::Refused(why), Some(Intent::Click(click))) => {
                self.refuse_click(why, click).await
            }
            (RequestError::Refused(why), _) => self.refuse_typed(why).await,
        }
    }

    /// Refuses a click, mends the board that was clicked, and leads to the current one if that helps.
    async fn refuse_click(&self, refusal: Refusal, click: Click) -> Result<(), RestError> {
        // After a placeholder, the token reaches that and no longer the clicked board.
        if click.on_board && self.reply.is_owed() && refusal != Refusal::UnknownButton {
            self.bot.repair(self.reply, click).await?;
        }
        let is_behind =
            matches!(refusal, Refusal::Stale | Refusal::GameOver | Refusal::OfferLapsed);
        self.refuse(refusal, is_behind.then_some(click.game)).await
    }

    /// Refuses a command. If the asker may have been misled by their board, it is mended or posted.
    async fn refuse_typed(&self, refusal: Refusal) -> Result<(), RestError> {
        use Refusal::{AlreadyPlaying, ColumnFull, GameOver, NotYourTurn, StarterMovesFirst};
        self.refuse(refusal, None).await?;
        let is_about_board = matches!(
            refusal,
            AlreadyPlaying(_) | ColumnFull | GameOver | NotYourTurn | StarterMovesFirst
        );
        match self
            .bot
            .lobby
            .cached_for(self.caller)
            .filter(|_| is_about_board && !self.access.is_forced_private)
        {
            Some(game) => self.bot.show(self.reply, game, Target::Current, None).await,
            None => Ok(()),
        }
    }

    /// Gives a refusal, with a link to the game that it names or else to `game`.
    async fn refuse(&self, refusal: Refusal, game: Option<GameKey>) -> Result<(), RestError> {
        let lead_to = match refusal {
            Refusal::AlreadyPlaying(id) => Some(GameKey { channel: self.caller.place.channel, id }),
            _ => game,
        };
        let game = lead_to.and_then(|key| self.bot.lobby.cached(key));
        self.say(&self.refusal(refusal, game.as_ref())).await
    }

    /// Gives the message for a refusal in this place.
    fn refusal(&self, refusal: Refusal, game: Option<&Game>) -> View {
        view::refusal(refusal, game, (&self.settings, self.caller.place.channel), self.render)
    }

    /// Answers with a message.
    async fn say(&self, view: &View) -> Result<(), RestError> {
        self.reply.say(view).await.map(drop)
    }
}

/// Gives what a failure of the store costs a request.
fn fault_scope(intent: &Intent) -> FaultScope {
    match intent {
        Intent::Drop(_)
        | Intent::Click(Click { button: Button::Play { .. } | Button::Pick(_), .. }) => {
            FaultScope::Move
        }
        Intent::Review(_)
        | Intent::Replay(_)
        | Intent::Daily
        | Intent::Stats(_)
        | Intent::Leaderboard(_)
        | Intent::Prefs(_)
        | Intent::Admin(_)
        | Intent::Privacy
        | Intent::Tournament(_)
        | Intent::Page(_)
        | Intent::Click(Click { button: Button::Review | Button::Replay, .. }) => {
            FaultScope::NoGame
        }
        _ => FaultScope::Other,
    }
}
