//! From a request to the lobby, and from what happened there to the answer.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinHandle;

use super::Bot;
use super::button::Button;
use super::reply::Reply;
use super::request::{Click, Intent, Request};
use super::rest::RestError;
use super::show::Target;
use super::view::{self, View};
use crate::game::{Action, Game, GameKey, Place, Refusal, UserId};
use crate::lobby::{Change, DropTarget, Ping, Question};
use crate::rules::Position;
use crate::words::{Words, say};

/// How long a person's move waits for the computer's reply, so that both show in one update.
const MOMENT: Duration = Duration::from_millis(400);

/// Why a request was not carried out, or its answer not delivered.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("refused: {0:?}")]
    Refused(Refusal),
    #[error(transparent)]
    Unsent(#[from] RestError),
}

impl From<Refusal> for Failure {
    /// Wraps the refusal.
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// One request being served.
struct Visit<'a> {
    bot: &'a Arc<Bot>,
    reply: &'a Reply,
    user: UserId,
    place: Place,
    tic_tac_toe: bool,
    words: &'static Words,
}

/// Carries out a request or refuses it, and answers either way.
pub(super) async fn serve(
    bot: &Arc<Bot>,
    reply: &Reply,
    request: Request,
) -> Result<(), RestError> {
    let Request { user, place, tic_tac_toe, intent } = request;
    let visit = Visit { bot, reply, user, place, tic_tac_toe, words: Words::english() };
    let click = match intent {
        Ok(Intent::Click(click)) => Some(click),
        _ => None,
    };
    match visit.carry_out(intent).await {
        Ok(()) => Ok(()),
        Err(Failure::Refused(refusal)) => visit.refuse(refusal, click).await,
        Err(Failure::Unsent(error)) => Err(error),
    }
}

impl Visit<'_> {
    /// Does what was asked, and shows the result.
    async fn carry_out(&self, intent: Result<Intent, Refusal>) -> Result<(), Failure> {
        let lobby = &self.bot.lobby;
        match intent? {
            Intent::Start(opponent, variant) => {
                self.present(lobby.start(self.place, self.user, opponent, variant)?, Target::New)
                    .await
            }
            Intent::Drop(column) => self.drop_piece(column).await,
            Intent::Act(action) => self.act(self.own_game()?.key(), action).await,
            Intent::Stop(player) => {
                let seat = lobby.seat_of(self.place.channel, player);
                self.act(seat.ok_or(Refusal::PlayerHasNoGame)?, Action::Stop).await
            }
            Intent::Board => {
                Ok(self.bot.show(self.reply, self.own_game()?.key(), Target::New, None).await?)
            }
            Intent::Hint => self.hint(self.own_game()?).await,
            Intent::Analyze(position) => self.analyze(Question::Analysis, *position).await,
            Intent::Help => self.tell(View::private(say!(self.words, "help"))).await,
            Intent::Click(click) => self.click(click).await,
        }
    }

    /// Plays a typed column, or asks which challenge it is for.
    async fn drop_piece(&self, column: i64) -> Result<(), Failure> {
        match self.bot.lobby.drop_target(self.place.channel, self.user)? {
            DropTarget::One(game) => self.act(game.key(), Action::Drop(column)).await,
            DropTarget::Ask(games) => {
                let has_own = self.bot.lobby.seat_of(self.place.channel, self.user).is_some();
                self.tell(view::which_challenge(&games, column, has_own, self.words)?).await
            }
        }
    }

    /// Does what a button says.
    async fn click(&self, click: Click) -> Result<(), Failure> {
        let game = || self.bot.lobby.game(click.game).ok_or(Refusal::UnknownButton);
        match (click.button, click.button.action()) {
            (_, Some(action)) => {
                self.present_click(self.bot.lobby.act(click.game, self.user, action)?, click).await
            }
            (Button::Hint, _) => self.hint(game()?).await,
            (Button::Resign, _) => {
                game()?.playing_side(self.user)?;
                self.tell(view::confirm_resignation(click.game.id, self.words)).await
            }
            _ => Ok(self.reply.update(&View::private(say!(self.words, "answer-play-on"))).await?),
        }
    }

    /// Applies a typed action, and posts the new board.
    async fn act(&self, game: GameKey, action: Action) -> Result<(), Failure> {
        self.present(self.bot.lobby.act(game, self.user, action)?, Target::New).await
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
        let thinking = within_a_moment(self.bot.lobby.prompt_computer(change.game)).await;
        let challenged = change.ping.and_then(Ping::challenged);
        let shown = self.bot.show(self.reply, change.game, target, challenged).await;
        self.bot.redraw_soon(change.others);
        self.announce_acceptance(change.game, change.ping).await;
        if shown.is_err() {
            self.bot.redraw(change.game).await;
        }
        // A cancelled search ends with an error, and leaves nothing new to draw.
        if let Some(thinking) = thinking
            && thinking.await.is_ok()
        {
            self.bot.redraw(change.game).await;
        }
        Ok(shown?)
    }

    /// Tells a starter who may have looked away that their challenge was accepted.
    async fn announce_acceptance(&self, game: GameKey, ping: Option<Ping>) {
        let Some((Ping::Accepted { starter, by }, game)) = ping.zip(self.bot.lobby.game(game))
        else {
            return;
        };
        if let Err(error) = self.reply.say(&view::accepted(&game, starter, by, self.words)).await {
            tracing::warn!("a ping was not delivered: {error}");
        }
    }

    /// Shows privately how each move turns out in a game against the computer.
    async fn hint(&self, game: Game) -> Result<(), Failure> {
        game.check_hint(self.user)?;
        self.analyze(Question::Hint, game.position).await
    }

    /// Shows privately how each move turns out, acknowledging first since it can take seconds.
    async fn analyze(&self, question: Question, position: Position) -> Result<(), Failure> {
        let workers = &self.bot.lobby.workers;
        let ticket = workers.admit(self.user)?;
        self.reply.think(true).await?;
        let forecast = workers.forecast(ticket, question, position.clone()).await?;
        self.tell(view::forecast(&position, &forecast, self.words)).await
    }

    /// Says privately why nothing changed, and leads to the board where that helps.
    async fn refuse(&self, refusal: Refusal, click: Option<Click>) -> Result<(), RestError> {
        // After a placeholder, the token reaches that and no longer the clicked board.
        if let Some(click) = click.filter(|click| click.on_board && self.reply.is_owed()) {
            self.bot.repair(self.reply, click).await?;
        }
        let lead_to = match refusal {
            Refusal::AlreadyPlaying(id) => Some(GameKey { channel: self.place.channel, id }),
            Refusal::Stale | Refusal::GameOver | Refusal::OfferLapsed => {
                click.map(|click| click.game)
            }
            _ => None,
        };
        let game = lead_to.and_then(|key| self.bot.lobby.game(key));
        self.reply.say(&view::refusal(refusal, game.as_ref(), self.words)).await.map(drop)
    }

    /// Gives the game that the asker's typed command is about.
    fn own_game(&self) -> Result<Game, Refusal> {
        let game = self.bot.lobby.game_of(self.place.channel, self.user)?;
        let is_other_kind = self.tic_tac_toe && game.variant().pieces_fall() && game.is_live();
        if is_other_kind { Err(Refusal::NotTicTacToe) } else { Ok(game) }
    }

    /// Answers with a message.
    async fn tell(&self, view: View) -> Result<(), Failure> {
        self.reply.say(&view).await?;
        Ok(())
    }
}

/// Gives the computer a moment to reply, and gives back its task if it needs longer.
async fn within_a_moment(thinking: Option<JoinHandle<()>>) -> Option<JoinHandle<()>> {
    let mut task = thinking?;
    tokio::time::timeout(MOMENT, &mut task).await.is_err().then_some(task)
}
