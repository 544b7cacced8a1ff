// The scribe's console. It knows no game: docs/developers/adding-a-game.md says what a game adds to it.

import { say, sayIn } from "../say.js";
import { fill, h, token } from "./dom.js";
import { Outbox } from "./outbox.js";
import { fixed, loadBoard, part, showLog, showTable, turns } from "./panels.js";
import { LETTERS } from "./presses.js";
import * as screens from "./screens.js";
import { guardTaps, REST_MS, rest, setSending } from "./taps.js";
import { SMALL } from "./tools.js";

const KEY_NAMES = { Enter: "↵", Backspace: "⌫", " ": say("Space") };
const ELSEWHERE = say("Another device is writing this match.");

const TOO_SOON = say("Two taps in a row: the second was not entered.");
const NOT_NOW = say("Not now: wait until the rest is saved.");
const ONE_UNDO = say(
  "Not entered: an Undo is already waiting. For another, wait until you can see what it takes back.",
);
const UNDO = say("Undo");

let game = {};
const keyName = (key) => KEY_NAMES[key] ?? key.toUpperCase();
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
// The last refusal or stray press, shown until something else is entered.
let trouble = null;

const outbox = new Outbox(fixed, {
  read,
  changed: draw,
  accepted(action) {
    // A ruling has carried out the action that was held for it.
    if (action?.stands && outbox.held[0]?.action?.do === action.stands.do) outbox.held.shift();
    screens.releaseScreen();
  },
  gap: screens.leaveScreenForGap,
  refused(refusal, action) {
    const overrule = refusal.illegal && !["undo", "correct", "ruling"].includes(action?.do);
    const ruling =
      overrule &&
      button(say("Record a ruling"), () => screens.rulingScreen(desk, refusal, action), {
        css: "quiet small",
      });
    // The panel says who is writing, and only for as long as that is true.
    if (!mayWrite()) return screens.refuseOnScreen(h("p.note.bad", {}, refusal.text));
    const note = h("p.note.bad", {}, h("span", {}, refusal.text), ruling);
    if (!screens.refuseOnScreen(note)) trouble = note;
  },
  misfit(items) {
    trouble = h(
      "p.note.warn",
      {},
      h("span", {}, say("That does not answer the question. Not entered: "), presses(items)),
    );
  },
});

// What a game's functions receive. `draw` adds the server's state to it.
const desk = {
  ...fixed,
  get game() {
    return game;
  },
  headers: outbox.headers,
  blind: false,
  get entry() {
    return outbox.entry;
  },
  get gap() {
    return outbox.gap;
  },
  get idle() {
    return outbox.idle;
  },
  press: (key, more) => enter({ key, ...more }),
  act: (action, label) => enter({ action, label }),
  choose,
  button,
  choices,
  redraw: () => outbox.changed(),
  screen: (options) => screens.openScreen(desk, options),
  close: screens.closeScreen,
  tap: (what) => mayWrite() && game.tap?.(what, desk),
};

const mayWrite = () => outbox.state.writing && !outbox.state.closed;

function refuse(why) {
  trouble = h("p.note.warn", {}, why);
  draw();
}

function enter(item) {
  if (!mayWrite()) return screens.refuseOnScreen(h("p.note.bad", {}, outbox.state.closed || ELSEWHERE));
  // Nothing shows what an Undo does in a gap, so it gets pressed again, and none can be undone.
  if (item.key === "u" && outbox.gap && outbox.unsent.at(-1)?.key === "u") return refuse(ONE_UNDO);
  trouble = null;
  outbox.add(item);
}

// Refused while an action is on its way, since that will change the question.
function choose(choice) {
  if (choice.needs.length) return screens.needsScreen(desk, choice);
  if (!outbox.idle && !outbox.gap) return refuse(NOT_NOW);
  screens.closeScreen();
  desk.act(choice.action, choice.label);
}

let lastTap = {};

// `does` is a key to press, or a function. `key` is the hint to show.
// One that `repeats`, such as a die that may come up twice, can be tapped again at once.
function button(
  label,
  does,
  { key = typeof does === "string" ? does : null, css = "quiet", repeats, ...attributes } = {},
) {
  const onclick = ({ currentTarget, detail, timeStamp }) => {
    // After a click, Enter belongs to the prompt again.
    if (detail) currentTarget.blur();
    const repeat = detail > 0 && repeats && lastTap.does === does && timeStamp - lastTap.timeStamp < REST_MS;
    lastTap = { does, timeStamp };
    if (typeof does === "string") desk.press(does, { repeat });
    else does();
  };
  const own = { type: "button", class: css, onclick, "data-repeats": repeats };
  return h("button", { ...own, ...attributes }, h("span", {}, label), key && h("kbd", {}, keyName(key)));
}

// Buttons for choices. Those of the prompt get the letter that picks them.
function choices(list = desk.prompt.choices, css = () => "quiet") {
  const one = (choice) => {
    const place = desk.prompt?.choices.indexOf(choice) ?? -1;
    const whose = choice.seat && (place < 0 || choice.seat !== desk.prompt.seat) && token(choice.seat);
    return button([whose, choice.label, choice.needs.length > 0 && "…"], () => choose(choice), {
      key: LETTERS[place],
      css: css(choice),
    });
  };
  return h("div.choices", {}, list.map(one));
}

// Gives { action }, true if the press is used up, or false if it does not fit.
function read(item) {
  const { key, blind, repeat } = item;
  Object.assign(desk, outbox.state, { blind });
  if ("action" in item) return !(blind && outbox.halfEntered) && readAction(item.action);
  // The first tap finished its action, so the second was not meant for the next.
  if (repeat && !outbox.halfEntered) return true;
  if (key === "u") return undo();
  if (key === " " && fixed.deals) return { action: null };
  if (!desk.prompt && key !== "n") return false;
  const meaning = game.press?.(key, desk);
  if (meaning !== undefined) return meaning?.do ? { action: meaning } : Boolean(meaning);
  const choice = desk.prompt?.choices[LETTERS.indexOf(key)];
  if (blind || !choice) return false;
  if (!choice.needs.length) return { action: choice.action };
  // Its form would open over the presses typed after it.
  if (outbox.waiting.length) return false;
  choose(choice);
  return true;
}

// Adds the seat to an answer given in a wifi gap, so that the log is the same as without the gap.
function readAction(given) {
  const action = given && (game.fit?.(given, desk) ?? given);
  if (action === true) return true;
  const agrees = (offer) =>
    Object.entries(offer.action).every(([key, value]) => !(key in action) || same(value, action[key]));
  const seat = action && [...(desk.prompt?.choices ?? []), ...desk.options].find(agrees)?.action.seat;
  return { action: seat ? { do: action.do, seat, ...action } : action };
}

// Clears what is half entered first, so that a mistyped die does not cost the action before it.
function undo() {
  if (!outbox.halfEntered) return { action: { do: "undo", steps: 1 } };
  outbox.entry = {};
  return true;
}

function nameOf({ key, label, presses: parts }) {
  if (parts?.length) return parts.map(nameOf).join(" ");
  if (key === "u") return UNDO;
  return label?.replace("…", "") ?? (key ? keyName(key) : "✎");
}

const presses = (items) => items.map((item) => h("kbd", {}, nameOf(item)));

function tools() {
  const callTime = desk.options.find(({ action }) => action.do === "call_time");
  return [
    { label: UNDO, key: "u", open: () => desk.press("u"), disabled: !desk.steps && outbox.idle && !outbox.halfEntered },
    fixed.deals && desk.prompt && { label: say("Roll for me"), key: " ", open: () => desk.press(" ") },
    ...(game.tools?.(desk) ?? []),
    game.correction && {
      label: say("The board says otherwise"),
      key: "x",
      open: () => screens.correctionScreen(desk),
    },
    { label: say("More"), key: "o", open: moreScreen },
    callTime && { label: callTime.label, css: "call-time", open: () => choose(callTime) },
  ].filter(Boolean);
}

function moreScreen() {
  const others = desk.options.filter(({ action }) => !game.handles?.includes(action.do));
  const own = (game.more?.(desk) ?? []).map(({ label, open }) => button(label, open));
  const log = button(say("The whole log"), () => screens.logScreen(desk, undoButton));
  desk.screen({ title: say("More"), node: [choices(others), h("div.choices", {}, own, log)] });
}

function undoButton(line, lines) {
  if (!line.back || !mayWrite()) return h("span.action", {}, line.number);
  const label = say("Undo back to before action {n}", { n: line.number });
  const onclick = () => {
    if (outbox.idle) return screens.undoScreen(desk, line, lines);
    screens.closeScreen();
    refuse(NOT_NOW);
  };
  return h("button.action", { type: "button", title: label, "aria-label": label, onclick }, `${line.number} ↶`);
}

function gapPanel() {
  const why =
    {
      access: h("a", { href: location.pathname }, say("Log in again to send it.")),
      disk: say("The server’s disk is full: tell an organiser."),
    }[outbox.failed] ?? say("Keep going: it will be sent in order.");
  return [
    h("p.note.bad", {}, h("span", {}, h("strong", {}, sayIn("console", "NOT SENT")), " · ", why)),
    unsentList(),
    game.gapPanel?.(desk),
  ];
}

// Its height is fixed, so that the buttons under it never move.
function unsentList() {
  // The action on its way may have arrived, so it cannot be erased.
  const options = { css: "quiet small", "aria-label": say("Erase"), disabled: !outbox.waiting.length };
  const list = h("div", { tabindex: 0 }, h("p", {}, presses(outbox.unsent)));
  return h(
    "div.presses",
    {},
    list,
    button("⌫", () => outbox.dropLast(), options),
  );
}

async function takeOver() {
  trouble = null;
  if (!(await outbox.takeOver())) refuse(say("No connection to the server."));
}

function outcomePanel({ text, results }) {
  const row = ({ seat, place }) =>
    h("li", {}, h("span.order", {}, place), token(seat), h("bdi.grow", {}, desk.names[seat]));
  return [h("h2", {}, text), h("ol.lines", {}, results.map(row))];
}

function promptPanel() {
  const { prompt, outcome, closed, writing } = desk;
  if (outbox.gap) return gapPanel();
  const heading = outcome
    ? outcomePanel(outcome)
    : h("h2", {}, game.question?.(desk) ?? [prompt.seat && token(prompt.seat), h("span", {}, prompt.text)]);
  if (closed) return [outcome && heading, h("p.note", {}, closed)];
  if (!writing) {
    return [
      heading,
      h("p.note.busy", {}, h("span", {}, ELSEWHERE), button(say("Take over here"), takeOver, { css: "small" })),
    ];
  }
  return [heading, prompt && (game.panel?.(desk) ?? choices())];
}

function heldNote() {
  const said = say("These presses could not follow on. Put the match right, then send them: ");
  return h(
    "p.note.warn.held",
    {},
    h("span", {}, said, presses(outbox.held)),
    mayWrite() && button(say("Send them"), () => outbox.sendHeld(), { css: "small" }),
    button(say("Skip the first"), () => outbox.discardHeld(1), SMALL),
    button(say("Discard them"), () => outbox.discardHeld(), SMALL),
  );
}

let drawn = null;
let asked = null;

function draw() {
  Object.assign(desk, outbox.state, { blind: false });
  const status = outbox.failed ? "lost" : outbox.idle ? "saved" : "sending";
  const words = {
    lost: say("No connection"),
    saved: say("Saved"),
    sending: say("Saving"),
  };
  Object.assign(document.body.dataset, { status, count: desk.count, prompt: desk.prompt?.kind ?? "" });
  part("status").textContent = words[status];
  const asking = outbox.gap ? "gap" : desk.count;
  if (asked !== null && asking !== asked) rest();
  asked = asking;
  setSending(!outbox.idle && !outbox.gap);
  showTable(desk);
  fill(part("trouble"), trouble, outbox.held.length > 0 && heldNote());
  fill(part("prompt"), promptPanel());
  const tool = ({ label, key, open, css = "", disabled }) =>
    button(label, open, { key, css: `quiet small ${css}`, disabled });
  fill(part("tools"), mayWrite() && tools().map(tool));
  if (drawn === outbox.state) return;
  drawn = outbox.state;
  showLog(turns(desk.lines, (line) => undoButton(line, desk.lines)));
  screens.redrawScreen();
}

// A French keyboard's top row gives digits only with Shift, so go by the key's place.
function keyOf({ code, key }) {
  return /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1] ?? (key.length === 1 ? key.toLowerCase() : key);
}

function onKey(event) {
  if (screens.screenIsOpen() || event.altKey || !mayWrite()) return;
  let key = keyOf(event);
  if (event.ctrlKey || event.metaKey) key = key === "z" ? "u" : "";
  const activates = ["Enter", " "].includes(key) && event.target.closest("button, a, summary");
  if (activates || !/^([\da-z+ -]|Enter|Backspace|Escape)$/.test(key)) return;
  event.preventDefault();
  if (event.repeat) return;
  const tool = tools().find((one) => one.key === key);
  // A disabled tool may be due by the time that the presses before this one are answered.
  if (tool) return (tool.disabled && outbox.idle) || tool.open();
  if (key === "Backspace" && outbox.gap) return outbox.dropLast();
  if (key !== "Escape") return desk.press(key);
  trouble = null;
  if (outbox.idle) outbox.entry = {};
  outbox.changed();
}

async function start() {
  if (fixed.console) game = await import(fixed.console);
  await loadBoard();
  await outbox.start();
  guardTaps(() => screens.screenIsOpen() || refuse(TOO_SOON));
  document.addEventListener("keydown", onKey);
  addEventListener("beforeunload", (event) => outbox.gap && outbox.failed === "network" && event.preventDefault());
}

start();
