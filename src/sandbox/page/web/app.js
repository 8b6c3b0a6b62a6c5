// One tab: its connection, player and channel. The URL stores the last two.

import { Composer } from "./composer.js";
import { make, part, refill } from "./dom.js";
import { markdown } from "./markdown.js";
import { drawMessages } from "./messages.js";
import { settle } from "./settle.js";
import { tick, time } from "./times.js";

/** @import { Channel, Named, Request, View } from "./types.js" */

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
onChoice("channel", (channel) => look({ channel }));
onChoice("player", (player) => look({ player }));
onChoice("language", (language) => send({ speak: language }));
addEventListener("hashchange", () => look({}));
addEventListener("jump", (event) => {
  const { channel, message } = /** @type {CustomEvent<{ channel: string, message: string }>} */ (event).detail;
  destination = `message-${message}`;
  look({ channel });
});
addEventListener("fill", (event) => composer.write(`${/** @type {CustomEvent<string>} */ (event).detail} `));
setInterval(tick, 1000);

/**
 * Acts on each choice in one of the header's menus.
 * @param {string} id
 * @param {(value: string) => void} choose
 */
function onChoice(id, choose) {
  const menu = /** @type {HTMLSelectElement} */ (part(id));
  menu.onchange = () => choose(menu.value);
}

/** Stops following new messages when the reader scrolls up, and starts again at the end. */
function noteScroll() {
  const isNearEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_THE_END;
  following = isNearEnd || (following && scroller.scrollTop >= scrolledTo);
  scrolledTo = scroller.scrollTop;
}

/** Scrolls to the newest message, unless the reader is looking at older ones. */
function follow() {
  if (following) scroller.scrollTo(0, scroller.scrollHeight);
  settle();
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
  following ||= "type" in request || "use" in request;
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
  drawMenu("channel", view.channels.map(channelItem), view.channel);
  drawMenu("player", view.players, view.you);
  drawMenu("language", view.languages.map(languageItem), view.language);
  refill(part("welcome"), [view.you, view.commands.length], () => welcome(view));
  refill(part("server"), [view.roles, view.events, view.language], () => serverFacts(view));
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
  settle();
}

/**
 * Fills one of the header's menus.
 * @param {string} menu
 * @param {Named[]} items
 * @param {string} chosen
 */
function drawMenu(menu, items, chosen) {
  const option = (/** @type {Named} */ { id, name }) => make("option", { value: id, defaultSelected: id === chosen }, name);
  refill(part(menu), [chosen, items], () => items.map(option));
}

/**
 * Returns the item for a channel.
 * @param {Channel} channel
 */
function channelItem({ id, name, archived }) {
  return { id, name: `#${name}${archived ? " (archived)" : ""}` };
}

/**
 * Returns the item for a language, named in that language.
 * @param {string} code
 */
function languageItem(code) {
  return { id: code, name: new Intl.DisplayNames(code, { type: "language" }).of(code.split("-")[0]) ?? code };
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

/**
 * Returns a line for each role that someone holds, and for each event in the server's calendar.
 * @param {View} view
 */
function serverFacts({ roles, events, language }) {
  const held = roles.filter(({ holders }) => holders.length).map(({ name, holders }) => [`@${name}: ${holders.join(", ")}`]);
  const listed = events.map((it) => [`Event: ${it.name}, `, time(Date.parse(it.scheduled_start_time) / 1000, "f", language)]);
  return [...held, ...listed].map((parts) => make("div", {}, ...parts));
}
