// Form fields for screens. Each is { node, read }, and `read` gives the value for an action.

import { fill, h, range, say, token } from "./dom.js";

export const isWhole = (typed) => /^\s*(\d[\d\s]*|[1-9]\d{0,2}([.,]\d{3})+)\s*$/.test(typed);
export const NOT_WHOLE = say(
  "Type a whole number, such as 1250: the game has no cents.",
  "Saisissez un nombre entier, comme 1250 : le jeu n’a pas de centimes.",
);

let made = 0;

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

// The same, with nothing chosen, so that a hasty Enter records no guess.
export function chooseField(label, options) {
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
  made += 1;
  const name = `pick-${made}`;
  const inputs = options.map(([own]) => h("input", { type: "radio", name, required: true, checked: own === value }));
  const buttons = options.map(([, text], index) => h("label", {}, inputs[index], h("span", {}, text)));
  const node = h("fieldset.pick", {}, h("legend", {}, label), h("div", {}, buttons));
  return { node, read: () => options[inputs.findIndex((input) => input.checked)]?.[0] };
}

export function tickField(label, checked = false) {
  const input = h("input", { type: "checkbox", checked });
  return { node: h("label.tick", {}, input, h("span", {}, label)), read: () => input.checked };
}

export function seatField(label, names, { seats = Object.keys(names).map(Number), value } = {}) {
  return pickField(
    label,
    seats.map((seat) => [seat, [token(seat), h("bdi", {}, names[seat])]]),
    value,
  );
}

export const dieField = (label, value) =>
  pickField(
    label,
    range(1, 6).map((face) => [face, String(face)]),
    value,
  );

// Several fields as one, which reads as an object with the same keys.
export function group(fields) {
  const read = () => Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, field.read()]));
  return {
    node: h(
      "div.fields",
      {},
      Object.values(fields).map((field) => field.node),
    ),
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
    first: dieField(say("First die", "Premier dé")),
    second: dieField(say("Second die", "Second dé")),
  });
  return { node: dice.node, read: () => Object.values(dice.read()) };
}

// For a name in a choice's `needs`, when the game has no field of its own for it.
export function usualField(need, { names }) {
  const players = {
    winner: say("Winner", "Gagnant"),
    seat: say("Player", "Joueur"),
    with: say("With", "Avec"),
    target: say("Target", "Cible"),
  };
  if (need in players) return seatField(players[need], names);
  if (need === "dice") return diceField();
  if (need === "die") return dieField(say("Die", "Dé"));
  return numberField(
    { price: say("Price", "Prix"), amount: say("Amount", "Montant"), square: say("Square", "Case") }[need] ?? need,
  );
}
