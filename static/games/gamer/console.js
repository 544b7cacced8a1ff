// Gamer at the console: what each key means, and what each question looks like.

import { AUCTION_KEY, auctionScreen, bidding, bidPanel, pressBid, pressBuy } from "../../js/console/bids.js";
import { die, h, range } from "../../js/console/dom.js";
import { gapAnswers } from "../../js/console/gap.js";
import { keepPart } from "../../js/console/presses.js";
import { choicesTo, eraseButton, leaveEntry, unclaimedTool } from "../../js/console/tools.js";
import { say, sayIn } from "../../js/say.js";
import { deedFigures, deedName, powerDie } from "./pieces.js";
import {
  blindPickScreen,
  bossScreen,
  characterScreen,
  charactersScreen,
  deedScreen,
  teamScreen,
  tradeScreen,
} from "./screens.js";

export { correction } from "./screens.js";

export const handles = ["trade", "leave", "boss_card"];
export const stands = (action) => ["trade", "swap", "sell", "target"].includes(action.do);

const forgotten = ({ options }, what) =>
  options.find(({ action }) => action.do === "unclaimed" && action.what === what);
const face = (key) => (/^[1-6]$/.test(key) ? Number(key) : 0);
const inTeams = ({ prompt }) => prompt.kind === "pick" && prompt.details.sizes.at(-1) > 1;

// The number, then the power-up by its place on the pad. The second press sends the roll.
function pressDice(key, { entry, prompt }) {
  if (key === "Backspace") return delete entry.number;
  if (!entry.number) return Boolean(face(key)) && keepPart(entry, { number: face(key) });
  const power = prompt.details.faces[face(key) - 1];
  return power ? { do: "roll", seat: prompt.seat, number: entry.number, power } : false;
}

// A digit is the number die, for coins, a boss or the jail door. P pays or passes instead.
function pressNumber(key, { prompt: { choices } }) {
  const rolls = choices.filter(({ needs }) => needs.length);
  if (rolls.length > 1) return undefined;
  if (key === "p") return choices.find(({ needs }) => !needs.length)?.action ?? false;
  return Boolean(face(key)) && { ...rolls[0].action, number: face(key) };
}

export function press(key, desk) {
  if (key === "n") return forgotten(desk, "rent")?.action ?? false;
  if (bidding(desk)) return pressBid(key, desk);
  if (inTeams(desk)) return key === "Enter" && !desk.blind && Boolean(teamScreen(desk) ?? true);
  return { roll: pressDice, jail: pressNumber, die: pressNumber, fight: pressNumber, buy: pressBuy }[
    desk.prompt.kind
  ]?.(key, desk);
}

// The order is asked only when it matters, which nobody can tell in a wifi gap.
export const fit = (action, { prompt }) =>
  (action.do === "order" && !["order", "character"].includes(prompt?.kind)) || action;

const padKey = (desk, label, n, more) => desk.button(label, String(n), { "data-key": n, ...more });
const numberPad = (desk) =>
  h(
    "div.pad",
    {},
    range(1, 6).map((n) => padKey(desk, die(n), n)),
  );

function powerPad(desk) {
  const key = (one, index) =>
    padKey(desk, [powerDie(one.face, one.name, { "aria-hidden": true }), h("small", {}, one.name)], index + 1);
  return h("div.pad.powers", {}, desk.extras.faces.map(key));
}

function rollPanel(desk) {
  const { number } = desk.entry;
  const asked = number ? say("Power-up die") : say("Number die");
  const slots = [
    number ? die(number) : h("span.slot.next"),
    h("span.slot", { class: number && "next" }),
    h("span.soft", {}, asked),
  ];
  return [h("div.slots", {}, slots, number && eraseButton(desk)), (number ? powerPad : numberPad)(desk)];
}

function numberPanel(desk) {
  const { choices } = desk.prompt;
  if (choices.filter(({ needs }) => needs.length).length > 1) return undefined;
  const instead = choices.find(({ needs }) => !needs.length);
  return [
    h("div.slots", {}, h("span.soft", {}, say("Number die")), instead && desk.button(instead.label, "p")),
    numberPad(desk),
  ];
}

function buyPanel(desk) {
  const deed = desk.view.squares[desk.prompt.details.square];
  const [buy] = choicesTo(desk.prompt.choices, "buy");
  const take = desk.button(buy?.label ?? say("Too few coins to buy"), "Enter", {
    css: buy ? "" : "quiet",
  });
  return [
    h("p.on-offer", {}, h("strong", {}, deedName(deed)), h("span.soft", {}, deedFigures(deed))),
    h("div.choices.large", {}, take, desk.button(say("Auction"), AUCTION_KEY)),
  ];
}

function pickPanel(desk) {
  if (inTeams(desk))
    return h("div.choices.large", {}, desk.button(say("Choose the characters…"), "Enter", { css: "" }));
  return h("div.cast", {}, desk.choices());
}

function largeChoices(desk) {
  const list = desk.choices();
  list.classList.add("large", "wordy");
  return list;
}

const PANELS = {
  pick: pickPanel,
  roll: rollPanel,
  jail: numberPanel,
  die: numberPanel,
  fight: numberPanel,
  buy: buyPanel,
  order: largeChoices,
  character: largeChoices,
  swap: largeChoices,
  target: largeChoices,
};

export const panel = (desk) => (bidding(desk) ? bidPanel : PANELS[desk.prompt.kind])?.(desk);

export function gapPanel(desk) {
  const who = (title, name) => [`${title}…`, () => characterScreen(desk, title, name)];
  const which = (title, action) => [`${title}…`, () => deedScreen(desk, title, action)];
  const usual = [
    [say("Move first"), { do: "order", first: "move" }],
    [say("Power-up first"), { do: "order", first: "power" }],
    [say("Buy"), "Enter"],
    [say("Pass, or pay the fine"), "p"],
    [say("Auction…"), () => auctionScreen(desk)],
    who(say("Target"), "target"),
  ];
  const rare = [
    which(say("Sell a deed"), (square) => ({ do: "sell", squares: [square] })),
    which(say("Take a deed"), (square) => ({ do: "deed", square })),
    who(say("The character that moves"), "character"),
    who(say("Swap to"), "swap"),
    [say("No swap"), { do: "go_on" }],
    [say("Choose the characters…"), () => blindPickScreen(desk)],
  ];
  return [numberPad(desk), powerPad(desk), gapAnswers(desk, usual, rare)];
}

export function tools(desk) {
  const rent = forgotten(desk, "rent");
  const swaps = desk.prompt && !choicesTo(desk.prompt.choices, "swap").length ? choicesTo(desk.options, "swap") : [];
  const swap = () => desk.screen({ title: sayIn("gamer", "Swap"), node: desk.choices(swaps) });
  const card = desk.prompt?.kind === "fight" && choicesTo(desk.options, "boss_card").length > 0;
  return [
    unclaimedTool(desk, say("Rent not claimed"), rent),
    card && { label: say("Another card"), open: () => bossScreen(desk) },
    swaps.length > 0 && { label: say("Swap"), key: "h", open: swap },
    desk.prompt && { label: say("Trade"), key: "t", open: () => tradeScreen(desk) },
  ];
}

export function more(desk) {
  return [
    ...choicesTo(desk.options, "boss_card").map(({ label }) => ({ label: `${label}…`, open: () => bossScreen(desk) })),
    ...(desk.prompt ? [leaveEntry(desk)] : []),
    { label: say("The characters"), open: () => charactersScreen(desk) },
  ];
}

// A marked square stands for its choice, unless two choices share it.
export function tap(square, desk) {
  const { prompt, gap } = desk;
  if (gap || !["character", "target", "deed"].includes(prompt?.kind)) return;
  const here = prompt.choices.filter((_, index) => prompt.details.squares[index] === square);
  if (here.length === 1) desk.choose(here[0]);
}
