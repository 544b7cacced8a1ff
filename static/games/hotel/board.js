// Hotel's board: the loop with its sites and entrances, the planes, and the players' cards.

import { makeBoard, SIZE, turnHeading } from "../../js/console/boards.js";
import { amount, die, fill, h, seatColour, svg } from "../../js/console/dom.js";
import { outOfGame } from "../../js/console/seats.js";
import { say, sayIn } from "../../js/say.js";
import { cards } from "./cards.js";
import { siteColour, siteOf } from "./sites.js";
import { lengthOf, line, path, point, stretches, strip } from "./track.js";

const HALF = 42;
const BAND = [46, 74];
const SIGNS = { outside: 1, inside: -1 };
const LETTER_WIDTH = 10;
const ICONS = {
  land: "M-6 12V-12l17 6-17 7M-13 12H3",
  permit: "M-9-12H4l6 6v18H-9zM-4 2l3 4 6-8",
  free_building: "M-11 12V-11H2v23M2-2h9v14M-14 12h28M-6-5h3M-6 1h3",
  free_entrance: "M-9 12V-2a9 9 0 0 1 18 0v14M-14 12h28M4 3v1",
};
const PLANE = "M30 0q-3-6-12-6H8L-6-28h-8l7 22h-11l-6-8h-6l4 14-4 14h6l6-8h11l-7 22h8L8 6h10q9 0 12-6z";

const at = ({ x, y }) => `translate(${x.toFixed(1)} ${y.toFixed(1)})`;

function band({ site, side, from, to }, view) {
  const [near, far] = BAND.map((out) => out * SIGNS[side]);
  const { name } = siteOf(view, site);
  const middle = (near + far) / 2;
  // Along the bottom, a name is written the other way, so that it is never upside down.
  const flipped = Math.abs(point((from + to) / 2).angle - 180) < 89;
  const points = flipped ? line(to, from, middle) : line(from, to, middle);
  const id = `band-${side}-${Math.round(from * 1000)}`;
  const words = name.slice(0, Math.floor(lengthOf(points) / LETTER_WIDTH));
  return svg(
    "g.band",
    { style: siteColour(site) },
    svg("path", { d: strip(from + 0.0006, to - 0.0006, near, far) }),
    svg("defs", {}, svg("path", { id, d: path(points) })),
    svg("text", {}, svg("textPath", { href: `#${id}`, startOffset: "50%" }, words)),
  );
}

function cell(square, { view, extras }, marked) {
  const share = 1 / view.squares.length;
  const [from, to] = [(square.square - 1) * share, square.square * share];
  const { x, y, angle } = point(from + share / 2);
  // Down the sides, the number stands over the icon.
  const [dx, dy] = Math.abs((angle % 180) - 90) < 45 ? [0, 15] : [15, 0];
  const host = square.entrance && siteOf(view, square.entrance);
  const edge = (side, near, margin) =>
    strip(from + share * margin, to - share * margin, near * SIGNS[side], (HALF + 7) * SIGNS[side]);
  const hatched = Object.keys(SIGNS).filter((side) => [side, "both"].includes(square.hatched));
  return svg(
    "g.square",
    {
      class: `${square.kind} ${host ? "entered" : ""} ${marked ? "marked" : ""}`,
      "data-square": square.square,
      style: host && `--seat: ${seatColour(host.owner)}`,
    },
    svg(
      "title",
      {},
      [square.square, extras.kinds[square.kind], host && say("Entrance to {name}", { name: host.name })]
        .filter(Boolean)
        .join(" · "),
    ),
    svg("path.ground", { d: strip(from, to, -HALF, HALF) }),
    hatched.map((side) => svg("path.hatched", { d: edge(side, HALF - 6, 0) })),
    host && svg("path.entrance", { d: edge(square.outside === host.site ? "outside" : "inside", HALF - 12, 0.2) }),
    svg("path.icon", { d: ICONS[square.kind], transform: at({ x: x + dx, y: y + dy }) }),
    svg("text.number", { x: x - dx, y: y - dy }, square.square),
  );
}

function crossing(css, square, view) {
  return svg(`path.line.${css}`, {
    d: path([-BAND[1], BAND[1]].map((out) => point(square / view.squares.length, out))),
  });
}

function centre({ view, extras }) {
  const waiting = view.players.some(({ square, status }) => !square && status === "survivor");
  const heading = turnHeading(view);
  const called = view.time_called && (view.ending ? say("Time is up") : sayIn("hotel", "Last round"));
  const salary = amount(view.hangar_pays ? extras.salary : 0);
  const key = (css, y, words) => [
    svg(`path.line.${css}`, { d: `M402 ${y}h22` }),
    svg("text.key", { x: 434, y }, words),
  ];
  return [
    svg("text.turn", { x: 500, y: 412, class: called && "called" }, called || heading),
    !waiting && view.die && die(view.die, { x: 463, y: 442, width: 74, height: 74 }),
    waiting && svg("text", { x: 500, y: 512 }, say("At the start")),
    key("hangar", 545, say("Hangar +{n}", { n: salary })),
    key("tower-line", 570, say("Control tower")),
    svg("text", { x: 500, y: 596 }, say("Entrances left: {n}", { n: view.entrances_left })),
  ];
}

function movePlanes({ players, squares, current }) {
  for (const { seat, square, status } of players) {
    planes[seat] ??= svg(
      "g.plane",
      { style: `--seat: ${seatColour(seat)}` },
      svg("circle.halo", { r: 37 }),
      svg("path", { d: PLANE }),
      svg("circle", { r: 13 }),
      svg("text", {}, seat),
    );
    const plane = planes[seat];
    const { x, y, angle } = square
      ? point((square - 0.5) / squares.length)
      : { x: 500 + (seat - (players.length + 1) / 2) * 56, y: 466, angle: -90 };
    plane.style.transform = `translate(${x}px, ${y}px) scale(${square ? 1 : 0.7})`;
    plane.querySelector("path").setAttribute("transform", `rotate(${angle})`);
    plane.classList.toggle("current", seat === current);
    if (status !== "survivor") plane.remove();
    else if (!plane.parentNode) fleet.append(plane);
  }
}

const [ground, fleet] = [svg("g"), svg("g")];
const planes = {};
const stripes = svg(
  "pattern",
  { id: "stripes", width: 12, height: 12, patternUnits: "userSpaceOnUse", patternTransform: "rotate(45)" },
  svg("rect", { width: 12, height: 12, fill: "#f3c75b" }),
  svg("rect", { width: 6, height: 12, fill: "#1b2623" }),
);

function draw(table) {
  const { view, prompt, entry } = table;
  const offered = (prompt?.choices ?? [])
    .map(({ action }) => action)
    .filter(({ site }) => !entry?.site || site === entry.site);
  fill(
    ground,
    Object.keys(SIGNS)
      .flatMap((side) => stretches(view.squares, side))
      .map((stretch) => band(stretch, view)),
    view.squares.map((square) =>
      cell(
        square,
        table,
        offered.some((action) => action.square === square.square),
      ),
    ),
    crossing("hangar", view.hangar_after, view),
    crossing("tower-line", view.tower_after, view),
    cards(view, [prompt?.details.site, ...offered.map(({ site }) => site)]),
    svg("g.centre", {}, centre(table)),
  );
  movePlanes(view);
}

export const board = makeBoard({
  css: "hotel-board",
  label: say("The board"),
  layers: [stripes, svg("rect.felt", { width: SIZE, height: SIZE, rx: 16 }), ground, fleet],
  targets: "[data-square], [data-site]",
  tapped: ({ square, site }) => (square ? { square: Number(square) } : { site: Number(site) }),
  also: ({ entry }) => entry?.site,
  draw,
});

export function player(seat, { view }) {
  const { status, cash, net_worth: worth, sites } = view.players[seat - 1];
  if (status !== "survivor") return outOfGame(status);
  const chip = (site) => h("span.site-mark", { style: siteColour(site), title: siteOf(view, site).name });
  return {
    figure: amount(cash),
    details: [say("Net worth {n}", { n: amount(worth) }), h("span.site-marks", {}, sites.map(chip))],
    current: seat === view.current,
  };
}
