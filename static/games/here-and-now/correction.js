// The table as the console has it, for the referee to change. Only what differs is sent.

import { fill, h, range, say, token } from "../../js/console/dom.js";
import { numberField, selectField, tickField } from "../../js/console/fields.js";
import { changed, changes, STATUSES, section, turnChanges } from "../../js/console/seats.js";
import { squareField } from "./screens.js";
import { chip, FIRST_CLASS } from "./stamps.js";

const upTo = (last) => range(0, last).map((n) => [n, String(n)]);

function stampsField(desk, title, held) {
  const stamps = [...held];
  const list = h("div.stamp-list");
  const places = desk.view.squares.filter(({ name }) => name).map(({ square, name }) => [square, name]);
  const adder = selectField(title, [
    [null, say("Add a stamp on top…", "Ajouter un tampon…")],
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
        desk.button([chip(desk, stamp), " ✕"], remove(place), { css: "quiet small", title: say("Remove", "Retirer") }),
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
  const ticks = Object.entries(extras.colours).map(([colour, name]) => [colour, tickField(name, had.includes(colour))]);
  const legend = h("small.soft", {}, say("Free stamp already earned for:", "Tampon gratuit déjà obtenu pour :"));
  return {
    node: h(
      "div.whole-row",
      {},
      legend,
      h(
        "div.stamp-list",
        {},
        ticks.map(([, { node }]) => node),
      ),
    ),
    read: () => ticks.filter(([, tick]) => tick.read()).map(([colour]) => colour),
  };
}

function playerRows(desk, player) {
  const { seat } = player;
  const who = (what) => [token(seat), " ", desk.names[seat], " · ", what];
  const parts = [
    {
      cash: numberField(who(say("cash", "liquide")), { value: player.cash, name: `cash-${seat}` }),
      square: squareField(desk, say("Square", "Case"), desk.view.squares, player.square),
      jailed: tickField(say("In jail", "En prison"), player.jailed),
      full: tickField(say("Passport full", "Passeport plein"), player.full),
    },
    { stamps: stampsField(desk, who(say("first in first", "du premier au dernier")), player.stamps) },
    {
      status: selectField(
        who(say("status", "statut")),
        STATUSES.filter(([status]) => status !== "bankrupt"),
        player.status,
      ),
      hand: selectField(say("Secret cards", "Cartes secrètes"), upTo(14), player.hand),
      jail_cards: selectField(
        say("Chance jail cards", "Cartes de sortie Chance"),
        upTo(Math.max(4, player.jail_cards)),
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
  const sections = [
    section(say("Stamps", "Tampons"), passports),
    section(say("Whose turn, status and cards", "Tour de jeu, statuts et cartes"), [turn, ...rare]),
  ];
  return {
    node: h(
      "div.fields.correction",
      {},
      main.map(({ node }) => node),
      sections,
    ),
    read: () => ({ ...changed("players", players), ...turn.read() }),
  };
}
