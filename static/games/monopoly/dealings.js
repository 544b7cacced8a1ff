// Building, mortgaging and trading, each on one screen.

import { amount, h, say, token } from "../../js/console/dom.js";
import { chooseField, group, numberField, pickField, selectField, tickField } from "../../js/console/fields.js";
import { exchangeScreen, firstToAct, survivors } from "../../js/console/seats.js";
import { groupsOf, HOTEL, levelName, shortName, swatch } from "./deeds.js";

const TITLE = say("Build, sell, mortgage", "Bâtir, revendre, hypothéquer");
const DEALS = {
  build: say("Build", "Construire"),
  sell: say("Sell a building", "Revendre une construction"),
  mortgage: say("Mortgage", "Hypothéquer"),
  unmortgage: say("Lift a mortgage", "Lever une hypothèque"),
};

const mortgagedTag = () => h("span.tag.warn", {}, say("Mortgaged", "Hypothéqué"));

// Each tap is an action. One that the rules forbid is dimmed, and says why if it is tapped.
export function dealingsScreen(desk, first) {
  const seat = first ?? firstToAct(desk);
  const allowed = (name, square) =>
    desk.options.some(({ action }) => action.do === name && action.squares[0] === square);

  function deal(name, label, squares, title) {
    const css = `quiet small ${squares.some((square) => allowed(name, square)) ? "" : "forbidden"}`;
    return desk.button(label, () => desk.act({ do: name, seat, squares }, DEALS[name]), {
      css,
      "aria-label": title,
      "data-do": name,
    });
  }

  function row(deed, whole) {
    const at = [deed.square];
    const bank = deed.mortgaged
      ? deal("unmortgage", say("Lift", "Lever"), at)
      : deal("mortgage", say("Mortgage", "Hypothéquer"), at);
    const state = deed.mortgaged
      ? mortgagedTag()
      : deed.buildings > 0 && h("span.tag.good", {}, levelName(deed.buildings));
    return h(
      "li",
      { "data-square": deed.square },
      swatch(deed),
      h("span.grow", {}, shortName(deed), " ", state),
      !deed.buildings && bank,
      whole && deal("sell", "−", at, DEALS.sell),
      whole && deal("build", "+", at, DEALS.build),
    );
  }

  function colour(deeds) {
    const own = deeds.filter(({ owner }) => owner === seat);
    const whole = deeds[0].kind === "street" && own.length === deeds.length;
    const open = own.filter(({ buildings }) => buildings < HOTEL).map(({ square }) => square);
    const built = own.filter(({ buildings }) => buildings).map(({ square }) => square);
    const cost = amount(open.length * deeds[0].house_cost);
    const each = whole && [
      built.length > 0 && deal("sell", say("−1 on each", "−1 partout"), built),
      open.length > 0 && deal("build", say(`+1 on each (${cost})`, `+1 partout (${cost})`), open),
    ];
    return (
      own.length > 0 &&
      h(
        "ul.lines",
        {},
        own.map((deed) => row(deed, whole)),
        each && h("li.each", {}, each),
      )
    );
  }

  function live() {
    const tab = (own) => {
      const label = [token(own), h("bdi", {}, desk.names[own]), amount(desk.view.players[own - 1].cash)];
      return desk.button(label, () => dealingsScreen(desk, own), {
        css: own === seat ? "" : "quiet",
        "aria-pressed": String(own === seat),
        autofocus: own === seat,
      });
    };
    const lists = groupsOf(desk.view.squares).map(colour).filter(Boolean);
    const none = h("p.empty", {}, say("This player has no deed.", "Ce joueur n’a aucun titre."));
    return [
      h("div.choices.owners", {}, survivors(desk).map(tab)),
      lists.length ? h("div.columns.dealings", {}, lists) : none,
    ];
  }

  desk.screen({ title: TITLE, live, wide: true });
}

// In a wifi gap the view is old, so any deed is on offer.
export function blindDealScreen(desk, square) {
  const deeds = groupsOf(desk.view.squares)
    .flat()
    .map((deed) => [deed.square, deed.name]);
  const label = say("Deed", "Titre");
  const { node, read } = group({
    name: pickField(say("What", "Quoi"), Object.entries(DEALS)),
    at: square ? selectField(label, deeds, square) : chooseField(label, deeds),
  });
  desk.screen({ title: TITLE, node, read: () => ({ do: read().name, squares: [read().at] }) });
}

function offer(desk, seat) {
  const { cash, cards } = desk.view.players[seat - 1];
  const money = numberField(say(`Cash (has ${amount(cash)})`, `Liquide (sur ${amount(cash)})`), { required: false });
  const own = groupsOf(desk.view.squares)
    .flat()
    .filter(({ owner }) => desk.gap || owner === seat);
  const note = (deed) =>
    !desk.gap &&
    (deed.mortgaged ? mortgagedTag() : !deed.tradable && h("span.tag", {}, say("Built colour", "Couleur bâtie")));
  const deeds = own.map((deed) => [deed.square, tickField([swatch(deed), shortName(deed), " ", note(deed)])]);
  const held = (desk.gap ? Object.keys(desk.extras.decks) : cards).map((deck) => [
    deck,
    tickField(`${say("Jail card", "Carte de sortie")} · ${desk.extras.decks[deck].name}`),
  ]);
  const ticked = (list) => list.filter(([, field]) => field.read()).map(([value]) => value);
  return {
    node: h(
      "div",
      {},
      money.node,
      [...deeds, ...held].map(([, field]) => field.node),
    ),
    read: () => ({ cash: money.read(), deeds: ticked(deeds), cards: ticked(held) }),
  };
}

export const tradeScreen = (desk) => exchangeScreen(desk, offer);

export function shortageScreen(desk, { label, action }) {
  const wish = ({ seat, count }) => [
    seat,
    numberField(say(`${desk.names[seat]} wants`, `${desk.names[seat]} en veut`), { value: count }),
  ];
  const { node, read } = group(Object.fromEntries(action.wants.map(wish)));
  const wants = () =>
    Object.entries(read())
      .filter(([, count]) => count)
      .map(([seat, count]) => ({ seat: Number(seat), count }));
  desk.screen({ title: label, node, read: () => ({ ...action, wants: wants() }) });
}
