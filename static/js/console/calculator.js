// The net-worth calculator in a score sheet's row. The engine counts, and checks the whole table.

import { say } from "../say.js";
import { remembered } from "../storage.js";
import { aidAsker, answerNote, withExtras } from "./aids.js";
import { fill, h } from "./dom.js";
import { isWhole, NOT_WHOLE, numberField } from "./fields.js";

const NO_CASH = say("Type the cash, even if it is 0.");
const UNCHECKED = say(
  "This count does not fill in the sheet until an organiser has checked the box, under Settings → Boxes.",
);

const kept = remembered(`fourtop-count:${location.pathname}@${document.getElementById("sheet").dataset.game}`);
// By player number: { cash, held, accepted }.
const counts = kept.read() ?? {};
const askers = {};
let box = null;
let game = null;

const rowOf = (player) => document.querySelector(`.seat[data-player="${player}"]`);
const inPlay = (player) => rowOf(player)?.querySelector("[value=survivor]").checked;
const boxOf = (player, figure) => rowOf(player).querySelector(`[name="p${player}-${figure}"]`);

// The sheet asks for cash only in a tie, so its box may not be there yet.
function addCashBox(player) {
  const [id, name] = [`id_p${player}-cash`, `p${player}-cash`];
  const input = h("input", { type: "text", id, name, inputmode: "numeric", autocomplete: "off", placeholder: " " });
  const field = h("div.field", {}, h("label", { for: id }, say("Cash")), input);
  rowOf(player)
    .querySelector(".boxes")
    .append(h("div", { "data-for": "survivor" }, field));
  return input;
}

function write(player, worth, cash) {
  boxOf(player, "net_worth").value = worth;
  const input = boxOf(player, "cash") ?? addCashBox(player);
  input.value = cash;
  // The sheet keeps what is typed, and listens for this.
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

function count(player) {
  const own = counts[player];
  const others = Object.keys(counts).filter((other) => other !== player && counts[other].accepted && inPlay(other));
  // A figure from before this change must not stay on the sheet, whatever the answer.
  if (box.ranked) write(player, "", "");
  const question = {
    holding: game.holding(own.held, own.cash ?? 0),
    others: others.map((other) => game.holding(counts[other].held)),
  };
  askers[player] ??= aidAsker((reply) => showCount(player, reply));
  return askers[player]("net-worth", question);
}

function showCount(player, reply) {
  if (!inPlay(player)) return;
  const own = counts[player];
  own.accepted = "amount" in reply;
  own.refused = "refused" in reply;
  kept.write(counts);
  const complete = own.accepted && own.cash !== null;
  // An answer that waited for the wifi does not replace a figure typed meanwhile.
  if (complete && box.ranked && !boxOf(player, "net_worth").value) write(player, reply.amount, own.cash);
  const missing = h("p.note.warn.answer", {}, NO_CASH);
  const answer = rowOf(player).querySelector(".calculator [role=status]");
  if (answer) fill(answer, own.accepted && !complete ? missing : answerNote(reply));
}

// A row that was refused over a deed counted twice may now be right.
async function recount(player) {
  await count(player);
  for (const [other, { refused }] of Object.entries(counts)) {
    if (refused && other !== player && inPlay(other) && !boxOf(other, "net_worth").value) await count(other);
  }
}

function open(details) {
  if (box) return draw(details);
  withExtras(details.querySelector("div"), (extras) => {
    box = extras;
    draw(details);
  });
}

function draw(details) {
  const player = details.closest(".seat").dataset.player;
  counts[player] ??= { cash: null, held: {} };
  const own = counts[player];
  const cash = numberField(say("Cash counted"), {
    value: own.cash ?? "",
    required: false,
    empty: null,
    validated: false,
  });
  const mistyped = h("div", { role: "alert" });
  cash.input.addEventListener("input", () => {
    own.cash = isWhole(cash.input.value) ? cash.read() : null;
    fill(mistyped, own.cash === null && cash.input.value.trim() && h("p.note.warn", {}, NOT_WHOLE));
    recount(player);
  });
  cash.input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    cash.input.blur();
  });
  const done = h("button.quiet", { type: "button", onclick: () => close(details) }, say("Done"));
  const picker = game.picker(box, own.held, () => recount(player));
  const unchecked = !box.ranked && h("p.note.warn", {}, UNCHECKED);
  fill(
    details.querySelector("div"),
    unchecked,
    h("div", {}, cash.node, mistyped),
    picker,
    h("div", { role: "status" }),
    done,
  );
  if (own.cash !== null && !boxOf(player, "net_worth").value) recount(player);
}

function close(details) {
  details.open = false;
  details.closest(".seat").scrollIntoView();
}

// `picker(extras, held, changed)` gives the element that changes `held`, a JSON object, in place.
// `holding(held, cash)` gives what the game's "net-worth" aid takes.
export function startCalculator({ picker, holding }) {
  game = { picker, holding };
  // On the document, because the sheet replaces its rows after a read-back.
  document.addEventListener("toggle", ({ target }) => target.matches(".calculator[open]") && open(target), true);
}
