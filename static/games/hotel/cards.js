// The eight hotels in the middle of the board: skyline, stars, owner and price.

import { SIZE } from "../../js/console/boards.js";
import { amount, range, seatColour, svg } from "../../js/console/dom.js";
import { say } from "../../js/say.js";
import { siteColour, starsOf } from "./sites.js";
import { point } from "./track.js";

const CARD = 216;
const PITCH = 226;
const CELLS = [
  [-1, -1],
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
];
const GROUND = 146;
// The main building stands tallest.
const HEIGHTS = [76, 54, 64, 44, 58, 38];

// Swaps cards until each is as near its own squares as the others allow.
function arrange({ sites, squares }) {
  const far = ({ edges }, [column, row]) => {
    const gaps = edges
      .map((square) => point((square - 0.5) / squares.length))
      .map(({ x, y }) => (x - SIZE / 2 - column * PITCH) ** 2 + (y - SIZE / 2 - row * PITCH) ** 2);
    return gaps.reduce((sum, gap) => sum + gap) / gaps.length;
  };
  const cells = [...CELLS];
  for (let pass = 0; pass < sites.length; pass += 1) {
    for (const [a, one] of sites.entries()) {
      for (const [b, other] of sites.entries()) {
        if (far(one, cells[b]) + far(other, cells[a]) < far(one, cells[a]) + far(other, cells[b]))
          [cells[a], cells[b]] = [cells[b], cells[a]];
      }
    }
  }
  return cells;
}

function skyline({ buildings, most_buildings: most, base }) {
  const width = Math.min(40, 140 / most);
  const left = (CARD - most * width - 50) / 2;
  const tower = (n) => {
    const [x, height] = [left + n * width, HEIGHTS[n]];
    const floors = n < buildings ? range(1, Math.floor(height / 13) - 1) : [];
    const windows = floors.map((floor) => `M${x + 6} ${GROUND - height + floor * 12}h${width - 15}`).join("");
    return [
      svg("rect.tower", { class: n < buildings && "built", x, y: GROUND - height, width: width - 3, height, rx: 2 }),
      windows && svg("path.windows", { d: windows }),
    ];
  };
  const pool = svg(
    "g.pool",
    { class: base && "built", transform: `translate(${left + most * width + 4} ${GROUND})` },
    svg("rect", { y: -13, width: 46, height: 13, rx: 5 }),
    base && svg("path.parasol", { d: "M23-13v-17M8-30q15-20 30 0z" }),
  );
  return [range(0, most - 1).map(tower), pool, svg("path.street", { d: `M12 ${GROUND}h${CARD - 24}` })];
}

function caption(site) {
  if (!site.owner) return [say("For sale"), amount(site.land)];
  if (!site.buildings) return [say("Bare land"), say("Buy-back {n}", { n: amount(site.buy_back) })];
  return [null, say("{n} a night", { n: amount(site.per_night) })];
}

function card(site, [column, row], marked) {
  const [state, price] = caption(site);
  const [x, y] = [column, row].map((step) => (SIZE - CARD) / 2 + step * PITCH);
  const standIn = site.stars_stand_in && svg("title", {}, say("These stars are a stand-in value."));
  const doors = site.entrances.length;
  return svg(
    "g.hotel-card",
    {
      class: `${site.owner ? "owned" : ""} ${marked ? "marked" : ""}`,
      "data-site": site.site,
      transform: `translate(${x} ${y})`,
      style: `${siteColour(site.site)}; --seat: ${seatColour(site.owner ?? 1)}`,
    },
    svg("rect.face", { width: CARD, height: CARD, rx: 14 }),
    svg("path.sign", { d: `M0 42V14Q0 0 14 0H${CARD - 14}Q${CARD} 0 ${CARD} 14V42z` }),
    svg(
      "text.name",
      { x: CARD / 2, y: 22, ...(site.name.length > 16 && { textLength: CARD - 18, lengthAdjust: "spacingAndGlyphs" }) },
      site.name,
    ),
    skyline(site),
    state
      ? svg("text.faint", { x: CARD / 2, y: 168 }, state)
      : svg("text.stars", { x: CARD / 2, y: 167 }, starsOf(site), standIn),
    svg("text.price", { x: CARD / 2, y: 195 }, price),
    site.owner &&
      svg(
        "g.owner",
        { transform: `translate(${CARD - 25} 66)` },
        svg("circle", { r: 16 }),
        svg("text", {}, site.owner),
      ),
    doors > 0 &&
      svg(
        "g.doors",
        { transform: `translate(${CARD - 68} 63)` },
        svg("path", { d: "M-17 9v-11a7 7 0 0 1 14 0v11z" }),
        svg("text", { x: 9 }, doors),
      ),
    svg("rect.outline", { width: CARD, height: CARD, rx: 14 }),
  );
}

export function cards(view, marked) {
  const cells = arrange(view);
  return view.sites.map((site, index) => card(site, cells[index], marked.includes(site.site)));
}
