//! Posting in a channel, with no interaction to answer.

use std::time::Duration;

use serde_json::Value;
use serenity::http::{LightMethod, Route};

use crate::discord::Bot;
use crate::discord::http::error::RestError;
use crate::discord::http::reply::id_of;
use crate::discord::http::rest::Call;
use crate::discord::view::View;
use crate::model::{ChannelId, Game};

/// The least time between two posts. Discord commonly allows a channel five in 5 s, but promises nothing.
pub const GAP: Duration = Duration::from_millis(1100);

/// The longest wait for a channel's limit to lift. If it has not, Discord says so again.
const LONGEST_GAP: Duration = Duration::from_mins(1);

impl Bot {
    /// Posts a game's first board once, and stores its id. Gives it, and how long to wait after it.
    pub async fn post_for(
        &self,
        game: &Game,
        board: &View,
    ) -> Result<(Value, Duration), RestError> {
        let (message, wait) = self.post(game.place.channel, board, &game.id.to_string()).await?;
        self.lobby.set_message(game, id_of(&message).ok_or(RestError::Unbuildable)?).await;
        Ok((message, wait))
    }

    /// Posts a message once, however often this nonce is tried. Gives it, and how long to wait after it.
    pub async fn post(
        &self,
        channel: ChannelId,
        view: &View,
        nonce: &str,
    ) -> Result<(Value, Duration), RestError> {
        let route = Route::ChannelMessages { channel_id: channel.into() };
        let call = Call::send(LightMethod::Post, route, &view.create_once(nonce)).repeatable();
        let answer = self.rest.exchange(call).await?;
        Ok((answer.body, answer.exhausted_for.map_or(GAP, |wait| wait.clamp(GAP, LONGEST_GAP))))
    }
}
