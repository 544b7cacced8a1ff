// A player's own page: calls them, renews their record, and watches the other links kept on this phone.

import { call } from "./alerts.js";
import { remembered } from "./storage.js";

const POLL_MS = 5000;
const MOST_KEPT = 6;
// One sheet moves nearly every rank, so in a large event the records are fetched at leisure.
const RECORD_MS_A_PLAYER = 40;

const keep = document.getElementById("keep");
const family = document.getElementById("family");
const home = keep.dataset.home;
const stored = remembered(`fourtop-links:${document.querySelector("[data-event]").dataset.event}`);
// By link, the calls that its card has shown.
const heard = new Map();
const cards = new Map();
let recordTimer;
let unfolded = [];

function hear(link, card) {
  const calls = Object.entries(JSON.parse(card.dataset.calls));
  const known = heard.get(link);
  const news = known && calls.filter(([name]) => !known.has(name)).pop();
  if (news) call(link === home ? news[1] : `${card.querySelector("h1").textContent} · ${news[1]}`);
  heard.set(link, new Set(calls.map(([name]) => name)));
}

document.addEventListener("htmx:afterSettle", () => hear(home, document.getElementById("live")));
hear(home, document.getElementById("live"));

const folds = () => [...document.querySelectorAll("#record details")];
document.addEventListener("htmx:beforeSwap", () => (unfolded = folds().map((fold) => fold.open)));
document.addEventListener("htmx:afterSwap", () => {
  for (const [index, fold] of folds().entries()) fold.open = unfolded[index];
});
document.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
  const latest = xhr.getResponseHeader("X-Record");
  const { record, players } = document.getElementById("record").dataset;
  if (!latest || latest === record || recordTimer) return;
  const renew = () => {
    recordTimer = null;
    htmx.trigger("#record", "outdated");
  };
  recordTimer = setTimeout(renew, (0.5 + Math.random()) * players * RECORD_MS_A_PLAYER);
});

const keptLinks = () => stored.read() ?? [];

async function lineOf(link) {
  const headers = { "X-Seen": cards.get(link)?.dataset.seen ?? "" };
  const reply = await fetch(`${link}now/`, { headers, redirect: "manual" });
  const line = document.createElement("li");
  if (reply.status === 404 && reply.headers.has("X-Now")) {
    stored.write(keptLinks().filter((other) => other !== link));
    line.textContent = family.querySelector("ul").dataset.gone;
    return line;
  }
  if (reply.status === 200) {
    const card = new DOMParser().parseFromString(await reply.text(), "text/html").getElementById("live");
    hear(link, card);
    cards.set(link, card);
  }
  const card = cards.get(link);
  const [name, headline] = ["h1", "h2"].map((heading) => card.querySelector(heading).textContent);
  const words = Object.values(JSON.parse(card.dataset.calls)).pop() ?? headline;
  line.append(Object.assign(document.createElement("a"), { href: link, textContent: `${name} · ${words}` }));
  return line;
}

async function watchOthers() {
  const isKept = keptLinks().includes(home);
  keep.textContent = isKept ? keep.dataset.stop : keep.dataset.start;
  keep.hidden = false;
  const others = keptLinks().filter((link) => link !== home);
  const answers = await Promise.allSettled(others.map(lineOf));
  const lines = answers.filter((answer) => answer.value).map((answer) => answer.value);
  // In a wifi gap the last lines stay, and the page already says that the server is lost.
  if (others.length && !lines.length) return;
  family.querySelector("ul").replaceChildren(...lines);
  family.hidden = !lines.length;
}

// Only on request, or the desk's own laptop would collect the links of all who sign up on it.
keep.addEventListener("click", () => {
  const others = keptLinks().filter((link) => link !== home);
  stored.write(keptLinks().includes(home) ? others : [...others, home].slice(-MOST_KEPT));
  watchOthers();
});
watchOthers();
setInterval(watchOthers, POLL_MS);
