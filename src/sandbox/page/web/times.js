// Times, as each reader's device draws them.

import { make } from "./dom.js";

/** Each unit with its seconds, longest first. @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [["year", 31_536_000], ["month", 2_592_000], ["day", 86_400], ["hour", 3600], ["minute", 60]];

/** The styles that are not relative. @type {Record<string, Intl.DateTimeFormatOptions>} */
const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};

/**
 * Returns the element for a moment, in seconds since 1970.
 * @param {number} seconds
 * @param {string} style
 * @param {string} language
 */
export function time(seconds, style, language) {
  const date = new Date(seconds * 1000);
  const text = style === "R" ? relative(date, language) : date.toLocaleString(language, STYLES[style]);
  // A countdown that a screen reader announced each second would drown everything else.
  const properties = { dateTime: date.toISOString(), lang: language, ariaLive: "off" };
  return make("time", { ...properties, className: style === "R" ? "relative" : "" }, text);
}

/** Brings every relative time on the page up to date. */
export function tick() {
  for (const element of document.querySelectorAll(/** @type {"time"} */ ("time.relative"))) {
    element.textContent = relative(new Date(element.dateTime), element.lang);
  }
}

/**
 * Returns words such as "in 5 minutes".
 * @param {Date} date
 * @param {string} language
 */
function relative(date, language) {
  const seconds = (date.getTime() - Date.now()) / 1000;
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size * 0.95) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(language).format(Math.round(seconds / size), unit);
}
