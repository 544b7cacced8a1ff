// Form fields for screens. Each is { node, read }, and `read` gives the value for an action.

import { say, sayIn } from "../say.js";
import { fill, h, range, token } from "./dom.js";

export const isWhole = (typed) => /^\s*(\d[\d\s]*|[1-9]\d{0,2}([.,]\d{3})+)\s*$/.test(typed);
export const NOT_WHOLE = say("Type a whole number, such as 1250: the game has no cents.");

let picksMade = 0;

export const nodesOf = (fields) => fields.map(({ node }) => node);
export const numberOptions = (first, last) => range(first, last).map((n) => [n, String(n)]);

const labelled = (label, input) => h("label.entry", {}, h("span", {}, label), input);

// Empty reads as `empty`. Thousands may be grouped, as the pages show them.
export function numberField(label, { value = "", required = true, empty = 0, validated = true, ...attributes } = {}) {
  const oninput = () =>
    validated && input.setCustomValidity(input.value.trim() && !isWhole(input.value) ? NOT_WHOLE : "");
  const input = h("input", { inputmode: "numeric", autocomplete: "off", value, required, oninput, ...attributes });
  const read = () => (input.value.trim() ? Number(input.value.replace(/\D/g, "")) : empty);
  return { node: labelled(label, input), read, input };
}

export function textField(label, attributes) {
  const input = h("input", { required: true, maxlength: 300, autocomplete: "off", ...attributes });
  return { node: labelled(label, input), read: () => input.value.trim() };
}

// `options` are [value, label] pairs, and a value may be of any type.
export function selectField(label, options, value) {
  const select = h(
    "select",
    {},
    options.map(([own, text]) => h("option", { selected: own === value }, text)),
  );
  return { node: labelled(label, select), read: () => options[select.selectedIndex]?.[0] };
}

// The same, but with no `value` nothing is chosen, so that a hasty Enter records no guess.
export function chooseField(label, options, value) {
  if (value !== undefined) return selectField(label, options, value);
  const select = h(
    "select",
    { required: true },
    h("option", { value: "" }, "…"),
    options.map(([, text]) => h("option", {}, text)),
  );
  return { node: labelled(label, select), read: () => options[select.selectedIndex - 1]?.[0] };
}

// As `selectField`, in a row of buttons.
export function pickField(label, options, value) {
  picksMade += 1;
  const name = `pick-${picksMade}`;
  const inputs = options.map(([own]) => h("input", { type: "radio", name, required: true, checked: own === value }));
  const buttons = options.map(([, text], index) => h("label", {}, inputs[index], h("span", {}, text)));
  const node = h("fieldset.pick", {}, h("legend", {}, label), h("div", {}, buttons));
  return { node, read: () => options[inputs.findIndex((input) => input.checked)]?.[0] };
}

export function tickField(label, checked = false) {
  const input = h("input", { type: "checkbox", checked });
  return { node: h("label.tick", {}, input, h("span", {}, label)), read: () => input.checked };
}

// A tick for each [value, label, ticked]. `read` gives the values that are ticked.
export function ticks(items) {
  const fields = items.map(([, label, ticked]) => tickField(label, ticked));
  return { nodes: nodesOf(fields), read: () => items.filter((_, n) => fields[n].read()).map(([value]) => value) };
}

export function seatField(label, names, { seats = Object.keys(names).map(Number), value } = {}) {
  return pickField(
    label,
    seats.map((seat) => [seat, [token(seat), h("bdi", {}, names[seat])]]),
    value,
  );
}

export const dieField = (label, value) => pickField(label, numberOptions(1, 6), value);

// Several fields as one, which reads as an object with the same keys.
export function group(fields) {
  const read = () => Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, field.read()]));
  return {
    node: h("div.fields", {}, nodesOf(Object.values(fields))),
    read,
  };
}

// Fields that depend on the value of another. `read` gets both values.
export function dependent(chooser, make, read) {
  const holder = h("div");
  let inner;
  const draw = () => {
    inner = make(chooser.read());
    fill(holder, inner.node);
  };
  chooser.node.addEventListener("change", draw);
  draw();
  return { node: h("div.fields", {}, chooser.node, holder), read: () => read(chooser.read(), inner.read()) };
}

export function diceField() {
  const dice = group({
    first: dieField(say("First die")),
    second: dieField(say("Second die")),
  });
  return { node: dice.node, read: () => Object.values(dice.read()) };
}

// For a name in a choice's `needs`, when the game has no field of its own for it.
export function usualField(need, { names }) {
  const players = {
    winner: sayIn("console", "Winner"),
    seat: say("Player"),
    with: say("With"),
    target: say("Target"),
  };
  if (need in players) return seatField(players[need], names);
  if (need === "dice") return diceField();
  if (need === "die") return dieField(say("Die"));
  return numberField({ price: say("Price"), amount: say("Amount"), square: say("Square") }[need] ?? need);
}
