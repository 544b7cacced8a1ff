// Hotel at the console: what each key means, and what each question looks like.

import { auctionScreen, bidPanel, pressBid } from "../../js/console/bids.js";
import { amount, die, h, range, token } from "../../js/console/dom.js";
import { gapAnswers } from "../../js/console/gap.js";
import { keepPart, LETTERS } from "../../js/console/presses.js";
import { choicesTo, leaveEntry, SMALL, unclaimedTool } from "../../js/console/tools.js";
import { say, sayIn } from "../../js/say.js";
import { purchaseScreen, siteField } from "./screens.js";
import { siteMark, siteOf, starsOf } from "./sites.js";

export { correction } from "./screens.js";

const FACE_KEYS = {
  green: sayIn("key for a green permit", "g"),
  red: sayIn("key for a red permit", "r"),
  free: "h",
  double: "2",
};
const PASS = "0";

export const handles = ["unclaimed", "leave", "base"];
export const stands = () => true;

const offers = ({ prompt }) => prompt.choices.filter(({ action }) => action.do !== "pass");
const placing = ({ prompt }) => ["entrances", "free_entrance"].includes(prompt.kind);
const unclaimed = ({ prompt, options }) => choicesTo([...(prompt?.choices ?? []), ...options], "unclaimed");
const offeredSites = (desk) => [...new Set(offers(desk).map(({ action }) => action.site))];
const pickedSite = (desk) => (offeredSites(desk).length === 1 ? offeredSites(desk)[0] : desk.entry.site);
const squaresOffered = (desk) => offers(desk).filter(({ action }) => action.site === pickedSite(desk));

// A letter for the site, unless there is only one, then a letter for the square.
function pressSite(key, desk) {
  if (key === "Backspace") return delete desk.entry.site;
  if (desk.blind) return false;
  const place = LETTERS.indexOf(key);
  if (pickedSite(desk)) return squaresOffered(desk)[place]?.action ?? false;
  const site = offeredSites(desk)[place];
  return Boolean(site) && keepPart(desk.entry, { site });
}

// The lot is picked in the same way. Then come the winner's seat, the price and Enter.
function pressAuction(key, desk) {
  const site = pickedSite(desk);
  if (!site || desk.blind || (key === "Backspace" && !desk.entry.winner)) return pressSite(key, desk);
  const bid = pressBid(key, desk);
  return bid.do ? { ...bid, seat: desk.prompt.seat, site } : bid;
}

export function press(key, desk) {
  if (key === "n") return unclaimed(desk)[0]?.action ?? false;
  const { kind, seat, choices, details } = desk.prompt;
  if (kind === "debt") return pressAuction(key, desk);
  // In a wifi gap nobody can tell whether there was anything to pass up.
  if (key === PASS) return choicesTo(choices, "pass")[0]?.action ?? (desk.blind && kind !== "permit_die");
  if (kind === "permit_die") return choices.find(({ action }) => FACE_KEYS[action.face] === key)?.action ?? false;
  if (/^[1-6]$/.test(key)) {
    if (kind === "roll" || kind === "nights") return { do: kind, seat, die: Number(key) };
    // The next roll passes over an offer.
    return details.next_roller ? { do: "roll", seat: details.next_roller, die: Number(key) } : false;
  }
  if (key === "Enter") return !desk.blind && offers(desk).length === 1 && kind !== "roll" && offers(desk)[0].action;
  return placing(desk) ? pressSite(key, desk) : undefined;
}

function dicePad(desk, caption = () => null, css = "") {
  const key = (face) => desk.button([die(face), caption(face)], String(face), { "data-key": face, key: null });
  return h("div.pad", { class: css }, range(1, 6).map(key));
}

function passRow(desk) {
  const { next_roller: next } = desk.prompt.details;
  const pass = desk.button(say("Pass"), PASS, SMALL);
  const back = desk.entry.site && desk.button(say("Back"), "Backspace", SMALL);
  const hint = next && h("span.soft.or-roll", {}, say("or the roll of {seat}:", { seat: desk.names[next] }));
  return [h("div.slots", {}, pass, back, hint), next && dicePad(desk, undefined, "next-roll")];
}

function offerPanel(desk) {
  const list = desk.choices(offers(desk), () => (offers(desk).length === 1 ? "" : "quiet"));
  for (const [index, { action }] of offers(desk).entries())
    list.children[index].firstChild.prepend(siteMark(action.site));
  return [list, passRow(desk)];
}

const siteButtons = (desk, label) =>
  h(
    "div.choices",
    {},
    offeredSites(desk).map((site, n) => desk.button(label(site), LETTERS[n])),
  );

function entrancePanel(desk) {
  const label = (site) => {
    const { name, entrance_cost: cost } = siteOf(desk.view, site);
    return [siteMark(site), name, desk.prompt.kind === "entrances" && ` · ${amount(cost)}`];
  };
  const site = pickedSite(desk);
  if (!site) return [siteButtons(desk, label), passRow(desk)];
  const square = (choice, n) =>
    desk.button(String(choice.action.square), () => desk.choose(choice), { key: LETTERS[n], title: choice.label });
  return [
    h("p", {}, h("strong", {}, label(site)), " · ", say("on which square?")),
    h("div.choices.squares", {}, squaresOffered(desk).map(square)),
    passRow(desk),
  ];
}

function faceButton(desk, face, label) {
  return desk.button(
    [h("span.permit-face", { class: face }, { free: "H", double: "2" }[face]), label],
    FACE_KEYS[face],
    { "data-face": face },
  );
}

const permitDiePanel = (desk) =>
  h(
    "div.choices.large.faces",
    {},
    desk.prompt.choices.map(({ action, label }) => faceButton(desk, action.face, label)),
  );

function nightsPanel(desk) {
  const { site, owner, per_night: rate } = desk.prompt.details;
  const hotel = siteOf(desk.view, site);
  return [
    h(
      "div.slots",
      {},
      token(owner),
      h("bdi", {}, desk.names[owner]),
      h("span.soft", {}, starsOf(hotel), " · ", say("{n} a night", { n: amount(rate) })),
    ),
    dicePad(desk, (nights) => h("small", {}, amount(nights * rate))),
  ];
}

function debtPanel(desk) {
  const short = amount(desk.prompt.details.short);
  const warning = h("p", {}, say("{n} short. Without a bid, the hotel is razed.", { n: short }));
  const label = (site) => {
    const { name, worth } = siteOf(desk.view, site);
    return [siteMark(site), name, " · ", say("listed at {n}", { n: amount(worth) })];
  };
  const site = pickedSite(desk);
  if (!site) return [warning, siteButtons(desk, label)];
  const another = desk.entry.site && !desk.entry.winner && desk.button(say("Another lot"), "Backspace", SMALL);
  return [warning, h("div.slots", {}, h("span", {}, h("strong", {}, label(site))), another), bidPanel(desk)];
}

const PANELS = {
  roll: (desk) => dicePad(desk),
  nights: nightsPanel,
  permit_die: permitDiePanel,
  debt: debtPanel,
  entrances: entrancePanel,
  free_entrance: entrancePanel,
};

export const panel = (desk) => (PANELS[desk.prompt.kind] ?? offerPanel)(desk);

export function gapPanel(desk) {
  const faces = Object.entries(desk.extras.faces).map(([face, label]) => faceButton(desk, face, label));
  const usual = [
    [say("Buy or build…"), () => purchaseScreen(desk)],
    [say("Pass"), PASS],
    [say("Auction…"), () => auctionScreen(desk, { site: siteField(desk) })],
  ];
  return [dicePad(desk), h("div.choices.faces.unasked", {}, faces), gapAnswers(desk, usual)];
}

export function tools(desk) {
  const [claim, ...others] = desk.gap ? [] : unclaimed(desk);
  const tool = (choice, key) => ({
    label: [choice.seat && [token(choice.seat), " "], choice.label],
    key,
    open: () => desk.choose(choice),
  });
  return [
    unclaimedTool(desk, claim?.label ?? sayIn("hotel", "Not claimed"), claim),
    ...others.map((choice) => tool(choice)),
    ...choicesTo(desk.gap ? [] : desk.options, "base").map((choice, n) => tool(choice, n ? undefined : "t")),
  ];
}

export function more(desk) {
  if (!desk.prompt) return [];
  return [leaveEntry(desk), { label: say("Another purchase or building…"), open: () => purchaseScreen(desk) }];
}

// A tap on a marked hotel or square takes the offer, if it names only one.
export function tap({ site, square }, desk) {
  if (!desk.prompt || desk.gap) return;
  const fits = ({ action }) =>
    site ? action.site === site : action.square === square && action.site === (desk.entry.site ?? action.site);
  const found = offers(desk).filter(fits);
  if (site && found.length && (placing(desk) || desk.prompt.kind === "debt")) {
    desk.entry.site = site;
    desk.redraw();
  } else if (found.length === 1) desk.choose(found[0]);
}
