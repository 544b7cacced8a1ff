// The scribe's console. It knows no game: docs/adding-a-game.md says what a game adds to it.

import { fill, h, say, token } from "./dom.js";
import { Outbox } from "./outbox.js";
import { fixed, part, showLog, showTable, turns } from "./panels.js";
import * as screens from "./screens.js";

// For a prompt's choices. The letters left out open tools.
const LETTERS = [..."abcdefgijklmpqrs"];
const KEY_NAMES = { Enter: "↵", Backspace: "⌫", " ": say("Space", "Espace") };
const ELSEWHERE = say("Another device is writing this match.", "Un autre appareil saisit cette partie.");

const game = fixed.console ? await import(fixed.console) : {};
const keyName = (key) => KEY_NAMES[key] ?? key.toUpperCase();
// The last refusal or stray press, shown until something else is entered.
let trouble = null;

const outbox = new Outbox(fixed, {
  read,
  changed: draw,
  accepted: screens.releaseScreen,
  gap: screens.releaseScreen,
  refused(refusal, action) {
    const overrule = refusal.illegal && !["undo", "correct", "ruling"].includes(action?.do);
    const ruling = overrule && button(say("Record a ruling", "Noter une décision"), () => screens.rulingScreen(desk, refusal, action), { css: "quiet small" });
    const note = h("p.note.bad", {}, h("span", {}, refusal.text), ruling);
    if (!screens.refuseOnScreen(note)) trouble = note;
  },
  misfit(items) {
    trouble = h("p.note.warn", {}, h("span", {}, say("That does not answer the question. Not entered: ", "Cela ne répond pas à la question. Non saisi : "), presses(items)));
  },
});

// What a game's functions receive: the server's state, what never changes, and these.
const desk = {
  ...fixed,
  game,
  headers: outbox.headers,
  blind: false,
  get entry() {
    return outbox.entry;
  },
  get gap() {
    return outbox.gap;
  },
  press: (key) => enter({ key }),
  act: (action) => enter({ action }),
  choose,
  button,
  choices,
  redraw: () => outbox.changed(),
  screen: (options) => screens.openScreen(desk, options),
  close: screens.closeScreen,
  tap: (what) => mayWrite() && game.tap?.(what, desk),
};

const halfEntered = () => Object.values(outbox.entry).some((value) => value && value.length !== 0);
const mayWrite = () => outbox.state.writing && !outbox.state.closed;

function enter(item) {
  if (!mayWrite()) return screens.refuseOnScreen(h("p.note.bad", {}, outbox.state.closed || ELSEWHERE));
  trouble = null;
  outbox.add(item);
}

// A second tap, before the first is answered, must not answer the next question.
function choose(choice) {
  if (choice.needs.length) screens.needsScreen(desk, choice);
  else if (outbox.idle || outbox.gap) {
    screens.closeScreen();
    desk.act(choice.action);
  }
}

// `does` is a key to press, or a function. `key` is the hint to show.
function button(label, does, { key = typeof does === "string" ? does : null, css = "quiet", ...attributes } = {}) {
  const onclick = ({ currentTarget, detail }) => {
    // After a click, Enter belongs to the prompt again.
    if (detail) currentTarget.blur();
    typeof does === "string" ? desk.press(does) : does();
  };
  return h("button", { type: "button", class: css, onclick, ...attributes }, h("span", {}, label), key && h("kbd", {}, keyName(key)));
}

// Buttons for choices. Those of the prompt get the letter that picks them.
function choices(list = desk.prompt.choices, css = () => "quiet") {
  const one = (choice) => {
    const place = desk.prompt?.choices.indexOf(choice) ?? -1;
    const whose = choice.seat && (place < 0 || choice.seat !== desk.prompt.seat) && token(choice.seat);
    return button([whose, choice.label, choice.needs.length > 0 && "…"], () => choose(choice), { key: LETTERS[place], css: css(choice) });
  };
  return h("div.choices", {}, list.map(one));
}

// Gives { action }, true if the press is used up, or false if it does not fit.
function read({ key, blind }) {
  Object.assign(desk, outbox.state, { blind });
  if (key === "u") return undo();
  if (key === " " && fixed.deals) return { action: null };
  if (!desk.prompt) return false;
  const meaning = game.press?.(key, desk);
  if (meaning !== undefined) return meaning?.do ? { action: meaning } : Boolean(meaning);
  const choice = !blind && desk.prompt.choices[LETTERS.indexOf(key)];
  if (!choice?.needs.length) return choice ? { action: choice.action } : false;
  choose(choice);
  return true;
}

// What is half entered goes first, so that a mistyped die does not cost the action before it.
function undo() {
  if (!halfEntered()) return { action: { do: "undo", steps: 1 } };
  outbox.entry = {};
  return true;
}

function presses(items) {
  return items.map(({ key, action }) => h("kbd", {}, key ? keyName(key) : (action?.dice?.join(" ") ?? "✎")));
}

function tools() {
  const callTime = desk.options.find(({ action }) => action.do === "call_time");
  return [
    { label: say("Undo", "Annuler"), key: "u", open: () => desk.press("u"), disabled: !desk.steps && outbox.idle && !halfEntered() },
    fixed.deals && desk.prompt && { label: say("Roll for me", "Lancer pour moi"), key: " ", open: () => desk.press(" ") },
    ...(game.tools?.(desk) ?? []),
    game.correction && { label: say("The board says otherwise", "Corriger"), key: "x", open: () => screens.correctionScreen(desk) },
    { label: say("More", "Plus"), key: "o", open: moreScreen },
    callTime && { label: callTime.label, css: "call-time", open: () => choose(callTime) },
  ].filter(Boolean);
}

function moreScreen() {
  const others = desk.options.filter(({ action }) => !game.handles?.includes(action.do));
  const own = (game.more?.(desk) ?? []).map(({ label, open }) => button(label, open));
  const log = button(say("The whole log", "Tout le journal"), () => screens.logScreen(desk, undoButton));
  desk.screen({ title: say("More", "Plus"), node: [choices(others), h("div.choices", {}, own, log)] });
}

function undoButton(line, lines) {
  if (!line.back || !mayWrite()) return h("span.action", {}, line.number);
  const label = say(`Undo back to before action ${line.number}`, `Revenir avant l’action ${line.number}`);
  const onclick = () => outbox.idle && screens.undoScreen(desk, line, lines);
  return h("button.action", { type: "button", title: label, "aria-label": label, onclick }, `${line.number} ↶`);
}

function gapPanel() {
  const why =
    outbox.failed === "access"
      ? h("a", { href: location.pathname }, say("Log in again to send it.", "Reconnectez-vous pour l’envoyer."))
      : say("Keep going: it will be sent in order.", "Continuez : tout sera envoyé dans l’ordre.");
  return [
    h("p.note.bad", {}, h("span", {}, h("strong", {}, say("NOT SENT", "NON ENVOYÉ")), " · ", why)),
    h("p.presses", {}, presses(outbox.waiting.slice(-40)), outbox.waiting.length > 0 && button("⌫", () => outbox.dropLast(), { css: "quiet small", "aria-label": say("Erase", "Effacer") })),
    game.gapPanel?.(desk),
  ];
}

function outcomePanel({ text, results }) {
  const row = ({ seat, place }) => h("li", {}, h("span.order", {}, place), token(seat), h("bdi.grow", {}, desk.names[seat]));
  return [h("h2", {}, text), h("ol.lines", {}, results.map(row))];
}

function promptPanel() {
  const { prompt, outcome, closed, writing } = desk;
  if (outbox.gap) return gapPanel();
  const heading = outcome ? outcomePanel(outcome) : h("h2", {}, game.question?.(desk) ?? [prompt.seat && token(prompt.seat), h("span", {}, prompt.text)]);
  if (closed) return [outcome && heading, h("p.note", {}, closed)];
  if (!writing) {
    return [heading, h("p.note.busy", {}, h("span", {}, ELSEWHERE), button(say("Take over here", "Prendre la main ici"), () => outbox.takeOver(), { css: "small" }))];
  }
  return [heading, prompt && (game.panel?.(desk) ?? choices())];
}

function heldNote() {
  const said = say("These presses could not follow on. Put the match right, then send them: ", "Ces touches n’ont pas pu s’enchaîner. Complétez la partie, puis envoyez-les : ");
  return h(
    "p.note.warn.held",
    {},
    h("span", {}, said, presses(outbox.held.slice(0, 40))),
    mayWrite() && button(say("Send them", "Les envoyer"), () => outbox.sendHeld(), { css: "small" }),
    button(say("Skip the first", "Passer la première"), () => outbox.discardHeld(1), { css: "quiet small" }),
    button(say("Discard them", "Les abandonner"), () => outbox.discardHeld(), { css: "quiet small" }),
  );
}

let drawn = null;

function draw() {
  Object.assign(desk, outbox.state, { blind: false });
  const status = outbox.failed ? "lost" : outbox.idle ? "saved" : "sending";
  const words = { lost: say("No connection", "Hors ligne"), saved: say("Saved", "Enregistré"), sending: say("Saving", "Envoi") };
  Object.assign(document.body.dataset, { status, count: desk.count, prompt: desk.prompt?.kind ?? "" });
  part("status").textContent = words[status];
  showTable(desk);
  fill(part("trouble"), trouble, outbox.held.length > 0 && heldNote());
  fill(part("prompt"), promptPanel());
  const tool = ({ label, key, open, css = "", disabled }) => button(label, open, { key, css: `quiet small ${css}`, disabled });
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

await outbox.start();
document.addEventListener("keydown", onKey);
addEventListener("beforeunload", (event) => outbox.gap && outbox.failed === "network" && event.preventDefault());
