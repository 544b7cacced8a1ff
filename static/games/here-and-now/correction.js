// The table as the console has it, for the referee to change. Only what differs is sent.

import { fill, h, range } from "../../js/console/dom.js";
import { nodesOf, numberOptions, selectField, tickField, ticks } from "../../js/console/fields.js";
import {
  cashField,
  changed,
  changes,
  STATUSES_BUT_BANKRUPT,
  seatLabel,
  section,
  turnChanges,
} from "../../js/console/seats.js";
import { say } from "../../js/say.js";
import { squareField } from "./screens.js";
import { chip, FIRST_CLASS } from "./stamps.js";

function stampsField(desk, title, held) {
  const stamps = [...held];
  const list = h("div.stamp-list");
  const places = desk.view.squares.filter(({ name }) => name).map(({ square, name }) => [square, name]);
  const adder = selectField(title, [
    [null, say("Add a stamp on top…")],
    [FIRST_CLASS, desk.extras.kinds.first_class],
    ...places,
  ]);
  function draw() {
    const remove = (place) => () => {
      stamps.splice(place, 1);
      draw();
    };
    fill(
      list,
      stamps.map((stamp, place) =>
        desk.button([chip(desk, stamp), " ✕"], remove(place), { css: "quiet small", title: say("Remove") }),
      ),
    );
  }
  adder.node.addEventListener("change", ({ target }) => {
    if (adder.read() !== null) stamps.push(adder.read());
    target.selectedIndex = 0;
    draw();
  });
  draw();
  return { node: h("div.whole-row", {}, adder.node, list), read: () => [...stamps] };
}

function bonusesField({ extras }, had) {
  const { nodes, read } = ticks(
    Object.entries(extras.colours).map(([colour, name]) => [colour, name, had.includes(colour)]),
  );
  const legend = h("small.soft", {}, say("Free stamp already earned for:"));
  return { node: h("div.whole-row", {}, legend, h("div.stamp-list", {}, nodes)), read };
}

function playerRows(desk, player) {
  const { seat } = player;
  const who = (what) => seatLabel(desk, seat, what);
  const parts = [
    {
      cash: cashField(desk, player),
      square: squareField(desk, say("Square"), desk.view.squares, player.square),
      jailed: tickField(say("In jail"), player.jailed),
      full: tickField(say("Passport full"), player.full),
    },
    { stamps: stampsField(desk, who(say("first in first")), player.stamps) },
    {
      status: selectField(who(say("status")), STATUSES_BUT_BANKRUPT, player.status),
      hand: selectField(say("Secret cards"), numberOptions(0, 14), player.hand),
      jail_cards: selectField(
        say("Chance jail cards"),
        numberOptions(0, Math.max(4, player.jail_cards)),
        player.jail_cards,
      ),
      bonuses: bonusesField(desk, player.bonuses),
    },
  ].map((fields) => changes({ seat }, fields));
  const differing = () => parts.map((part) => part.read()).filter(Boolean);
  return { parts, read: () => differing().length > 0 && Object.assign({}, ...differing()) };
}

export function correction(desk) {
  const players = desk.view.players.map((player) => playerRows(desk, player));
  const [main, passports, rare] = range(0, 2).map((n) => players.map(({ parts }) => parts[n]));
  const turn = turnChanges(desk);
  const sections = [section(say("Stamps"), passports), section(say("Whose turn, status and cards"), [turn, ...rare])];
  return {
    node: h("div.fields.correction", {}, nodesOf(main), sections),
    read: () => ({ ...changed("players", players), ...turn.read() }),
  };
}
