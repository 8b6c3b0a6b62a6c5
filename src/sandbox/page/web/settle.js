// A second tap does no harm: a button ignores presses for a moment after it has moved, appeared or been pressed.

import { part } from "./dom.js";

/** Longer than the gap in a double tap, and shorter than it takes to read and aim again. */
const SETTLE_MS = 400;

/** The header and the command box stay where they are. */
const CONTROLS = ":is(#scroller, #offers) :is(button, a, [role=option])";

/** Where each control last was, by its key. @type {Map<string, string>} */
let places = new Map();

/** The timers of the controls that ignore presses, by their keys. @type {Map<string, number>} */
const resting = new Map();

document.addEventListener("click", guard, { capture: true });
// Readers see where their own scrolling takes a button.
part("scroller").addEventListener("scroll", () => (places = measure()));

/** Rests the controls that are not where they were. Call it after the page has changed. */
export function settle() {
  const before = places;
  places = measure();
  places.forEach((place, key) => before.get(key) === place || rest(key));
  mark();
}

/** Returns where each control is. */
function measure() {
  const place = (/** @type {DOMRect} */ { x, y }) => `${Math.round(x)},${Math.round(y)}`;
  return new Map(controls().map(([key, control]) => [key, place(control.getBoundingClientRect())]));
}

/**
 * Returns each control with a key that lasts when its message is drawn again.
 * @returns {[string, Element][]}
 */
function controls() {
  return Array.from(document.querySelectorAll(CONTROLS), (control) => [keyOf(control), control]);
}

/**
 * Returns a control's message and label.
 * @param {Element} control
 */
function keyOf(control) {
  return `${control.closest("article")?.id}/${control.textContent}`;
}

/**
 * Has a control ignore presses for a moment from now.
 * @param {string} key
 */
function rest(key) {
  clearTimeout(resting.get(key));
  resting.set(key, setTimeout(() => resting.delete(key) && unmark(key), SETTLE_MS));
}

/** Marks the controls that are resting. */
function mark() {
  controls().forEach(([key, control]) => control.classList.toggle("settling", resting.has(key)));
}

/**
 * Takes the mark off a control.
 * @param {string} key
 */
function unmark(key) {
  document.querySelectorAll(".settling").forEach((control) => keyOf(control) === key && control.classList.remove("settling"));
}

/**
 * Stops a press that comes too soon.
 * @param {Event} event
 */
function guard(event) {
  const control = /** @type {Element} */ (event.target).closest(CONTROLS);
  if (!control) return;
  if (resting.has(keyOf(control))) {
    event.preventDefault();
    return event.stopPropagation();
  }
  rest(keyOf(control));
  control.classList.add("settling");
}
