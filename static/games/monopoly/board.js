// Monopoly's board, drawn from the view.

import { iconAt, makeBoard, ringBox, SIZE, squaresAsked, squeezed, turnHeading } from "../../js/console/boards.js";
import { amount, die, fill, h, range, seatColour, svg } from "../../js/console/dom.js";
import { outOfGame } from "../../js/console/seats.js";
import { say, sayIn } from "../../js/say.js";
import { colourOf, faceName, groupsOf, HOTEL, splitName } from "./deeds.js";

const CORNER = 131;
const BAND = 24;
const TAB = 20;

// Line drawings in a box of 24 by 24.
const ICONS = {
  go: "M21 12H4m7-7-7 7 7 7",
  jail: "M4 4h16v16H4zM9.3 4v16M14.7 4v16",
  free_parking:
    "M5 3h14a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM9.5 17V7h3.5a3 3 0 0 1 0 6H9.5",
  go_to_jail: "M2 16a4 4 0 1 0 8 0 4 4 0 0 0-8 0zM14 16a4 4 0 1 0 8 0 4 4 0 0 0-8 0zM6 12V9a6 5 0 0 1 12 0v3",
  chance: "M12 2l2.4 7.6L22 12l-7.6 2.4L12 22l-2.4-7.6L2 12l7.6-2.4z",
  community_chest: "M3 6h18v13H3zM3 7l9 7 9-7",
  tax: "M19 5 5 19M4.5 7a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0zM14.5 17a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0z",
  station:
    "M8 2h8a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H8a3 3 0 0 1-3-3V5a3 3 0 0 1 3-3z" +
    "M5 10h14M9 14v.1M15 14v.1M9 18l-2 4M15 18l2 4",
  utility: "M13 2 5 14h6l-1 8 8-12h-6z",
  water: "M12 2c4 5 7 8 7 13a7 7 0 0 1-14 0c0-5 3-8 7-13z",
};

const place = (index) => ringBox(index, 40, { depth: CORNER });

// A strip along the edge that faces the middle. With a negative depth it sticks out.
function strip({ x, y, width, height, side }, depth) {
  const [size, out] = [Math.abs(depth), Math.min(depth, 0)];
  return [
    { x, y: y + out, width, height: size },
    { x: x + width - size - out, y, width: size, height },
    { x, y: y + height - size - out, width, height: size },
    { x: x + out, y, width: size, height },
  ][side];
}

function withoutBand({ x, y, width, height, side }) {
  if (side % 2) return { x: side === 3 ? x + BAND : x, y, width: width - BAND, height };
  return { x, y: side === 0 ? y + BAND : y, width, height: height - BAND };
}

const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
const ruler = document.createElement("canvas").getContext("2d");

function widthOf(text, size) {
  ruler.font = `600 ${size}px Inter, sans-serif`;
  return ruler.measureText(text).width;
}

function wrap(text, size, room) {
  const lines = [];
  for (const word of text.replace(/[ -]/g, "$&\n").split("\n")) {
    if (lines.length && widthOf((lines.at(-1) + word).trim(), size) <= room) lines[lines.length - 1] += word;
    else lines.push(word);
  }
  return lines.slice(0, 3).map((line) => line.trim());
}

function icon(square, x, y, size) {
  const name = square.kind === "utility" && square.square > 20 ? "water" : square.kind;
  return svg("path.icon", {
    d: ICONS[name],
    transform: iconAt(x, y, size),
  });
}

function label(square, box, occupied) {
  const { corner } = box;
  const area = square.price ? withoutBand(box) : box;
  const [x, y] = middle(area);
  const room = area.width - 8;
  const [prefix, rest] = splitName(square.name);
  const size = corner ? 17 : square.price ? 15.5 : 13.5;
  const figure = !occupied && (square.price || square.tax);
  const rows = [
    ...(prefix ? [{ text: prefix, size: 11.5, css: "faint" }] : []),
    ...wrap(rest, size, room).map((text) => ({ text, size })),
    ...(figure ? [{ text: amount(figure), size: 13, css: "faint" }] : []),
  ];
  const picture = square.price ? 0 : corner ? 38 : 26;
  const height = picture + rows.reduce((sum, row) => sum + row.size * 1.12, 0);
  // High in the square, to leave room for tokens.
  let top = Math.min(y - height / 2, area.y + (box.side % 2 && !corner ? 7 : 12));
  const drawn = [picture > 0 && icon(square, x, top + picture / 2 - 2, picture - 6)];
  top += picture;
  for (const row of rows) {
    const squeeze = squeezed(widthOf(row.text, row.size), room);
    drawn.push(
      svg("text", { x, y: top + row.size * 0.56, "font-size": row.size, class: row.css, ...squeeze }, row.text),
    );
    top += row.size * 1.12;
  }
  return drawn;
}

function buildings(level, band, upright) {
  const [x, y] = middle(band);
  if (level === HOTEL) {
    const [width, height] = upright ? [20, 38] : [38, 20];
    return svg(
      "g.hotel",
      {},
      svg("rect", { x: x - width / 2, y: y - height / 2, width, height, rx: 3 }),
      svg("text", { x, y }, "H"),
    );
  }
  return range(1, level).map((n) => {
    const along = (n - (level + 1) / 2) * 19;
    return svg("path.house", {
      d: "M-7.5 8V-1L0-8.5 7.5-1V8z",
      transform: `translate(${x + (upright ? 0 : along)} ${y + (upright ? along : 0)})`,
    });
  });
}

// The owner's tab, with their number so that colour is not the only sign.
function tab(square, box) {
  const area = strip(box, -TAB);
  const [x, y] = middle(area);
  const [width, height] = box.side % 2 ? [TAB, 38] : [38, TAB];
  return svg(
    "g.tab",
    {},
    svg("rect", { x: x - width / 2, y: y - height / 2, width, height, rx: 5 }),
    svg("text", { x, y }, square.owner),
  );
}

function cell(square, table, marked) {
  const box = place(square.square);
  const { side, corner, ...rectangle } = box;
  const band = strip(box, BAND);
  const css = [square.kind, square.owner && "owned", square.mortgaged && "mortgaged", marked && "marked"]
    .filter(Boolean)
    .join(" ");
  const facts = [square.name, table.names[square.owner], square.mortgaged && sayIn("monopoly", "mortgaged")];
  return svg(
    "g.square",
    { class: css, "data-square": square.square, style: square.owner && `--seat: ${seatColour(square.owner)}` },
    svg("title", {}, facts.filter(Boolean).join(" · ")),
    svg("rect.ground", rectangle),
    square.mortgaged && svg("rect", { ...rectangle, fill: "url(#hatch)" }),
    square.price > 0 && svg("rect.band", { ...band, fill: square.colour && colourOf(square) }),
    square.price > 0 && !square.colour && icon(square, ...middle(band), 18),
    buildings(square.buildings, band, side % 2),
    label(
      square,
      box,
      table.view.players.some((one) => one.square === square.square && one.status === "survivor"),
    ),
    square.owner && tab(square, box),
    marked && svg("rect.ring", { x: box.x + 3, y: box.y + 3, width: box.width - 6, height: box.height - 6, rx: 5 }),
  );
}

// Tokens stand at the foot of a square, three abreast, in the place of its price.
function tokenPlace(player, all) {
  const sharing = all.filter((other) => other.square === player.square);
  const rank = sharing.indexOf(player);
  const box = place(player.square);
  const { corner } = box;
  const area = corner ? box : withoutBand(box);
  const abreast = Math.min(sharing.length, corner ? 4 : 3);
  const spread = Math.min(40, (area.width - 38) / Math.max(abreast - 1, 1));
  const x = middle(area)[0] + ((rank % abreast) - (abreast - 1) / 2) * spread;
  const row = Math.floor(rank / abreast) * 30;
  return [x, area.y + area.height - (box.side % 2 && !corner ? 17 : 23) - row];
}

function moveTokens(view) {
  const playing = view.players.filter(({ status }) => status === "survivor");
  for (const player of view.players) {
    pawns[player.seat] ??= tokens.appendChild(newPawn(player.seat));
    const pawn = pawns[player.seat];
    pawn.style.display = playing.includes(player) ? "" : "none";
    const [x, y] = tokenPlace(player, playing);
    pawn.style.transform = `translate(${x}px, ${y}px)`;
    pawn.classList.toggle("current", player.seat === view.current);
    pawn.classList.toggle("jailed", player.jailed);
  }
}

function newPawn(seat) {
  const bars = svg("path.bars", { d: "M-19-19h38v38h-38zM-9-19v38M9-19v38" });
  return svg(
    "g.pawn",
    { style: `--seat: ${seatColour(seat)}` },
    svg("circle.halo", { r: 21.5 }),
    svg("circle", { r: 17 }),
    svg("text", {}, seat),
    bars,
  );
}

function centre({ view }) {
  const left = SIZE / 2 - (view.dice.length * 104 - 16) / 2;
  const dice = view.dice.map((face, n) =>
    die(faceName(face), { x: left + n * 104, y: 440, width: 88, height: 88, class: n === 2 && "speed" }),
  );
  const stock = say("In stock: houses {houses} · hotels {hotels}", {
    houses: view.houses_left,
    hotels: view.hotels_left,
  });
  return [
    svg("circle.rim", { cx: 500, cy: 500, r: 232 }),
    svg("text.turn", { x: 500, y: view.dice.length ? 385 : 490 }, turnHeading(view)),
    dice,
    svg("text", { x: 500, y: 580 }, stock),
    view.time_called &&
      svg("text.called", { x: 500, y: 625 }, view.ending ? say("Time is up") : say("Time: last round")),
  ];
}

const squares = svg("g");
const inside = svg("g.centre");
const tokens = svg("g");
const pawns = {};
const hatch = svg(
  "pattern",
  { id: "hatch", width: 10, height: 10, patternUnits: "userSpaceOnUse", patternTransform: "rotate(45)" },
  svg("rect", { width: 3, height: 10 }),
);
const felt = svg("rect.felt", { width: SIZE, height: SIZE });

// Names are measured in the page's font.
export const ready = document.fonts.load("600 15px Inter").catch(() => {});

export const board = makeBoard({
  css: "monopoly",
  label: say("The board"),
  layers: [hatch, felt, inside, squares, tokens],
  tapped: ({ square }) => Number(square),
  draw(table) {
    const marked = table.prompt?.kind === "triple" ? [] : squaresAsked(table);
    fill(
      squares,
      table.view.squares.map((square) => cell(square, table, marked.includes(square.square))),
    );
    fill(inside, centre(table));
    moveTokens(table.view);
  },
});

export function player(seat, { view }) {
  const { status, cash, net_worth: worth, deeds, jailed, cards } = view.players[seat - 1];
  if (status !== "survivor") return outOfGame(status);
  const held = groupsOf(view.squares)
    .flat()
    .filter(({ square }) => deeds.includes(square));
  const chip = (square) =>
    h("i", { class: square.mortgaged && "mortgaged", style: `--deed: ${colourOf(square)}`, title: square.name });
  const card = () => h("b", { title: say("Jail card") }, say("Card"));
  return {
    figure: [amount(cash), jailed && h("span.tag.warn", {}, say("Jail"))],
    details: [say("Net worth {n}", { n: amount(worth) }), h("span.chips", {}, held.map(chip), cards.map(card))],
    current: seat === view.current,
  };
}
