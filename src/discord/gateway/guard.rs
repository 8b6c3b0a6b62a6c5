//! Making sure that every interaction gets an answer, however its handler ends.

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;
use tokio_util::sync::CancellationToken;

use crate::discord::http::{Reply, RestError, View};
use crate::discord::interaction::{Failure, Handled};
use crate::words::{Words, say};

/// Runs `work`, and apologises if it panics, fails to answer, or is given up at shutdown.
pub async fn guard(
    reply: &Reply,
    words: &Words,
    give_up: &CancellationToken,
    work: impl Future<Output = Handled>,
) {
    let ended = tokio::select! {
        // Work that is polled once more could begin a send, and never finish it.
        biased;
        () = give_up.cancelled() => None,
        ended = AssertUnwindSafe(work).catch_unwind() => Some(ended),
    };
    match ended {
        None | Some(Ok(Ok(()))) if reply.is_finished() => return,
        None => return apologise(reply, say!(words, "fault-stopping")).await,
        Some(Ok(Err(Failure::Unsent(error)))) => {
            tracing::warn!("an answer was not delivered: {error}");
        }
        Some(Ok(_)) => tracing::warn!("a handler ended with no answer"),
        Some(Err(_)) => tracing::error!("a handler panicked"),
    }
    apologise(reply, say!(words, "fault")).await;
}

pub async fn apologise(reply: &Reply, text: String) {
    match reply.send(&View::private(text)).await {
        Ok(_) | Err(RestError::Closed) => {}
        Err(error) => tracing::warn!("an apology was not delivered: {error}"),
    }
}

#[cfg(test)]
mod tests {
    use secrecy::SecretString;
    use serde_json::json;

    use super::*;
    use crate::discord::http::Rest;
    use crate::sandbox::{Channel, Discord, TOKEN};

    /// No input makes a handler panic, so this cannot be shown through the binary.
    #[tokio::test]
    async fn a_handler_that_panics_at_any_stage_or_says_nothing_is_apologised_for() {
        let discord = Discord::start().await.unwrap();
        discord.world().channels.insert(1, Channel::default());
        let token = SecretString::new(format!("Bot {TOKEN}"));
        let rest = Rest::new(&token, discord.url().parse().ok()).unwrap();
        for user in [1, 2, 3, 4] {
            let (id, payload) = discord.world().prepare(user, 1, None, json!({}));
            let reply = Reply::new(rest.clone(), serde_json::from_value(payload).unwrap());
            guard(&reply, Words::english(), &CancellationToken::new(), async {
                match user {
                    2 => reply.defer(true).await?,
                    3 => drop(reply.send(&View::private("so far".to_owned())).await?),
                    4 => return Ok(()),
                    _ => {}
                }
                panic!("on purpose");
            })
            .await;
            let world = discord.world();
            let last = world.seen_by(user, 1).next_back().unwrap();
            assert!(world.interactions[&id].response.is_some());
            assert!(last.content.starts_with("Sorry") && last.only_for == Some(user), "{last:?}");
        }
    }
}
