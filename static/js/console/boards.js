// What the games' boards share. A board is drawn in a square of SIZE by SIZE.

import { say } from "../say.js";
import { range, svg } from "./dom.js";

export const SIZE = 1000;

// Gives a game's `board(table)`, which calls `draw` only when the view, or `also(table)`, has changed.
// A tap on a square, or on another of `targets`, goes to the table as `tapped(its dataset)`.
export function makeBoard({ css, label, layers, draw, tapped, targets = "[data-square]", also = () => null }) {
  const root = svg(`svg.${css}`, { viewBox: `0 0 ${SIZE} ${SIZE}`, role: "img", "aria-label": label }, layers);
  let shown = {};
  root.addEventListener("click", ({ target }) => {
    const found = target.closest(targets);
    if (found) shown.table.tap?.(tapped(found.dataset));
  });
  return (table) => {
    if (shown.view !== table.view || shown.also !== also(table)) {
      shown = { table, view: table.view, also: also(table) };
      draw(table);
    }
    return root;
  };
}

// A square's box in a ring that runs clockwise from the bottom right. Side 0 is the bottom row.
// `round` places the corners when `count` is not a multiple of 4.
export function ringBox(index, count, { depth, margin = 0, round = Math.round }) {
  const firstOf = (side) => round((side * count) / 4);
  const side = range(0, 3).findLast((one) => firstOf(one) <= index);
  const step = index - firstOf(side);
  const far = SIZE - margin - depth;
  const length = step ? (far - margin - depth) / (firstOf(side + 1) - firstOf(side) - 1) : depth;
  const forward = margin + (step ? depth + (step - 1) * length : 0);
  const backward = SIZE - forward - length;
  const [x, y] = [
    [backward, far],
    [margin, backward],
    [forward, margin],
    [far, forward],
  ][side];
  const [width, height] = side % 2 ? [depth, length] : [length, depth];
  return { x, y, width, height, side, corner: !step };
}

// The squares that the open question is about.
export const squaresAsked = ({ prompt }) => prompt?.details.squares ?? [prompt?.details.square];

// Centres a drawing made in a box of 24 by 24.
export const iconAt = (x, y, size) => `translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})`;

// The attributes that keep a text of this width within its room.
export const squeezed = (width, room) => width > room && { textLength: room, lengthAdjust: "spacingAndGlyphs" };

export const turnHeading = ({ turn }, before = say("Ready to start")) => (turn ? say("Turn {n}", { n: turn }) : before);
