//! From a request to the lobby, and from what happened there to the answer.

use std::sync::Arc;

use super::Bot;
use super::button::Button;
use super::reply::Reply;
use super::request::{Click, Intent, Request};
use super::rest_error::RestError;
use super::rights::Rights;
use super::show::Target;
use super::view::{self, View};
use crate::game::{Action, GameKey, MessageId, Refusal};
use crate::lobby::{Aim, Asker, Change, Ping, Question, Rebuff, Subject};
use crate::metrics::{self, METRICS};
use crate::rules::Position;
use crate::words::{Words, say};

/// Why a request was not carried out, or its answer not delivered.
pub(super) enum Failure {
    Rebuffed(Rebuff),
    Unsent(RestError),
}

impl<T: Into<Rebuff>> From<T> for Failure {
    /// Wraps the lobby's reason.
    fn from(rebuff: T) -> Self {
        Self::Rebuffed(rebuff.into())
    }
}

impl From<RestError> for Failure {
    /// Wraps the sender's error.
    fn from(error: RestError) -> Self {
        Self::Unsent(error)
    }
}

/// One request being served.
pub(super) struct Visit<'a> {
    pub bot: &'a Arc<Bot>,
    pub reply: &'a Reply,
    pub asker: Asker,
    /// How this request's command names the asker's game.
    own: Aim,
    pub rights: Rights,
    pub clicked: Option<MessageId>,
    pub words: &'static Words,
}

/// Carries out a request or refuses it, and answers either way.
pub(super) async fn serve(
    bot: &Arc<Bot>,
    reply: &Reply,
    request: Request,
) -> Result<(), RestError> {
    let Request { asker, tic_tac_toe, rights, clicked, intent } = request;
    let visit = Visit {
        bot,
        reply,
        asker,
        own: Aim::Own { tic_tac_toe },
        rights,
        clicked,
        words: Words::english(),
    };
    let intent = bot.lobby.throttle.admit(asker.user, bot.lobby.time.now()).and(intent);
    let (outcome, sent) = match visit.carry_out(intent.clone()).await {
        Ok(()) => ("done", Ok(())),
        Err(Failure::Unsent(error)) => ("unsent", Err(error)),
        Err(Failure::Rebuffed(why)) => {
            (why.kind(), Box::pin(visit.explain(why, intent.ok())).await)
        }
    };
    metrics::count(&METRICS.interactions, outcome);
    sent
}

impl Visit<'_> {
    /// Does what was asked, and shows the result.
    async fn carry_out(&self, intent: Result<Intent, Refusal>) -> Result<(), Failure> {
        let lobby = &self.bot.lobby;
        let change = match intent? {
            Intent::Start(proposal) => lobby.start(self.asker, proposal).await,
            Intent::Drop(column) => lobby.act(self.asker, Aim::Drop, Action::Drop(column)).await,
            Intent::Act(action) => lobby.act(self.asker, self.own, action).await,
            Intent::Stop(player) => lobby.act(self.asker, Aim::SeatOf(player), Action::Stop).await,
            Intent::Board => return Box::pin(self.post_board()).await,
            Intent::Hint => return Box::pin(self.hint(self.own)).await,
            Intent::Analyze(position) => {
                return Box::pin(self.analyze(Question::Analysis, *position)).await;
            }
            Intent::Review(subject) => return Box::pin(self.review(subject)).await,
            Intent::Replay(subject) => return Box::pin(self.replay(subject)).await,
            Intent::Daily => return Box::pin(self.daily()).await,
            Intent::Stats(player) => return Box::pin(self.stats(player)).await,
            Intent::Leaderboard => {
                return self.tell(Box::pin(self.leaderboard(Some(0), false)).await?).await;
            }
            Intent::Privacy => return Box::pin(self.privacy()).await,
            Intent::Tournament(order) => return Box::pin(self.order(order)).await,
            Intent::Page(id) => return Box::pin(self.turn_to(*id)).await,
            Intent::Help => return self.tell(View::private(say!(self.words, "help"))).await,
            Intent::Click(click) => return self.click(click).await,
        };
        self.present(change?, Target::New).await
    }

    /// Does what a button says.
    async fn click(&self, click: Click) -> Result<(), Failure> {
        let (lobby, aim) = (&self.bot.lobby, Aim::Game(click.game.id));
        match (click.button, click.button.action()) {
            (Button::TogglePings, _) => Box::pin(self.toggle_pings(aim)).await,
            (_, Some(action)) => {
                self.present_click(lobby.act(self.asker, aim, action).await?, click).await
            }
            (Button::Review, _) => Box::pin(self.review(Subject::Game(click.game.id))).await,
            (Button::Replay, _) if self.bot.presses.is_double((self.asker.user, click.game)) => {
                Ok(self.reply.update_later().await?)
            }
            (Button::Replay, _) => Box::pin(self.replay(Subject::Game(click.game.id))).await,
            (Button::Hint, _) => Box::pin(self.hint(aim)).await,
            (Button::Resign, _) => {
                lobby.find(self.asker, aim).await?.playing_side(self.asker.user)?;
                self.tell(view::confirm_resignation(click.game.id, self.words)).await
            }
            _ => Ok(self.reply.update(&View::private(say!(self.words, "answer-play-on"))).await?),
        }
    }

    /// Posts the asker's board again, and sets the computer thinking if nothing has.
    async fn post_board(&self) -> Result<(), Failure> {
        let game = self.bot.lobby.find(self.asker, self.own).await?;
        (!game.awaits_board()).then_some(()).ok_or(Refusal::BoardComing)?;
        self.present(Change { game: game.key(), others: Vec::new(), ping: None }, Target::New).await
    }

    /// Turns the asker's pings on or off, and says privately which.
    async fn toggle_pings(&self, aim: Aim) -> Result<(), Failure> {
        let change = self.bot.lobby.act(self.asker, aim, Action::TogglePings).await?;
        let game = self.bot.lobby.held(change.game).ok_or(Refusal::GameOver)?;
        self.tell(view::pings_toggled(&game, self.asker.user, self.words)).await
    }

    /// Shows what a click changed. A private question is closed, and the board shown in public.
    async fn present_click(&self, change: Change, click: Click) -> Result<(), Failure> {
        let (closing, target) = match click.button {
            _ if change.game != click.game => (None, Target::New),
            _ if click.on_board => (None, Target::Clicked(click.message)),
            Button::ResignNow => (Some("answer-resigned"), Target::Current),
            _ => (Some("answer-picked"), Target::New),
        };
        let closed = match closing {
            Some(key) => self.reply.update(&View::private(say!(self.words, key))).await,
            None => Ok(()),
        };
        self.present(change, target).await?;
        Ok(closed?)
    }

    /// Shows everything that a request changed. One failed send does not stop the others.
    async fn present(&self, change: Change, target: Target) -> Result<(), Failure> {
        let (bot, game) = (self.bot, change.game);
        let thinking = bot.prompt_computer(game).await;
        let shown =
            bot.show(self.reply, game, target, change.ping.and_then(Ping::challenged)).await;
        change.others.into_iter().for_each(|other| bot.redraw_soon(other));
        if let Some(ping) = change.ping {
            Box::pin(self.notify(game, ping)).await;
        }
        if shown.is_err() {
            bot.redraw_now(game).await;
        }
        bot.show_late_reply(game, thinking).await;
        Ok(shown?)
    }

    /// Pings someone who may have looked away, in a message of its own.
    async fn notify(&self, game: GameKey, ping: Ping) {
        let game = self.bot.lobby.held(game);
        if let Some(message) = game.and_then(|game| view::ping(&game, ping, self.words))
            && let Err(error) = self.reply.say(&message).await
        {
            tracing::warn!("a ping was not delivered: {error}");
        }
    }

    /// Shows privately how each move turns out in a game against the computer.
    async fn hint(&self, aim: Aim) -> Result<(), Failure> {
        let game = self.bot.lobby.find(self.asker, aim).await?;
        game.check_hint(self.asker.user)?;
        self.analyze(Question::Hint, game.position).await
    }

    /// Shows privately how each move turns out, acknowledging first since it can take seconds.
    pub async fn analyze(&self, question: Question, position: Position) -> Result<(), Failure> {
        let workers = &self.bot.lobby.workers;
        let ticket = workers.admit(self.asker.user)?;
        self.reply.think(true).await?;
        self.bot.lobby.allow_analysis(self.asker.user, &position).await?;
        let forecast = workers.forecast(ticket, question, position.clone()).await?;
        self.tell(view::forecast(&position, &forecast, self.words)).await
    }

    /// Answers with a message.
    pub async fn tell(&self, view: View) -> Result<(), Failure> {
        Box::pin(self.reply.say(&view)).await?;
        Ok(())
    }
}
