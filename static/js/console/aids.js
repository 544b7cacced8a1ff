// What every game's aids and calculator share.

import { say } from "../say.js";
import { amount, fill, h } from "./dom.js";
import { ask, pause } from "./server.js";

const RETRY_MS = 2000;

// One of the game's aids, for a page that has an element with `data-aids` and `data-sheet`.
function askOnce(name, question) {
  const { aids, sheet } = document.querySelector("[data-aids]").dataset;
  return ask(`${aids}${name}/?${new URLSearchParams({ sheet, q: JSON.stringify(question) })}`);
}

// Gives a function that asks until the server answers, and passes each reply to `show`.
// Another call, even with no question, ends the one before, so a slow answer never replaces a newer one.
export function aidAsker(show) {
  let asked = 0;
  return async (name, question = {}) => {
    asked += 1;
    const turn = asked;
    while (name && turn === asked) {
      const reply = await askOnce(name, question);
      if (turn === asked) await show(reply);
      if (!reply.failed) return;
      await pause(RETRY_MS);
    }
  };
}

// Calls `draw` with the game's extras once they have come. Until then `holder` says why not.
export function withExtras(holder, draw) {
  aidAsker((reply) => (reply.failed ? fill(holder, answerNote(reply)) : draw(reply)))("extras");
}

// For an answer with `amount`, `working` and `rule`, or for a refusal.
export function answerNote(reply, { figure = true } = {}) {
  if (reply.failed) return h("p.note.bad.answer", {}, say("No connection to the server. Trying again…"));
  if (reply.refused) return h("p.note.bad.answer", {}, reply.refused.text);
  const working = reply.working.map((line) => h("p", {}, line));
  return h(
    "div.note.good.answer",
    {},
    figure && h("strong", {}, amount(reply.amount)),
    working,
    h("small", {}, reply.rule),
  );
}
