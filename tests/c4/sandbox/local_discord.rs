//! The local Discord is as strict as the contract says. Were it lax, the other tests would prove little.

use std::time::Duration;

use c4::sandbox::{APPLICATION, Channel, TOKEN, TypingError};
use reqwest::StatusCode;
use reqwest::header::HeaderMap;
use serde_json::{Value, json};

use crate::support::*;

/// Sends a request as a bot would, and gives the answer's status, headers and JSON.
fn exchange(
    server: &Server,
    method: &str,
    path: &str,
    body: &Value,
) -> (StatusCode, HeaderMap, Value) {
    let client =
        reqwest::Client::builder().no_proxy().user_agent("DiscordBot (test, 1)").build().unwrap();
    let request =
        client.request(method.parse().unwrap(), format!("{}/api/v10{path}", server.discord.url()));
    let request = request
        .header("Authorization", format!("Bot {TOKEN}"))
        .header("Content-Type", "application/json");
    server.runtime.block_on(async {
        let response = request.body(body.to_string()).send().await.unwrap();
        let (status, headers) = (response.status(), response.headers().clone());
        let answer = serde_json::from_slice(&response.bytes().await.unwrap()).unwrap_or_default();
        (status, headers, answer)
    })
}

/// Sends a request, and gives Discord's error code, or 0 for success.
fn send(server: &Server, method: &str, path: &str, body: &Value) -> u64 {
    let (status, _, answer) = exchange(server, method, path, body);
    let code = answer["code"].as_u64().filter(|&code| code != 0);
    if status.is_success() { 0 } else { code.unwrap_or(status.as_u16().into()) }
}

/// Makes a command's interaction, and gives the paths of its callback and of its webhook.
fn command(server: &Server) -> (String, String) {
    command_in(server, MAIN)
}

fn command_in(server: &Server, channel: u64) -> (String, String) {
    let (id, payload) = server.discord.world().prepare(ALICE, channel, None, json!({}));
    let token = payload["token"].as_str().unwrap();
    (format!("/interactions/{id}/{token}/callback"), format!("/webhooks/{APPLICATION}/{token}"))
}

fn reply(server: &Server, data: &Value) -> u64 {
    send(server, "POST", &command(server).0, &json!({ "type": 4, "data": data }))
}

fn newest(server: &Server) -> Message {
    server.discord.world().messages.values().next_back().unwrap().clone()
}

fn rows(sizes: &[usize]) -> Value {
    let button =
        |row, n| json!({ "type": 2, "style": 1, "label": "x", "custom_id": format!("{row}:{n}") });
    let row = |(row, &size)| json!({ "type": 1, "components": (0..size).map(|n| button(row, n)).collect::<Vec<_>>() });
    json!({ "components": sizes.iter().enumerate().map(row).collect::<Vec<_>>() })
}

fn with_button(field: &str, value: impl Into<Value>) -> Value {
    let mut body = rows(&[2]);
    body["components"][0]["components"][0][field] = value.into();
    body
}

#[test]
fn an_interaction_takes_one_timely_response_of_a_fitting_type() {
    let (server, hello) = (Server::new(), json!({ "type": 4, "data": { "content": "x" } }));
    let (callback, webhook) = command(&server);
    assert_eq!(send(&server, "POST", &webhook, &hello["data"]), 10015);
    for bad in [
        json!({ "type": 6 }),
        json!({ "type": 7, "data": hello["data"] }),
        json!({ "type": 5, "data": { "flags": 4 } }),
    ] {
        assert_eq!(send(&server, "POST", &callback, &bad), 50035);
    }
    assert_eq!([(); 2].map(|()| send(&server, "POST", &callback, &hello)), [0, 40060]);
    let (late, _) = command(&server);
    server.discord.world().skip(Duration::from_millis(3001));
    assert_eq!(send(&server, "POST", &late, &hello), 10062);
    assert_eq!(send(&server, "POST", &webhook, &hello["data"]), 0);
    server.discord.world().skip(Duration::from_mins(15));
    assert_eq!(send(&server, "POST", &webhook, &hello["data"]), 50027);
}

#[test]
fn privacy_is_fixed_at_creation_and_edits_never_notify() {
    let server = Server::new();
    for (deferred, only_for) in [(0, None), (64, Some(ALICE))] {
        let (callback, webhook) = command(&server);
        send(&server, "POST", &callback, &json!({ "type": 5, "data": { "flags": deferred } }));
        send(&server, "POST", &webhook, &json!({ "content": "<@2>", "flags": 64 - deferred }));
        let message = newest(&server);
        assert_eq!(
            (message.only_for, message.mentions.len(), message.pings.len()),
            (only_for, 1, 0)
        );
        let edited = send(
            &server,
            "PATCH",
            &format!("/channels/{MAIN}/messages/{}", message.id),
            &json!({}),
        );
        assert_eq!(edited, only_for.map_or(0, |_| 10008));
    }
}

#[test]
fn mentions_ping_by_default() {
    let (server, body) = (Server::new(), json!({ "content": "<@2> <@&3> @everyone" }));
    reply(&server, &body);
    assert_eq!(newest(&server).pings, ["<@2>"]);
    send(&server, "POST", &format!("/channels/{MAIN}/messages"), &body);
    assert_eq!(newest(&server).pings, ["<@&3>", "<@2>", "@everyone"]);
}

#[test]
fn both_sides_of_each_limit_on_messages() {
    let (server, x) = (Server::new(), |length| "x".repeat(length));
    let embeds =
        |second| json!({ "embeds": [{ "description": x(4096) }, { "description": x(second) }] });
    let mentions =
        |parse| json!({ "content": "x", "allowed_mentions": { "parse": [parse], "users": ["2"] } });
    for (good, bad) in [
        (json!({ "content": x(2000) }), json!({ "content": x(2001) })),
        (json!({ "content": "x" }), json!({ "contents": "x" })),
        (embeds(1904), embeds(1905)),
        (mentions("roles"), mentions("users")),
        (rows(&[5; 5]), rows(&[1; 6])),
        (rows(&[5]), rows(&[6])),
        (rows(&[1]), rows(&[0])),
        (with_button("label", x(80)), with_button("label", x(81))),
        (with_button("label", "x"), with_button("label", "")),
        (with_button("custom_id", x(100)), with_button("custom_id", x(101))),
        (with_button("custom_id", "0:2"), with_button("custom_id", "0:1")),
        (with_button("style", 4), with_button("style", 5)),
        (
            with_button("emoji", json!({ "name": "🔴" })),
            with_button("emoji", json!({ "name": ":red_circle:" })),
        ),
    ] {
        assert_eq!((reply(&server, &good), reply(&server, &bad)), (0, 50035), "{bad}");
    }
    assert_eq!(reply(&server, &json!({ "content": " " })), 50006);
}

#[test]
fn both_sides_of_each_limit_on_commands() {
    let server = Server::new();
    let put = |field: &str, value: Value| {
        let mut command = json!({ "name": "a", "description": "d" });
        command[field] = value;
        send(&server, "PUT", &format!("/applications/{APPLICATION}/commands"), &json!([command]))
    };
    let option = |name: &str, kind, required| json!({ "name": name, "description": "d", "type": kind, "required": required });
    let many = |count| (0..count).map(|n| option(&format!("o{n}"), 3, false)).collect::<Value>();
    let (optional, required) = (option("o", 3, false), option("r", 3, true));
    for (field, good, bad) in [
        ("name", json!("x".repeat(32)), json!("x".repeat(33))),
        ("name", json!("c4-x"), json!("C4")),
        ("description", json!("x".repeat(100)), json!("x".repeat(101))),
        ("description_localizations", json!({ "en-US": "d" }), json!({ "en": "d" })),
        ("contexts", json!([0, 1]), json!([2])),
        ("options", many(25), many(26)),
        ("options", json!([option("s", 1, false)]), json!([option("s", 1, false), optional])),
        ("options", json!([optional]), json!([optional, optional])),
        ("options", json!([required, optional]), json!([optional, required])),
    ] {
        assert_eq!((put(field, good), put(field, bad)), (0, 50035), "{field}");
    }
}

#[test]
fn channels_refuse_what_the_bot_may_not_do() {
    let (server, open, body) = (Server::new(), Channel::default(), json!({ "content": "x" }));
    reply(&server, &body);
    let edit = format!("/channels/{MAIN}/messages/{}", newest(&server).id);
    for (channel, codes) in [
        (Channel { hidden: true, ..open }, (50001, 50001)),
        (Channel { muted: true, ..open }, (0, 50013)),
        (Channel { archived: true, ..open }, (50083, 0)),
        (Channel { locked: true, ..open }, (160_005, 160_005)),
    ] {
        server.discord.world().channels.insert(MAIN, channel);
        let edited = send(&server, "PATCH", &edit, &body);
        assert_eq!(
            (edited, send(&server, "POST", &format!("/channels/{MAIN}/messages"), &body)),
            codes
        );
    }
}

#[test]
fn a_user_command_has_a_free_name_and_nothing_else() {
    let server = Server::new();
    let put = |field: &str, value: Value| {
        let mut command = json!({ "name": "Say Hello", "type": 2 });
        command[field] = value;
        send(&server, "PUT", &format!("/applications/{APPLICATION}/commands"), &json!([command]))
    };
    for (field, good, bad) in [
        ("name", json!("X".repeat(32)), json!("X".repeat(33))),
        ("description", json!(""), json!("d")),
        ("options", json!([]), json!([{ "name": "o", "description": "d", "type": 3 }])),
    ] {
        assert_eq!((put(field, good), put(field, bad)), (0, 50035), "{field}");
    }
}

#[test]
fn a_message_is_deleted_once_and_a_private_one_only_through_its_token() {
    let server = Server::new();
    for (flags, codes) in [(0, [0, 10008]), (64, [10008, 0])] {
        let (callback, webhook) = command(&server);
        let hello = json!({ "type": 4, "data": { "content": "x", "flags": flags } });
        send(&server, "POST", &callback, &hello);
        let in_channel = format!("/channels/{MAIN}/messages/{}", newest(&server).id);
        let paths = [in_channel, format!("{webhook}/messages/@original")];
        assert_eq!(paths.map(|path| send(&server, "DELETE", &path, &Value::Null)), codes);
    }
}

#[test]
fn only_an_open_thread_can_be_renamed() {
    let server = Server::new();
    let thread = json!({ "name": "a", "type": 11 });
    assert_eq!(send(&server, "POST", &format!("/channels/{MAIN}/threads"), &thread), 0);
    let id = *server.discord.world().channels.keys().max().unwrap();
    let edit = |id: u64, body| send(&server, "PATCH", &format!("/channels/{id}"), &body);
    let named = |length| json!({ "name": "x".repeat(length) });
    assert_eq!(
        [edit(MAIN, named(1)), edit(id, named(100)), edit(id, named(101))],
        [50013, 0, 50035]
    );
    assert_eq!([edit(id, json!({ "archived": true })), edit(id, named(1))], [0, 50083]);
}

#[test]
fn a_token_has_five_requests_in_two_seconds_and_a_user_install_five_follow_ups() {
    let (server, body) = (Server::new(), json!({ "content": "x" }));
    server
        .discord
        .world()
        .channels
        .insert(MAIN, Channel { user_install: true, ..Channel::default() });
    let (callback, webhook) = command(&server);
    send(&server, "POST", &callback, &json!({ "type": 4, "data": body }));
    assert_eq!([(); 6].map(|()| send(&server, "POST", &webhook, &body)), [0, 0, 0, 0, 0, 429]);
    server.discord.world().skip(Duration::from_secs(2));
    assert_eq!(send(&server, "POST", &webhook, &body), 40094);
}

#[test]
fn a_channel_takes_thirty_follow_ups_a_minute_and_no_header_tells_of_it() {
    let (server, body) = (Server::new(), json!({ "content": "x" }));
    // The first follow-up after a deferral only fills the placeholder, so it is not counted.
    let answered_webhook = |channel| {
        let (callback, webhook) = command_in(&server, channel);
        assert_eq!(send(&server, "POST", &callback, &json!({ "type": 5 })), 0);
        assert_eq!(send(&server, "POST", &webhook, &body), 0);
        assert_eq!(send(&server, "PATCH", &format!("{webhook}/messages/@original"), &body), 0);
        webhook
    };
    for _ in 0..10 {
        let webhook = answered_webhook(MAIN);
        assert_eq!([(); 3].map(|()| send(&server, "POST", &webhook, &body)), [0; 3]);
    }

    let webhook = answered_webhook(MAIN);
    let (status, headers, answer) = exchange(&server, "POST", &webhook, &body);
    let wait = Duration::from_secs_f64(answer["retry_after"].as_f64().unwrap());
    assert_eq!((status.as_u16(), &answer["global"]), (429, &json!(false)));
    assert!(Duration::from_secs(2) < wait && wait <= Duration::from_mins(1), "{wait:?}");
    assert_eq!(headers["x-ratelimit-limit"], "5");
    assert_ne!(headers["x-ratelimit-remaining"], "0");
    assert_eq!(send(&server, "POST", &answered_webhook(SIDE), &body), 0);

    server.discord.world().skip(wait);
    assert_eq!(send(&server, "POST", &webhook, &body), 0);
}

#[test]
fn bare_words_fill_only_required_options() {
    let t = Table::new();
    let typed = |line| t.world().command_data(MAIN, line).map(drop);
    assert_eq!(typed("/c4 start <@2> board:5x4"), Ok(()));
    assert_eq!(typed("/c4 start <@2> 5x4"), Err(TypingError::Stray("5x4".to_owned())));
    assert_eq!(
        typed("/c4 drop 10").unwrap_err().to_string(),
        "\"10\" is not a value for column, which takes 1 to 9"
    );
    assert!(matches!(typed("/c4 start"), Err(TypingError::Missing(_))));
    assert_eq!(typed("/c4"), Err(TypingError::NoSuchCommand));
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_published_schema_is_in_use_and_can_fail() {
    assert!(schema::SPEC.is_some());
    let fault = |data| {
        schema::fault_in("POST", "/interactions/1/t/callback", &json!({ "type": 4, "data": data }))
    };
    assert_eq!(fault(rows(&[5])), None);
    assert!(fault(rows(&[6])).is_some() && fault(json!({ "content": 5 })).is_some());
}
