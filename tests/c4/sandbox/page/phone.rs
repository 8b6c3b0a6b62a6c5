//! The page on a phone: what fits, and what a second tap does.

use serde_json::json;

use super::{PHONE, SMALL_PHONE, in_a_browser, play, see_piece};
use crate::support::browser::Browser;

/// Lists the controls on show that are under 44 px either way.
const SMALL_TARGETS: &str =
    "[...document.querySelectorAll('button, select, input, li, #welcome a, .row a')]
    .filter((it) => it.checkVisibility() && Math.min(it.offsetWidth, it.offsetHeight) < 44)
    .map((it) => it.outerHTML)";

/// Asserts that the header is one row, nothing scrolls sideways, and every control is easy to touch.
#[track_caller]
pub fn assert_fits(browser: &Browser) {
    assert_eq!(browser.value(SMALL_TARGETS), json!([]));
    let header = browser.value("document.querySelector('header').offsetHeight");
    assert!(header.as_u64().unwrap() < 2 * 44, "the header is {header} px high");
    let overflow =
        "[document.documentElement, scroller].map((it) => it.scrollWidth - it.clientWidth)";
    assert_eq!(browser.value(overflow), json!([0, 0]));
}

/// Asserts that the page fits, and shows the whole of its newest message.
#[track_caller]
fn assert_newest_in_view(browser: &Browser) {
    assert_in_view_from(browser, "messages.lastChild");
}

/// Asserts that the page fits, and shows its newest message from this element on.
#[track_caller]
fn assert_in_view_from(browser: &Browser, first: &str) {
    browser.wait_until_settled();
    let edges = |element: &str| {
        let edge = |side| browser.value(&format!("{element}.getBoundingClientRect().{side}"));
        ["top", "bottom"].map(|side| edge(side).as_f64().unwrap().round())
    };
    let (message, view) = ([edges(first)[0], edges("messages.lastChild")[1]], edges("scroller"));
    assert!(message[0] >= view[0] && message[1] <= view[1], "{message:?} is outside {view:?}");
    assert_fits(browser);
}

/// Makes the page's timers take three times as long, so that a busy machine's click is still in time.
pub fn slow_timers(browser: &Browser) {
    browser.value("void (setTimeout = ((real) => (run, ms) => real(run, 3 * ms))(setTimeout))");
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn a_whole_board_and_its_buttons_are_in_view_on_a_phone_in_chromium() {
    for size in [PHONE, SMALL_PHONE] {
        let (_sandbox, browser) = in_a_browser(size);
        browser.press("Send /c4 start @player2");
        browser.see("//article//button[.='7']");
        // On the small phone, a challenge's first line is just out of view.
        let first =
            if size == PHONE { "messages.lastChild" } else { "messages.querySelector('img')" };
        assert_in_view_from(&browser, first);
        play(&browser, "player1", '4');
        play(&browser, "player2", '5');
        see_piece(&browser, "last_yellow_");
        assert_newest_in_view(&browser);
        browser.press("1");
        browser.see("//button[.='Dismiss']");
        browser.press("/");
        browser.see("//li");
        assert_fits(&browser);
        browser.assert_quiet();
    }
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn a_double_click_plays_one_move_against_the_computer_in_chromium() {
    let (_sandbox, browser) = in_a_browser(PHONE);
    browser.click("//input");
    browser.keys("/c4 computer level:easy first:me\n");
    slow_timers(&browser);
    browser.double_click("//article//button[.='4']");
    see_piece(&browser, "last_yellow_");
    browser.read("your turn");
    browser.wait_until_settled();
    let pieces = "document.querySelectorAll('img[alt*=red], img[alt*=yellow]').length";
    assert_eq!(browser.value(pieces), 2);
    browser.assert_quiet();
}

/// Types a command or presses the newest button with a label, and waits for some words.
fn go(browser: &Browser, input: &str, words: &str) {
    if input.starts_with('/') {
        browser.click("//input");
        browser.keys(&format!("{input}\n"));
    } else {
        browser.click(&format!("(//article//button[.='{input}'])[last()]"));
    }
    browser.see(&format!("(//article)[last()][contains(., '{words}')]"));
    browser.wait_until("[...document.images].every((it) => it.complete)");
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn a_summary_a_step_and_a_hint_fit_a_phone_in_chromium() {
    let (_sandbox, browser) = in_a_browser(PHONE);
    for (input, words) in [
        ("/c4 review game:455756147562434413362", "accuracy"),
        ("Step through", "Before move 1"),
        ("Next mistake", "Mistake"),
        ("Analyze", "Analysis"),
        ("/c4 computer", "your turn"),
        ("/c4 hint", "Loses"),
    ] {
        go(&browser, input, words);
        assert_newest_in_view(&browser);
    }
    browser.assert_quiet();
}
