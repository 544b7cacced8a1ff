// Here & Now at the console. Enter always gives the usual answer: buy, move, stay or claim.

import { AUCTION_KEY, auctionScreen, bidding, bidPanel, pressBid, pressBuy } from "../../js/console/bids.js";
import { h, range, token } from "../../js/console/dom.js";
import { gapAnswers } from "../../js/console/gap.js";
import { choicesTo, eraseButton, leaveEntry, SMALL, unclaimedTool } from "../../js/console/tools.js";
import { say } from "../../js/say.js";
import { chanceScreen, destinationField, effectField, flightScreen, playerScreen, secretScreen } from "./screens.js";
import { chip, face, SWAP } from "./stamps.js";

export { correction } from "./correction.js";

const FACES = [...range(1, 6), SWAP];
const WAYS_OUT = { p: "pay_fine", c: "use_card", s: "play" };

export const handles = ["play", "play_together", "unclaimed", "leave"];
export const stands = ({ do: name }) => ["auction", "play", "play_together"].includes(name);
export const field = (need, _action, desk) => ({ card: effectField, square: destinationField })[need]?.(desk);

const keyOf = (one) => (one === SWAP ? "0" : String(one));
const answer = ({ prompt }, test) => prompt?.choices.find(({ action }) => test(action));
const named = (desk, name) => answer(desk, (action) => action.do === name);
const aimedAt = (desk, seat) => answer(desk, (action) => (action.with ?? action.target) === seat);
const fees = ({ options }) => choicesTo(options, "unclaimed");

function pressDice(key, desk) {
  const { entry, prompt } = desk;
  if (key === "Backspace") return delete entry.die;
  if (key in WAYS_OUT) return named(desk, WAYS_OUT[key])?.action ?? false;
  const rolled = FACES.find((one) => keyOf(one) === key);
  if (!rolled) return false;
  if (entry.die) return { do: "roll", seat: prompt.seat, dice: [entry.die, rolled] };
  entry.die = rolled;
  return true;
}

// During a gap a digit is more likely the next die than a seat, so it is held for the scribe.
function pressAnswer(key, desk) {
  const { kind, choices } = desk.prompt;
  if (key === "Enter") return kind !== "target" && choices[0].action;
  if (desk.blind) return false;
  if (key === "v" && named(desk, "fly")) return Boolean(flightScreen(desk) ?? true);
  return aimedAt(desk, Number(key))?.action ?? false;
}

export function press(key, desk) {
  if (key === "n") return (named(desk, "unclaimed") ?? fees(desk)[0])?.action ?? false;
  const { kind } = desk.prompt;
  if (kind === "auction" && desk.blind && !desk.entry.bidding) return key !== "Enter" && pressBuy(key, desk);
  if (bidding(desk)) return pressBid(key, desk);
  if (kind === "chance") return undefined;
  return ({ roll: pressDice, card_roll: pressDice, buy: pressBuy }[kind] ?? pressAnswer)(key, desk);
}

const dicePad = (desk) =>
  h(
    "div.pad",
    {},
    FACES.map((one) => desk.button(face(one), keyOf(one), { "data-key": keyOf(one), repeats: true })),
  );

function rollPanel(desk) {
  const { entry, prompt } = desk;
  const ways = Object.entries(WAYS_OUT).map(
    ([key, name]) => named(desk, name) && desk.button(named(desk, name).label, key, SMALL),
  );
  const needed = prompt.details.at_least && [" · ", say("needs {n}", { n: prompt.details.at_least })];
  const asked = h("span.soft", {}, entry.die ? say("Second die") : say("First die"), needed);
  const slots = [entry.die && face(entry.die), h("span.slot.next"), !entry.die && h("span.slot")];
  return [h("div.slots", {}, slots, asked, entry.die ? eraseButton(desk) : ways), dicePad(desk)];
}

const usual = (desk) => desk.button(desk.prompt.choices[0].label, "Enter", { css: "" });
const pair = (desk, label, key) => h("div.choices.large", {}, usual(desk), desk.button(label, key));

function lastStamp(desk, seat) {
  const last = desk.view.players[seat - 1].stamps.at(-1);
  return last && chip(desk, last);
}

// Puts an element in the place of a sentence's one field.
function around(sentence, element) {
  const [before, after] = sentence.split(/\{\w+\}/);
  return [before, element, after];
}

function playerButtons(desk) {
  const seats = desk.prompt.choices.map(({ action }) => action.with ?? action.target).filter(Boolean);
  return seats.map((seat) =>
    desk.button([token(seat), h("bdi", {}, desk.names[seat]), " ", lastStamp(desk, seat)], String(seat)),
  );
}

function flightPanel(desk) {
  return [
    h("p.soft", {}, say("To fly, tap the destination on the board.")),
    pair(desk, `${named(desk, "fly").label}…`, "v"),
  ];
}

function chancePanel(desk) {
  const list = desk.choices();
  list.classList.add("deck");
  return list;
}

const PANELS = {
  roll: rollPanel,
  card_roll: rollPanel,
  buy: (desk) => pair(desk, say("Auction"), AUCTION_KEY),
  fee: (desk) => pair(desk, named(desk, "unclaimed").label, "n"),
  airport: flightPanel,
  flight: flightPanel,
  chance: chancePanel,
  swap: (desk) => [
    h("div.choices", {}, usual(desk)),
    h("p.soft", {}, around(say("Or swap {stamp} with:"), lastStamp(desk, desk.prompt.seat))),
    h("div.choices", {}, playerButtons(desk)),
  ],
  target: (desk) => [
    h("p", {}, desk.extras.effects[desk.prompt.details.effect].label),
    h("div.choices", {}, playerButtons(desk)),
  ],
};

export const panel = (desk) => (bidding(desk) ? bidPanel : PANELS[desk.prompt.kind])(desk);

export function gapPanel(desk) {
  const swap = say("Swap with");
  const target = say("A card’s target");
  const answers = [
    [say("Buy, move, stay or claim"), "Enter"],
    [say("Auction…"), () => auctionScreen(desk)],
    [`${swap}…`, () => playerScreen(desk, swap, "swap", "with")],
    [say("Flight…"), () => flightScreen(desk)],
    [say("Chance…"), () => chanceScreen(desk)],
    [`${target}…`, () => playerScreen(desk, target, "target", "target")],
    [say("Pay the jail fine"), "p"],
    [say("Play a jail card"), "c"],
  ];
  return [dicePad(desk), gapAnswers(desk, answers)];
}

export function tools(desk) {
  const [latest, ...earlier] = desk.gap ? [] : fees(desk);
  const playable = desk.gap || desk.view.players.some(({ hand }) => hand);
  return [
    unclaimedTool(
      desk,
      earlier.length ? latest.label : say("Fee not claimed"),
      latest,
      latest || desk.prompt?.kind === "fee",
    ),
    ...earlier.map((choice) => ({ label: choice.label, css: "urgent", open: () => desk.choose(choice) })),
    (desk.prompt || desk.view.ending === "time") && {
      label: say("Secret card"),
      key: "h",
      disabled: !playable,
      open: () => secretScreen(desk),
    },
  ];
}

export const more = (desk) => (desk.prompt ? [leaveEntry(desk)] : []);

// A square is a destination. A passport is a player to aim at, or else one who plays a card.
export function tap({ square, seat }, desk) {
  if (desk.gap || !desk.prompt) return;
  if (seat && aimedAt(desk, seat)) desk.choose(aimedAt(desk, seat));
  else if (seat && desk.view.players[seat - 1].hand) secretScreen(desk, seat);
  else if (desk.prompt.details.squares?.includes(square))
    desk.choose({ action: { ...named(desk, "fly").action, square }, needs: [] });
}
