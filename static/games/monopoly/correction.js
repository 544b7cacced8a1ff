// The table as the console has it, for the referee to change. Only what differs is sent.

import { h, range } from "../../js/console/dom.js";
import { selectField, tickField, ticks } from "../../js/console/fields.js";
import {
  cashField,
  changed,
  changes,
  ownerOptions,
  STATUSES,
  seatLabel,
  section,
  turnChanges,
} from "../../js/console/seats.js";
import { say, sayIn } from "../../js/say.js";
import { groupsOf, HOTEL, jailCardName, levelName, shortName, swatch } from "./deeds.js";
import { squareField } from "./screens.js";

function cardsField(desk, held) {
  const { nodes, read } = ticks(
    Object.keys(desk.extras.decks).map((deck) => [deck, jailCardName(desk, deck), held.includes(deck)]),
  );
  return { node: h("div.both", {}, nodes), read };
}

function playerRow(desk, player) {
  const { seat } = player;
  const main = changes(
    { seat },
    {
      cash: cashField(desk, player),
      square: squareField(say("Square"), desk.view.squares, player.square),
      jailed: tickField(say("In jail"), player.jailed),
    },
  );
  const rare = changes(
    { seat },
    {
      status: selectField(seatLabel(desk, seat), STATUSES, player.status),
      passed_go: tickField(say("Has passed GO"), player.passed_go),
      cards: cardsField(desk, player.cards),
    },
  );
  return { main, rare, read: () => (main.read() || rare.read()) && { ...main.read(), ...rare.read() } };
}

function deedRow(desk, deed) {
  const levels = range(0, HOTEL).map((level) => [level, levelName(level)]);
  return changes(
    { square: deed.square },
    {
      owner: selectField([swatch(deed), shortName(deed)], ownerOptions(desk), deed.owner),
      ...(deed.kind === "street" && {
        buildings: selectField(sayIn("monopoly", "Buildings"), levels, deed.buildings),
      }),
      mortgaged: tickField(say("Mortgaged"), deed.mortgaged),
    },
  );
}

export function correction(desk) {
  const players = desk.view.players.map((player) => playerRow(desk, player));
  const deeds = groupsOf(desk.view.squares)
    .flat()
    .map((deed) => deedRow(desk, deed));
  const play = turnChanges(desk);
  return {
    node: h(
      "div.fields.correction",
      {},
      players.map(({ main }) => main.node),
      section(say("Owners, buildings and mortgages"), deeds),
      section(say("Whose turn, status and jail cards"), [play, ...players.map(({ rare }) => rare)]),
    ),
    read: () => ({ ...changed("players", players), ...changed("deeds", deeds), ...play.read() }),
  };
}
