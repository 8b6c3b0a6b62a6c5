//! An interaction's token, which for 15 minutes reaches its messages with no permission.

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{ApplicationId, Interaction, InteractionId};
use serenity::http::{LightMethod, Route};

use super::call::Call;
use super::error::{RestError, RestResult};
use super::message::{View, id_of};
use super::rest::Rest;
use crate::model::{self, MessageId, Timestamp};

/// A token lasts 15 minutes. The margin covers the request's journey.
const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60 - 10);

/// Long enough for another request on the same token to be answered.
const MAX_WAIT_AT_ONCE: Duration = Duration::from_millis(500);

#[derive(Deserialize)]
pub struct InteractionToken {
    pub id: InteractionId,
    pub application_id: ApplicationId,
    pub token: String,
    #[serde(skip)]
    pub is_click: bool,
}

impl From<&Interaction> for InteractionToken {
    fn from(it: &Interaction) -> Self {
        let is_click = matches!(it, Interaction::Component(_));
        Self {
            id: it.id(),
            application_id: it.application_id(),
            token: it.token().to_owned(),
            is_click,
        }
    }
}

/// Edits a message through the interaction that made it, which needs no permission.
#[derive(Clone)]
pub struct EditToken {
    pub(super) interaction: Arc<InteractionToken>,
    /// `None` for the first response.
    pub(super) follow_up: Option<MessageId>,
    /// Whether Discord would show a follow-up only to whoever made the interaction.
    pub is_forced_private: bool,
}

impl EditToken {
    pub fn is_fresh(&self, now: Timestamp) -> bool {
        now < model::InteractionId::from(self.interaction.id).created_at() + TOKEN_LIFE
    }

    /// Returns the edited message.
    pub async fn edit(&self, rest: &Rest, view: &View) -> RestResult<Value> {
        let call = Call::send(LightMethod::Patch, self.route(), &view.edit_body());
        rest.call(call.attaching(view.file())).await
    }

    pub async fn delete(&self, rest: &Rest) -> RestResult {
        rest.call(Call::delete(self.route())).await.map(drop)
    }

    /// Sends another message through the same interaction.
    pub async fn follow_up(&self, rest: &Rest, view: &View) -> RestResult<Posted> {
        self.send_follow_up(rest, self.follow_up_call(view)).await
    }

    /// Like [`EditToken::follow_up`], but fails rather than wait for a rate limit.
    pub async fn follow_up_at_once(&self, rest: &Rest, view: &View) -> RestResult<Posted> {
        self.send_follow_up(rest, self.follow_up_call(view).waiting_at_most(MAX_WAIT_AT_ONCE)).await
    }

    fn follow_up_call(&self, view: &View) -> Call<'_> {
        let InteractionToken { application_id, ref token, .. } = *self.interaction;
        let route = Route::WebhookFollowupMessages { application_id, token };
        Call::send(LightMethod::Post, route, &view.create_body()).attaching(view.file())
    }

    async fn send_follow_up(&self, rest: &Rest, call: Call<'_>) -> RestResult<Posted> {
        let id = id_of(&rest.call(call).await?).ok_or(RestError::MissingId)?;
        Ok(Posted { id: Some(id), token: Self { follow_up: Some(id), ..self.clone() } })
    }

    pub(super) fn route(&self) -> Route<'_> {
        let InteractionToken { application_id, ref token, .. } = *self.interaction;
        match self.follow_up.map(Into::into) {
            None => Route::WebhookOriginalInteractionResponse { application_id, token },
            Some(message_id) => Route::WebhookFollowupMessage { application_id, token, message_id },
        }
    }
}

/// A message that has just been sent.
pub struct Posted {
    pub id: Option<MessageId>,
    pub token: EditToken,
}
