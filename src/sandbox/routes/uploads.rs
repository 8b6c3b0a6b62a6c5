//! Files that the bot attaches to messages.

use axum::body::Bytes;
use axum::extract::{FromRequest, Multipart, Request};
use axum::http::header::{CONTENT_TYPE, HeaderValue};
use serde_json::{Value, json};

use crate::sandbox::check::{self, MAX_FILE_BYTES, items};
use crate::sandbox::message::id_text;
use crate::sandbox::rejection::{ApiResult, Rejection, require};
use crate::sandbox::{Channel, World};

pub struct Upload {
    /// The `n` of its part, which is named `files[n]`.
    number: String,
    filename: String,
    bytes: Bytes,
}

/// Reads a request's JSON, which is null if it has none, and its files.
pub async fn read(request: Request) -> (Value, Vec<Upload>) {
    let read = match request.headers().get(CONTENT_TYPE).map(HeaderValue::as_bytes) {
        Some(kind) if kind.starts_with(b"multipart/form-data") => read_parts(request).await,
        Some(kind) if kind.starts_with(b"application/json") => {
            Bytes::from_request(request, &()).await.ok().map(|json| (json, Vec::new()))
        }
        _ => None,
    };
    let (json, files) = read.unwrap_or_default();
    (serde_json::from_slice(&json).unwrap_or_default(), files)
}

/// Returns the `payload_json` and the files of a multipart form, or `None` if it is malformed.
async fn read_parts(request: Request) -> Option<(Bytes, Vec<Upload>)> {
    let mut form = Multipart::from_request(request, &()).await.ok()?;
    let mut json = None;
    let mut files = Vec::new();
    while let Some(part) = form.next_field().await.ok()? {
        let name = part.name()?.to_owned();
        let filename = part.file_name().map(str::to_owned);
        let bytes = part.bytes().await.ok()?;
        if name == "payload_json" {
            json = Some(bytes);
        } else {
            let number = name.strip_prefix("files[")?.strip_suffix(']')?.to_owned();
            files.push(Upload { number, filename: filename?, bytes });
        }
    }
    Some((json?, files))
}

/// Stores a request's files, and fills in their `attachments` entries in its body.
pub fn attach(world: &mut World, request: &mut super::Request) -> ApiResult<()> {
    let super::Request { path, body, files, .. } = request;
    let is_allowed = destination(world, path).is_none_or(|place| !place.no_files);
    require(is_allowed, Rejection::MISSING_PERMISSIONS)?;
    check::rule(body.is_object(), "the body is an object")?;
    let message = if body["data"].is_object() { &mut body["data"] } else { body };
    let mut entries = items(&message["attachments"]).to_vec();
    for file in files {
        require(file.bytes.len() <= MAX_FILE_BYTES, Rejection::TOO_LARGE)?;
        let place = entries.iter().position(|entry| id_text(entry) == file.number);
        let given = place.map(|place| entries.remove(place)).unwrap_or_default();
        entries.push(store_file(world, file, &given));
    }
    message["attachments"] = entries.into();
    Ok(())
}

/// Returns the channel that a request's path refers to.
fn destination(world: &World, path: &str) -> Option<Channel> {
    let id = match super::segments(path)[..] {
        ["channels", id, ..] => id.parse().ok()?,
        [_, _, token, ..] => world.interaction_of(token)?.channel,
        _ => return None,
    };
    world.channels.get(&id).copied()
}

fn store_file(world: &mut World, file: &Upload, given: &Value) -> Value {
    let id = world.clock.next_id();
    let url = format!("http://{}/attachments/{id}", world.address);
    world.files.insert(id, file.bytes.clone());
    json!({
        "id": id.to_string(), "filename": given["filename"].as_str().unwrap_or(&file.filename),
        "description": given["description"], "size": file.bytes.len(), "url": url, "proxy_url": url,
    })
}
