// The buttons and menu entries that every game has.

import { say } from "../say.js";
import { leaveScreen } from "./seats.js";

export const SMALL = { css: "quiet small" };

export const choicesTo = (choices, name) => choices.filter(({ action }) => action.do === name);

// Takes back a rent, a fee or a bill. In a wifi gap nobody knows whether there is one, so it stays on.
export const unclaimedTool = (desk, label, urgent, possible = urgent) => ({
  label,
  key: "n",
  css: urgent ? "urgent" : "",
  disabled: !possible && !desk.gap,
  open: () => desk.press("n"),
});

export const eraseButton = (desk) => desk.button(say("Erase"), "Backspace", SMALL);

export const leaveEntry = (desk) => ({
  label: say("A player leaves or is excluded…"),
  open: () => leaveScreen(desk),
});
