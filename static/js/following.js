// The players whom this phone follows: starred in every list, and summed up at the top of the page.

import { remembered } from "./storage.js";

// Each costs the server a request whenever the event changes.
const MOST = 6;

const event = document.querySelector("[data-event]")?.dataset.event;
const stored = remembered(`fourtop-following:${event}`);
const panel = document.getElementById("following");
let followed = [];

function mark() {
  for (const link of document.querySelectorAll("a.player")) {
    link.classList.toggle("followed", followed.includes(link.dataset.number));
  }
  for (const button of document.querySelectorAll("[data-follow]")) {
    button.textContent = followed.includes(button.dataset.follow) ? button.dataset.stop : button.dataset.start;
    button.hidden = false;
  }
}

async function brief(number) {
  const reply = await fetch(`${panel.dataset.players}${number}/brief/`);
  // A wifi's login page answers for any address, but does not tell our time.
  if (!reply.headers.has("X-Now") || reply.status >= 500) throw new Error("No answer");
  return reply.ok ? [Object.assign(document.createElement("li"), { innerHTML: await reply.text() })] : [];
}

async function refresh() {
  followed = stored.read() ?? followed;
  mark();
  if (!panel) return;
  try {
    const lines = (await Promise.all(followed.map(brief))).flat();
    panel.querySelector("ul").replaceChildren(...lines);
    panel.hidden = !lines.length;
    mark();
  } catch {
    // The page already says when the server is lost.
  }
}

document.addEventListener("click", ({ target }) => {
  const number = target.dataset?.follow;
  if (!number) return;
  followed = followed.includes(number)
    ? followed.filter((other) => other !== number)
    : [...followed, number].slice(-MOST);
  stored.write(followed);
  mark();
});
document.addEventListener("htmx:afterSettle", ({ target }) => target.id === "live" && refresh());
addEventListener("pageshow", refresh);
