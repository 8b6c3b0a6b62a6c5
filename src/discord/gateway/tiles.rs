//! Keeping the board's tiles among the application's emoji. Boards are in Unicode until all are there.

use std::convert::Infallible;
use std::time::Duration;

use serenity::all::ApplicationId;

use crate::discord::features::Shared;
use crate::discord::http::{Emoji, RestError};
use crate::discord::render::TILES;
use crate::picture::Tile;

/// Discord does not say when an emoji is deleted, so a whole set is looked at this often.
const CHECK_EVERY: Duration = Duration::from_mins(5);

/// The wait after a round that leaves tiles missing. It doubles, up to [`CHECK_EVERY`].
const FIRST_WAIT: Duration = Duration::from_secs(5);

#[derive(Debug, thiserror::Error)]
enum TileError {
    #[error("a tile could not be drawn")]
    Drawing,
    #[error(transparent)]
    Discord(#[from] RestError),
}

pub async fn keep(shared: &Shared, application: ApplicationId) -> Infallible {
    let mut wait = FIRST_WAIT;
    loop {
        let named_wait = match complete(shared, application).await {
            Ok(()) => None,
            Err(error) => {
                tracing::warn!("the board's tiles will be tried again: {error}");
                if let TileError::Discord(error) = error { error.retry_delay(wait) } else { None }
            }
        };
        let is_whole = TILES.read().is_some();
        let usual = if is_whole { CHECK_EVERY } else { wait };
        shared.runtime.time.sleep(usual.max(named_wait.unwrap_or_default())).await;
        wait = if is_whole { FIRST_WAIT } else { CHECK_EVERY.min(2 * wait) };
    }
}

/// Only the process with shard 0 uploads, so that several make one set.
async fn complete(shared: &Shared, application: ApplicationId) -> Result<(), TileError> {
    let Shared { runtime, rest, .. } = shared;
    let mut emoji = rest.emoji(application).await?;
    publish(&emoji);
    let missing: Vec<Tile> = Tile::all().filter(|&tile| find(&emoji, tile).is_none()).collect();
    for tile in missing.into_iter().filter(|_| runtime.shards.carries(None)) {
        let png = runtime.workers.draw(move || tile.emoji_png().ok()).await.flatten();
        emoji
            .push(rest.add_emoji(application, &tile.name(), png.ok_or(TileError::Drawing)?).await?);
    }
    publish(&emoji);
    Ok(())
}

/// Has boards use the tiles if they are all there, and Unicode if not.
fn publish(emoji: &[Emoji]) {
    let set: Option<Vec<_>> = Tile::all().map(|it| find(emoji, it).map(Emoji::to_string)).collect();
    let is_whole = set.is_some();
    if std::mem::replace(&mut *TILES.write(), set).is_none() && is_whole {
        tracing::info!("boards are drawn in tiles");
    }
}

/// An emoji that a person uploaded is not ours, whatever its name.
fn find(emoji: &[Emoji], tile: Tile) -> Option<&Emoji> {
    let name = tile.name();
    emoji.iter().filter(|it| it.name == name && !it.is_by_person()).min_by_key(|it| it.id)
}
