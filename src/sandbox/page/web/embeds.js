// A message's embeds and files.

import { make } from "./dom.js";
import { markdown } from "./markdown.js";

/** @import { Attachment, Embed, Message, View } from "./types.js" */

/**
 * Returns a message's embeds, and then the files that none of them shows.
 * @param {Message} message
 * @param {View} view
 */
export function media(message, view) {
  const shown = message.embeds.flatMap((embed) => [embed.image?.url, embed.thumbnail?.url]);
  const loose = message.attachments.filter((file) => !shown.includes(`attachment://${file.filename}`));
  return [...message.embeds.map((one) => embed(one, message, view)), ...loose.map((file) => attachment(file, ""))];
}

/**
 * Returns one embed.
 * @param {Embed} embed
 * @param {Message} message
 * @param {View} view
 */
function embed(embed, message, view) {
  const box = make("div", { className: "embed" },
    ...picture(embed.thumbnail?.url, message, "thumbnail"),
    make("div", { className: "byline" }, embed.author?.name ?? ""),
    make("strong", {}, ...markdown(embed.title ?? "", view)),
    ...markdown(embed.description ?? "", view),
    make("div", { className: "fields" }, ...(embed.fields ?? []).map((one) => field(one, view))),
    ...picture(embed.image?.url, message, ""),
    make("div", { className: "embed-footer" }, embed.footer?.text ?? ""));
  box.style.borderColor = embed.color ? `#${embed.color.toString(16).padStart(6, "0")}` : "";
  return box;
}

/**
 * Returns one field of an embed.
 * @param {{ name: string, value: string, inline?: boolean }} field
 * @param {View} view
 */
function field({ name, value, inline }, view) {
  const className = inline ? "field inline" : "field";
  return make("div", { className }, make("strong", {}, ...markdown(name, view)), ...markdown(value, view));
}

/**
 * Returns an embed's picture, if it has one. An external one is shown as its URL, and never loaded.
 * @param {string | undefined} url
 * @param {Message} message
 * @param {string} className
 */
function picture(url, message, className) {
  if (!url) return [];
  const file = message.attachments.find((file) => url === `attachment://${file.filename}`);
  return [file ? attachment(file, className) : make("div", { className: "small" }, `A picture from ${url}`)];
}

/**
 * Returns a file: a picture, or else a link that saves it.
 * @param {Attachment} file
 * @param {string} className
 */
function attachment(file, className) {
  const url = `files/${file.id}`;
  return /\.(png|gif|jpe?g|webp)$/i.test(file.filename)
    ? make("img", { src: url, alt: file.description ?? file.filename, className })
    : make("div", {}, make("a", { href: url, download: file.filename }, file.filename));
}
