//! Answering one interaction, by whichever route is still open.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use reqwest::StatusCode;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use serenity::all::{ApplicationId, InteractionId};
use serenity::http::{LightMethod, Route};
use tokio::time::Instant;

use crate::discord::http::error::{ALREADY_ANSWERED, RestError, TOO_LATE};
use crate::discord::http::rest::{Call, Rest};
use crate::discord::view::{EPHEMERAL, View};
use crate::model::{self, MessageId, Timestamp};
use crate::runtime::metrics::METRICS;

/// Discord waits 3 s for the first response. No attempt begins later than this.
const FIRST_RESPONSE: Duration = Duration::from_millis(2700);

/// A token lasts 15 minutes. The margin covers the request's journey.
const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60 - 10);

/// The kinds of first response.
#[derive(Clone, Copy)]
enum Callback {
    Message = 4,
    Thinking = 5,
    UpdateLater = 6,
    Update = 7,
}

/// A first response as Discord takes it.
#[derive(Serialize)]
struct Response<T> {
    #[serde(rename = "type")]
    kind: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<T>,
}

/// How far the answer has got.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Unanswered,
    /// Discord shows a placeholder, which the next message fills.
    Thinking {
        is_private: bool,
    },
    Answered,
    /// There is nothing more to say through this token: it is void, rate-limited or used elsewhere.
    Closed,
}

/// What it takes to answer an interaction.
#[derive(Deserialize)]
pub struct InteractionToken {
    pub id: InteractionId,
    pub application_id: ApplicationId,
    pub token: String,
}

/// The right to edit a message through an interaction's token, which needs no permission.
#[derive(Clone)]
pub struct EditToken {
    ticket: Arc<InteractionToken>,
    /// The follow-up message that this is, or `None` for the first response.
    follow_up: Option<MessageId>,
}

impl EditToken {
    /// Tells whether the token is still good.
    pub fn is_fresh(&self, now: Timestamp) -> bool {
        now < model::InteractionId::from(self.ticket.id).created_at() + TOKEN_LIFE
    }

    /// Gives the route of the message.
    pub fn route(&self) -> Route<'_> {
        let (application_id, token) = (self.ticket.application_id, self.ticket.token.as_str());
        match self.follow_up {
            None => Route::WebhookOriginalInteractionResponse { application_id, token },
            Some(id) => {
                Route::WebhookFollowupMessage { application_id, token, message_id: id.into() }
            }
        }
    }
}

/// A message that has just been made.
pub struct Posted {
    pub id: Option<MessageId>,
    pub handle: EditToken,
}

/// The answer to one interaction.
pub struct Reply {
    rest: Arc<Rest>,
    ticket: Arc<InteractionToken>,
    deadline: Instant,
    stage: Mutex<Stage>,
}

impl Reply {
    /// Gives the reply to an interaction that has just arrived.
    pub fn new(rest: Arc<Rest>, ticket: InteractionToken) -> Self {
        Self {
            rest,
            ticket: Arc::new(ticket),
            deadline: Instant::now() + FIRST_RESPONSE,
            stage: Mutex::new(Stage::Unanswered),
        }
    }

    /// Gives the moment by which to give up waiting and acknowledge, with time left to do so.
    pub fn patience(&self) -> Instant {
        self.deadline - FIRST_RESPONSE / 2
    }

    /// Tells whether Discord still waits for the first response.
    pub fn is_owed(&self) -> bool {
        *self.stage.lock() == Stage::Unanswered
    }

    /// Tells whether the person has had more than silence or a placeholder.
    pub fn is_given(&self) -> bool {
        *self.stage.lock() == Stage::Answered
    }

    /// Tells whether the next message fills a placeholder that everyone sees.
    pub fn is_awaited_in_public(&self) -> bool {
        *self.stage.lock() == Stage::Thinking { is_private: false }
    }

    /// Tells whether the token can no longer be used to say anything.
    pub fn is_closed(&self) -> bool {
        *self.stage.lock() == Stage::Closed
    }

    /// Leaves the answer to whoever carried this interaction out.
    pub fn waive(&self) {
        self.advance(Stage::Closed);
    }

    /// Gives the handle of the first response, or of the clicked message if that was updated.
    pub fn handle(&self) -> EditToken {
        EditToken { ticket: Arc::clone(&self.ticket), follow_up: None }
    }

    /// Sends a new message, and gives it.
    pub async fn say(&self, view: &View) -> Result<Posted, RestError> {
        let (stage, mut handle) = (self.advance(Stage::Answered), self.handle());
        let id = match stage {
            Stage::Closed => return Err(RestError::Closed),
            Stage::Unanswered => self.respond_with(view).await?,
            Stage::Thinking { .. } => id_of(&self.edit(view).await?),
            Stage::Answered => id_of(&self.follow_up(view).await?),
        };
        handle.follow_up = id.filter(|_| stage == Stage::Answered);
        Ok(Posted { id, handle })
    }

    /// Changes the message that was clicked.
    pub async fn update(&self, view: &View) -> Result<(), RestError> {
        match self.advance(Stage::Answered) {
            Stage::Unanswered => {
                self.respond(
                    self.callback(Callback::Update, Some(view.edit())).attaching(view.file()),
                )
                .await
            }
            Stage::Closed => Err(RestError::Closed),
            _ => self.edit(view).await,
        }
        .map(drop)
    }

    /// Acknowledges with a placeholder, whose privacy the message that fills it will share.
    pub async fn defer(&self, private: bool) -> Result<(), RestError> {
        let data = json!({ "flags": if private { EPHEMERAL } else { 0 } });
        self.acknowledge(
            Stage::Thinking { is_private: private },
            self.callback(Callback::Thinking, Some(data)),
        )
        .await
    }

    /// Acknowledges a click, with no change to its message yet.
    pub async fn defer_update(&self) -> Result<(), RestError> {
        self.acknowledge(Stage::Answered, self.callback(Callback::UpdateLater, None::<()>)).await
    }

    /// Sends a bare acknowledgement, unless there has been a response already.
    async fn acknowledge(&self, next: Stage, call: Call<'_>) -> Result<(), RestError> {
        if self.is_owed() {
            self.advance(next);
            self.respond(call).await?;
        }
        Ok(())
    }

    /// Moves on to a stage, unless the reply is closed, and gives the one before it.
    fn advance(&self, next: Stage) -> Stage {
        let mut stage = self.stage.lock();
        if *stage == Stage::Closed { Stage::Closed } else { std::mem::replace(&mut stage, next) }
    }

    /// Responds with a message, and gives its id if it is public. Only boards need theirs.
    async fn respond_with(&self, view: &View) -> Result<Option<MessageId>, RestError> {
        let call = self.callback(Callback::Message, Some(view.create())).attaching(view.file());
        if view.private {
            return self.respond(call).await.map(|_| None);
        }
        match id_of(&self.respond(call.with_response()).await?["resource"]["message"]) {
            // The message is there even if this fails, and the first click on it gives its id.
            None => Ok(self
                .rest
                .call(Call::get(self.handle().route()))
                .await
                .ok()
                .as_ref()
                .and_then(id_of)),
            id => Ok(id),
        }
    }

    /// Gives the request for a first response.
    fn callback(&self, kind: Callback, data: Option<impl Serialize>) -> Call<'_> {
        let route = Route::InteractionResponse {
            interaction_id: self.ticket.id,
            token: &self.ticket.token,
        };
        let body = Response { kind: kind as u8, data };
        Call::send(LightMethod::Post, route, &body).first_response(self.deadline)
    }

    /// Sends a first response, and gives Discord's answer. If it fails, one may still be owed.
    async fn respond(&self, call: Call<'_>) -> Result<Value, RestError> {
        let answer = self.rest.call(call).await.inspect_err(|error| {
            let is_over = error.has_code(&[ALREADY_ANSWERED, TOO_LATE])
                || error.has_status(StatusCode::TOO_MANY_REQUESTS)
                || Instant::now() > self.deadline;
            self.advance(if is_over { Stage::Closed } else { Stage::Unanswered });
        })?;
        METRICS.answer_seconds.0.observe((self.deadline - FIRST_RESPONSE).elapsed().as_secs_f64());
        Ok(answer)
    }

    /// Edits the first response, and gives the message.
    async fn edit(&self, view: &View) -> Result<Value, RestError> {
        let handle = self.handle();
        self.rest
            .call(
                Call::send(LightMethod::Patch, handle.route(), &view.edit()).attaching(view.file()),
            )
            .await
    }

    /// Sends a further message, and gives it.
    async fn follow_up(&self, view: &View) -> Result<Value, RestError> {
        let route = Route::WebhookFollowupMessages {
            application_id: self.ticket.application_id,
            token: &self.ticket.token,
        };
        self.rest
            .call(Call::send(LightMethod::Post, route, &view.create()).attaching(view.file()))
            .await
    }
}

/// Gives the id of a message that Discord sent back.
pub fn id_of(message: &Value) -> Option<MessageId> {
    message["id"].as_str()?.parse().ok().map(MessageId)
}
