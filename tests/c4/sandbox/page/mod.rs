//! `c4 sandbox` and its page.

mod animation;
mod any_bot;
mod phone;

use std::fs;
use std::time::{Duration, Instant};

use c4::sandbox::TOKEN;

use crate::support::Server;
use crate::support::browser::Browser;
use crate::support::program::{Program, http};

/// Sizes of window: a computer's, and two phones'.
const DESKTOP: (u32, u32) = (1100, 760);
const PHONE: (u32, u32) = (390, 720);
const SMALL_PHONE: (u32, u32) = (320, 568);

/// Starts a sandbox, and gives it with its page's host and port.
fn start(program: Program) -> (Program, String) {
    let temporary = program.folder.path().to_str().unwrap().to_owned();
    let sandbox = program.env("TMPDIR", &temporary).start();
    sandbox.wait_for_log("Ctrl-C");
    let address =
        sandbox.log().split("http://").nth(1).unwrap().split('/').next().unwrap().to_owned();
    (sandbox, address)
}

fn in_a_browser(size: (u32, u32)) -> (Program, Browser) {
    run_in_a_browser(&["sandbox"], size)
}

fn run_in_a_browser(args: &[&str], size: (u32, u32)) -> (Program, Browser) {
    let (sandbox, address) = start(Program::new(args));
    let browser = Browser::open(&format!("http://{address}/"), size);
    browser.see("//*[@id='welcome']/button[not(@disabled)]");
    (sandbox, browser)
}

/// Becomes a player, and presses a column once it is their turn.
fn play(browser: &Browser, player: &str, column: char) {
    browser.choose(player);
    browser.click(&format!("//article[contains(., '@{player}, your turn')]//button[.='{column}']"));
}

/// Waits until the page shows a tile, with its picture.
#[track_caller]
fn see_piece(browser: &Browser, name: &str) {
    browser.wait_until(&format!(
        "document.querySelector('img[alt=\":{name}:\"]')?.naturalWidth === 128"
    ));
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
fn a_latency_outside_0_to_1000_is_refused() {
    for latency in ["1001", "-1", "0.5", "fast"] {
        let (succeeded, log) = Program::new(&["sandbox", "--latency", latency]).run("");
        assert!(!succeeded && log.contains("milliseconds from 0 to 1000"), "{log}");
    }
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn a_latency_delays_the_answer_in_chromium() {
    let (_sandbox, browser) = run_in_a_browser(&["sandbox", "--latency", "1000"], DESKTOP);
    browser.click("//input");
    browser.keys("/c4 start @player2 ");
    let sent = Instant::now();
    browser.press("Send");
    browser.see("//article//button[.='7']");
    assert!(sent.elapsed() >= Duration::from_secs(1), "{:?}", sent.elapsed());
    browser.assert_quiet();
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn commands_and_names_may_be_typed_in_any_case_in_chromium() {
    let (_sandbox, browser) = in_a_browser(PHONE);
    browser.click("//input");
    browser.keys("/C4 Start @Player");
    browser.see("//li[.='@player2']");
    browser.keys("2 Board:");
    browser.see("//*[@id='hint'][starts-with(., 'board:')]");
    browser.keys("5X4\n");
    browser.see("//article[contains(., 'challenges')][.//button='5'][not(.//button='6')]");
    browser.assert_quiet();
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn a_whole_game_and_its_rematch_take_only_the_mouse_in_chromium() {
    let (_sandbox, browser) = in_a_browser(DESKTOP);
    browser.press("Send /c4 start @player2");
    let turns = || ["player1", "player2"].into_iter().cycle();
    "111111".chars().zip(turns()).for_each(|(column, player)| play(&browser, player, column));
    browser.choose("player1");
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
    browser.choose("player2");
    // The bot takes an earlier press for a second tap of a move.
    std::thread::sleep(Duration::from_secs(2));
    browser.press("Rematch");
    browser.read("@player2 wants a rematch");
    browser.choose("player1");
    browser.press("Rematch");
    browser.choose("player2");
    browser.read("🔴 @player2 vs 🟡 @player1");
    assert_eq!(
        browser.value("document.querySelectorAll('article').length"),
        3,
        "the greeting and two boards, since edits are in place"
    );
    browser.assert_quiet();
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn two_tabs_are_two_players_who_can_use_the_keyboard_on_a_phone_in_chromium() {
    let (_sandbox, browser) = in_a_browser(SMALL_PHONE);
    browser.click("//a[contains(., 'second tab')]");
    browser.click("//input");
    browser.keys("/c4 start @player2 5x4\n");
    browser.see("//*[@id='notice'][contains(., 'fills no option')]");
    browser.keys("\u{e003}\u{e003}\u{e003}clo\t3+\n\n");
    browser.read("3 minutes each");
    browser.see("//time[.='in 5 minutes']");
    browser.keys("/c4 drop 3\n");
    see_piece(&browser, "last_red_");
    browser.tab(1);
    see_piece(&browser, "last_red_");
    browser.value("document.querySelector('article:last-child button').focus()");
    browser.wait_until_settled();
    browser.keys("\t\n");
    see_piece(&browser, "last_yellow_");
    assert_eq!(browser.value("document.activeElement.textContent"), "2");
    browser.tab(0);
    see_piece(&browser, "last_yellow_");
    phone::assert_fits(&browser);
    browser.choose("#games");
    browser.see("//*[@id='messages'][not(article)]");
    browser.assert_quiet();
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn what_players_type_stays_text_in_chromium() {
    let (_sandbox, browser) = in_a_browser(DESKTOP);
    browser.click("//input");
    browser.keys("/c4 drop <img/src=x/onerror=alert(1)>\n");
    browser.see("//*[@id='notice'][contains(., '<img/src=x')]");
    assert!(!browser.has("//img"));
    browser.assert_quiet();
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn a_new_thread_appears_among_the_channels_and_fits_a_phone_in_chromium() {
    let (_sandbox, browser) = in_a_browser(SMALL_PHONE);
    browser.choose("admin");
    browser.press("Set up");
    browser.press("Rules");
    browser.click("//article//option[.='Each game in its own thread']");
    browser.click("//article//option[.='on']");
    browser.read("its own thread: on");
    browser.press("Send /c4 start @player1");
    browser.click("//*[@id='channel']/option[contains(., ' vs ')]");
    browser.see("//article[contains(., 'challenges')]//button[.='7']");
    phone::assert_fits(&browser);
    browser.assert_quiet();
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn a_mention_fills_in_its_command_and_a_zone_is_picked_from_suggestions_in_chromium() {
    let (_sandbox, browser) = in_a_browser(PHONE);
    browser.choose("admin");
    browser.press("Set up");
    browser.click("//a[.='/c4-admin timezone']");
    browser.keys("San Francisco");
    browser.click("//li[starts-with(., 'San Francisco (Los Angeles) · ')]");
    browser.press("Send");
    browser.read("Time zone: Los Angeles");
    browser.assert_quiet();
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn each_player_has_their_own_dm_with_the_bot_in_chromium() {
    let (_sandbox, browser) = in_a_browser(PHONE);
    browser.choose("#dm-with-the-bot");
    browser.click("//input");
    browser.keys("/c4 computer level:easy first:me\n");
    play(&browser, "player1", '4');
    see_piece(&browser, "last_yellow_");
    assert_eq!(browser.value("document.querySelector('img.emoji').offsetWidth"), 22);
    browser.choose("player2");
    browser.see("//option[@selected][.='#dm-with-the-bot']");
    browser.see("//*[@id='messages'][not(article)]");
    browser.assert_quiet();
}
