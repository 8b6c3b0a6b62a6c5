// The box that commands are typed in, and its list of suggestions.

import { make, part } from "./dom.js";
import { settle } from "./settle.js";
import { suggest, suggestForPeople } from "./suggest.js";

/** @import { Send, View } from "./types.js" */
/** @import { Offer, Suggestion } from "./suggest.js" */

/** @type {Offer} */
const NOTHING = { hint: "", suggestions: [], complete: true };

export class Composer {
  input = /** @type {HTMLInputElement} */ (part("line"));
  offer = NOTHING;
  /** Whether the list is of people, rather than of what can follow the line. */
  isForPeople = false;
  /** The index of the suggestion that Enter accepts, or -1 if Enter sends. */
  active = -1;
  /** @type {View | undefined} */
  view;

  /**
   * Attaches the box's event listeners.
   * @param {Send} send
   */
  constructor(send) {
    this.send = send;
    this.input.oninput = () => this.open();
    this.input.onkeydown = (event) => this.key(event);
    part("slash").onclick = () => this.toggleCommands();
    part("people").onclick = () => this.togglePeople();
    part("people").onkeydown = (event) => this.key(event);
    part("composer").onsubmit = (event) => this.submit(event);
    part("scroller").onclick = () => this.show(NOTHING);
    part("scroller").addEventListener("focusin", () => this.show(NOTHING));
    addEventListener("keydown", (event) => event.key === "Escape" && this.show(NOTHING));
  }

  /**
   * Updates the view. Suggestions made for another player or channel may not apply to this one,
   * and the bot may have sent new ones.
   * @param {View} view
   */
  update(view) {
    const facts = (/** @type {View | undefined} */ it) => JSON.stringify([it?.you, it?.channel, it?.suggested]);
    const isStale = this.offer !== NOTHING && facts(view) !== facts(this.view);
    this.view = view;
    part("people").hidden = !view.userCommands.length;
    if (isStale) this.open();
  }

  /** Opens or closes the list of commands. */
  toggleCommands() {
    if (this.offer !== NOTHING && !this.isForPeople) this.show(NOTHING);
    else this.write(this.input.value || "/");
  }

  /** Opens or closes the list of what can be used on a person. */
  togglePeople() {
    const isOpening = !this.isForPeople;
    this.show(isOpening && this.view ? suggestForPeople(this.view) : NOTHING);
    this.isForPeople = isOpening;
  }

  /**
   * Acts on a suggestion.
   * @param {Suggestion} suggestion
   */
  pick(suggestion) {
    if ("line" in suggestion) return this.write(suggestion.line);
    this.show(NOTHING);
    this.send(suggestion.request);
  }

  /**
   * Puts a line in the box, and offers what can follow it.
   * @param {string} line
   */
  write(line) {
    this.input.value = line;
    this.input.focus();
    this.open();
  }

  /** Offers what can follow the line in the box. */
  open() {
    part("notice").textContent = "";
    const offer = this.view ? suggest(this.input.value.trimStart(), this.view) : NOTHING;
    if (offer.ask && offer.ask !== this.offer.ask) this.send({ complete: offer.ask });
    this.show(offer);
  }

  /**
   * Lists an offer's suggestions, or hides the list.
   * @param {Offer} offer
   */
  show(offer) {
    this.offer = offer.hint ? offer : NOTHING;
    this.isForPeople = false;
    const items = offer.suggestions.map((one, index) =>
      make("li", { id: `suggestion-${index}`, role: "option", onclick: () => this.pick(one) }, one.label, make("small", {}, one.detail)));
    part("suggestions").replaceChildren(...items);
    part("hint").textContent = offer.hint;
    part("offers").hidden = !offer.hint;
    this.input.ariaExpanded = `${items.length > 0}`;
    this.select(offer.complete || !items.length ? -1 : 0);
    if (items.length) settle();
  }

  /**
   * Highlights the suggestion at an index, or none.
   * @param {number} place
   */
  select(place) {
    this.active = place;
    const items = Array.from(part("suggestions").children);
    items.forEach((item, index) => (item.ariaSelected = `${index === place}`));
    items[place]?.scrollIntoView({ block: "nearest" });
    this.input.setAttribute("aria-activedescendant", items[place]?.id ?? "");
  }

  /**
   * Lets the arrows move in the list, and Enter and Tab take from it.
   * @param {KeyboardEvent} event
   */
  key(event) {
    const { suggestions } = this.offer;
    const isLeaving = event.shiftKey || (this.isForPeople && event.key === "Tab");
    const take = this.active < 0 || isLeaving ? undefined : () => this.pick(suggestions[this.active]);
    const step = (/** @type {number} */ place) => (suggestions.length ? () => this.select(place % suggestions.length) : undefined);
    const back = Math.max(this.active, 0) - 1 + suggestions.length;
    const actions = { ArrowDown: step(this.active + 1), ArrowUp: step(back), Enter: take, Tab: take };
    const action = actions[/** @type {keyof typeof actions} */ (event.key)];
    if (!action || event.isComposing) return;
    event.preventDefault();
    action();
  }

  /**
   * Sends the line. It stays in the box until the server accepts it, so that a mistake can be corrected.
   * @param {Event} event
   */
  submit(event) {
    event.preventDefault();
    this.show(NOTHING);
    if (this.input.value.trim()) this.send({ type: this.input.value });
  }

  /**
   * Empties the box, if it still holds a line that the server has accepted.
   * @param {string} line
   */
  taken(line) {
    if (this.input.value === line) this.input.value = "";
  }
}
