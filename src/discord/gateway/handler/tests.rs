use secrecy::SecretString;
use serde_json::json;

use super::*;
use crate::discord::http::rest::Rest;
use crate::sandbox::{Channel, Discord, TOKEN};

/// No input makes a handler panic, so this cannot be shown through the binary.
#[tokio::test]
async fn a_handler_that_panics_at_any_stage_or_says_nothing_is_apologised_for() {
    let discord = Discord::start().await.unwrap();
    discord.world().channels.insert(1, Channel::default());
    let rest =
        Rest::new(&SecretString::new(format!("Bot {TOKEN}")), discord.url().parse().ok()).unwrap();
    for user in [1, 2, 3, 4] {
        let (id, payload) = discord.world().prepare(user, 1, None, json!({}));
        let reply =
            Arc::new(Reply::new(rest.clone(), InteractionToken::deserialize(&payload).unwrap()));
        let inner = Arc::clone(&reply);
        guard(&reply, Language::default(), &CancellationToken::new(), async move {
            match user {
                2 => inner.defer(true).await?,
                3 => drop(inner.say(&View::private("so far".to_owned())).await?),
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
