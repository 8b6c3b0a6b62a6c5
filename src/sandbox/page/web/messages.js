// The channel's messages, each changed in place when the bot edits it.

import { make, part, refill } from "./dom.js";
import { media } from "./embeds.js";
import { link, markdown } from "./markdown.js";
import { settle } from "./settle.js";

/** @import { Control, Labelled, Message, Send, View } from "./types.js" */
/** @typedef {(values: string[]) => void} Press */

/** Discord's number for a menu of texts. */
const MENU = 3;

/**
 * Makes the list show the view's messages.
 * @param {View} view
 * @param {Send} send
 */
export function drawMessages(view, send) {
  const list = part("messages");
  const ids = new Set(view.messages.map((message) => `message-${message.id}`));
  Array.from(list.children).filter((old) => !ids.has(old.id)).forEach(remove);
  view.messages.forEach((message, index) => {
    const id = `message-${message.id}`;
    const article = document.getElementById(id) ?? list.insertBefore(make("article", { id, tabIndex: -1 }), list.children[index]);
    article.className = `${message.private ? "private" : ""} ${message.pinged ? "pinged" : ""}`;
    const source = [message, view.language, view.known, view.channels];
    if (refill(article, source, () => contents(message, view, send))) settle();
  });
}

/**
 * Removes a message. If it had the keyboard's focus, the one before it gets that.
 * @param {Element} article
 */
function remove(article) {
  if (article.contains(document.activeElement)) {
    /** @type {HTMLElement} */ (article.previousElementSibling ?? part("line")).focus({ preventScroll: true });
  }
  article.remove();
}

/**
 * Returns all that is in one message.
 * @param {Message} message
 * @param {View} view
 * @param {Send} send
 */
function contents(message, view, send) {
  const text = message.loading ? `-# ${view.bot.name} is thinking…` : message.content;
  const draw = (/** @type {Control} */ one) =>
    control(one, (values) => send({ press: { message: message.id, control: one.custom_id ?? "", values } }));
  const rows = message.components.map((row) => make("div", { className: "row" }, ...row.components.map(draw)));
  const dismiss = make("button", { onclick: () => send({ dismiss: message.id }) }, "Dismiss");
  const privacy = message.private ? [make("div", { className: "privacy" }, "Only you can see this ·", dismiss)] : [];
  return [byline(message, view), ...markdown(text, view), ...media(message, view), ...rows, ...privacy];
}

/**
 * Returns who sent a message, and in answer to what.
 * @param {Message} message
 * @param {View} view
 */
function byline({ used, edited }, view) {
  const asker = view.players.find((player) => player.id === used?.by)?.name;
  const notes = [used && `${asker} used ${used.command}`, edited && "edited"].filter(Boolean).join(" · ");
  const name = [make("strong", {}, view.bot.name), " ", make("span", { className: "tag" }, "BOT")];
  return make("div", { className: "byline sender" }, ...name, ` ${notes}`);
}

/**
 * Returns a button, a link or a menu.
 * @param {Control} control
 * @param {Press} press
 */
function control(control, press) {
  if (control.type === MENU) return menu(control, press);
  if (control.url) return link(control.url, `${label(control)} ↗`);
  const properties = { className: `style-${control.style}`, disabled: control.disabled === true };
  return make("button", { ...properties, onclick: () => press([]) }, label(control));
}

/**
 * Returns a menu.
 * @param {Control} control
 * @param {Press} press
 */
function menu({ options = [], placeholder = "Make a selection", max_values = 1, disabled = false }, press) {
  const items = options.map((item) => make("option", { value: item.value, defaultSelected: item.default === true },
    [label(item), item.description].filter(Boolean).join(" · ")));
  const prompt = make("option", { disabled: true, defaultSelected: !options.some((item) => item.default) }, placeholder);
  const onchange = () => press(items.filter((item) => item.selected).map((item) => item.value));
  return make("select", { ariaLabel: placeholder, multiple: max_values > 1, disabled, onchange }, prompt, ...items);
}

/**
 * Returns the words on a button or an item.
 * @param {Labelled} labelled
 */
function label({ emoji, label }) {
  return [emoji?.name, label].filter(Boolean).join(" ");
}
