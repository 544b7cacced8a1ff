// The table as the console has it, for the referee to change. Only what differs is sent.

import { h, range, say, token } from "../../js/console/dom.js";
import { numberField, selectField, tickField } from "../../js/console/fields.js";
import { changed, changes, STATUSES, section, turnChanges } from "../../js/console/seats.js";
import { groupsOf, HOTEL, levelName, shortName, swatch } from "./deeds.js";
import { squareField } from "./screens.js";

function cardsField(desk, held) {
  const ticks = Object.entries(desk.extras.decks).map(([deck, { name }]) => [
    deck,
    tickField(`${say("Jail card", "Carte de sortie")} · ${name}`, held.includes(deck)),
  ]);
  return {
    node: h(
      "div.both",
      {},
      ticks.map(([, tick]) => tick.node),
    ),
    read: () => ticks.filter(([, tick]) => tick.read()).map(([deck]) => deck),
  };
}

function playerRow(desk, player) {
  const { seat } = player;
  const main = changes(
    { seat },
    {
      cash: numberField([token(seat), " ", desk.names[seat], " · ", say("cash", "liquide")], {
        value: player.cash,
        name: `cash-${seat}`,
      }),
      square: squareField(say("Square", "Case"), desk.view.squares, player.square),
      jailed: tickField(say("In jail", "En prison"), player.jailed),
    },
  );
  const rare = changes(
    { seat },
    {
      status: selectField([token(seat), " ", desk.names[seat]], STATUSES, player.status),
      passed_go: tickField(say("Has passed GO", "A passé le Départ"), player.passed_go),
      cards: cardsField(desk, player.cards),
    },
  );
  return { main, rare, read: () => (main.read() || rare.read()) && { ...main.read(), ...rare.read() } };
}

function deedRow(desk, deed) {
  const owners = [
    [null, say("The bank", "La banque")],
    ...Object.entries(desk.names).map(([seat, name]) => [Number(seat), name]),
  ];
  const levels = range(0, HOTEL).map((level) => [level, levelName(level)]);
  return changes(
    { square: deed.square },
    {
      owner: selectField([swatch(deed), shortName(deed)], owners, deed.owner),
      ...(deed.kind === "street" && {
        buildings: selectField(say("Buildings", "Constructions"), levels, deed.buildings),
      }),
      mortgaged: tickField(say("Mortgaged", "Hypothéqué"), deed.mortgaged),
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
      section(say("Owners, buildings and mortgages", "Propriétaires, constructions et hypothèques"), deeds),
      section(say("Whose turn, status and jail cards", "Tour de jeu, statuts et cartes de sortie"), [
        play,
        ...players.map(({ rare }) => rare),
      ]),
    ),
    read: () => ({ ...changed("players", players), ...changed("deeds", deeds), ...play.read() }),
  };
}
