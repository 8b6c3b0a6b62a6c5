//! Headless Chromium, driven through `chromedriver` with real clicks and keys.

use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use reqwest::Method;
use serde_json::{Value, json};
use tokio::runtime::Runtime;

use super::program::Program;
use super::wait::{DEFAULT_TIMEOUT, wait_for};

/// The limit on one request to the driver. The first has to start the browser.
const REQUEST_TIMEOUT: Duration = Duration::from_mins(1);

/// True while every button takes presses. One ignores them for a moment after it has moved.
const IS_SETTLED: &str = "!document.querySelector('.settling')";

/// Notes whether the page ignores the next click, as it does if it has changed just before.
const WATCH_CLICK: &str = "(window.wasIgnored = false, addEventListener('click', ({ target }) => {
    wasIgnored = target.closest('.settling') !== null;
}, { capture: true, once: true }))";

/// The time between the two clicks of a double click.
const DOUBLE_CLICK_MS: u64 = 150;

pub struct Browser {
    session: String,
    client: reqwest::Client,
    runtime: Runtime,
    driver: Program,
}

impl Browser {
    /// Opens a page in a window of this width and height.
    pub fn open(url: &str, size: (u32, u32)) -> Self {
        let driver = (0..5).find_map(|_| start_driver()).expect("chromedriver found no free port");
        let port = driver
            .log()
            .split("successfully on port ")
            .nth(1)
            .unwrap()
            .replace(|c: char| !c.is_ascii_digit(), "");
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let client =
            reqwest::Client::builder().no_proxy().timeout(REQUEST_TIMEOUT).build().unwrap();
        let mut browser =
            Self { session: format!("http://127.0.0.1:{port}/session"), client, runtime, driver };
        let started = browser.post("", &capabilities(size)).unwrap();
        browser.session = format!("{}/{}", browser.session, started["sessionId"].as_str().unwrap());
        browser.post("/url", &json!({ "url": url })).unwrap();
        browser
    }

    /// Clicks the last element that a path finds, once there is one and the page takes the click.
    #[track_caller]
    pub fn click(&self, xpath: &str) {
        self.retry(&format!("a click on {xpath}"), || {
            let element = self.find(xpath)?;
            self.check(IS_SETTLED)?;
            self.value(WATCH_CLICK);
            self.post(&format!("/element/{element}/click"), &json!({}))?;
            self.check("!wasIgnored")
        });
    }

    /// Clicks twice at the middle of an element, whatever is there by the second time.
    #[track_caller]
    pub fn double_click(&self, xpath: &str) {
        self.point_at(xpath);
        self.wait_until_settled();
        let [down, up] = mouse_click();
        self.mouse(&json!([down, up, { "type": "pause", "duration": DOUBLE_CLICK_MS }, down, up]));
    }

    /// Moves the mouse to the middle of an element, once the page is still.
    #[track_caller]
    pub fn point_at(&self, xpath: &str) {
        self.see(xpath);
        self.wait_until_settled();
        let origin = json!({ "element-6066-11e4-a52e-4f735466cecf": self.find(xpath).unwrap() });
        self.mouse(&json!([{ "type": "pointerMove", "origin": origin, "x": 0, "y": 0 }]));
    }

    /// Clicks where the mouse is, without waiting for the page.
    pub fn click_now(&self) {
        self.mouse(&json!(mouse_click()));
    }

    /// Picks the item that begins with `label` in one of the header's menus, and waits for its view.
    #[track_caller]
    pub fn choose(&self, label: &str) {
        let item = format!("//header//option[starts-with(., '{label}')]");
        self.click(&item);
        self.see(&format!("{item}[@selected]"));
    }

    /// Waits until the page takes presses again.
    #[track_caller]
    pub fn wait_until_settled(&self) {
        self.wait_until(IS_SETTLED);
    }

    /// Clicks the last button with this label.
    #[track_caller]
    pub fn press(&self, label: &str) {
        self.click(&format!("//button[.='{label}']"));
    }

    /// Types wherever the focus is. `\n` is Enter and `\t` is Tab.
    pub fn keys(&self, text: &str) {
        let strokes = text.replace('\n', "\u{e007}").replace('\t', "\u{e004}");
        let strokes = strokes
            .chars()
            .flat_map(|key| ["keyDown", "keyUp"].map(|way| json!({ "type": way, "value": key })));
        let actions = json!({ "actions": [{ "type": "key", "id": "keys", "actions": strokes.collect::<Value>() }] });
        self.post("/actions", &actions).unwrap();
    }

    /// Waits until a path finds an element.
    #[track_caller]
    pub fn see(&self, xpath: &str) {
        self.retry(xpath, || self.find(xpath));
    }

    /// Waits until a message has these words.
    #[track_caller]
    pub fn read(&self, words: &str) {
        self.see(&format!("//article[contains(., \"{words}\")]"));
    }

    /// Waits until an expression in the page is true.
    #[track_caller]
    pub fn wait_until(&self, expression: &str) {
        self.retry(expression, || self.check(expression));
    }

    /// Gives what the window shows.
    pub fn screenshot(&self) -> tiny_skia::Pixmap {
        let png = self.send(Method::GET, "/screenshot", &Value::Null).unwrap();
        tiny_skia::Pixmap::decode_png(&BASE64_STANDARD.decode(png.as_str().unwrap()).unwrap())
            .unwrap()
    }

    pub fn has(&self, xpath: &str) -> bool {
        self.find(xpath).is_ok()
    }

    /// Gives the value of an expression in the page.
    pub fn value(&self, expression: &str) -> Value {
        self.post("/execute/sync", &json!({ "script": format!("return {expression}"), "args": [] }))
            .unwrap()
    }

    /// Goes to the tab with this index, once there is one.
    #[track_caller]
    pub fn tab(&self, index: usize) {
        let handle = self.retry(&format!("tab {index}"), || {
            let handles = self.send(Method::GET, "/window/handles", &Value::Null)?;
            handles.get(index).cloned().ok_or(handles)
        });
        self.post("/window", &json!({ "handle": handle })).unwrap();
    }

    /// Asserts that no script has failed, and that nothing has been refused or missing.
    pub fn assert_quiet(&self) {
        assert_eq!(self.post("/se/log", &json!({ "type": "browser" })), Ok(json!([])));
    }

    #[track_caller]
    fn retry<T>(&self, what: &str, attempt: impl Fn() -> Result<T, Value>) -> T {
        let last_seen = || {
            let page = self.value("document.body.innerText");
            format!("The last attempt gave {:?}\nThe page says {page}", attempt().err())
        };
        wait_for(what, DEFAULT_TIMEOUT, || attempt().ok(), last_seen)
    }

    fn check(&self, expression: &str) -> Result<(), Value> {
        match self.value(expression) {
            Value::Bool(true) => Ok(()),
            other => Err(json!(format!("{expression} is {other}"))),
        }
    }

    fn mouse(&self, actions: &Value) {
        let mouse = json!({ "type": "pointer", "id": "mouse", "actions": actions });
        self.post("/actions", &json!({ "actions": [mouse] })).unwrap();
    }

    fn find(&self, xpath: &str) -> Result<String, Value> {
        let found = self.post(
            "/element",
            &json!({ "using": "xpath", "value": format!("({xpath})[last()]") }),
        )?;
        Ok(found.as_object().unwrap().values().next().unwrap().as_str().unwrap().to_owned())
    }

    fn post(&self, path: &str, body: &Value) -> Result<Value, Value> {
        self.send(Method::POST, path, body)
    }

    fn send(&self, method: Method, path: &str, body: &Value) -> Result<Value, Value> {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        let request = self.client.request(method, format!("{}{path}", self.session)).body(body);
        let text = self.runtime.block_on(async { request.send().await?.text().await });
        let answer: Value = serde_json::from_str(&text.map_err(|_| self.driver.log())?).unwrap();
        let value = answer["value"].clone();
        if value["error"].is_string() { Err(value["message"].clone()) } else { Ok(value) }
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.send(Method::DELETE, "", &Value::Null);
    }
}

fn mouse_click() -> [Value; 2] {
    ["pointerDown", "pointerUp"].map(|way| json!({ "type": way, "button": 0 }))
}

fn capabilities((width, height): (u32, u32)) -> Value {
    let quiet = "headless disable-gpu disable-quic disable-dev-shm-usage no-first-run no-proxy-server \
                 disable-background-networking disable-component-update disable-sync";
    // Chromium will not start as root with its own sandbox on.
    let is_root = Program::of("id", &["-u"]).run("").1.trim() == "0";
    let flags = quiet.split_whitespace().chain(is_root.then_some("no-sandbox"));
    let options = json!({
        "args": flags.map(|flag| format!("--{flag}")).collect::<Value>(),
        "mobileEmulation": { "deviceMetrics": { "width": width, "height": height, "touch": false, "mobile": false } },
    });
    json!({ "capabilities": { "alwaysMatch": { "goog:chromeOptions": options, "goog:loggingPrefs": { "browser": "WARNING" } } } })
}

/// The driver picks a port that is free for IPv6, and exits if that number is in use for IPv4.
fn start_driver() -> Option<Program> {
    let driver = Program::of("chromedriver", &["--port=0"]).start();
    let has_started = || driver.log().contains("successfully on port ");
    let found_no_port = || driver.log().contains("port not available");
    driver.wait_until("chromedriver to start", || has_started() || found_no_port());
    has_started().then_some(driver)
}
