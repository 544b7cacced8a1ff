// What the console and the audience view both show: board, players, clock, notices and log.

import { say } from "../say.js";
import { amount, die, fill, h, seatColour, token } from "./dom.js";
import { serverNow } from "./server.js";

export const fixed = JSON.parse(document.getElementById("fixed").textContent);
export const part = (id) => document.getElementById(id);

let drawing = {};
let clock = null;

export async function loadBoard() {
  if (fixed.board) drawing = await import(fixed.board);
  await drawing.ready;
}

function secondsLeft() {
  if (!clock) return null;
  return clock.ends ? Math.max(0, Math.ceil((clock.ends - serverNow()) / 1000)) : clock.left;
}

function tick() {
  const left = secondsLeft();
  part("match-clock").textContent =
    left === null ? "" : `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  part("match-clock").classList.toggle("stopped", !clock?.ends);
  document.body.classList.toggle("time-up", left === 0);
}
setInterval(tick, 250);

function player(table, seat) {
  const { figure, details, out, current } = drawing.player?.(seat, table) ?? {};
  return h(
    "li",
    {
      class: `${out ? "out" : ""} ${current ? "current" : ""}`,
      style: `--seat: ${seatColour(seat)}`,
      "data-seat": seat,
    },
    h("span.who", {}, token(seat), h("bdi", { title: table.names[seat] }, table.names[seat])),
    h("strong", {}, figure ?? amount(table.worths[seat - 1])),
    h("span.details", {}, details),
  );
}

function notice({ text, tone, link, dice, hint }) {
  if (hint) {
    const faces = dice.map((face, index) => die(face, { class: index === 2 && "speed" }));
    return h(`p.note.step.${tone}`, {}, h("span", {}, h("strong", {}, text), h("small", {}, hint)), faces);
  }
  return h(`p.note.${tone}`, {}, h("span", {}, text), link && h("a.button.small", { href: link.url }, link.label));
}

export function showTable(table) {
  clock = table.clock;
  tick();
  const board = drawing.board?.(table);
  if (board !== part("board").firstChild) fill(part("board"), board);
  fill(
    part("players"),
    Object.keys(table.names).map((seat) => player(table, Number(seat))),
  );
  fill(part("notices"), table.notices.map(notice));
}

// Newest turn first, each read downwards. `extra` may add something to a line.
export function turns(lines, extra = () => null) {
  const groups = [];
  lines.forEach((line, index) => {
    const before = lines[index - 1];
    if (before?.turn !== line.turn) groups.unshift({ turn: line.turn, rows: [] });
    const css = `${line.undone ? "undone" : ""} ${line.flagged ? "flagged" : ""}`;
    groups[0].rows.push(
      h("p", { class: css }, h("span", {}, line.text), before?.number !== line.number && extra(line)),
    );
  });
  if (!groups.length) return h("li.soft", {}, say("Nothing has happened yet."));
  return groups.map(({ turn, rows }) =>
    h("li", {}, h("span.turn", { title: say("Turn") }, turn || "–"), h("div", {}, rows)),
  );
}

// A long turn scrolls, so that its last line is the one in sight.
export function showLog(...items) {
  const log = part("log");
  fill(log, items);
  const newest = log.querySelector("p")?.closest("li");
  log.scrollTop = 0;
  if (newest) log.scrollTop = newest.getBoundingClientRect().bottom - log.getBoundingClientRect().bottom;
}

document.addEventListener("click", ({ target }) => {
  if (!target.closest(".menu")) document.querySelector(".menu").open = false;
});
