// The scribe's presses, kept on this device until the server has them, and sent in order.
//
// Only the server knows what a roll leads to. So presses wait as presses, and each is read once
// the answer to the one before has come. One action at most is on its way, with a key that the
// server recognises if it is sent twice.

import { say } from "../say.js";
import { remembered } from "../storage.js";
import { ask, pause, serverNow } from "./server.js";

const RETRY_MS = 700;
const GAP_MS = 1500;
const POLL_MS = 3000;
const MOST_FAULTS = 5;

const newKey = () => [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("");

function thisDevice() {
  const kept = remembered("fourtop-device");
  const device = kept.read() ?? newKey();
  kept.write(device);
  return device;
}

export class Outbox {
  state = null;
  // Each is { key } for a press or { action }, with a `label` to list it by, when it was `pressed`,
  // and `blind` if it was made during a gap.
  waiting = [];
  // Those that could not follow on. The scribe sends or discards them.
  held = [];
  // The action on its way, with the `presses` that made it.
  flying = null;
  // What the presses so far have half entered. It is emptied when the match moves on.
  entry = {};
  // Why the server cannot be reached: one of the `failed` of `ask`, or null.
  failed = null;
  #busy = false;
  #writes = 0;
  // The presses that `entry` holds.
  #typed = [];

  // `on` has read(item), changed(), accepted(action), refused(refusal, action), misfit(items) and gap().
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

  // All that the server is not known to have, oldest first.
  get unsent() {
    return [...(this.flying?.presses ?? []), ...this.waiting];
  }

  get halfEntered() {
    return Object.values(this.entry).some((value) => value && value.length !== 0);
  }

  async start() {
    const { count, entry, ...queues } = this.kept.read() ?? {};
    Object.assign(this, queues);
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
    this.waiting.push({ ...item, blind: this.gap, pressed: Math.round(serverNow()) });
    this.#pump();
  }

  dropLast() {
    this.waiting.pop();
    this.changed();
  }

  sendHeld() {
    // The scribe now sees the question that the first one answers.
    if (this.held.length && this.idle) this.held[0].blind = false;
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
    return Boolean(state);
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
    this.held.unshift(...this.waiting.splice(0).map((item) => ({ ...item, held: true })));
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
    if (!this.halfEntered) this.#typed = [];
    const item = this.waiting.shift();
    const meaning = this.#meaningOf(item);
    if (meaning) this.#typed.push(item);
    if (meaning === true) return;
    if (meaning) {
      this.flying = { action: meaning.action, after: this.state.count, key: newKey(), presses: this.#typed.splice(0) };
      return;
    }
    this.waiting.unshift(item);
    if (item.held || this.waiting.some(({ blind }) => blind)) this.#hold();
    else this.on.misfit(this.waiting.splice(0));
  }

  // A fault in a game's script must not lose the press, nor stop the queue.
  #meaningOf(item) {
    try {
      return this.on.read(item);
    } catch (error) {
      reportError(error);
      return false;
    }
  }

  #fail(why) {
    this.failed = why;
    for (const item of this.unsent) item.blind = true;
    this.on.gap();
    this.changed();
  }

  async #deliver() {
    const { action, after, presses = [] } = this.flying;
    this.#writes += 1;
    this.changed();
    const slow = setTimeout(() => this.#fail("network"), GAP_MS);
    const { state, refused } = await this.#postUntilHeard(slow);
    // A refused action that was queued is held too, or the presses after it would go to the wrong players.
    const listed = presses.some(({ blind, held }) => blind || held);
    if (refused && (listed || (refused.stale && this.waiting.length))) {
      this.waiting.unshift({ action: presses.at(-1)?.action ?? action, presses });
    }
    this.flying = null;
    this.failed = null;
    this.#adopt(state);
    this.entry = {};
    // The later presses are right only if this action, and no other, was applied.
    if (refused || state.count !== after + 1) this.#hold();
    if (refused) this.on.refused(refused, action);
    else this.on.accepted(action);
  }

  async #postUntilHeard(slow) {
    const { action, after, key, presses } = this.flying;
    // The first press, so that a scribe who is slow to type the rest costs the player nothing.
    const pressed = presses?.[0]?.pressed;
    for (let faults = 0; ; ) {
      const reply = await this.#post({ action, after, key, pressed });
      clearTimeout(slow);
      if (reply.state) return reply;
      // An action that the server itself fails on must not block the console for ever.
      if (reply.failed === "server") faults += 1;
      if (faults === MOST_FAULTS) {
        return {
          state: this.state,
          refused: {
            text: say("The server could not record this."),
          },
        };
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
