// What can come next in a half-typed command. It knows only what the bot has registered.

/** @import { Option, Request, View } from "./types.js" */
/**
 * Picking a suggestion either puts a line in the box, or sends a request at once.
 * @typedef {{ label: string, detail: string } & ({ line: string } | { request: Request })} Suggestion
 */
/**
 * `ask` is a line for the bot to suggest values for.
 * @typedef {{ hint: string, suggestions: Suggestion[], complete: boolean, ask?: string }} Offer
 */

/** Discord's numbers for the kinds of option. */
const KIND = { subcommand: 1, group: 2, integer: 4, boolean: 5, user: 6, channel: 7, role: 8 };

/** A range of numbers is listed if it has no more than this many. */
const FEW = 25;

/**
 * Returns what to offer for a line, and whether it could be sent as it is.
 * @param {string} line
 * @param {View} view
 * @returns {Offer}
 */
export function suggest(line, view) {
  const isArchived = view.channels.some(({ id, archived }) => archived && id === view.channel);
  if (isArchived) return { hint: "This thread is archived.", suggestions: [], complete: true };
  const all = view.commands.flatMap((command) => leaves(command, "/"));
  const chosen = all.find(({ path }) => begins(`${line} `, `${path} `));
  if (chosen) return forOptions(line.length === chosen.path.length ? `${line} ` : line, chosen, view);
  const words = line.slice(1).toLowerCase().split(" ");
  const found = all.filter(({ path }) => line.startsWith("/") && words.every((word) => path.includes(word)));
  const suggestions = found.map(({ path, option }) => ({ label: path, detail: describe(option, view), line: `${path} ` }));
  return { hint: found.length ? "Commands" : "", suggestions, complete: false };
}

/**
 * Returns each command of a person's context menu, for everyone but this player.
 * @param {View} view
 * @returns {Offer}
 */
export function suggestForPeople(view) {
  const people = [...view.players.filter(({ id }) => id !== view.you), view.bot];
  const suggestions = people.flatMap((person) => view.userCommands.map((command) => ({
    label: `@${person.name}`,
    detail: command.name_localizations?.[view.language] ?? command.name,
    request: { use: { command: command.name, target: person.id } },
  })));
  return { hint: suggestions.length ? "Use a command on a person" : "", suggestions, complete: false };
}

/**
 * Returns true if typed text begins with a name, in any case. Discord's own names are in lower case.
 * @param {string} typed
 * @param {string} name
 */
function begins(typed, name) {
  return typed.toLowerCase().startsWith(name);
}

/**
 * Returns everything under a command that can be run, each with its whole name.
 * @param {Option} option
 * @param {string} before
 * @returns {{ path: string, option: Option }[]}
 */
function leaves(option, before) {
  const below = (option.options ?? []).filter(({ type }) => type === KIND.subcommand || type === KIND.group);
  const path = before + option.name;
  return below.length ? below.flatMap((one) => leaves(one, `${path} `)) : [{ path, option }];
}

/**
 * Returns what to offer once the command is known: an option's values, or the options that are left.
 * @param {string} line
 * @param {{ path: string, option: Option }} command
 * @param {View} view
 * @returns {Offer}
 */
function forOptions(line, { path, option: command }, view) {
  const words = split(line.slice(path.length), command.options ?? [], view);
  const last = words.pop() ?? "";
  const free = unfilled(command.options ?? [], words);
  const named = free.find(({ name }) => begins(last, `${name}:`));
  const filling = named ?? free.find(({ required }) => required);
  const start = [path, ...words, named ? `${named.name}:` : ""].join(" ");
  const typed = (named ? last.slice(named.name.length + 1) : last).toLowerCase();
  const items = filling ? values(filling, view) : names(free, view);
  const found = items.filter(({ label, text }) => filling?.autocomplete || `${label} ${text}`.toLowerCase().includes(typed));
  const isWhole = filling ? items.some(({ text }) => text.trim().toLowerCase() === typed) || !found.length : !typed;
  return {
    hint: filling ? `${filling.name}: ${describe(filling, view)}` : `${describe(command, view)}. Press Send${free.length ? ", or add:" : "."}`,
    suggestions: found.map(({ label, detail, text }) => ({ label, detail, line: start + text })),
    complete: isWhole,
    ask: filling?.autocomplete ? [path, ...words, `${filling.name}:${typed}`].join(" ") : undefined,
  };
}

/**
 * Returns the words after a command. Text that the bot suggests for is one word, until a suggestion is picked.
 * @param {string} rest
 * @param {Option[]} options
 * @param {View} view
 */
function split(rest, options, view) {
  const words = rest.replaceAll(/: +/g, ":").split(/ +/).slice(1);
  const namedBy = (word = "") => options.find(({ name }) => begins(word, `${name}:`));
  const from = Math.max(words.findLastIndex((word) => namedBy(word)), 0);
  const [option, text] = [namedBy(words[from]) ?? options.find(({ required }) => required), words.slice(from).join(" ")];
  const isPicked = view.suggested.some(({ value }) => text.includes(`${value} `));
  return option?.autocomplete && !isPicked ? [...words.slice(0, from), text] : words;
}

/**
 * Returns the options that some words leave empty. A bare word fills the next required one.
 * @param {Option[]} options
 * @param {string[]} words
 */
function unfilled(options, words) {
  return words.reduce((free, word) => {
    const filled = free.find(({ name }) => begins(word, `${name}:`)) ?? free.find(({ required }) => required);
    return free.filter((option) => option !== filled);
  }, options);
}

/**
 * Returns options as things to add.
 * @param {Option[]} options
 * @param {View} view
 */
function names(options, view) {
  return options.map((option) => ({ label: option.name, detail: describe(option, view), text: `${option.name}:` }));
}

/**
 * Returns the values that an option can take, where those can be listed.
 * @param {Option} option
 * @param {View} view
 */
function values(option, view) {
  const choices = ((option.autocomplete ? view.suggested : option.choices) ?? []).map((choice) =>
    ({ label: choice.name_localizations?.[view.language] ?? choice.name, detail: "", text: `${choice.value} ` }));
  return choices.length ? choices : plainValues(option, view).map((label) => ({ label, detail: "", text: `${label} ` }));
}

/**
 * Returns the values of an option that has no choices of its own.
 * @param {Option} option
 * @param {View} view
 * @returns {string[]}
 */
function plainValues({ type, min_value, max_value }, view) {
  const [low, high] = [min_value ?? -Infinity, max_value ?? Infinity];
  const others = view.players.filter(({ id }) => id !== view.you);
  const people = [...others, ...view.players.filter(({ id }) => id === view.you), view.bot];
  return {
    [KIND.user]: people.map(({ name }) => `@${name}`),
    [KIND.channel]: view.channels.map(({ name }) => `#${name}`),
    [KIND.role]: view.roles.map(({ name }) => `@${name}`),
    [KIND.boolean]: ["true", "false"],
    [KIND.integer]: Array.from({ length: high - low < FEW ? high - low + 1 : 0 }, (_, step) => `${low + step}`),
  }[type] ?? [];
}

/**
 * Returns a description, in the player's language if the bot has it.
 * @param {Option} option
 * @param {View} view
 */
function describe(option, view) {
  return option.description_localizations?.[view.language] ?? option.description;
}
