//! Answering one interaction. Discord takes one first response, and after it edits and follow-ups.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use reqwest::StatusCode;
use serde::Serialize;
use serde_json::{Value, json};
use serenity::http::{LightMethod, Route};
use tokio::time::Instant;

use super::error::{ALREADY_ANSWERED, ANSWERED_TOO_LATE, RestError, RestResult};
use super::message::{EPHEMERAL, View, id_of};
use super::rest::{Call, Rest};
use super::token::{EditToken, InteractionToken, Posted};
use crate::model::MessageId;
use crate::runtime::metrics::METRICS;

/// Discord waits 3 s for the first response. No attempt begins later than this.
const ACK_DEADLINE: Duration = Duration::from_millis(2700);

/// The kinds of first response, by Discord's numbers.
#[derive(Clone, Copy)]
enum Callback {
    Message = 4,
    DeferredMessage = 5,
    DeferredUpdate = 6,
    Update = 7,
}

#[derive(Serialize)]
struct Response<T> {
    #[serde(rename = "type")]
    kind: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<T>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Unanswered,
    /// Discord shows "thinking…", which the next message replaces.
    Placeholder {
        is_private: bool,
    },
    Answered,
    /// The token is of no more use: it has expired, is rate-limited, or was used elsewhere.
    Closed,
}

pub struct Reply {
    rest: Arc<Rest>,
    interaction: Arc<InteractionToken>,
    deadline: Instant,
    stage: Mutex<Stage>,
    /// Whether Discord shows every new message here to the caller alone.
    is_forced_private: bool,
    /// The first new message, and whether it is private.
    first_sent: Mutex<Option<(EditToken, bool)>>,
}

impl Reply {
    pub fn new(rest: Arc<Rest>, interaction: InteractionToken) -> Self {
        Self {
            rest,
            interaction: Arc::new(interaction),
            deadline: Instant::now() + ACK_DEADLINE,
            stage: Mutex::new(Stage::Unanswered),
            is_forced_private: false,
            first_sent: Mutex::default(),
        }
    }

    pub fn forced_private(self, is_forced_private: bool) -> Self {
        Self { is_forced_private, ..self }
    }

    /// The token of the first new message that this has sent, and whether that is private.
    pub fn first_sent(&self) -> Option<(EditToken, bool)> {
        self.first_sent.lock().clone()
    }

    /// When to stop waiting for slow work and defer, with time left to do so.
    pub fn defer_at(&self) -> Instant {
        self.deadline - ACK_DEADLINE / 2
    }

    pub fn is_unanswered(&self) -> bool {
        *self.stage.lock() == Stage::Unanswered
    }

    /// Whether the caller has had more than a placeholder, or can no longer be sent anything.
    pub fn is_finished(&self) -> bool {
        matches!(*self.stage.lock(), Stage::Answered | Stage::Closed)
    }

    pub fn has_public_placeholder(&self) -> bool {
        *self.stage.lock() == Stage::Placeholder { is_private: false }
    }

    /// Sends nothing more, since an earlier delivery of this interaction has been answered.
    pub fn close(&self) {
        self.advance(Stage::Closed);
    }

    /// For the first response, or for the clicked message if that was updated.
    pub fn edit_token(&self) -> EditToken {
        let interaction = Arc::clone(&self.interaction);
        EditToken { interaction, follow_up: None, is_forced_private: self.is_forced_private }
    }

    /// Sends a new message: as the first response, into the placeholder, or as a follow-up.
    pub async fn send(&self, view: &View) -> RestResult<Posted> {
        let token = self.edit_token();
        let stage = self.advance(Stage::Answered);
        let posted = match stage {
            Stage::Closed => return Err(RestError::Closed),
            Stage::Unanswered => Posted { id: self.respond_with(view).await?, token },
            Stage::Placeholder { .. } => {
                Posted { id: id_of(&token.edit(&self.rest, view).await?), token }
            }
            Stage::Answered => token.follow_up(&self.rest, view).await?,
        };
        let is_private = view.is_private || stage == Stage::Placeholder { is_private: true };
        self.first_sent.lock().get_or_insert_with(|| (posted.token.clone(), is_private));
        Ok(posted)
    }

    /// Changes the message that was clicked.
    pub async fn update(&self, view: &View) -> RestResult {
        match self.advance(Stage::Answered) {
            Stage::Closed => Err(RestError::Closed),
            Stage::Unanswered => {
                let call = self.callback(Callback::Update, Some(view.edit_body()));
                self.respond(call.attaching(view.file())).await.map(drop)
            }
            _ => self.edit_token().edit(&self.rest, view).await.map(drop),
        }
    }

    /// Acknowledges with a placeholder. The message that replaces it is private only if this is.
    pub async fn defer(&self, is_private: bool) -> RestResult {
        let data = json!({ "flags": if is_private { EPHEMERAL } else { 0 } });
        let call = self.callback(Callback::DeferredMessage, Some(data));
        self.acknowledge(Stage::Placeholder { is_private }, call).await
    }

    /// Acknowledges a click, with no change to its message yet.
    pub async fn defer_update(&self) -> RestResult {
        self.acknowledge(Stage::Answered, self.callback(Callback::DeferredUpdate, None::<()>)).await
    }

    async fn acknowledge(&self, next: Stage, call: Call<'_>) -> RestResult {
        if self.is_unanswered() {
            self.advance(next);
            self.respond(call).await?;
        }
        Ok(())
    }

    /// Moves on to a stage, unless the reply is closed, and returns the one before.
    fn advance(&self, next: Stage) -> Stage {
        let mut stage = self.stage.lock();
        if *stage == Stage::Closed { Stage::Closed } else { std::mem::replace(&mut stage, next) }
    }

    /// Returns the id of a public message. Only boards and cards need theirs.
    async fn respond_with(&self, view: &View) -> RestResult<Option<MessageId>> {
        let call =
            self.callback(Callback::Message, Some(view.create_body())).attaching(view.file());
        if view.is_private {
            return self.respond(call).await.map(|_| None);
        }
        if let Some(id) = id_of(&self.respond(call.with_response()).await?["resource"]["message"]) {
            return Ok(Some(id));
        }
        // The message is there even if this fails, and the first click on it gives its id.
        let message = self.rest.call(Call::get(self.edit_token().route())).await;
        Ok(message.ok().as_ref().and_then(id_of))
    }

    fn callback(&self, kind: Callback, data: Option<impl Serialize>) -> Call<'_> {
        let InteractionToken { id, ref token, .. } = *self.interaction;
        let route = Route::InteractionResponse { interaction_id: id, token };
        let body = Response { kind: kind as u8, data };
        Call::send(LightMethod::Post, route, &body).first_response(self.deadline)
    }

    /// Sends a first response. If it fails in good time, another may be tried.
    async fn respond(&self, call: Call<'_>) -> RestResult<Value> {
        let answer = self.rest.call(call).await.inspect_err(|error| {
            let is_over = error.has_code(&[ALREADY_ANSWERED, ANSWERED_TOO_LATE])
                || error.has_status(StatusCode::TOO_MANY_REQUESTS)
                || Instant::now() > self.deadline;
            self.advance(if is_over { Stage::Closed } else { Stage::Unanswered });
        })?;
        METRICS.answer_seconds.0.observe((self.deadline - ACK_DEADLINE).elapsed().as_secs_f64());
        Ok(answer)
    }
}
