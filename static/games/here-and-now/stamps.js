// How squares and stamps are named and coloured, on the board and in lists.

import { amount, die, h, svg } from "../../js/console/dom.js";
import { say } from "../../js/say.js";

export const FIRST_CLASS = "first_class";
export const SWAP = "swap";

export const squareName = ({ extras }, square) => square.name ?? extras.kinds[square.kind];
// A stamp is its location's square, or First Class.
export const stampOf = ({ view }, stamp) => (stamp === FIRST_CLASS ? { kind: FIRST_CLASS } : view.squares[stamp]);
export const ink = ({ colour }) => `ink-${colour ?? "first"}`;
export const star = (square, key) => (square.stand_ins?.includes(key) ? "*" : "");
export const figure = (square, key) => amount(square[key]) + star(square, key);

export function chip(table, stamp) {
  const square = stampOf(table, stamp);
  return h(`span.stamp-chip.${ink(square)}`, {}, squareName(table, square));
}

export function face(value, attributes) {
  if (value !== SWAP) return die(value, attributes);
  const drawn = die("", { ...attributes, class: "swap", "aria-label": say("Swap face") });
  drawn.append(svg("path", { d: "M12 19h25m-7-7 7 7-7 7M38 33H13m7-7-7 7 7 7", transform: "translate(0 -1)" }));
  return drawn;
}
