// Typing paper sheets one after another. The server reads, checks and scores; this keeps the typist moving.

import { kept } from "../kept.js";
import { remembered } from "../storage.js";
import { cell, enableCells, focus, form, inColumn, rowOf, seatOf, showReply, stops, textCells } from "./grid.js";
import { holdKeys, onKeys } from "./keys.js";
import { askOnce, askUntilAnswered } from "./server.js";

const LOOK_MS = 120;

const path = location.pathname;
const [about, done, anyway, subtotals] = ["about", "done", "anyway", "subtotals"].map((id) =>
  document.getElementById(id),
);
const wantsSubtotals = remembered("fourtop-pile-subtotals");
// What the server said of the sheet when it was opened; null until then.
let sheet = null;
let toAccept = null;
let lookTimer;
let edits = 0;

const typed = () => Object.fromEntries(new FormData(form));
const hasTyping = () => textCells().some((input) => input.value);

// `sending` is the request that the server has not answered yet, if any.
function keep(sending = null) {
  const title = document.querySelector("h1").textContent;
  kept.write(path, hasTyping() ? { fields: typed(), sheet, sending, step: sending && "confirm", title } : null);
}

function fill(cells) {
  for (const [name, value] of Object.entries(cells ?? {})) if (cell(name)) cell(name).value = value;
}

function show(reply, isFinal) {
  if (sheet && reply.errors) {
    sheet.asked = [...new Set([...(reply.places ? [] : sheet.asked), ...Object.keys(reply.errors)])];
    sheet.needs_reason ||= reply.needs_reason || "reason" in reply.errors;
  }
  enableCells(sheet);
  showReply(reply, isFinal);
  toAccept = reply.to_accept;
  anyway.hidden = !toAccept;
  if (toAccept) document.getElementById("said").innerHTML = reply.warnings;
}

function stopLooking() {
  clearTimeout(lookTimer);
  edits += 1;
}

function clear() {
  stopLooking();
  for (const input of form.querySelectorAll("input:not([type=checkbox])")) input.value = "";
  for (const total of form.querySelectorAll("output")) total.value = "";
  sheet = null;
  about.textContent = about.dataset.idle;
  show({}, false);
  keep();
  focus(cell("sheet"));
}

async function look() {
  const before = edits;
  const reply = await askOnce({ ...typed(), step: "look" });
  if (before === edits && !reply.why) show(reply, false);
}

function focusFault() {
  focus(form.querySelector("input[aria-invalid=true]:enabled"));
  return false;
}

async function open() {
  stopLooking();
  const number = cell("sheet").value;
  const reply = await askUntilAnswered({ sheet: number, step: "open" });
  if (Object.keys(reply.errors).length) {
    show(reply, true);
    focus(cell("sheet"));
    return false;
  }
  // A number that is mended on a new game keeps what was typed under it.
  if (cell("lineup").value || reply.cells.lineup) clear();
  sheet = { ...reply, number, asked: [] };
  fill({ ...reply.cells, sheet: number, retry_key: `${Date.now()}-${Math.random()}` });
  about.textContent = reply.about;
  done.textContent = "";
  show({}, false);
  keep();
  focus(stops().find((input) => seatOf(input) && !(reply.cells.lineup && rowOf(input) === "player")));
  if (reply.cells.lineup) look();
  return true;
}

async function send(sending) {
  stopLooking();
  keep(sending);
  const reply = await askUntilAnswered(sending);
  if (reply.saved) {
    clear();
    done.textContent = reply.done;
    document.getElementById("typed").innerHTML = reply.typed;
    return true;
  }
  fill(reply.cells);
  show(reply, true);
  keep();
  return focusFault();
}

function confirm(accepted = "") {
  if (sheet?.number === cell("sheet").value) holdKeys(() => send({ ...typed(), accepted, step: "confirm" }));
  else if (cell("sheet").value.trim()) holdKeys(open);
}

// A name may be a newcomer's, or several players', which decides where the cursor goes.
async function checkName(input, goOn) {
  stopLooking();
  const reply = await askUntilAnswered({ ...typed(), step: "look" });
  if (input.name in reply.errors) {
    show({ ...reply, errors: { [input.name]: reply.errors[input.name] } }, true);
    return false;
  }
  show(reply, false);
  goOn();
  return true;
}

// Tab stops at every cell, and Enter at the empty ones. An empty player ends the list of players.
function next(input, isEnter) {
  const all = stops();
  const endsPlayers = isEnter && rowOf(input) === "player" && !input.value;
  const later = all.slice(all.indexOf(input) + 1).filter((other) => !(endsPlayers && rowOf(other) === "player"));
  return later.find((other) => !(isEnter && other.value));
}

function goOn(input, isEnter) {
  if (input === cell("sheet") && sheet?.number !== input.value) {
    if (input.value.trim()) holdKeys(open);
    return Boolean(input.value.trim()) || isEnter;
  }
  const target = next(input, isEnter);
  if (input.name.endsWith("-player") && /[^\d\s*#]/.test(input.value)) {
    holdKeys(() => checkName(input, () => focus(next(input, isEnter) ?? input)));
  } else if (target) focus(target);
  else if (isEnter) confirm();
  return Boolean(target) || isEnter;
}

function reopen(number) {
  clear();
  cell("sheet").value = number;
  holdKeys(open);
}

function press({ key, shiftKey, ctrlKey, metaKey }) {
  const input = document.activeElement;
  if (key === "Escape") clear();
  else if (key === "Enter" && (ctrlKey || metaKey)) confirm(toAccept ?? "");
  else if (!textCells().includes(input)) return false;
  else if (key === "Tab" && shiftKey) {
    const before = stops()[stops().indexOf(input) - 1];
    focus(before);
    return Boolean(before);
  } else if (key === "Tab" || key === "Enter") return goOn(input, key === "Enter");
  else if (key === "ArrowUp" && !hasTyping()) document.querySelector("[data-open]")?.click();
  else if (key === "ArrowUp" || key === "ArrowDown") focus(inColumn(input, key === "ArrowUp" ? -1 : 1));
  else return sendsToStatus(input, key);
  return true;
}

// A letter in place of an amount is the player's status.
function sendsToStatus(input, key) {
  const replacesAll = input.selectionEnd - input.selectionStart === input.value.length;
  const isTick = rowOf(input) === "tick" && key.toLowerCase() === "x";
  if (!input.matches(".amount") || !/^\p{L}$/u.test(key) || !replacesAll || isTick) return false;
  const status = cell(`${seatOf(input)}status`);
  input.value = "";
  status.value = key;
  status.focus();
  status.setSelectionRange(1, 1);
  status.dispatchEvent(new Event("input", { bubbles: true }));
  return true;
}

form.addEventListener("input", ({ target }) => {
  if (target === subtotals) wantsSubtotals.write(subtotals.checked);
  stopLooking();
  toAccept = null;
  anyway.hidden = true;
  enableCells(sheet);
  keep();
  if (sheet) lookTimer = setTimeout(look, LOOK_MS);
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  confirm();
});
form.addEventListener("reset", clear);
// Leaving the number with the mouse opens its sheet too.
cell("sheet").addEventListener("change", () => sheet?.number !== cell("sheet").value && confirm());
anyway.addEventListener("click", () => confirm(toAccept));
document
  .getElementById("typed")
  .addEventListener("click", ({ target }) => target.dataset.open && reopen(target.dataset.open));
onKeys(form, press);

const before = kept.read(path);
if (subtotals) subtotals.checked = Boolean(wantsSubtotals.read());
clear();
if (before) {
  fill(before.fields);
  sheet = before.sheet;
  about.textContent = sheet?.about ?? about.dataset.idle;
  show({}, false);
  keep();
  if (before.sending) holdKeys(() => send(before.sending));
  else if (sheet) look();
}
