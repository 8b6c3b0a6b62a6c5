//! From a request to the lobby, and from what happened there to the answer.

use std::sync::Arc;

use crate::discord::Bot;
use crate::discord::boards::messages::Target;
use crate::discord::button::Button;
use crate::discord::http::error::RestError;
use crate::discord::http::reply::Reply;
use crate::discord::interaction::access::Access;
use crate::discord::interaction::input::{Click, Intent, Request};
use crate::discord::view::{self, RenderContext, View};
use crate::lobby::{Committed, GameSelector};
use crate::model::{Action, GuildSettings, MessageId, Refusal, Theme};
use crate::rules::Position;
use crate::runtime::metrics::{self, METRICS};
use crate::runtime::{Caller, RequestError, SearchKind};
use crate::services::reviews::PastGameSelector;
use crate::words::say;

/// Why a request was not carried out, or its answer not delivered.
pub(in crate::discord) enum Failure {
    Request(RequestError),
    Unsent(RestError),
}

impl<T: Into<RequestError>> From<T> for Failure {
    /// Wraps the lobby's reason.
    fn from(error: T) -> Self {
        Self::Request(error.into())
    }
}

impl From<RestError> for Failure {
    /// Wraps the sender's error.
    fn from(error: RestError) -> Self {
        Self::Unsent(error)
    }
}

/// One request being served.
pub(in crate::discord) struct RequestContext<'a> {
    pub bot: &'a Arc<Bot>,
    pub reply: &'a Reply,
    pub caller: Caller,
    /// How this request's command names the asker's game.
    own: GameSelector,
    pub access: Access,
    pub clicked: Option<MessageId>,
    pub settings: Arc<GuildSettings>,
    /// That of private messages: the asker's language.
    pub render: RenderContext,
    /// That of public ones: the server's.
    pub public: RenderContext,
}

/// Carries out a request or refuses it, and answers either way.
pub(in crate::discord) async fn serve(
    bot: &Arc<Bot>,
    reply: &Reply,
    request: Request,
) -> Result<(), RestError> {
    let requests =
        bot.requests.insert(request.caller.user, std::time::Duration::from_mins(1), bot.time.now());
    let intent = if requests.count > crate::discord::MAX_REQUESTS {
        Err(Refusal::TooFast)
    } else {
        request.intent.clone()
    };
    let mut ctx = RequestContext::new(bot, reply, request);
    if intent.as_ref().is_ok_and(Intent::draws_own_board) {
        ctx.render = ctx.render.themed(Box::pin(bot.settings.private_theme(ctx.caller.user)).await);
    }
    let (outcome, sent) = match ctx.carry_out(intent.clone()).await {
        Ok(()) => ("done", Ok(())),
        Err(Failure::Unsent(error)) => ("unsent", Err(error)),
        Err(Failure::Request(why)) => {
            ctx.render = ctx.next_render();
            (why.metric_label(), Box::pin(ctx.explain(why, intent.ok())).await)
        }
    };
    metrics::count(&METRICS.interactions, outcome);
    sent
}

impl<'a> RequestContext<'a> {
    /// Gives the visit for a request, under the settings of its server.
    fn new(bot: &'a Arc<Bot>, reply: &'a Reply, request: Request) -> Self {
        let Request { mut caller, language, tic_tac_toe, access, clicked, .. } = request;
        let (settings, own) =
            (bot.cache.get(caller.installed_guild()), GameSelector::Own { tic_tac_toe });
        caller.admission =
            settings.check_can_play(&access.member, caller.place.channel, access.parent);
        let [render, public] = [language, settings.language.unwrap_or(caller.language)]
            .map(|it| RenderContext::new(it, Theme::default()));
        Self { bot, reply, caller, own, access, clicked, settings, render, public }
    }

    /// Does what was asked, and shows the result.
    async fn carry_out(&self, intent: Result<Intent, Refusal>) -> Result<(), Failure> {
        let (lobby, intent) = (&self.bot.lobby, intent?);
        if let Some(directions) = self.redirect(&intent) {
            return self.send(directions).await;
        }
        let change = match intent {
            Intent::Start(game_request) => return self.start(game_request).await,
            Intent::Drop(column) => {
                lobby.act(self.caller, GameSelector::Drop, Action::Drop(column)).await
            }
            Intent::Act(action) => lobby.act(self.caller, self.own, action).await,
            Intent::Stop(player) => {
                lobby.act(self.caller, GameSelector::SeatOf(player), Action::Stop).await
            }
            Intent::Board => return Box::pin(self.post_board(self.own)).await,
            Intent::Describe => return Box::pin(self.describe(self.own)).await,
            Intent::Hint => return Box::pin(self.hint(self.own)).await,
            Intent::Analyze(position) => {
                return Box::pin(self.analyze(SearchKind::Analysis, *position, self.render)).await;
            }
            Intent::Review(subject) => return Box::pin(self.review(subject)).await,
            Intent::Replay(subject) => return Box::pin(self.replay(subject)).await,
            Intent::Daily => return Box::pin(self.daily()).await,
            Intent::Stats(player) => return Box::pin(self.stats(player)).await,
            Intent::Leaderboard(season) => {
                return self.send(Box::pin(self.leaderboard(season, Some(0), false)).await?).await;
            }
            Intent::Prefs(update) => return Box::pin(self.prefs(update)).await,
            Intent::Admin(asked) => {
                return self.send(Box::pin(self.administer(asked)).await?).await;
            }
            Intent::Privacy => return Box::pin(self.privacy()).await,
            Intent::Tournament(order) => return Box::pin(self.order(order)).await,
            Intent::Page(id) => return Box::pin(self.turn_to(*id)).await,
            Intent::Click(click) => return self.click(click).await,
        };
        self.present(change?, Target::New).await
    }

    /// Does what a button says.
    async fn click(&self, click: Click) -> Result<(), Failure> {
        let (lobby, selector) = (&self.bot.lobby, GameSelector::Game(click.game.id));
        match (click.button, click.button.action()) {
            (Button::TogglePings, _) => Box::pin(self.toggle_pings(selector)).await,
            (Button::Rematch, _) if self.access.is_forced_private && click.is_public => {
                Err(Refusal::BoardWouldBePrivate.into())
            }
            (_, Some(action)) => {
                self.present_click(lobby.act(self.caller, selector, action).await?, click).await
            }
            (Button::Review, _) => {
                Box::pin(self.review(PastGameSelector::Game(click.game.id))).await
            }
            (Button::Replay, _) if self.bot.is_double_click((self.caller.user, click.game)) => {
                Ok(self.reply.defer_update().await?)
            }
            (Button::Replay, _) => {
                Box::pin(self.replay(PastGameSelector::Game(click.game.id))).await
            }
            (Button::More, _) => {
                Box::pin(self.bot.repair(self.reply, click)).await?;
                self.send(view::more(click.game.id, self.render)).await
            }
            (Button::Describe, _) => Box::pin(self.describe(selector)).await,
            (Button::Repost, _) => Box::pin(self.post_board(selector)).await,
            (Button::Hint, _) => Box::pin(self.hint(selector)).await,
            (Button::Resign, _) => {
                lobby.find(self.caller, selector).await?.playing_side(self.caller.user)?;
                self.send(view::confirm_resignation(click.game.id, self.render)).await
            }
            _ => Ok(self.reply.update(&View::private(say!(self.render, "answer-play-on"))).await?),
        }
    }

    /// Posts the asker's board again, and sets the computer thinking if nothing has.
    async fn post_board(&self, selector: GameSelector) -> Result<(), Failure> {
        let game = self.bot.lobby.find(self.caller, selector).await?;
        game.side_of(self.caller.user).ok_or(Refusal::NotYourGame)?;
        (!game.awaits_board()).then_some(()).ok_or(Refusal::BoardComing)?;
        self.present(Committed { game: game.key(), others: Vec::new(), ping: None }, Target::New)
            .await
    }

    /// Gives a game in words, privately.
    async fn describe(&self, selector: GameSelector) -> Result<(), Failure> {
        self.send(view::describe(&self.bot.lobby.find(self.caller, selector).await?, self.render))
            .await
    }

    /// Turns the asker's pings on or off, and says privately which.
    async fn toggle_pings(&self, selector: GameSelector) -> Result<(), Failure> {
        let change = self.bot.lobby.act(self.caller, selector, Action::TogglePings).await?;
        let game = self.bot.lobby.cached(change.game).ok_or(Refusal::GameOver)?;
        self.send(view::pings_toggled(&game, self.caller.user, self.render)).await
    }

    /// Shows privately how each move turns out in a game against the computer.
    async fn hint(&self, selector: GameSelector) -> Result<(), Failure> {
        let game = self.bot.lobby.find(self.caller, selector).await?;
        game.check_hint(self.caller.user)?;
        let render = self.render.themed(game.theme());
        self.analyze(SearchKind::Hint, game.position, render).await
    }

    /// Shows privately how each move turns out, acknowledging first since it can take seconds.
    pub async fn analyze(
        &self,
        question: SearchKind,
        position: Position,
        render: RenderContext,
    ) -> Result<(), Failure> {
        let workers = &self.bot.workers;
        let slot = workers.reserve(self.caller.user)?;
        self.reply.defer(true).await?;
        let forecast =
            self.bot.reviews.forecast(self.caller.user, slot, question, position.clone()).await?;
        self.send(view::forecast(&position, &forecast, render)).await
    }

    /// Gives the voice for a message that is meant to be private, but may fill a public placeholder.
    pub fn next_render(&self) -> RenderContext {
        if self.reply.is_awaited_in_public() { self.public } else { self.render }
    }

    /// Answers with a message.
    pub async fn send(&self, view: View) -> Result<(), Failure> {
        Box::pin(self.reply.say(&view)).await?;
        Ok(())
    }
}
