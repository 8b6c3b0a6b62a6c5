//! The routes of the application's own emoji.

use axum::body::Bytes;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::sandbox::check::rule;
use crate::sandbox::rejection::ApiResult;
use crate::sandbox::{BOT, Emoji, World, payloads};

const MAX_EMOJI: usize = 2000;
const MAX_IMAGE_BYTES: usize = 256 << 10;

pub fn list(world: &World) -> Value {
    let all = world.application.emoji.iter().map(|(&id, emoji)| payload(world, id, emoji));
    json!({ "items": all.collect::<Value>() })
}

pub fn create(world: &mut World, body: &Value) -> ApiResult {
    let (name, all) = (body["name"].as_str().unwrap_or_default(), &world.application.emoji);
    let is_word = name.chars().all(|it| it.is_ascii_alphanumeric() || it == '_');
    rule(is_word && (2..=32).contains(&name.len()), "a name is one word of 2 to 32 characters")?;
    rule(all.values().all(|it| it.name != name), "each name is unique")?;
    rule(all.len() < MAX_EMOJI, "an application has up to 2,000 emoji")?;
    let image = png(&body["image"]).unwrap_or_default();
    rule(
        image.starts_with(b"\x89PNG") && image.len() <= MAX_IMAGE_BYTES,
        "image is a small picture",
    )?;
    let (id, emoji) = (world.clock.next_id(), Emoji { name: name.to_owned(), uploader: BOT });
    world.files.insert(id, image);
    world.application.emoji.insert(id, emoji.clone());
    Ok(payload(world, id, &emoji))
}

fn png(uri: &Value) -> Option<Bytes> {
    let data = uri.as_str()?.strip_prefix("data:image/png;base64,")?;
    BASE64_STANDARD.decode(data).ok().map(Bytes::from)
}

fn payload(world: &World, id: u64, emoji: &Emoji) -> Value {
    json!({
        "id": id.to_string(), "name": emoji.name, "user": payloads::user(&world.users, emoji.uploader),
        "roles": [], "require_colons": true, "managed": false, "animated": false, "available": true,
    })
}
