// An open passport. Every stamp is drawn alike, and no line is shown: sizes stay secret (rule 16).

import { squeezed } from "../../js/console/boards.js";
import { seatColour, svg } from "../../js/console/dom.js";
import { say, sayIn } from "../../js/say.js";
import { FIRST_CLASS, ink, squareName, stampOf } from "./stamps.js";

export const WIDTH = 340;
export const HEIGHT = 282;
const HEAD = 44;
const PAGE = { width: 158, height: HEIGHT - HEAD - 10 };
const TILTS = [-1.4, 0.9, -0.5, 1.3, 0];

// Squeezed if it would overflow.
export function fitted(text, size, room, attributes) {
  const squeeze = squeezed(text.length * size * 0.58, room);
  return svg("text", { "font-size": size, ...squeeze, ...attributes }, text);
}

function stamp(table, held, place, step) {
  const square = stampOf(table, held.stamp);
  const [width, height] = [PAGE.width - 14, step - 4];
  const name = held.stamp === FIRST_CLASS ? sayIn("here-and-now", "First Class") : squareName(table, square);
  return svg(
    `g.stamp.${ink(square)}`,
    {
      class: held.last && "last",
      transform:
        `translate(${PAGE.width / 2} ${PAGE.height - 4 - (place + 0.5) * step}) ` + `rotate(${TILTS[held.order % 5]})`,
    },
    svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: square.colour ? 4 : height / 2 }),
    fitted(name, Math.min(17, height * 0.7), width - 34),
    held.last && svg("path", { d: "M0-5 7 0 0 5z", transform: `translate(${-width / 2 + 8} 0)` }),
  );
}

export function passport(table, player, [x, y], rows) {
  const { seat, stamps, in_left_column: split, status, full } = player;
  const held = stamps.map((one, order) => ({ stamp: one, order, last: order === stamps.length - 1 }));
  const step = Math.min(32, (PAGE.height - 8) / rows);
  const page = (column, side) =>
    svg(
      "g",
      { transform: `translate(${10 + side * (PAGE.width + 4)} ${HEAD})` },
      svg("rect.page", { ...PAGE, rx: 7 }),
      column.map((one, place) => stamp(table, one, place, step)),
    );
  const css = [status !== "survivor" && "gone", seat === table.view.current && "current", full && "full"]
    .filter(Boolean)
    .join(" ");
  const letters = [...table.names[seat]];
  const name = letters.length > 20 ? `${letters.slice(0, 19).join("")}…` : letters.join("");
  return svg(
    "g.passport",
    { class: css, "data-passport": seat, transform: `translate(${x} ${y})`, style: `--seat: ${seatColour(seat)}` },
    svg("rect.cover", { width: WIDTH, height: HEIGHT, rx: 14 }),
    svg("circle.badge", { cx: 28, cy: 23, r: 14 }),
    svg("text.number", { x: 28, y: 23 }, seat),
    fitted(name, 20, 205, { x: 50, y: 23, class: "holder" }),
    svg("text.count", { x: WIDTH - 14, y: 23 }, full ? say("FULL") : stamps.length),
    page(held.slice(0, split), 0),
    page(held.slice(split), 1),
  );
}
