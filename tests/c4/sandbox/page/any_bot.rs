//! The page with no bot behind it: each test makes a bot's requests itself.

use c4::sandbox::{Interaction, TOKEN, Welcome};
use reqwest::RequestBuilder;
use serde_json::{Value, json};

use super::phone::{assert_fits, slow_timers};
use super::{DESKTOP, SMALL_PHONE};
use crate::support::Server;
use crate::support::browser::Browser;
use crate::support::wait::{DEFAULT_TIMEOUT, wait_for};

/// A GIF of one pixel.
const PIXEL: &[u8] =
    b"GIF89a\x01\0\x01\0\x80\0\0\xff\0\0\0\0\0,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;";

const GENERAL: &str = "/channels/701/messages";

/// Serves the page, with these commands registered, and opens it.
fn open(commands: &[Value], size: (u32, u32)) -> (Server, Browser) {
    let server = Server::new();
    let listener = server.runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
    let url = format!("http://{}/", listener.local_addr().unwrap());
    let welcome = Welcome { text: String::new(), example: String::new() };
    server.runtime.spawn(server.discord.page(listener, welcome));
    server.discord.world().application.commands.insert(None, commands.to_vec());
    let browser = Browser::open(&url, size);
    browser.see("//*[@id='welcome']/button");
    (server, browser)
}

fn request(server: &Server, method: &str, path: &str) -> RequestBuilder {
    let client =
        reqwest::Client::builder().no_proxy().user_agent("DiscordBot (c4, 0)").build().unwrap();
    let url = format!("{}/api/v10{path}", server.discord.url());
    client.request(method.parse().unwrap(), url).header("Authorization", format!("Bot {TOKEN}"))
}

/// Sends a request that must succeed, and gives the id of what it made or changed, if anything.
#[track_caller]
fn call(server: &Server, method: &str, path: &str, body: &Value) -> String {
    let request = request(server, method, path).header("Content-Type", "application/json");
    let sent =
        async { request.body(body.to_string()).send().await?.error_for_status()?.text().await };
    let text = server.runtime.block_on(sent).unwrap();
    let answer: Value = serde_json::from_str(&text).unwrap_or_default();
    answer["id"].as_str().unwrap_or_default().to_owned()
}

/// Sends a request with a picture attached, and gives the answer.
fn upload(server: &Server, method: &str, path: &str, body: &Value) -> Value {
    let part =
        |rest: &str| format!("\r\n--cut\r\nContent-Disposition: form-data; name={rest}\r\n\r\n");
    let head =
        format!("{}{body}{}", part("\"payload_json\""), part("\"files[0]\"; filename=\"dot.gif\""));
    let request = request(server, method, path)
        .header("Content-Type", "multipart/form-data; boundary=cut")
        .body([head.as_bytes(), PIXEL, b"\r\n--cut--\r\n"].concat());
    let text = server.runtime.block_on(async { request.send().await?.text().await });
    serde_json::from_str(&text.unwrap()).unwrap()
}

/// Gives a message with rows of buttons, each of which has its label for an id.
fn with_buttons(content: &str, rows: &[&[&str]]) -> Value {
    let button =
        |label: &&str| json!({ "type": 2, "style": 2, "label": label, "custom_id": label });
    let row = |labels: &&[&str]| {
        let buttons: Value = labels.iter().map(button).collect();
        json!({ "type": 1, "components": buttons })
    };
    json!({ "content": content, "components": rows.iter().map(row).collect::<Value>() })
}

#[track_caller]
fn first_interaction(server: &Server) -> Interaction {
    let first = || server.discord.world().interactions.values().next().cloned();
    wait_for("an interaction", DEFAULT_TIMEOUT, first, String::new)
}

#[test]
fn an_edit_keeps_the_files_that_it_lists_and_no_others() {
    let server = Server::new();
    let first = upload(&server, "POST", "/channels/701/messages", &json!({}));
    let path = format!("/channels/701/messages/{}", first["id"].as_str().unwrap());
    let edit =
        |kept: Value| upload(&server, "PATCH", &path, &json!({ "attachments": [{ "id": kept }] }));
    assert_eq!(
        edit(first["attachments"][0]["id"].clone())["attachments"].as_array().unwrap().len(),
        2
    );
    assert_eq!(edit(json!(0))["attachments"].as_array().unwrap().len(), 1);
    assert_eq!(edit(json!(7))["code"], 50035);
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn the_page_draws_and_drives_any_bot_in_chromium() {
    let secret = json!({ "type": 1, "name": "secret", "description": "Hush", "description_localizations": { "de": "Psst" }, "default_member_permissions": "32" });
    let (server, browser) = open(&[secret], DESKTOP);
    let embed = json!({ "title": "**Bold** <b>text</b>", "fields": [{ "name": "Who", "value": "<@1>" }], "image": { "url": "attachment://dot.gif" } });
    let menu =
        json!({ "type": 3, "custom_id": "menu", "options": [{ "label": "One", "value": "1" }] });
    let message = json!({
        "content": "[link](javascript:alert(1))", "embeds": [embed], "components": [{ "type": 1, "components": [menu] }],
        "attachments": [{ "id": 0, "description": "A dot" }],
    });
    upload(&server, "POST", "/channels/701/messages", &message);
    browser.see("//*[@class='embed'][.//strong='Bold'][contains(., '<b>text</b>')][.//span='@player1']/img[@alt='A dot']");
    browser.wait_until("document.images[0].naturalWidth === 1");
    assert!(!browser.has("//article//a"));
    browser.click("//option[.='One']");
    browser.see("//*[@id='notice'][contains(., 'did not answer')]");
    browser.press("/");
    assert!(!browser.has("//li"));
    browser.choose("admin");
    browser.choose("Deutsch");
    browser.press("/");
    browser.see("//li[.='/secretPsst']");
    browser.assert_quiet();
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn menus_of_channels_and_roles_offer_the_servers_own_in_chromium() {
    let (server, browser) = open(&[], SMALL_PHONE);
    let row = |menu| json!({ "type": 1, "components": [menu] });
    let chosen = json!([{ "id": "602", "type": "role" }]);
    let menus = [
        json!({ "type": 8, "custom_id": "where" }),
        json!({ "type": 6, "custom_id": "who", "default_values": chosen }),
    ];
    let id = call(&server, "POST", GENERAL, &json!({ "components": menus.map(row) }));
    browser.see("//article//option[@selected][.='@champion']");
    assert!(!browser.has("//article//option[.='#second-server' or .='#group-dm']"));
    assert_fits(&browser);
    browser.click("//article//option[.='#games']");
    assert_eq!(first_interaction(&server).clicked, Some(id.parse().unwrap()));
    browser.assert_quiet();
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn a_button_that_has_not_moved_takes_a_press_while_messages_change_in_chromium() {
    let (server, browser) = open(&[], DESKTOP);
    let ids = ["Theirs", "Mine"]
        .map(|label| call(&server, "POST", GENERAL, &with_buttons("Before", &[&[label]])));
    browser.point_at("//button[.='Mine']");
    slow_timers(&browser);
    for (id, label) in ids.iter().zip(["Changed", "Mine"]) {
        call(&server, "PATCH", &format!("{GENERAL}/{id}"), &with_buttons("After", &[&[label]]));
    }
    browser.see("//article[contains(., 'After')]//button[.='Mine']");
    browser.click_now();
    assert_eq!(first_interaction(&server).clicked, Some(ids[1].parse().unwrap()));
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn a_press_just_after_a_redraw_or_a_scroll_is_ignored_in_chromium() {
    let (server, browser) = open(&[], SMALL_PHONE);
    let tall = |label| with_buttons(&["line"; 40].join("\n"), &[&[label]]);
    let first = call(&server, "POST", GENERAL, &tall("Old"));
    browser.point_at("//button[.='Old']");
    slow_timers(&browser);
    call(&server, "PATCH", &format!("{GENERAL}/{first}"), &tall("Redrawn"));
    browser.read("Redrawn");
    browser.click_now();
    browser.wait_until_settled();
    call(&server, "POST", GENERAL, &tall("Scrolled"));
    browser
        .wait_until("document.querySelector('article button:hover')?.textContent === 'Scrolled'");
    browser.click_now();
    let last = call(&server, "POST", GENERAL, &tall("Meant"));
    browser.press("Meant");
    assert_eq!(first_interaction(&server).clicked, Some(last.parse().unwrap()));
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn a_person_is_unknown_until_a_mention_of_them_is_allowed_in_chromium() {
    let (server, browser) = open(&[], DESKTOP);
    let quiet = json!({ "content": "<@1> met <@3>", "allowed_mentions": { "parse": [] } });
    call(&server, "POST", GENERAL, &quiet);
    browser.read("@player1 met @unknown-user");
    browser.choose("player3");
    browser.read("@unknown-user met @player3");
    call(&server, "POST", GENERAL, &json!({ "content": "Hello, <@1>" }));
    browser.read("@player1 met @player3");
    browser.assert_quiet();
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn a_user_command_is_listed_by_person_and_not_after_a_slash_in_chromium() {
    let slash = json!({ "type": 1, "name": "wave", "description": "Wave" });
    let (server, browser) = open(&[slash, json!({ "type": 2, "name": "Say hello" })], SMALL_PHONE);
    browser.press("/");
    browser.see("//li[starts-with(., '/wave')]");
    assert!(!browser.has("//li[contains(., 'Say hello')]"));
    browser.press("@");
    assert!(!browser.has("//li[starts-with(., '@player1')]"));
    assert_fits(&browser);
    browser.click("//li[.='@player3Say hello']");
    let Interaction { id, token, .. } = first_interaction(&server);
    assert_eq!(server.discord.world().users[&1].picked, [3].into());
    let answer = json!({ "type": 4, "data": { "content": "Hello", "flags": 64 } });
    call(&server, "POST", &format!("/interactions/{id}/{token}/callback"), &answer);
    browser.read("player1 used Say hello");
    assert_fits(&browser);
    browser.assert_quiet();
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn a_thread_can_be_named_in_a_command_in_any_case_in_chromium() {
    let place = json!({ "type": 7, "name": "place", "description": "Where", "required": true });
    let go = json!({ "type": 1, "name": "go", "description": "Go", "options": [place] });
    let (server, browser) = open(&[go], DESKTOP);
    call(
        &server,
        "POST",
        "/channels/701/threads",
        &json!({ "type": 11, "name": "Games of @admin" }),
    );
    browser.click("//input");
    browser.keys("/go #games OF @Admin\n");
    assert_eq!(first_interaction(&server).command.as_deref(), Some("go"));
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn the_page_follows_deletions_and_a_thread_that_is_renamed_and_archived_in_chromium() {
    let (server, browser) = open(&[], SMALL_PHONE);
    let id = call(&server, "POST", "/channels/701/threads", &json!({ "type": 11, "name": "old" }));
    let (thread, name) = (format!("/channels/{id}"), "w".repeat(100));
    let ping = call(&server, "POST", &format!("{thread}/messages"), &json!({ "content": "Ping" }));
    call(&server, "POST", GENERAL, &json!({ "content": format!("See <#{id}>") }));
    browser.read("See #old");
    call(&server, "PATCH", &thread, &json!({ "name": name }));
    browser.click(&format!("//article//a[.='#{name}']"));
    browser.read("Ping");
    call(&server, "DELETE", &format!("{thread}/messages/{ping}"), &Value::Null);
    browser.see("//*[@id='messages'][not(article)]");
    call(&server, "PATCH", &thread, &json!({ "archived": true }));
    browser.see(&format!("//option[@selected][.='#{name} (archived)']"));
    browser.click("//input");
    browser.keys("/wave\n");
    browser.see("//*[@id='notice'][contains(., 'this thread is archived')]");
    assert_fits(&browser);
    browser.assert_quiet();
}
