// The buttons and menus under a message.

import { make } from "./dom.js";
import { customEmoji, link } from "./markdown.js";

/** @import { Control, Item, Labelled, Named, View } from "./types.js" */
/** @typedef {(values: string[]) => void} Press */

/** Discord's number for a button. The other controls are menus. */
const BUTTON = 2;

/**
 * Returns a button, a link or a menu.
 * @param {Control} control
 * @param {View} view
 * @param {Press} press
 */
export function control(control, view, press) {
  if (control.type !== BUTTON) return menu(control, items(control, view), press);
  if (control.url) return link(control.url, ...label(control, view), " ↗");
  const properties = { className: `style-${control.style}`, disabled: control.disabled === true };
  return make("button", { ...properties, onclick: () => press([]) }, ...label(control, view));
}

/**
 * Returns what a menu offers: its own texts, or the server's people, roles or channels.
 * @param {Control} control
 * @param {View} view
 * @returns {Item[]}
 */
function items({ type, options, channel_types, default_values = [] }, view) {
  const item = (/** @type {string} */ sign) => (/** @type {Named} */ { id, name }) =>
    ({ value: id, label: `${sign}${name}`, default: default_values.some((one) => `${one.id}` === id) });
  const [people, roles] = [[...view.players, view.bot].map(item("@")), view.roles.map(item("@"))];
  const channels = view.channels.filter((one) => one.here && (channel_types?.includes(one.type) ?? true));
  return options ?? { 5: people, 6: roles, 7: [...people, ...roles] }[type] ?? channels.map(item("#"));
}

/**
 * Returns a menu. If it takes several items, or none, a pick ticks or unticks one.
 * @param {Control} control
 * @param {Item[]} offered
 * @param {Press} press
 */
function menu({ placeholder = "Make a selection", min_values = 1, max_values = 1, disabled = false }, offered, press) {
  const ticks = min_values === 0 || max_values > 1;
  const chosen = offered.filter((item) => item.default);
  const option = (/** @type {Item} */ item) => make("option", { value: item.value }, `${ticks && item.default ? "✓ " : ""}${itemText(item)}`);
  const prompt = make("option", { disabled: true, defaultSelected: true }, chosen.map(itemText).join(", ") || placeholder);
  const element = make("select", { ariaLabel: placeholder, disabled }, prompt, ...offered.map(option));
  element.onchange = () => {
    const others = chosen.map((item) => item.value).filter((value) => value !== element.value);
    press(ticks && others.length < chosen.length ? others : [...others, element.value].slice(-max_values));
    element.selectedIndex = 0;
  };
  return element;
}

/**
 * Returns what is on a menu's item.
 * @param {Item} item
 */
function itemText({ emoji, label, description }) {
  return [[emoji?.name, label].filter(Boolean).join(" "), description].filter(Boolean).join(" · ");
}

/**
 * Returns what is on a button.
 * @param {Labelled} labelled
 * @param {View} view
 */
function label({ emoji, label = "" }, view) {
  if (!emoji) return [label];
  const { id, name = "" } = emoji;
  return [id ? customEmoji(name, id, view) : make("span", { className: "emoji" }, name), label];
}
