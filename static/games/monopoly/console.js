// Monopoly at the console: what each key means, and what each question looks like.

import { AUCTION_KEY, auctionScreen, bidding, bidPanel, pressBid, pressBuy } from "../../js/console/bids.js";
import { amount, die, h, range } from "../../js/console/dom.js";
import { gapAnswers } from "../../js/console/gap.js";
import { choicesTo, eraseButton, leaveEntry, unclaimedTool } from "../../js/console/tools.js";
import { say } from "../../js/say.js";
import { blindDealScreen, dealingsScreen, shortageScreen, tradeScreen } from "./dealings.js";
import { faceName, shortName, swatch } from "./deeds.js";
import { cardScreen, effectField, oddRollScreen, shortageBidScreen, tripleScreen } from "./screens.js";

export { correction } from "./correction.js";

const SPEED_FACES = [1, 2, 3, "mr_monopoly", "mr_monopoly", "bus"];

export const handles = ["build", "sell", "mortgage", "unmortgage", "trade", "unclaimed", "leave", "shortage"];
// A roll out of turn stands only once the turn is that player's.
export const stands = (action, { view }) =>
  action.do === "roll" && action.seat !== view.current ? { turn: action.seat } : true;
export const field = (need, _action, desk) => (need === "card" ? effectField(desk) : undefined);

const offered = (desk, name) => choicesTo(desk.prompt.choices, name)[0];
const lastRent = ({ options }) => choicesTo(options, "unclaimed")[0];

// Die, die, and the speed die if this player rolls it. The last press sends the roll.
function pressDice(key, desk) {
  const { entry, prompt } = desk;
  const dice = entry.dice ?? [];
  const faces = prompt.details.speed_faces;
  if (key === "Backspace") {
    if (dice.length > 1) dice.pop();
    else delete entry.dice;
    return true;
  }
  if (key === "p" || key === "c") return offered(desk, key === "p" ? "pay_fine" : "use_card")?.action ?? false;
  const face = dice.length === 2 ? ({ m: 4, b: 6 }[key] ?? Number(key)) : Number(key);
  if (!(face >= 1 && face <= 6)) return false;
  const roll = { do: "roll", seat: prompt.seat };
  if (dice.length === 2) return { ...roll, dice, speed: faces[face - 1] };
  if (dice.length === 1 && !faces.length) return { ...roll, dice: [dice[0], face] };
  entry.dice = [...dice, face];
  return true;
}

// A die's own number, or Enter for their sum.
function pressBus(key, { prompt }) {
  const sum = ["Enter", "+"].includes(key) && prompt.choices.at(-1);
  return (sum || prompt.choices.find(({ action }) => String(action.steps) === key))?.action ?? false;
}

export function press(key, desk) {
  if (key === "n") return lastRent(desk)?.action ?? false;
  const { kind } = desk.prompt;
  if (bidding(desk)) return pressBid(key, desk);
  const screen = { triple: tripleScreen, shortage: shortageBidScreen }[kind];
  if (screen) {
    const opens = key === "Enter" && !desk.blind;
    if (opens) screen(desk);
    return opens;
  }
  return { roll: pressDice, rent_roll: pressDice, buy: pressBuy, bus: pressBus }[kind]?.(key, desk);
}

// A card given by its effect is the deck's own, if the deck has it.
export function fit(action, { prompt, extras }) {
  if (action.do !== "card" || prompt?.kind !== "card" || !action.card.effect) return action;
  const { effects } = extras.decks[prompt.details.deck];
  const printed = (card) => card && Object.entries(action.card).every(([key, value]) => card[key] === value);
  return prompt.choices.find((choice) => printed(effects[choice.action.card]))?.action ?? action;
}

function dicePad(desk, faces = range(1, 6), css = "") {
  const key = (face, index) =>
    desk.button(die(faceName(face), { class: css }), String(index + 1), { "data-key": index + 1, repeats: true });
  return h("div.pad", {}, faces.map(key));
}

function rollPanel(desk) {
  const dice = desk.entry.dice ?? [];
  const faces = desk.prompt.details.speed_faces;
  const slot = (n) =>
    dice[n] ? die(dice[n]) : h("span.slot", { class: `${n === dice.length ? "next" : ""} ${n === 2 ? "speed" : ""}` });
  const asked = [say("First die"), say("Second die"), say("Speed die")][dice.length];
  const ways = desk.prompt.choices.filter(({ action }) => ["pay_fine", "use_card"].includes(action.do));
  const way = (choice) => {
    const key = choice === offered(desk, choice.action.do) ? { pay_fine: "p", use_card: "c" }[choice.action.do] : null;
    return desk.button(choice.label, () => desk.choose(choice), { key, css: "quiet small" });
  };
  const erase = dice.length > 0 && eraseButton(desk);
  return [
    h("div.slots", {}, range(0, faces.length ? 2 : 1).map(slot), h("span.soft", {}, asked), erase || ways.map(way)),
    dice.length === 2 ? dicePad(desk, faces, "speed") : dicePad(desk),
  ];
}

function deedLine({ view, prompt }) {
  const square = view.squares[prompt.details.square];
  return h(
    "p.deed-line",
    {},
    swatch(square),
    h("strong", {}, square.name),
    h("span.soft", {}, say("Price {n}", { n: amount(square.price) })),
  );
}

function buyPanel(desk) {
  const price = amount(desk.prompt.details.price);
  const buy = desk.button(say("Buy for {n}", { n: price }), "Enter", {
    css: offered(desk, "buy") ? "" : "quiet",
  });
  return [deedLine(desk), h("div.choices.large", {}, buy, desk.button(say("Auction"), AUCTION_KEY))];
}

function busPanel(desk) {
  const { choices } = desk.prompt;
  const stop = (choice) => desk.button(choice.label, choice === choices.at(-1) ? "Enter" : String(choice.action.steps));
  return h("div.choices.large", {}, choices.map(stop));
}

function debtPanel(desk) {
  const { short, can_raise: means, owed } = desk.prompt.details;
  const hopeless = means < owed && [" ", say("Selling and mortgaging everything is not enough.")];
  const list = desk.prompt.choices.filter(({ action }) => action.do !== "unclaimed");
  return [
    h("p", {}, say("{n} short.", { n: amount(short) }), hopeless),
    desk.choices(list, ({ action }) => (action.do === "bankrupt" ? "danger" : "quiet")),
  ];
}

function cardPanel(desk) {
  // Once a deck has gone round, its order is known.
  const { expected } = desk.prompt.details;
  const list = desk.choices(undefined, ({ action }) =>
    expected.length === 1 && expected[0] === action.card ? "" : "quiet",
  );
  list.classList.add("cards-drawn");
  return list;
}

function triplePanel(desk) {
  const pick = desk.button(say("Choose from a list"), "Enter");
  return [h("p", {}, say("Tap the square on the board.")), h("div.choices.large", {}, pick)];
}

function shortagePanel(desk) {
  const [won, none] = desk.prompt.choices;
  return h(
    "div.choices.large",
    {},
    desk.button(won.label, "Enter", { css: "" }),
    desk.button(none.label, () => desk.choose(none)),
  );
}

const PANELS = {
  roll: rollPanel,
  rent_roll: rollPanel,
  buy: buyPanel,
  bus: busPanel,
  debt: debtPanel,
  card: cardPanel,
  triple: triplePanel,
  shortage: shortagePanel,
};

export function question(desk) {
  if (!bidding(desk)) return undefined;
  const { name } = desk.view.squares[desk.prompt.details.square];
  return say("{name} is up for auction.", { name });
}

export const panel = (desk) => (bidding(desk) ? bidPanel : PANELS[desk.prompt.kind])?.(desk);

export function gapPanel(desk) {
  const key = (face, index) =>
    desk.button([die(index + 1), index > 2 && h("small", {}, faceName(face))], String(index + 1), {
      key: null,
      "data-key": index + 1,
      repeats: true,
    });
  const usual = [
    [say("Buy, or Bus by both dice"), "Enter"],
    [say("Auction…"), () => auctionScreen(desk)],
    [say("Card…"), () => cardScreen(desk)],
    [say("Pay the jail fine"), "p"],
    [say("Bankrupt"), { do: "bankrupt" }],
  ];
  const rare = [
    [say("Triple…"), () => tripleScreen(desk)],
    [say("Play a jail card"), "c"],
    [say("Pay, not Chance"), { do: "choose", option: "pay" }],
    [say("Chance, not pay"), { do: "choose", option: "chance" }],
    [say("Keep the mortgages received"), { do: "keep_mortgages" }],
  ];
  return [h("div.pad", {}, SPEED_FACES.map(key)), gapAnswers(desk, usual, rare)];
}

export function tools(desk) {
  const rents = choicesTo(desk.options, "unclaimed");
  const unclaimed = say("Rent not claimed");
  // One roll can lead to two rents.
  const named = ({ action }) => {
    const name = shortName(desk.view.squares[action.square]);
    return say("Not claimed: {name}", { name });
  };
  const earlier = desk.gap
    ? []
    : rents.slice(1).map((choice) => ({ label: named(choice), css: "urgent", open: () => desk.choose(choice) }));
  return [
    unclaimedTool(desk, earlier.length ? named(rents[0]) : unclaimed, rents.length > 0),
    ...earlier,
    desk.prompt && {
      label: say("Build, mortgage"),
      key: "h",
      open: () => (desk.gap ? blindDealScreen : dealingsScreen)(desk),
    },
    desk.prompt && { label: say("Trade"), key: "t", open: () => tradeScreen(desk) },
  ];
}

export function more(desk) {
  const shortages = choicesTo(desk.options, "shortage");
  if (!desk.prompt) return [];
  return [
    ...shortages.map((choice) => ({ label: `${choice.label}…`, open: () => shortageScreen(desk, choice) })),
    leaveEntry(desk),
    { label: say("An irregular roll…"), open: () => oddRollScreen(desk) },
  ];
}

export function tap(square, desk) {
  const { prompt, view, gap } = desk;
  const going =
    !gap && ["bus", "triple"].includes(prompt?.kind) && prompt.choices[prompt.details.squares.indexOf(square)];
  if (going) desk.choose(going);
  else if (gap && view.squares[square].price) blindDealScreen(desk, square);
  else if (prompt && view.squares[square].owner) dealingsScreen(desk, view.squares[square].owner);
}
