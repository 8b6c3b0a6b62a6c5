//! The application's own emoji, which it can use anywhere.

use std::fmt;

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{ApplicationId, CreateAttachment, EmojiId};
use serenity::http::{LightMethod, Route};

use super::call::Call;
use super::error::{RestError, RestResult};
use super::rest::Rest;

#[derive(Deserialize)]
pub struct Emoji {
    pub id: EmojiId,
    pub name: String,
    /// Who uploaded it: the bot, or a person in the Developer Portal.
    user: Option<Value>,
}

#[derive(Deserialize)]
struct List {
    items: Vec<Emoji>,
}

impl Emoji {
    pub fn is_by_person(&self) -> bool {
        self.user.as_ref().is_some_and(|user| user["bot"] != true)
    }
}

impl fmt::Display for Emoji {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "<:{}:{}>", self.name, self.id)
    }
}

impl Rest {
    pub async fn emoji(&self, application_id: ApplicationId) -> RestResult<Vec<Emoji>> {
        Ok(self.read::<List>(Route::Emojis { application_id }).await?.items)
    }

    pub async fn add_emoji(
        &self,
        application_id: ApplicationId,
        name: &str,
        png: Vec<u8>,
    ) -> RestResult<Emoji> {
        let body = json!({ "name": name, "image": CreateAttachment::bytes(png, name).to_base64() });
        let call = Call::send(LightMethod::Post, Route::Emojis { application_id }, &body);
        serde_json::from_value(self.call(call).await?).or(Err(RestError::Unreadable))
    }
}
