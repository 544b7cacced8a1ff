// Asking the server, over wifi that comes and goes.

const TIMEOUT_MS = 5000;
let serverAhead = 0;

export const serverNow = () => Date.now() + serverAhead;
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

// Gives the reply's JSON, {} for "nothing new", or { failed: "network" | "access" | "server" | "disk" }.
export async function ask(address, options = {}) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  try {
    const reply = await fetch(address, { ...options, signal: abort.signal });
    if (reply.headers.has("X-Now")) serverAhead = reply.headers.get("X-Now") - Date.now();
    if (reply.status === 204) return {};
    if (reply.headers.get("Content-Type") === "application/json") return await reply.json();
    if (reply.status === 500) return { failed: "server" };
    if (reply.status === 507) return { failed: "disk" };
    // A wifi portal answers 200 with a page of its own, which no login would cure.
    const shutOut = reply.redirected || (reply.status >= 400 && reply.status < 500);
    return { failed: shutOut ? "access" : "network" };
  } catch {
    return { failed: "network" };
  } finally {
    clearTimeout(timer);
  }
}
