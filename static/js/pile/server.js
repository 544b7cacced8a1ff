// Asks the server about the grid.

import { form } from "./grid.js";

const RETRY_MS = 2000;
const TIMEOUT_MS = 10000;

const notSent = document.getElementById("not-sent");

// Gives the reply, or `{ why }` there was none.
export async function askOnce(fields) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  try {
    const headers = { "X-CSRFToken": form.dataset.token };
    const body = new URLSearchParams(fields);
    const reply = await fetch(location.pathname, { method: "POST", body, headers, signal: abort.signal });
    if (reply.headers.get("Content-Type") === "application/json" && reply.headers.has("X-Now"))
      return await reply.json();
    const isShutOut = reply.headers.has("X-Now") && (reply.status === 403 || reply.redirected);
    return { why: reply.status === 507 ? "disk" : isShutOut ? "login" : "network" };
  } catch {
    return { why: "network" };
  } finally {
    clearTimeout(timer);
  }
}

export async function askUntilAnswered(fields) {
  for (;;) {
    const reply = await askOnce(fields);
    notSent.hidden = !reply.why;
    if (!reply.why) return reply;
    for (const part of notSent.querySelectorAll("[data-why]")) part.hidden = part.dataset.why !== reply.why;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
