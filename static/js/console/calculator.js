// The net-worth calculator in a score sheet's row. The engine counts, and checks the whole table.

import { answerNote, askAid, latestOnly } from "./aids.js";
import { fill, h, remembered, say } from "./dom.js";
import { numberField, WHOLE } from "./fields.js";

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
  const field = h("div.field", {}, h("label", { for: id }, say("Cash", "Liquide")), input);
  rowOf(player).querySelector(".boxes").append(h("div", { "data-for": "survivor" }, field));
  return input;
}

function write(player, worth, cash) {
  boxOf(player, "net_worth").value = worth;
  const input = boxOf(player, "cash") ?? addCashBox(player);
  input.value = cash;
  // The sheet keeps what is typed, and listens for this.
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

async function count(player) {
  const own = counts[player];
  const others = Object.keys(counts).filter((other) => other !== player && counts[other].accepted && inPlay(other));
  // A figure from before this change must not stay on the sheet, whatever the answer.
  write(player, "", "");
  const question = { holding: game.holding(own.held, own.cash ?? 0), others: others.map((other) => game.holding(counts[other].held)) };
  const reply = await (askers[player] ??= latestOnly(askAid))("net-worth", question);
  if (!reply || !inPlay(player)) return;
  own.accepted = "amount" in reply;
  own.refused = !own.accepted;
  kept.write(counts);
  const complete = own.accepted && own.cash !== null;
  if (complete) write(player, reply.amount, own.cash);
  const missing = h("p.note.warn.answer", {}, say("Type the cash, even if it is 0.", "Saisissez le liquide, même s’il est nul."));
  const answer = rowOf(player).querySelector(".calculator [role=status]");
  if (answer) fill(answer, own.accepted && !complete ? missing : answerNote(reply));
}

// Giving up a deed here may be what another row was waiting for.
async function recount(player) {
  await count(player);
  for (const [other, { refused }] of Object.entries(counts)) {
    if (refused && other !== player && inPlay(other) && !boxOf(other, "net_worth").value) await count(other);
  }
}

async function open(details) {
  const player = details.closest(".seat").dataset.player;
  const body = details.querySelector("div");
  if (!box || box.failed) box = await askAid("extras");
  if (box.failed) return fill(body, answerNote(box));
  const own = (counts[player] ??= { cash: null, held: {} });
  const cash = numberField(say("Cash counted", "Liquide compté"), { value: own.cash ?? "", required: false, empty: null, pattern: null });
  cash.input.addEventListener("input", () => {
    own.cash = new RegExp(`^${WHOLE}$`).test(cash.input.value) ? cash.read() : null;
    recount(player);
  });
  cash.input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    cash.input.blur();
  });
  const done = h("button.quiet", { type: "button", onclick: () => close(details) }, say("Done", "Terminé"));
  fill(body, cash.node, game.picker(box, own.held, () => recount(player)), h("div", { role: "status" }), done);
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
