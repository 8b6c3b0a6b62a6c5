// The channel's messages, each changed in place when the bot edits it.

import { control } from "./controls.js";
import { make, part, refill } from "./dom.js";
import { media } from "./embeds.js";
import { markdown } from "./markdown.js";

/** @import { Control, Message, Send, View } from "./types.js" */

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
    const source = [message, view.language, view.known, view.channels, view.emoji];
    refill(article, source, () => contents(message, view, send));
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
    control(one, view, (values) => send({ press: { message: message.id, control: one.custom_id ?? "", values } }));
  const rows = message.components.map((row) => make("div", { className: "row" }, ...row.components.map(draw)));
  const dismiss = make("button", { onclick: () => send({ dismiss: message.id }) }, "Dismiss");
  const privacy = message.private ? [make("div", { className: "privacy" }, "Only you can see this ·", dismiss)] : [];
  const lines = markdown(text, view);
  if (message.edited) lines.at(-1)?.append(make("small", { className: "edited" }, " (edited)"));
  return [...byline(message, view), ...lines, ...media(message, view), ...rows, ...privacy];
}

/**
 * Returns who sent a message, under the command that it answers.
 * @param {Message} message
 * @param {View} view
 */
function byline({ used }, view) {
  const asker = view.players.find((player) => player.id === used?.by)?.name;
  const command = used ? [make("div", { className: "used" }, `${asker} used `, make("span", {}, used.command))] : [];
  const avatar = make("span", { className: "avatar", ariaHidden: "true" }, view.bot.name.slice(0, 2));
  const name = [make("strong", {}, view.bot.name), make("span", { className: "tag" }, "APP")];
  return [...command, make("div", { className: "sender" }, avatar, ...name)];
}
