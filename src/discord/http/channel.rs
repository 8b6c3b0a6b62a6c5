//! Sending to a channel with no interaction to answer. This needs permissions there.

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{ChannelType, PermissionOverwrite};
use serenity::http::{LightMethod, Route};

use super::call::Call;
use super::error::{RestError, RestResult};
use super::message::{View, id_of};
use super::rest::Rest;
use crate::model::{ChannelId, MessageId};

/// The longest that a post or an edit waits for its channel's rate limit. Its job then comes back later.
const MAX_WAIT: Duration = Duration::from_secs(2);

/// Discord's channel type for a thread that everyone in the channel can see.
const PUBLIC_THREAD: u8 = 11;

/// The longest that Discord lets a thread be idle before it archives it: 7 days.
const MAX_IDLE_MINUTES: u32 = 10_080;

/// A message that has been posted in a channel.
pub struct Post {
    pub id: MessageId,
    /// False if Discord returned an earlier try's message, and that says something else.
    pub is_current: bool,
}

/// What decides who can see a channel. A thread has no overwrites of its own.
#[derive(Deserialize)]
pub struct ChannelRules {
    #[serde(rename = "type")]
    pub kind: ChannelType,
    pub id: ChannelId,
    #[serde(default)]
    pub position: i32,
    pub parent_id: Option<ChannelId>,
    pub permission_overwrites: Option<Vec<PermissionOverwrite>>,
    #[serde(default)]
    pub nsfw: bool,
}

impl Rest {
    /// Posts a message. If one was just posted with the same nonce, Discord returns that instead.
    pub async fn post(&self, channel: ChannelId, view: &View, nonce: &str) -> RestResult<Post> {
        let route = Route::ChannelMessages { channel_id: channel.into() };
        let mut body = view.create_body();
        body.nonce = Some(nonce);
        body.enforce_nonce = true;
        let call = Call::send(LightMethod::Post, route, &body).repeatable();
        let message = self.call(call.waiting_at_most(MAX_WAIT).attaching(view.file())).await?;
        let id = id_of(&message).ok_or(RestError::MissingId)?;
        Ok(Post { id, is_current: view.is_shown_by(&message) })
    }

    pub async fn edit_message(&self, channel: ChannelId, id: MessageId, view: &View) -> RestResult {
        let route = Route::ChannelMessage { channel_id: channel.into(), message_id: id.into() };
        let call = Call::send(LightMethod::Patch, route, &view.edit_body());
        self.call(call.waiting_at_most(MAX_WAIT)).await.map(drop)
    }

    /// Asks after a channel, so that a deleted one is reported by [`Rest::unknown_channels`].
    pub async fn look_for(&self, channel: ChannelId) {
        let _ = self.call(Call::get(Route::Channel { channel_id: channel.into() })).await;
    }

    pub async fn channel_rules(&self, channel: ChannelId) -> RestResult<ChannelRules> {
        self.read(Route::Channel { channel_id: channel.into() }).await
    }

    pub async fn delete_message(&self, channel: ChannelId, id: MessageId) -> RestResult {
        let route = Route::ChannelMessage { channel_id: channel.into(), message_id: id.into() };
        self.call(Call::delete(route)).await.map(drop)
    }

    /// This needs Manage Threads, even for the bot's own.
    pub async fn delete_thread(&self, thread: ChannelId) -> RestResult {
        self.call(Call::delete(Route::Channel { channel_id: thread.into() })).await.map(drop)
    }

    pub async fn rename_thread(&self, thread: ChannelId, name: &str) -> RestResult {
        self.edit_thread(thread, &json!({ "name": name })).await
    }

    pub async fn set_archived(&self, thread: ChannelId, archived: bool) -> RestResult {
        self.edit_thread(thread, &json!({ "archived": archived })).await
    }

    pub async fn create_thread(&self, parent: ChannelId, name: &str) -> RestResult<ChannelId> {
        let route = Route::ChannelThreads { channel_id: parent.into() };
        let body = json!({ "name": name, "type": PUBLIC_THREAD, "auto_archive_duration": MAX_IDLE_MINUTES });
        let thread = self.call(Call::send(LightMethod::Post, route, &body)).await?;
        id_of(&thread).map(|id| ChannelId(id.0)).ok_or(RestError::MissingId)
    }

    /// Whoever made a thread may rename and archive it, with no permission for that.
    async fn edit_thread(&self, thread: ChannelId, body: &Value) -> RestResult {
        let route = Route::Channel { channel_id: thread.into() };
        self.call(Call::send(LightMethod::Patch, route, body)).await.map(drop)
    }
}
