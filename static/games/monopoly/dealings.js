// Building, mortgaging and trading, each on one screen.

import { amount, h, token } from "../../js/console/dom.js";
import { chooseField, group, numberField, pickField, ticks } from "../../js/console/fields.js";
import { exchangeScreen, firstToAct, survivors } from "../../js/console/seats.js";
import { say, sayIn } from "../../js/say.js";
import { groupsOf, HOTEL, jailCardName, levelName, shortName, swatch } from "./deeds.js";

const TITLE = say("Build, sell, mortgage");
const DEALS = {
  build: say("Build"),
  sell: say("Sell a building"),
  mortgage: sayIn("verb", "Mortgage"),
  unmortgage: say("Lift a mortgage"),
};

const mortgagedTag = () => h("span.tag.warn", {}, say("Mortgaged"));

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

  function row(deed, wholeColour) {
    const at = [deed.square];
    const bank = deed.mortgaged ? deal("unmortgage", say("Lift"), at) : deal("mortgage", sayIn("verb", "Mortgage"), at);
    const state = deed.mortgaged
      ? mortgagedTag()
      : deed.buildings > 0 && h("span.tag.good", {}, levelName(deed.buildings));
    return h(
      "li",
      { "data-square": deed.square },
      swatch(deed),
      h("span.grow", {}, shortName(deed), " ", state),
      !deed.buildings && bank,
      wholeColour && deal("sell", "−", at, DEALS.sell),
      wholeColour && deal("build", "+", at, DEALS.build),
    );
  }

  function colour(deeds) {
    const own = deeds.filter(({ owner }) => owner === seat);
    const wholeColour = deeds[0].kind === "street" && own.length === deeds.length;
    const open = own.filter(({ buildings }) => buildings < HOTEL).map(({ square }) => square);
    const built = own.filter(({ buildings }) => buildings).map(({ square }) => square);
    const cost = amount(open.length * deeds[0].house_cost);
    const each = wholeColour && [
      built.length > 0 && deal("sell", say("−1 on each"), built),
      open.length > 0 && deal("build", say("+1 on each ({n})", { n: cost }), open),
    ];
    return (
      own.length > 0 &&
      h(
        "ul.lines",
        {},
        own.map((deed) => row(deed, wholeColour)),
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
    const none = h("p.empty", {}, say("This player has no deed."));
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
  const label = say("Deed");
  const { node, read } = group({
    name: pickField(say("What"), Object.entries(DEALS)),
    at: chooseField(label, deeds, square),
  });
  desk.screen({ title: TITLE, node, read: () => ({ do: read().name, squares: [read().at] }) });
}

function offer(desk, seat) {
  const { cash, cards } = desk.view.players[seat - 1];
  const money = numberField(say("Cash (has {n})", { n: amount(cash) }), { required: false });
  const own = groupsOf(desk.view.squares)
    .flat()
    .filter(({ owner }) => desk.gap || owner === seat);
  const note = (deed) =>
    !desk.gap && (deed.mortgaged ? mortgagedTag() : !deed.tradable && h("span.tag", {}, say("Built colour")));
  const deeds = ticks(own.map((deed) => [deed.square, [swatch(deed), shortName(deed), " ", note(deed)]]));
  const held = ticks(
    (desk.gap ? Object.keys(desk.extras.decks) : cards).map((deck) => [deck, jailCardName(desk, deck)]),
  );
  return {
    node: h("div", {}, money.node, deeds.nodes, held.nodes),
    read: () => ({ cash: money.read(), deeds: deeds.read(), cards: held.read() }),
  };
}

export const tradeScreen = (desk) => exchangeScreen(desk, offer);

export function shortageScreen(desk, { label, action }) {
  const wish = ({ seat, count }) => [
    seat,
    numberField(say("{seat} wants", { seat: desk.names[seat] }), { value: count }),
  ];
  const { node, read } = group(Object.fromEntries(action.wants.map(wish)));
  const wants = () =>
    Object.entries(read())
      .filter(([, count]) => count)
      .map(([seat, count]) => ({ seat: Number(seat), count }));
  desk.screen({ title: label, node, read: () => ({ ...action, wants: wants() }) });
}
