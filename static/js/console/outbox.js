// The scribe's presses, kept on this device until the server has them, and sent in order.
//
// Only the server knows what a roll leads to. So presses wait as presses, and each is read once
// the answer to the one before has come. One action at most is on its way, with a key that the
// server recognises if it is sent twice.

import { remembered, say } from "./dom.js";
import { ask } from "./server.js";

const RETRY_MS = 700;
const GAP_MS = 1500;
const POLL_MS = 3000;
const MOST_FAULTS = 5;

const newKey = () => [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("");
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

function thisDevice() {
  const kept = remembered("fourtop-device");
  const device = kept.read() ?? newKey();
  kept.write(device);
  return device;
}

export class Outbox {
  state = null;
  // Each is { key } for a press or { action }, with `blind` if it was made during a gap.
  waiting = [];
  // Those that could not follow on. The scribe sends or discards them.
  held = [];
  flying = null;
  // What the presses so far have half entered. It is emptied when the match moves on.
  entry = {};
  // Why the server cannot be reached: "network", "access", "server" or null.
  failed = null;
  #busy = false;
  #writes = 0;

  // `on` has read(item), changed(), accepted(), refused(refusal, action), misfit(items) and gap().
  constructor({ id, match }, on) {
    this.on = on;
    this.kept = remembered(`fourtop-match:${id}`);
    const csrf = document.querySelector("[name=csrfmiddlewaretoken]").value;
    this.headers = { "X-Device": thisDevice(), "X-Match": match, "X-CSRFToken": csrf };
  }

  get idle() {
    return !this.flying && !this.waiting.length;
  }

  get gap() {
    return Boolean(this.flying && this.failed);
  }

  async start() {
    const { count, entry, ...unsent } = this.kept.read() ?? {};
    Object.assign(this, unsent);
    while (!this.state) {
      const { state, failed } = await ask("?json", { headers: this.headers });
      if (failed) await pause(RETRY_MS);
      this.state = state;
    }
    if (count === this.state.count) this.entry = entry;
    else if (!this.flying) this.#hold();
    for (const item of this.waiting) item.blind = true;
    this.#pump();
    setInterval(() => this.#poll(), POLL_MS);
  }

  add(item) {
    this.waiting.push({ ...item, blind: this.gap });
    this.#pump();
  }

  dropLast() {
    this.waiting.pop();
    this.changed();
  }

  sendHeld() {
    this.waiting.push(...this.held.splice(0));
    this.#pump();
  }

  discardHeld(count = this.held.length) {
    this.held.splice(0, count);
    this.changed();
  }

  async takeOver() {
    this.#writes += 1;
    const { state } = await this.#post({ take_over: true });
    if (state) this.#adopt(state);
    this.changed();
  }

  changed() {
    const { waiting, held, flying, entry } = this;
    const anything = flying || waiting.length || held.length || Object.keys(entry).length;
    this.kept.write(anything && { waiting, held, flying, entry, count: this.state.count });
    this.on.changed();
  }

  #post(body) {
    const headers = { ...this.headers, "Content-Type": "application/json" };
    return ask(location.pathname, { method: "POST", headers, body: JSON.stringify(body) });
  }

  #adopt(state) {
    if (state.count !== this.state.count) this.entry = {};
    this.state = state;
  }

  #hold() {
    this.held.unshift(...this.waiting.splice(0));
  }

  async #pump() {
    if (this.#busy) return this.changed();
    this.#busy = true;
    try {
      while (!this.idle) {
        if (this.flying) await this.#deliver();
        else this.#readNext();
      }
    } finally {
      this.#busy = false;
      this.changed();
    }
  }

  #readNext() {
    const item = this.waiting.shift();
    const meaning = "action" in item ? item : this.on.read(item);
    if (meaning === true) return;
    if (meaning) {
      this.flying = { action: meaning.action, after: this.state.count, key: newKey() };
      return;
    }
    this.waiting.unshift(item);
    if (this.waiting.some(({ blind }) => blind)) this.#hold();
    else this.on.misfit(this.waiting.splice(0));
  }

  #fail(why) {
    const news = !this.gap;
    this.failed = why;
    for (const item of this.waiting) item.blind = true;
    if (news) this.on.gap();
    this.changed();
  }

  async #deliver() {
    const { action, after } = this.flying;
    this.#writes += 1;
    this.changed();
    const slow = setTimeout(() => this.#fail("network"), GAP_MS);
    const { state, refused } = await this.#postUntilHeard(slow);
    // Out of step is not wrong. Without this action, those held after it would fall to other players.
    if (refused?.stale && (this.failed || this.waiting.length)) this.waiting.unshift({ action });
    this.flying = this.failed = null;
    this.#adopt(state);
    this.entry = {};
    // What follows was entered on the belief that this action, and no other, came before.
    if (refused || state.count !== after + 1) this.#hold();
    if (refused) this.on.refused(refused, action);
    else this.on.accepted();
  }

  async #postUntilHeard(slow) {
    for (let faults = 0; ; ) {
      const reply = await this.#post(this.flying);
      clearTimeout(slow);
      if (reply.state) return reply;
      // An action that the server itself fails on must not block the console for ever.
      if (reply.failed === "server" && (faults += 1) === MOST_FAULTS) {
        return { state: this.state, refused: { text: say("The server could not record this.", "Le serveur n’a pas pu enregistrer cette action.") } };
      }
      this.#fail(reply.failed ?? "network");
      await pause(RETRY_MS);
    }
  }

  async #poll() {
    if (!this.idle) return;
    const writes = this.#writes;
    const { state, failed = null } = await ask("?json", { headers: { ...this.headers, "X-Stamp": this.state.stamp } });
    // An action sent meanwhile has the newer answer.
    if (writes !== this.#writes || (!state && failed === this.failed)) return;
    this.failed = failed;
    if (state) this.#adopt(state);
    this.changed();
  }
}
