// A message's text: its markdown, mentions, times and emoji.

import { make } from "./dom.js";
import { time } from "./times.js";

/** @import { Named, View } from "./types.js" */
/** @typedef {(match: string[], view: View) => Node | string} Draw */

/** Inline markup. If two rules match at the same index, the first wins. @type {[RegExp, Draw][]} */
const INLINE = [
  [/\\([^\w\s])/, ([, escaped]) => escaped],
  [/`([^`]+)`/, ([, code]) => make("code", {}, code)],
  [/<a?:(\w+):(\d+)>/, ([, name, id], view) => customEmoji(name, id, view)],
  [/<@!?(\d+)>/, ([, id], view) => person(id, view)],
  [/<@&(\d+)>/, ([, id], view) => mention(`@${nameIn(view.roles, id) ?? "unknown-role"}`)],
  [/<#(\d+)>/, ([, id], view) => channel(id, view)],
  [/<\/([\w -]+):\d+>/, ([, name]) => command(`/${name}`)],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/, ([, at, style], view) => time(Number(at), style ?? "f", view.language)],
  [/\[([^\]]+)\]\(<?(https?:\/\/[^\s>)]+)>?\)/, ([, text, url], view) => link(url, ...inline(text, view))],
  [/<?(https?:\/\/[^\s>]+)>?/, ([, url]) => link(url, url)],
  [/\*\*(.+?)\*\*(?!\*)/, wrap("strong")],
  [/__(.+?)__/, wrap("u")],
  [/\*(\S.*?)\*/, wrap("em")],
  [/\b_(.+?)_\b/, wrap("em")],
  [/~~(.+?)~~/, wrap("s")],
  [/\|\|(.+?)\|\|/, wrap("span", { className: "spoiler", tabIndex: 0 })],
  [/\p{RGI_Emoji}/v, ([emoji]) => make("span", { className: "emoji" }, emoji)],
];

/** Line prefixes, and the CSS class of each. @type {[RegExp, string][]} */
const OPENINGS = [[/^-# /, "small"], [/^#{1,3} /, "heading"], [/^> /, "quote"], [/^/, ""]];

/**
 * Returns the elements that show a text.
 * @param {string} text
 * @param {View} view
 * @returns {HTMLElement[]}
 */
export function markdown(text, view) {
  const lines = (/** @type {string} */ plain) => (plain ? plain.split("\n").map((text) => line(text, view)) : []);
  const pieces = text.split(/\n?```(?:\w*\n)?([^]+?)\n?```\n?/);
  return pieces.flatMap((piece, index) =>
    /** @type {HTMLElement[]} */ (index % 2 ? [make("pre", {}, piece)] : lines(piece)));
}

/**
 * Returns a link. A message link stays in this page, and any other must be a web address.
 * @param {string} url
 * @param {(Node | string)[]} label
 */
export function link(url, ...label) {
  const [, channel, message = ""] = /^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)(?:\/(\d+))?$/.exec(url) ?? [];
  if (channel) return jumpLink({ channel, message }, ...label);
  const href = /^https?:\/\//.test(url) ? url : "#";
  return make("a", { href, target: "_blank", rel: "noreferrer" }, ...label);
}

/**
 * Returns one of the application's emoji. As in Discord, one that has been deleted shows its name.
 * @param {string} name
 * @param {string} id
 * @param {View} view
 */
export function customEmoji(name, id, view) {
  return view.emoji.includes(id) ? make("img", { className: "emoji", src: `files/${id}`, alt: `:${name}:` }) : `:${name}:`;
}

/**
 * Returns a link to a channel in this page, and to a message there unless that is empty.
 * @param {{ channel: string, message: string }} detail
 * @param {(Node | string)[]} label
 */
function jumpLink(detail, ...label) {
  const onclick = () => !dispatchEvent(new CustomEvent("jump", { detail }));
  return make("a", { href: "#", onclick }, ...label);
}

/**
 * Returns one line.
 * @param {string} text
 * @param {View} view
 */
function line(text, view) {
  const [opening, kind] = OPENINGS.find(([opening]) => opening.test(text)) ?? [/^/, ""];
  const rest = text.replace(opening, "").replace(/^( *)[-*] /, "$1• ");
  return make("div", { className: `line ${kind}` }, ...inline(rest, view));
}

/**
 * Returns the pieces of a line.
 * @param {string} text
 * @param {View} view
 * @returns {(Node | string)[]}
 */
function inline(text, view) {
  const pieces = [];
  for (let found = firstRule(text); found; found = firstRule(text)) {
    pieces.push(text.slice(0, found.match.index), found.draw(found.match, view));
    text = text.slice(found.match.index + found.match[0].length);
  }
  return [...pieces, text];
}

/**
 * Returns the rule that matches earliest in a text, if any does.
 * @param {string} text
 */
function firstRule(text) {
  const matches = INLINE.flatMap(([pattern, draw]) => {
    const match = pattern.exec(text);
    return match ? [{ match, draw }] : [];
  });
  return matches.sort((a, b) => a.match.index - b.match.index).at(0);
}

/**
 * Returns a function that draws the text between a pair of delimiters.
 * @param {"strong" | "em" | "u" | "s" | "span"} tag
 * @param {Partial<HTMLElement>} properties
 * @returns {Draw}
 */
function wrap(tag, properties = {}) {
  return ([, inside], view) => make(tag, properties, ...inline(inside, view));
}

/**
 * Returns the mention of a person. As in Discord, it has no name if this player's device has not seen them.
 * @param {string} id
 * @param {View} view
 */
function person(id, view) {
  const known = [view.bot, ...view.players].filter((one) => view.known.includes(one.id));
  return mention(`@${nameIn(known, id) ?? "unknown-user"}`);
}

/**
 * Returns the mention of a channel, which leads to it.
 * @param {string} id
 * @param {View} view
 */
function channel(id, view) {
  const name = nameIn(view.channels, id);
  return name ? jumpLink({ channel: id, message: "" }, mention(`#${name}`)) : mention("#unknown");
}

/**
 * Returns the mention of a command, which puts it in the box.
 * @param {string} detail
 */
function command(detail) {
  const onclick = (/** @type {Event} */ event) => {
    // A click in the list of messages would close the suggestions again.
    event.stopPropagation();
    return !dispatchEvent(new CustomEvent("fill", { detail }));
  };
  return make("a", { href: "#", onclick }, mention(detail));
}

/**
 * Returns the name that goes with an id, if it is listed.
 * @param {Named[]} all
 * @param {string} id
 */
function nameIn(all, id) {
  return all.find((one) => one.id === id)?.name;
}

/**
 * Returns a name, marked as a mention.
 * @param {string} text
 */
function mention(text) {
  return make("span", { className: "mention" }, text);
}
