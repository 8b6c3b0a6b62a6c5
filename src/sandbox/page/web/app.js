// One tab: its connection, player and channel. The URL stores the last two.

import { Composer } from "./composer.js";
import { make, part, refill } from "./dom.js";
import { markdown } from "./markdown.js";
import { drawMessages } from "./messages.js";
import { tick } from "./times.js";

/** @import { Named, Request, View } from "./types.js" */

/** Within this many pixels of the end, the list follows new messages. */
const NEAR_THE_END = 80;

const composer = new Composer(send);
const scroller = part("scroller");
let socket = connect();
let following = true;
let scrolledTo = 0;
/** The message to go to once it has been drawn. */
let destination = "";
/** Whether the last request was a press, whose answer may be a new message out of sight. */
let pressed = false;

scroller.onscroll = noteScroll;
const sizes = new ResizeObserver(follow);
[scroller, part("messages")].forEach((element) => sizes.observe(element));
part("language").onchange = (event) => send({ speak: /** @type {HTMLSelectElement} */ (event.target).value });
addEventListener("hashchange", () => look({}));
addEventListener("jump", (event) => {
  const { channel, message } = /** @type {CustomEvent<{ channel: string, message: string }>} */ (event).detail;
  destination = `message-${message}`;
  look({ channel });
});
setInterval(tick, 1000);

/** Stops following new messages when the reader scrolls up, and starts again at the end. */
function noteScroll() {
  const isNearEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_THE_END;
  following = isNearEnd || (following && scroller.scrollTop >= scrolledTo);
  scrolledTo = scroller.scrollTop;
}

/** Scrolls to the newest message, unless the reader is looking at older ones. */
function follow() {
  if (following) scroller.scrollTo(0, scroller.scrollHeight);
}

/** Returns a new connection, which opens another if it closes. */
function connect() {
  const opened = new WebSocket(`ws://${location.host}/socket`);
  opened.onopen = () => look({});
  opened.onmessage = (event) => receive(JSON.parse(event.data));
  opened.onclose = () => {
    part("notice").textContent = "The sandbox has stopped. Run c4 sandbox again, and open the address that it prints.";
    setTimeout(() => (socket = connect()), 2000);
  };
  return opened;
}

/**
 * Sends a request, if the socket is open.
 * @param {Request} request
 */
function send(request) {
  part("notice").textContent = "";
  following ||= "type" in request;
  pressed = "press" in request;
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(request));
}

/**
 * Switches to another player or channel, and requests the new view.
 * @param {{ player?: string, channel?: string }} change
 */
function look(change) {
  const place = { player: "", channel: "", ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))), ...change };
  history.replaceState(null, "", `#${new URLSearchParams(place)}`);
  send({ look: place });
}

/**
 * Acts on what the server sends.
 * @param {{ view: View } | { taken: string } | { notice: string }} news
 */
function receive(news) {
  if ("taken" in news) composer.taken(news.taken);
  else if ("notice" in news) part("notice").textContent = news.notice;
  else draw(news.view);
}

/**
 * Makes the page show a view.
 * @param {View} view
 */
function draw(view) {
  const newest = (/** @type {View | undefined} */ it) => BigInt(it?.messages.at(-1)?.id ?? 0);
  following ||= view.channel !== composer.view?.channel || (pressed && newest(view) > newest(composer.view));
  composer.update(view);
  document.title = `${view.players.find(({ id }) => id === view.you)?.name} · local sandbox`;
  drawSwitch("players", view.players, view.you, "", (player) => look({ player }));
  drawSwitch("channels", view.channels, view.channel, "#", (channel) => look({ channel }));
  refill(part("language"), [view.you, view.language], () => view.languages.map((code) => language(code, view)));
  refill(part("welcome"), [view.you, view.commands.length], () => welcome(view));
  drawMessages(view, send);
  arrive();
}

/** Goes to the message that a link named, if there was one. */
function arrive() {
  const article = document.getElementById(destination);
  destination = "";
  if (!article) return follow();
  following = false;
  article.focus();
  article.scrollIntoView({ block: "nearest" });
}

/**
 * Draws a row of buttons of which one is chosen.
 * @param {string} id
 * @param {Named[]} all
 * @param {string} chosen
 * @param {string} sign
 * @param {(id: string) => void} choose
 */
function drawSwitch(id, all, chosen, sign, choose) {
  const button = (/** @type {Named} */ one) =>
    make("button", { ariaPressed: `${one.id === chosen}`, onclick: () => choose(one.id) }, sign + one.name);
  refill(part(id), [chosen, all], () => all.map(button));
}

/**
 * Returns the item for a language, named in that language.
 * @param {string} code
 * @param {View} view
 */
function language(code, view) {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code.split("-")[0]) ?? code;
  return make("option", { value: code, defaultSelected: code === view.language }, name);
}

/**
 * Returns how to begin, with a button that does it and a link to a second player's tab.
 * @param {View} view
 */
function welcome(view) {
  const other = view.players.find(({ id }) => id !== view.you) ?? view.bot;
  const line = view.welcome.example.replace("@someone", `@${other.name}`);
  const begin = make("button", { disabled: !view.commands.length, onclick: () => send({ type: line }) }, `Send ${line}`);
  const second = make("a", { href: `#player=${other.id}`, target: "_blank" }, `Open ${other.name} in a second tab`);
  return [...markdown(view.welcome.text, view), begin, second];
}
