//! `c4 sandbox` and its page.

use std::fs;

use c4::sandbox::{TOKEN, Welcome};
use serde_json::{Value, json};

use crate::support::Server;
use crate::support::browser::Browser;
use crate::support::program::{Program, http};

/// A GIF of one pixel.
const PIXEL: &[u8] =
    b"GIF89a\x01\0\x01\0\x80\0\0\xff\0\0\0\0\0,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;";

/// Starts a sandbox, and gives it with its page's host and port.
fn start(program: Program) -> (Program, String) {
    let temporary = program.folder.path().to_str().unwrap().to_owned();
    let sandbox = program.env("TMPDIR", &temporary).start();
    sandbox.wait_for_log("Ctrl-C");
    let address =
        sandbox.log().split("http://").nth(1).unwrap().split('/').next().unwrap().to_owned();
    (sandbox, address)
}

fn in_a_browser(width: u32) -> (Program, Browser) {
    let (sandbox, address) = start(Program::new(&["sandbox"]));
    let browser = Browser::open(&format!("http://{address}/"), width);
    browser.see("//*[@id='welcome']/button[not(@disabled)]");
    (sandbox, browser)
}

/// Becomes a player, and presses a column once it is their turn.
fn play(browser: &Browser, player: &str, column: char) {
    browser.press(player);
    browser.see(&format!("//button[.='{player}'][@aria-pressed='true']"));
    browser.click(&format!("//article[contains(., '@{player}, your turn')]//button[.='{column}']"));
}

#[cfg(unix)]
#[test]
fn the_sandbox_uses_no_real_setting_and_leaves_nothing_behind() {
    let real = Server::new();
    let program = real
        .program(&["sandbox"])
        .env("DISCORD_TOKEN", TOKEN)
        .env("DATABASE_URL", "sqlite:real.db");
    let (mut sandbox, address) = start(program.file(".env", "not a setting").file("c4.db", "mine"));
    assert!(http(&address, "GET / HTTP/1.0\r\nHost: localhost").contains("Local sandbox"));
    let names = |sandbox: &Program| {
        fs::read_dir(sandbox.folder.path())
            .unwrap()
            .map(|it| it.unwrap().path())
            .collect::<Vec<_>>()
    };
    assert!(names(&sandbox).iter().any(|it| it.join("sandbox.db").exists()));
    sandbox.signal("INT");
    assert!(sandbox.wait().success(), "{}", sandbox.log());
    assert_eq!(
        (names(&sandbox).len(), fs::read(sandbox.folder.path().join("c4.db")).unwrap()),
        (3, b"mine".to_vec())
    );
    assert!(real.discord.world().exchanges.is_empty());
}

#[test]
fn other_sites_pages_cannot_drive_the_page_or_the_local_discord() {
    let ((_sandbox, page), server) = (start(Program::new(&["sandbox"])), Server::new());
    assert!(page.starts_with("127.0.0.1:"));
    let discord = server.discord.url().replace("http://", "");
    for (address, path) in
        [(&page, "/socket"), (&page, "/"), (&discord, "/"), (&discord, "/api/v10/gateway")]
    {
        let is_refused = |headers: &str| {
            http(address, &format!("GET {path} HTTP/1.0\r\n{headers}")).contains("Other sites")
        };
        assert!(!is_refused(&format!("Host: {address}\r\nOrigin: http://{address}")));
        for origin in ["http://other.example", "null", "http://127.0.0.1:1"] {
            assert!(is_refused(&format!("Host: {address}\r\nOrigin: {origin}")), "{path} {origin}");
        }
        assert!(is_refused("Host: other.example\r\nOrigin: http://other.example"));
    }
    assert!(http(&page, "GET / HTTP/1.0\r\nHost: localhost").contains("frame-ancestors 'none'"));
}

#[test]
fn a_port_can_be_chosen_and_one_in_use_is_named() {
    let (first, address) = start(Program::new(&["sandbox"]));
    let args = ["sandbox", "--port", address.split(':').nth(1).unwrap()];
    let (succeeded, log) = Program::new(&args).run("");
    assert!(!succeeded && log.contains("Choose another --port"), "{log}");
    drop(first);
    assert_eq!(start(Program::new(&args)).1, address);
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn a_whole_game_and_its_rematch_take_only_the_mouse_in_chromium() {
    let (_sandbox, browser) = in_a_browser(1100);
    browser.press("Send /c4 start @player2");
    let turns = || ["player1", "player2"].into_iter().cycle();
    "111111".chars().zip(turns()).for_each(|(column, player)| play(&browser, player, column));
    browser.press("player1");
    browser.see("//article//button[.='1'][@disabled]");
    browser.press("/");
    browser.click("//li[starts-with(., '/c4 drop')]");
    browser.click("//li[.='1']");
    browser.press("Send");
    browser
        .see("//article[contains(., 'That column is full')][contains(., 'Only you can see this')]");
    play(&browser, "player1", '2');
    play(&browser, "player2", '3');
    assert!(!browser.has("//article[contains(., 'column is full')]"));
    "23232".chars().zip(turns()).for_each(|(column, player)| play(&browser, player, column));
    browser.read("Congratulations @player1, you win!");
    browser.press("Rematch");
    browser.read("@player1 wants a rematch");
    browser.press("player2");
    browser.press("Rematch");
    browser.read("🔴 @player2 vs 🟡 @player1");
    assert_eq!(
        browser.value("document.querySelectorAll('article').length"),
        2,
        "edits are in place"
    );
    browser.assert_quiet();
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn two_tabs_are_two_players_who_can_use_the_keyboard_on_a_phone_in_chromium() {
    let (_sandbox, browser) = in_a_browser(340);
    browser.click("//a[contains(., 'second tab')]");
    browser.click("//input");
    browser.keys("/c4 start @player2 5x4\n");
    browser.see("//*[@id='notice'][contains(., 'fills no option')]");
    browser.keys("\u{e003}\u{e003}\u{e003}clo\t3+\n\n");
    browser.read("3 minutes each");
    browser.see("//time[.='in 5 minutes']");
    browser.keys("/c4 drop 3\n");
    browser.read("in column 3");
    browser.tab(1);
    browser.see("//article[contains(., 'in column 3')]");
    browser.value("document.querySelector('article:last-child button').focus()");
    browser.keys("\t\n");
    browser.read("in column 2");
    assert_eq!(browser.value("document.activeElement.textContent"), "2");
    browser.tab(0);
    browser.read("in column 2");
    assert_eq!(
        browser.value(
            "[innerWidth, scroller.scrollWidth, document.body.scrollWidth].map((it) => it <= 340)"
        ),
        json!([true, true, true])
    );
    browser.press("#games");
    browser.see("//*[@id='messages'][not(article)]");
    browser.assert_quiet();
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn what_players_type_stays_text_in_chromium() {
    let (_sandbox, browser) = in_a_browser(800);
    browser.click("//input");
    browser.keys("/c4 drop <img/src=x/onerror=alert(1)>\n");
    browser.see("//*[@id='notice'][contains(., '<img/src=x')]");
    assert!(!browser.has("//img"));
    browser.assert_quiet();
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn a_new_thread_appears_among_the_channels_and_fits_a_phone_in_chromium() {
    let (_sandbox, browser) = in_a_browser(340);
    browser.press("admin");
    browser.see("//button[.='admin'][@aria-pressed='true']");
    browser.click("//input");
    browser.keys("/c4-admin threads enabled:True");
    browser.press("Send");
    browser.read("Saved");
    browser.press("Send /c4 start @player1");
    browser.click("//nav/button[starts-with(., '#Connect Four')]");
    browser.read("challenges you");
    assert_eq!(browser.value("document.body.scrollWidth <= 340"), true);
    browser.assert_quiet();
}

/// Sends a request as a bot does, with a picture attached, and gives the answer.
fn upload(server: &Server, method: &str, path: &str, body: &Value) -> Value {
    let part =
        |rest: &str| format!("\r\n--cut\r\nContent-Disposition: form-data; name={rest}\r\n\r\n");
    let head =
        format!("{}{body}{}", part("\"payload_json\""), part("\"files[0]\"; filename=\"dot.gif\""));
    let client =
        reqwest::Client::builder().no_proxy().user_agent("DiscordBot (c4, 0)").build().unwrap();
    let request =
        client.request(method.parse().unwrap(), format!("{}/api/v10{path}", server.discord.url()));
    let request = request
        .header("Authorization", format!("Bot {TOKEN}"))
        .header("Content-Type", "multipart/form-data; boundary=cut");
    let request = request.body([head.as_bytes(), PIXEL, b"\r\n--cut--\r\n"].concat());
    serde_json::from_str(
        &server.runtime.block_on(async { request.send().await?.text().await }).unwrap(),
    )
    .unwrap()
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
    let server = Server::new();
    let listener = server.runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
    let url = format!("http://{}/", listener.local_addr().unwrap());
    server.runtime.spawn(
        server.discord.page(listener, Welcome { text: String::new(), example: String::new() }),
    );
    let secret = json!({ "name": "secret", "description": "Hush", "description_localizations": { "de": "Psst" }, "default_member_permissions": "32" });
    server.discord.world().commands.insert(None, vec![secret]);
    let embed = json!({ "title": "**Bold** <b>text</b>", "fields": [{ "name": "Who", "value": "<@3>" }], "image": { "url": "attachment://dot.gif" } });
    let menu =
        json!({ "type": 3, "custom_id": "menu", "options": [{ "label": "One", "value": "1" }] });
    let message = json!({
        "content": "[link](javascript:alert(1))", "embeds": [embed], "components": [{ "type": 1, "components": [menu] }],
        "attachments": [{ "id": 0, "description": "A dot" }],
    });
    upload(&server, "POST", "/channels/701/messages", &message);
    let browser = Browser::open(&url, 800);
    browser.see("//*[@class='embed'][.//strong='Bold'][contains(., '<b>text</b>')][.//span='@player3']/img[@alt='A dot']");
    browser.wait_until("document.images[0].naturalWidth === 1");
    assert!(!browser.has("//article//a"));
    browser.click("//option[.='One']");
    browser.see("//*[@id='notice'][contains(., 'did not answer')]");
    browser.press("/");
    assert!(!browser.has("//li"));
    browser.press("admin");
    browser.see("//button[.='admin'][@aria-pressed='true']");
    browser.click("//option[@value='de']");
    browser.see("//option[@value='de'][@selected]");
    browser.press("/");
    browser.see("//li[.='/secretPsst']");
    browser.assert_quiet();
}
