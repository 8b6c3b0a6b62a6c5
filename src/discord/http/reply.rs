//! Answering one interaction. Discord takes one first response, and after it edits and follow-ups.

use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use serde::Serialize;
use serde_json::{Value, json};
use serenity::http::{LightMethod, Route};
use tokio::time::{Instant, timeout_at};

use super::call::Call;
use super::error::{ALREADY_ANSWERED, ANSWERED_TOO_LATE, RestError, RestResult};
use super::message::{EPHEMERAL, View, id_of};
use super::rest::Rest;
use super::token::{EditToken, InteractionToken, Posted};
use crate::model::MessageId;
use crate::runtime::metrics::METRICS;

/// Discord waits 3 s for the first response. No attempt begins later than this.
const ACK_DEADLINE: Duration = Duration::from_millis(2700);

/// A handler that has sent nothing after this long is acknowledged for.
const AUTO_DEFER_AFTER: Duration = Duration::from_millis(1500);

/// <https://docs.discord.com/developers/interactions/receiving-and-responding#interaction-response-object-autocomplete>
const MAX_SUGGESTIONS: usize = 25;

/// The kinds of first response, by Discord's numbers.
#[derive(Clone, Copy)]
enum Callback {
    Message = 4,
    DeferredMessage = 5,
    DeferredUpdate = 6,
    Update = 7,
    Suggestions = 8,
}

#[derive(Serialize)]
pub struct Suggestion {
    /// What the person sees.
    pub name: String,
    pub value: String,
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
    /// Discord shows the caller "thinking…", which the handler did not ask for.
    AutoPlaceholder,
    Answered,
    /// The token is of no more use: it has expired, is rate-limited, or was used elsewhere.
    Closed,
}

pub struct Reply {
    rest: Arc<Rest>,
    interaction: Arc<InteractionToken>,
    deadline: Instant,
    stage: Mutex<Stage>,
    /// Held while an acknowledgement is on its way, since nothing else can be sent before it arrives.
    acknowledging: tokio::sync::Mutex<()>,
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
            acknowledging: tokio::sync::Mutex::default(),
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

    pub fn is_to_click(&self) -> bool {
        self.interaction.is_click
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

    /// Runs a handler, and acknowledges the interaction for it if it is slow to answer.
    pub async fn defer_if_slow<T>(
        &self,
        is_click: bool,
        mut handler: Pin<&mut impl Future<Output = T>>,
    ) -> T {
        let limit = self.deadline - ACK_DEADLINE + AUTO_DEFER_AFTER;
        if let Ok(done) = timeout_at(limit, &mut handler).await {
            return done;
        }
        // If this fails, so does the handler's own answer, which is logged.
        tokio::join!(Box::pin(self.auto_defer(is_click)), handler).1
    }

    /// Sends a new message: as the first response, into the placeholder, or as a follow-up.
    pub async fn send(&self, view: &View) -> RestResult<Posted> {
        let token = self.edit_token();
        let stage = self.begin_answer().await;
        let posted = match stage {
            Stage::Closed => return Err(RestError::Closed),
            Stage::Unanswered => Posted { id: self.respond_with(view).await?, token },
            Stage::AutoPlaceholder if !view.is_private => Box::pin(self.post_instead(view)).await?,
            Stage::Placeholder { .. } | Stage::AutoPlaceholder => self.fill(stage, view).await?,
            Stage::Answered => token.follow_up(&self.rest, view).await?,
        };
        let is_private = view.is_private || stage == Stage::Placeholder { is_private: true };
        self.first_sent.lock().get_or_insert_with(|| (posted.token.clone(), is_private));
        Ok(posted)
    }

    /// Changes the message that was clicked.
    pub async fn update(&self, view: &View) -> RestResult {
        match self.begin_answer().await {
            Stage::Closed => Err(RestError::Closed),
            Stage::Unanswered => {
                let call = self.callback(Callback::Update, Some(view.edit_body()));
                self.respond(call.attaching(view.file())).await.map(drop)
            }
            _ => self.edit_token().edit(&self.rest, view).await.map(drop),
        }
    }

    /// Answers an autocomplete with the first of these.
    pub async fn suggest(&self, values: &[Suggestion]) -> RestResult {
        let choices = &values[..values.len().min(MAX_SUGGESTIONS)];
        let call = self.callback(Callback::Suggestions, Some(json!({ "choices": choices })));
        self.rest.call(call).await.map(drop)
    }

    /// Acknowledges with a placeholder. The message that replaces it is private only if this is.
    pub async fn defer(&self, is_private: bool) -> RestResult {
        let data = json!({ "flags": if is_private { EPHEMERAL } else { 0 } });
        let call = self.callback(Callback::DeferredMessage, Some(data));
        self.acknowledge(Stage::Placeholder { is_private }, call, &[]).await
    }

    /// Acknowledges a click, with no change to its message yet.
    pub async fn defer_update(&self) -> RestResult {
        let call = self.callback(Callback::DeferredUpdate, None::<()>);
        self.acknowledge(Stage::Answered, call, &[]).await
    }

    /// A command's placeholder is private, since it may yet be refused.
    async fn auto_defer(&self, is_click: bool) -> RestResult {
        let (next, call) = if is_click {
            (Stage::Answered, self.callback(Callback::DeferredUpdate, None::<()>))
        } else {
            let data = json!({ "flags": EPHEMERAL });
            (Stage::AutoPlaceholder, self.callback(Callback::DeferredMessage, Some(data)))
        };
        // Another process, as slow as this one, may have acknowledged it and still lose the commit.
        self.acknowledge(next, call, &[ALREADY_ANSWERED]).await
    }

    /// If Discord cannot say whether this arrived, it is taken to have, so that it gets its answer.
    async fn acknowledge(&self, next: Stage, call: Call<'_>, harmless: &[u64]) -> RestResult {
        let _acknowledging = self.acknowledging.lock().await;
        if !self.is_unanswered() {
            return Ok(());
        }
        self.advance(next);
        let failed = self.call_first(call).await.err();
        let Some(error) = failed.filter(|error| !error.has_code(harmless)) else { return Ok(()) };
        match self.fetch_if_maybe_shown(&error).await {
            Some(Ok(_)) => Ok(()),
            Some(Err(unknown)) if unknown.is_outage() => Ok(()),
            _ => Err(self.give_up(error)),
        }
    }

    /// Returns the stage that the answer begins from.
    async fn begin_answer(&self) -> Stage {
        let _acknowledged = self.acknowledging.lock().await;
        self.advance(Stage::Answered)
    }

    /// Replaces a placeholder. If that fails, it is still there for the next message.
    async fn fill(&self, stage: Stage, view: &View) -> RestResult<Posted> {
        let token = self.edit_token();
        let edited = token.edit(&self.rest, view).await.inspect_err(|_| {
            self.advance(stage);
        });
        Ok(Posted { id: id_of(&edited?), token })
    }

    /// Posts a public message, and deletes the private placeholder. That is filled first, or
    /// Discord would put the message in it.
    async fn post_instead(&self, view: &View) -> RestResult<Posted> {
        let placeholder =
            self.fill(Stage::AutoPlaceholder, &View::private("…".into())).await?.token;
        let posted = placeholder.follow_up(&self.rest, view).await;
        // Only the caller would see what is left.
        let _ = placeholder.delete(&self.rest).await;
        posted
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

    /// Sends a first response that has a message.
    async fn respond(&self, call: Call<'_>) -> RestResult<Value> {
        let error = match self.call_first(call).await {
            Err(error) => error,
            answer => return answer,
        };
        match Box::pin(self.fetch_if_maybe_shown(&error)).await {
            Some(Ok(message)) => Ok(json!({ "resource": { "message": message } })),
            _ => Err(self.give_up(error)),
        }
    }

    async fn call_first(&self, call: Call<'_>) -> RestResult<Value> {
        let answer = self.rest.call(call).await?;
        METRICS.answer_seconds.0.observe((self.deadline - ACK_DEADLINE).elapsed().as_secs_f64());
        Ok(answer)
    }

    /// Fetches the first response, if it may have been shown in spite of this error.
    async fn fetch_if_maybe_shown(&self, error: &RestError) -> Option<RestResult<Value>> {
        if !error.is_outage() && !error.has_code(&[ANSWERED_TOO_LATE]) {
            return None;
        }
        Some(self.rest.call(Call::get(self.edit_token().route())).await)
    }

    /// After a first response that failed in good time, another may be tried.
    fn give_up(&self, error: RestError) -> RestError {
        let is_over = error.has_code(&[ALREADY_ANSWERED, ANSWERED_TOO_LATE])
            || error.is_blocked()
            || Instant::now() > self.deadline;
        self.advance(if is_over { Stage::Closed } else { Stage::Unanswered });
        error
    }
}
