// Screens that open over the console: a game's own, and those that every game has.

import { say, sayIn } from "../say.js";
import { fill, h } from "./dom.js";
import { group, textField, tickField, usualField } from "./fields.js";
import { turns } from "./panels.js";
import { ask } from "./server.js";

let open = null;

export const screenIsOpen = () => Boolean(open);

export function closeScreen() {
  open?.dialog.remove();
  open = null;
}

// With `read`, a form that stays until its action is accepted, so a refusal keeps what was typed.
// `fault` may give a sentence that stops it from being sent.
// With `live`, a body that is drawn again after each action.
export function openScreen(desk, { title, node, read, fault, live, submit = say("Record"), wide }) {
  closeScreen();
  const body = h("div.body", {}, node ?? live());
  const problem = h("div", { role: "alert" });
  const onsubmit = (event) => {
    event.preventDefault();
    if (!read || open.sent) return;
    const said = fault?.();
    if (said) return refuseOnScreen(h("p.note.bad", {}, said));
    open.sent = true;
    // If other actions are queued, the next answer is not for this one, so the screen closes now.
    const { idle } = desk;
    desk.act(read(), title);
    if (!idle && open?.sent) closeScreen();
  };
  const leave = h(
    "button.quiet",
    { type: "button", onclick: closeScreen },
    read ? sayIn("closes a form", "Cancel") : say("Close"),
  );
  const form = h(
    "form",
    { onsubmit },
    h("h2", {}, title),
    body,
    problem,
    h("div.row", {}, read && h("button", {}, submit), leave),
  );
  const dialog = h("dialog.screen", { class: wide && "broad", "aria-label": title, oncancel: closeScreen }, form);
  document.querySelector("main").append(dialog);
  dialog.showModal();
  open = { dialog, body, problem, live, sent: false };
}

export function redrawScreen() {
  if (open?.live) fill(open.body, open.live());
}

// Called when an action is accepted.
export function releaseScreen() {
  if (open?.sent) closeScreen();
  else if (open) fill(open.problem);
}

// What was sent is safe in the outbox, and a live screen would only show an old table.
export function leaveScreenForGap() {
  if (open?.sent || open?.live) closeScreen();
}

// False if no screen is open to show it.
export function refuseOnScreen(note) {
  if (!open) return false;
  open.sent = false;
  fill(open.problem, note);
  return true;
}

export function needsScreen(desk, { label, action, needs }) {
  const field = (need) => desk.game.field?.(need, action, desk) ?? usualField(need, desk);
  const { node, read } = group(Object.fromEntries(needs.map((need) => [need, field(need)])));
  desk.screen({ title: label, node, read: () => ({ ...action, ...read() }) });
}

const reasonField = () => textField(say("Reason (no names)"), { name: "reason" });

export function correctionScreen(desk) {
  const table = desk.game.correction(desk);
  const reason = reasonField();
  desk.screen({
    title: sayIn("console", "The board says otherwise"),
    node: [table.node, reason.node],
    read: () => ({ do: "correct", reason: reason.read(), ...table.read() }),
    fault: () => !Object.keys(table.read()).length && say("Nothing was changed."),
    wide: true,
  });
}

export function rulingScreen(desk, refusal, action) {
  const table = desk.game.correction?.(desk);
  const terms = desk.game.stands?.(action, desk);
  // The server tried it without the game's own terms.
  const possible = Boolean(terms) && (refusal.may_stand || typeof terms === "object");
  const stands = terms ? tickField(say("The refused action stands"), possible) : null;
  const why = !possible && h("p", {}, say("The action cannot stand as it is. Set the table as the referee decides."));
  const reason = reasonField();
  const changes =
    table && h("details", { open: !possible }, h("summary", {}, say("Set the table as it stands")), table.node);
  desk.screen({
    title: say("The referee’s ruling"),
    node: [h("p.note.warn", {}, refusal.text), why, reason.node, stands?.node, changes],
    read: () => ({
      do: "ruling",
      reason: reason.read(),
      ...(refusal.rule && { rule: refusal.rule }),
      ...(stands?.read() && { stands: action, ...terms }),
      ...table?.read(),
    }),
    wide: true,
  });
}

// An undo cannot be undone, so a deep one says what it takes back.
export function undoScreen(desk, line, lines) {
  const going = lines.filter(({ back }) => back && back <= line.back);
  desk.screen({
    title: say("Actions to take back: {n}", { n: line.back }),
    node: h("ol.log", {}, turns(going)),
    read: () => ({ do: "undo", steps: line.back }),
    submit: say("Undo them"),
  });
}

export async function logScreen(desk, undoButton) {
  const { lines = desk.lines } = await ask("?log", { headers: desk.headers });
  const node = h(
    "ol.log",
    {},
    turns(lines, (line) => undoButton(line, lines)),
  );
  desk.screen({ title: say("The whole log"), node, wide: true });
}
