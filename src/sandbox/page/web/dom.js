// Building the page. Text only ever becomes text nodes, so nothing typed or sent can be markup.

/**
 * Returns an element with these properties and children.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return /** @type {HTMLElementTagNameMap[Tag]} */ (element);
}

/**
 * Returns the element with this id.
 * @param {string} id
 */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** What each element was last drawn from. @type {WeakMap<Element, string>} */
const sources = new WeakMap();

/**
 * Fills an element, unless it already shows `source`. The keyboard's focus keeps its place.
 * @param {HTMLElement} element
 * @param {unknown} source
 * @param {() => (Node | string)[]} draw
 */
export function refill(element, source, draw) {
  const text = JSON.stringify(source);
  if (sources.get(element) === text) return;
  sources.set(element, text);
  const place = controlsIn(element).findIndex((control) => control === document.activeElement);
  element.replaceChildren(...draw());
  if (place >= 0) focusNear(element, place);
}

/**
 * Returns the buttons and menus in an element.
 * @param {HTMLElement} element
 * @returns {(HTMLButtonElement | HTMLSelectElement)[]}
 */
function controlsIn(element) {
  return Array.from(element.querySelectorAll(/** @type {"button"} */ ("button, select")));
}

/**
 * Focuses the control at an index in an element, or else the element.
 * @param {HTMLElement} element
 * @param {number} place
 */
function focusNear(element, place) {
  const control = controlsIn(element)[place];
  (control && !control.disabled ? control : element).focus({ preventScroll: true });
}
