// The loop's geometry: a rounded square, shared out evenly among any number of squares.

import { SIZE } from "../../js/console/boards.js";

const INSET = 82;
const RADIUS = 92;
const STRAIGHT = SIZE - 2 * (INSET + RADIUS);
const SIDE = STRAIGHT + (Math.PI * RADIUS) / 2;

// `along` is a share of the loop, clockwise from the top left. `out` is away from the centre line.
export function point(along, out = 0) {
  const distance = (((along % 1) + 1) % 1) * 4 * SIDE;
  const side = Math.floor(distance / SIDE);
  const run = distance - side * SIDE;
  const bend = Math.max(0, run - STRAIGHT) / RADIUS;
  let x = Math.min(run, STRAIGHT) - STRAIGHT / 2 + (RADIUS + out) * Math.sin(bend);
  let y = -STRAIGHT / 2 - (RADIUS + out) * Math.cos(bend);
  for (let turned = 0; turned < side; turned += 1) [x, y] = [-y, x];
  return { x: x + SIZE / 2, y: y + SIZE / 2, angle: side * 90 + (bend * 180) / Math.PI };
}

export function line(from, to, out) {
  const steps = Math.ceil(Math.abs(to - from) * 400);
  return Array.from({ length: steps + 1 }, (_, step) => point(from + ((to - from) * step) / steps, out));
}

export const path = (points) => `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
export const strip = (from, to, near, far) => `${path([...line(from, to, near), ...line(to, from, far)])}Z`;
export const lengthOf = (points) =>
  points.slice(1).reduce((sum, { x, y }, n) => sum + Math.hypot(x - points[n].x, y - points[n].y), 0);

// Each unbroken stretch that a site has on one side, as shares of the loop.
export function stretches(squares, side) {
  const found = [];
  squares.forEach((square, index) => {
    if (!square[side]) return;
    if (squares[index - 1]?.[side] !== square[side])
      found.push({ site: square[side], side, from: index / squares.length });
    found.at(-1).to = (index + 1) / squares.length;
  });
  return found;
}
