//! From a request to the lobby, and from what happened there to the answer.

use std::sync::Arc;

use super::Bot;
use super::button::Button;
use super::reply::Reply;
use super::request::{Click, Intent, Request};
use super::rest_error::RestError;
use super::rights::Rights;
use super::show::Target;
use super::view::{self, View, Voice};
use crate::game::{Action, GuildSettings, MessageId, Refusal, Theme};
use crate::lobby::{Aim, Asker, Change, Question, Rebuff, Subject};
use crate::metrics::{self, METRICS};
use crate::rules::Position;
use crate::words::say;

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
    pub settings: Arc<GuildSettings>,
    /// That of private messages: the asker's language.
    pub voice: Voice,
    /// That of public ones: the server's.
    pub public: Voice,
}

/// Carries out a request or refuses it, and answers either way.
pub(super) async fn serve(
    bot: &Arc<Bot>,
    reply: &Reply,
    request: Request,
) -> Result<(), RestError> {
    let intent = bot
        .lobby
        .throttle
        .admit(request.asker.user, bot.lobby.time.now())
        .and(request.intent.clone());
    let mut visit = Visit::new(bot, reply, request);
    if intent.as_ref().is_ok_and(Intent::draws_own_board) {
        visit.voice = visit
            .voice
            .themed(Box::pin(bot.lobby.prefs_or_usual(visit.asker.user)).await.private_theme());
    }
    let (outcome, sent) = match visit.carry_out(intent.clone()).await {
        Ok(()) => ("done", Ok(())),
        Err(Failure::Unsent(error)) => ("unsent", Err(error)),
        Err(Failure::Rebuffed(why)) => {
            visit.voice = visit.next_voice();
            (why.kind(), Box::pin(visit.explain(why, intent.ok())).await)
        }
    };
    metrics::count(&METRICS.interactions, outcome);
    sent
}

impl<'a> Visit<'a> {
    /// Gives the visit for a request, under the settings of its server.
    fn new(bot: &'a Arc<Bot>, reply: &'a Reply, request: Request) -> Self {
        let Request { mut asker, language, tic_tac_toe, rights, clicked, .. } = request;
        let (settings, own) = (bot.lobby.house_of(asker), Aim::Own { tic_tac_toe });
        asker.admission =
            settings.check_can_play(&rights.member, asker.place.channel, rights.parent);
        let [voice, public] = [language, settings.language.unwrap_or(asker.language)]
            .map(|it| Voice::new(it, Theme::default()));
        Self { bot, reply, asker, own, rights, clicked, settings, voice, public }
    }

    /// Does what was asked, and shows the result.
    async fn carry_out(&self, intent: Result<Intent, Refusal>) -> Result<(), Failure> {
        let (lobby, intent) = (&self.bot.lobby, intent?);
        if let Some(directions) = self.redirect(&intent) {
            return self.tell(directions).await;
        }
        let change = match intent {
            Intent::Start(proposal) => return self.start(proposal).await,
            Intent::Drop(column) => lobby.act(self.asker, Aim::Drop, Action::Drop(column)).await,
            Intent::Act(action) => lobby.act(self.asker, self.own, action).await,
            Intent::Stop(player) => lobby.act(self.asker, Aim::SeatOf(player), Action::Stop).await,
            Intent::Board => return Box::pin(self.post_board(self.own)).await,
            Intent::Describe => return Box::pin(self.describe(self.own)).await,
            Intent::Hint => return Box::pin(self.hint(self.own)).await,
            Intent::Analyze(position) => {
                return Box::pin(self.analyze(Question::Analysis, *position, self.voice)).await;
            }
            Intent::Review(subject) => return Box::pin(self.review(subject)).await,
            Intent::Replay(subject) => return Box::pin(self.replay(subject)).await,
            Intent::Daily => return Box::pin(self.daily()).await,
            Intent::Stats(player) => return Box::pin(self.stats(player)).await,
            Intent::Leaderboard(season) => {
                return self.tell(Box::pin(self.leaderboard(season, Some(0), false)).await?).await;
            }
            Intent::Prefs(wishes) => return Box::pin(self.prefs(wishes)).await,
            Intent::Admin(asked) => {
                return self.tell(Box::pin(self.administer(asked)).await?).await;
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
        let (lobby, aim) = (&self.bot.lobby, Aim::Game(click.game.id));
        match (click.button, click.button.action()) {
            (Button::TogglePings, _) => Box::pin(self.toggle_pings(aim)).await,
            (Button::Rematch, _) if self.rights.is_forced_private && click.is_public => {
                Err(Refusal::BoardWouldBePrivate.into())
            }
            (_, Some(action)) => {
                self.present_click(lobby.act(self.asker, aim, action).await?, click).await
            }
            (Button::Review, _) => Box::pin(self.review(Subject::Game(click.game.id))).await,
            (Button::Replay, _) if self.bot.presses.is_double((self.asker.user, click.game)) => {
                Ok(self.reply.update_later().await?)
            }
            (Button::Replay, _) => Box::pin(self.replay(Subject::Game(click.game.id))).await,
            (Button::More, _) => {
                Box::pin(self.bot.repair(self.reply, click)).await?;
                self.tell(view::more(click.game.id, self.voice)).await
            }
            (Button::Describe, _) => Box::pin(self.describe(aim)).await,
            (Button::Repost, _) => Box::pin(self.post_board(aim)).await,
            (Button::Hint, _) => Box::pin(self.hint(aim)).await,
            (Button::Resign, _) => {
                lobby.find(self.asker, aim).await?.playing_side(self.asker.user)?;
                self.tell(view::confirm_resignation(click.game.id, self.voice)).await
            }
            _ => Ok(self.reply.update(&View::private(say!(self.voice, "answer-play-on"))).await?),
        }
    }

    /// Posts the asker's board again, and sets the computer thinking if nothing has.
    async fn post_board(&self, aim: Aim) -> Result<(), Failure> {
        let game = self.bot.lobby.find(self.asker, aim).await?;
        game.side_of(self.asker.user).ok_or(Refusal::NotYourGame)?;
        (!game.awaits_board()).then_some(()).ok_or(Refusal::BoardComing)?;
        self.present(Change { game: game.key(), others: Vec::new(), ping: None }, Target::New).await
    }

    /// Gives a game in words, privately.
    async fn describe(&self, aim: Aim) -> Result<(), Failure> {
        self.tell(view::describe(&self.bot.lobby.find(self.asker, aim).await?, self.voice)).await
    }

    /// Turns the asker's pings on or off, and says privately which.
    async fn toggle_pings(&self, aim: Aim) -> Result<(), Failure> {
        let change = self.bot.lobby.act(self.asker, aim, Action::TogglePings).await?;
        let game = self.bot.lobby.held(change.game).ok_or(Refusal::GameOver)?;
        self.tell(view::pings_toggled(&game, self.asker.user, self.voice)).await
    }

    /// Shows privately how each move turns out in a game against the computer.
    async fn hint(&self, aim: Aim) -> Result<(), Failure> {
        let game = self.bot.lobby.find(self.asker, aim).await?;
        game.check_hint(self.asker.user)?;
        let voice = self.voice.themed(game.theme());
        self.analyze(Question::Hint, game.position, voice).await
    }

    /// Shows privately how each move turns out, acknowledging first since it can take seconds.
    pub async fn analyze(
        &self,
        question: Question,
        position: Position,
        voice: Voice,
    ) -> Result<(), Failure> {
        let workers = &self.bot.lobby.workers;
        let ticket = workers.admit(self.asker.user)?;
        self.reply.think(true).await?;
        self.bot.lobby.allow_analysis(self.asker.user, &position).await?;
        let forecast = workers.forecast(ticket, question, position.clone()).await?;
        self.tell(view::forecast(&position, &forecast, voice)).await
    }

    /// Gives the voice for a message that is meant to be private, but may fill a public placeholder.
    pub fn next_voice(&self) -> Voice {
        if self.reply.is_awaited_in_public() { self.public } else { self.voice }
    }

    /// Answers with a message.
    pub async fn tell(&self, view: View) -> Result<(), Failure> {
        Box::pin(self.reply.say(&view)).await?;
        Ok(())
    }
}
