// Hotel's forms: the table for the referee to correct, and any purchase entered in full.

import { h, range, say, token } from "../../js/console/dom.js";
import { chooseField, dependent, group, numberField, selectField, tickField } from "../../js/console/fields.js";
import { changed, changes, STATUSES, section, turnChanges } from "../../js/console/seats.js";
import { buildingsName, siteMark } from "./sites.js";

const PURCHASES = {
  buy: say("Buy a site", "Acheter un terrain"),
  permit: say("Ask for a permit", "Demander un permis"),
  entrance: say("Buy an entrance", "Acheter une entrée"),
  base: say("Buy a leisure base", "Acheter une base de loisirs"),
  free_building: say("Free construction", "Construction gratuite"),
  free_entrance: say("Free entrance", "Entrée gratuite"),
};

const buildingsField = (first, last, value) =>
  selectField(
    say("Buildings", "Bâtiments"),
    range(first, last).map((n) => [n, buildingsName(n)]),
    value,
  );

export const siteField = ({ view }) =>
  chooseField(
    say("Site", "Terrain"),
    view.sites.map((one) => [one.site, one.name]),
  );

// For a wifi gap, and for what the prompt does not offer but a ruling may let stand.
export function purchaseScreen(desk) {
  const { sites } = desk.view;
  const fields = (name) => ({
    site: siteField(desk),
    ...(name === "permit" && { buildings: buildingsField(1, Math.max(...sites.map((one) => one.most_buildings))) }),
    ...(name.endsWith("entrance") && { square: numberField(say("Square", "Case")) }),
  });
  const what = selectField(say("What", "Quoi"), Object.entries(PURCHASES));
  desk.screen({
    title: say("Buy or build", "Acheter ou bâtir"),
    ...dependent(
      what,
      (name) => group(fields(name)),
      (name, rest) => ({ do: name, ...rest }),
    ),
  });
}

function playerRow({ view, names, extras }, { seat, cash, square, status }) {
  const squares = view.squares.map((one) => [one.square, `${one.square} · ${extras.kinds[one.kind]}`]);
  return changes(
    { seat },
    {
      cash: numberField([token(seat), " ", names[seat], " · ", say("cash", "liquide")], {
        value: cash,
        name: `cash-${seat}`,
      }),
      square: selectField(say("Square", "Case"), [[0, say("Start", "Départ")], ...squares], square),
      status: selectField(say("Status", "Statut"), STATUSES, status),
    },
  );
}

function entrancesField({ edges, entrances }) {
  const ticks = edges.map((square) => tickField(String(square), entrances.includes(square)));
  const node = h(
    "fieldset.edges",
    {},
    h("legend", {}, say("Entrances, by square", "Entrées, par case")),
    h(
      "p",
      {},
      ticks.map((tick) => tick.node),
    ),
  );
  return { node, read: () => edges.filter((_, n) => ticks[n].read()) };
}

function siteRow({ names }, site) {
  const owners = [
    [null, say("The bank", "La banque")],
    ...Object.entries(names).map(([seat, name]) => [Number(seat), name]),
  ];
  return changes(
    { site: site.site },
    {
      owner: selectField([siteMark(site.site), site.name], owners, site.owner),
      buildings: buildingsField(0, site.most_buildings, site.buildings),
      base: tickField(say("Leisure base", "Base de loisirs"), site.base),
      entrances: entrancesField(site),
    },
  );
}

export function correction(desk) {
  const players = desk.view.players.map((player) => playerRow(desk, player));
  const sites = desk.view.sites.map((site) => siteRow(desk, site));
  const play = turnChanges(desk);
  const hotels = section(say("Owners, buildings and entrances", "Propriétaires, bâtiments et entrées"), sites);
  return {
    node: h(
      "div.fields",
      {},
      players.map(({ node }) => node),
      hotels,
      section(say("Whose turn", "Tour de jeu"), [play]),
    ),
    read: () => ({ ...changed("players", players), ...changed("sites", sites), ...play.read() }),
  };
}
