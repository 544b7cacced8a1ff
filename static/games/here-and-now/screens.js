// Here & Now's small forms: cards, flights and swaps.

import { fill, h } from "../../js/console/dom.js";
import {
  chooseField,
  dependent,
  group,
  nodesOf,
  numberField,
  numberOptions,
  seatField,
  selectField,
} from "../../js/console/fields.js";
import { actionScreen, survivors } from "../../js/console/seats.js";
import { say } from "../../js/say.js";
import { squareName } from "./stamps.js";

const NOTHING = { node: h("div"), read: () => null };

export function squareField(desk, label, squares, value) {
  const options = squares.map((one) => [one.square, `${squareName(desk, one)} (${one.square})`]);
  return chooseField(label, options, value);
}

export const destinationField = (desk) =>
  squareField(
    desk,
    say("Destination"),
    desk.view.squares.filter(({ kind }) => ["location", "first_class"].includes(kind)),
  );

export function effectField({ extras, view }) {
  const { effects, card_fields: labels, who } = extras;
  const places = view.squares.filter(({ name }) => name).map(({ name }, n) => [n + 1, name]);
  const figures = (effect) => {
    const { needs, aims } = effects[effect];
    const makers = {
      amount: () => numberField(labels.amount),
      who: () =>
        selectField(
          labels.who,
          aims.map((aim) => [aim, who[aim]]),
        ),
      location: () => selectField(say("Location"), places),
    };
    const roll = !["jail_card", "collect_roll"].includes(effect) && {
      roll: selectField(labels.roll, [[null, say("No roll")], ...numberOptions(2, 12)]),
    };
    return group({ ...Object.fromEntries(needs.map((need) => [need, makers[need]()])), ...roll });
  };
  const chooser = selectField(
    labels.effect,
    Object.entries(effects).map(([effect, { label }]) => [effect, label]),
  );
  return dependent(chooser, figures, (effect, given) => ({ effect, ...given }));
}

// One of `labels`, by its number, or any card by its effect.
function cardField(desk, labels, gone = []) {
  const known = new Map(labels.map((label, number) => [label, number]).filter(([, number]) => !gone.includes(number)));
  const options = [...[...known].map(([label, number]) => [number, label]), [null, say("Another card…")]];
  return dependent(
    chooseField(say("Card"), options),
    (number) => (number === null ? effectField(desk) : NOTHING),
    (number, effect) => number ?? effect,
  );
}

export const chanceScreen = (desk) =>
  actionScreen(desk, desk.extras.kinds.chance, "card", { card: cardField(desk, desk.extras.cards.chance) });

export function secretScreen(desk, seat = desk.view.current) {
  // During a gap the view is old, so it rules nothing out.
  const seats = survivors(desk).filter((one) => desk.gap || desk.view.players[one - 1].hand);
  const rows = [];
  const list = h("div.fields.plays");
  function add(value) {
    const card = cardField(desk, desk.extras.cards.here_and_now, desk.gap ? [] : desk.view.discards);
    rows.push(group({ seat: seatField(say("Played by"), desk.names, { seats, value }), card }));
    fill(list, nodesOf(rows));
  }
  add(seat);
  const another = desk.button(say("Another card at the same time"), () => add(), {
    css: "quiet small",
  });
  desk.screen({
    title: say("A secret card is played"),
    node: [list, another],
    read: () =>
      rows.length === 1
        ? { do: "play", ...rows[0].read() }
        : { do: "play_together", plays: rows.map((row) => row.read()) },
  });
}

export const flightScreen = (desk) => actionScreen(desk, say("A flight"), "fly", { square: destinationField(desk) });

export function playerScreen(desk, title, name, key) {
  actionScreen(desk, title, name, {
    [key]: seatField(say("Player"), desk.names, { seats: survivors(desk) }),
  });
}
