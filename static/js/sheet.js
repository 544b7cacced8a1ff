// Keeps a sheet on the phone while it is typed, and sends it until the server has it.

import { kept } from "./kept.js";

const RETRY_MS = 3000;
const TIMEOUT_MS = 10000;

const path = location.pathname;
const notSent = document.getElementById("not-sent");
const region = () => document.getElementById("sheet");
const form = () => document.getElementById("entry");
let retry;
let attempts = 0;

function typed() {
  const fields = Object.fromEntries(new FormData(form()));
  delete fields.csrfmiddlewaretoken;
  return fields;
}

// `step` is what still has to reach the server, if anything.
function keep(fields, step = null) {
  const title = region().querySelector("h1").firstChild.textContent.trim();
  kept.write(path, { fields, step, title });
}

function warn(why) {
  notSent.hidden = !why;
  for (const part of notSent.querySelectorAll("[data-why]")) part.hidden = part.dataset.why !== why;
}

function stopSending() {
  clearTimeout(retry);
  attempts += 1;
}

async function post(fields, step) {
  const token = form().csrfmiddlewaretoken?.value ?? "";
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  try {
    const body = new URLSearchParams({ ...fields, step, csrfmiddlewaretoken: token });
    const reply = await fetch(path, { method: "POST", body, headers: { "X-Sheet": "1" }, signal: abort.signal });
    if (reply.headers.get("Content-Type") === "application/json") return await reply.json();
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    // A restore lost this game. The copy waits here until the game is recorded again.
    if (reply.redirected && page.querySelector("[name=number]")) location.assign(reply.url);
    // A player's link was replaced, or their table redrawn.
    if (reply.headers.has("X-Now") && path.startsWith("/p/") && [404, 410].includes(reply.status))
      return { saved: path };
    const shutOut = reply.status === 403 || (reply.redirected && page.querySelector("[type=password]"));
    if (reply.status === 507) return { why: "disk" };
    return { sheet: page.getElementById("sheet"), why: shutOut ? "login" : "network" };
  } catch {
    return { why: "network" };
  } finally {
    clearTimeout(timer);
  }
}

async function send(fields, step) {
  stopSending();
  const attempt = attempts;
  keep(fields, step);
  const button = form().querySelector(`[name=step][value=${step}]`);
  button?.setAttribute("aria-busy", "true");
  const { saved, sheet, why } = await post(fields, step);
  button?.removeAttribute("aria-busy");
  // Something newer was typed or sent meanwhile.
  if (attempt !== attempts) return;
  if (saved) {
    kept.forget(path);
    location.replace(saved);
  } else if (sheet) {
    warn(null);
    region().replaceWith(sheet);
    if (sheet.querySelector("[data-match-changed]")) document.getElementById("restored").hidden = true;
    // A sheet read back but not confirmed is not in either, so other pages go on saying so.
    if (form()) keep(typed(), sheet.dataset.mode === "read-back" ? "check" : null);
    scrollTo(0, 0);
    sheet.querySelector("[aria-invalid=true]:not([type=hidden])")?.focus();
  } else {
    warn(why);
    retry = setTimeout(() => send(fields, step), RETRY_MS);
  }
}

// A figure typed for a survivor is put aside when the status changes, and comes back with it.
function followStatus(radio) {
  for (const box of radio.closest(".seat").querySelectorAll("[data-for] input")) {
    const applies = box.closest("[data-for]").dataset.for === radio.value;
    if (box.type === "checkbox") box.checked &&= applies;
    else if (applies) box.value ||= box.dataset.aside ?? "";
    else if (box.value) [box.dataset.aside, box.value] = [box.value, ""];
  }
}

document.addEventListener("input", ({ target }) => {
  if (!form()?.contains(target)) return;
  if (target.type === "radio") followStatus(target);
  const wasUnsent = !notSent.hidden;
  stopSending();
  keep(typed(), wasUnsent ? "check" : null);
  if (wasUnsent) retry = setTimeout(() => send(typed(), "check"), 2 * RETRY_MS);
});

document.addEventListener("submit", (event) => {
  if (event.target !== form()) return;
  event.preventDefault();
  send(typed(), event.submitter?.value ?? "check");
});

const before = kept.read(path);
const seated = region().dataset.players.trim().split(" ");
if (before && !seated.some((player) => `p${player}-status` in before.fields)) {
  // This number now belongs to other players, for instance after a restore.
  kept.forget(path);
} else if (before) {
  const sameVersion = form().elements.based_on?.value === before.fields.based_on;
  if (region().dataset.mode === "type") {
    for (const [name, value] of Object.entries(before.fields)) {
      if (form().elements[name]) form().elements[name].value = value;
    }
    for (const tick of form().querySelectorAll("[type=checkbox]")) tick.checked = tick.name in before.fields;
  }
  document.getElementById("restored").hidden = before.step === "confirm";
  // The server also shows the boxes that a tie called for, and what a saved sheet or a match has changed.
  const complete = sameVersion && Object.keys(before.fields).every((name) => form().elements[name]);
  const step = before.step ?? (region().dataset.mode === "saved" ? "check" : complete ? null : "edit");
  if (step) send(before.fields, step);
}
