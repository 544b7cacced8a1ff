// Hotel's forms: the table for the referee to correct, and any purchase entered in full.

import { h, range } from "../../js/console/dom.js";
import {
  chooseField,
  dependent,
  group,
  nodesOf,
  numberField,
  selectField,
  tickField,
  ticks,
} from "../../js/console/fields.js";
import { cashField, changed, changes, ownerOptions, STATUSES, section, turnChanges } from "../../js/console/seats.js";
import { say } from "../../js/say.js";
import { buildingsName, siteMark } from "./sites.js";

const PURCHASES = {
  buy: say("Buy a site"),
  permit: say("Ask for a permit"),
  entrance: say("Buy an entrance"),
  base: say("Buy a leisure base"),
  free_building: say("Free construction"),
  free_entrance: say("Free entrance"),
};

const buildingsField = (first, last, value) =>
  selectField(
    say("Buildings"),
    range(first, last).map((n) => [n, buildingsName(n)]),
    value,
  );

export const siteField = ({ view }) =>
  chooseField(
    say("Site"),
    view.sites.map((one) => [one.site, one.name]),
  );

// For a wifi gap, and for what the prompt does not offer but a ruling may let stand.
export function purchaseScreen(desk) {
  const { sites } = desk.view;
  const fields = (name) => ({
    site: siteField(desk),
    ...(name === "permit" && { buildings: buildingsField(1, Math.max(...sites.map((one) => one.most_buildings))) }),
    ...(name.endsWith("entrance") && { square: numberField(say("Square")) }),
  });
  const what = selectField(say("What"), Object.entries(PURCHASES));
  desk.screen({
    title: say("Buy or build"),
    ...dependent(
      what,
      (name) => group(fields(name)),
      (name, rest) => ({ do: name, ...rest }),
    ),
  });
}

function playerRow(desk, { seat, cash, square, status }) {
  const { view, extras } = desk;
  const squares = view.squares.map((one) => [one.square, `${one.square} · ${extras.kinds[one.kind]}`]);
  return changes(
    { seat },
    {
      cash: cashField(desk, { seat, cash }),
      square: selectField(say("Square"), [[0, say("Start")], ...squares], square),
      status: selectField(say("Status"), STATUSES, status),
    },
  );
}

function entrancesField({ edges, entrances }) {
  const { nodes, read } = ticks(edges.map((square) => [square, String(square), entrances.includes(square)]));
  const legend = h("legend", {}, say("Entrances, by square"));
  return { node: h("fieldset.edges", {}, legend, h("p", {}, nodes)), read };
}

function siteRow(desk, site) {
  return changes(
    { site: site.site },
    {
      owner: selectField([siteMark(site.site), site.name], ownerOptions(desk), site.owner),
      buildings: buildingsField(0, site.most_buildings, site.buildings),
      base: tickField(say("Leisure base"), site.base),
      entrances: entrancesField(site),
    },
  );
}

export function correction(desk) {
  const players = desk.view.players.map((player) => playerRow(desk, player));
  const sites = desk.view.sites.map((site) => siteRow(desk, site));
  const play = turnChanges(desk);
  const hotels = section(say("Owners, buildings and entrances"), sites);
  return {
    node: h("div.fields", {}, nodesOf(players), hotels, section(say("Whose turn"), [play])),
    read: () => ({ ...changed("players", players), ...changed("sites", sites), ...play.read() }),
  };
}
