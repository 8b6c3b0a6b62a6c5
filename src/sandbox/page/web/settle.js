// A second tap does no harm: after the page has changed under the finger, it ignores presses for a moment.

import { part } from "./dom.js";

/** Longer than the gap in a double tap, and shorter than it takes to read and aim again. */
const SETTLE_MS = 400;

/** The parts whose controls move or are replaced. The header and the command box stay where they are. */
const AREAS = [part("scroller"), part("offers")];

let timer = 0;

AREAS.forEach((area) => area.addEventListener("click", guard, { capture: true }));

/** Ignores presses from now until the page has been still for a moment. */
export function settle() {
  const mark = (/** @type {boolean} */ isOn) => AREAS.forEach((area) => area.classList.toggle("settling", isOn));
  mark(true);
  clearTimeout(timer);
  timer = setTimeout(() => mark(false), SETTLE_MS);
}

/**
 * Stops a press that comes too soon. One that passes begins the wait too, as its answer may be slow.
 * @param {Event} event
 */
function guard(event) {
  const control = /** @type {Element} */ (event.target).closest("button, a, [role=option]");
  if (!control) return;
  if (!control.closest(".settling")) return settle();
  event.preventDefault();
  event.stopPropagation();
}
