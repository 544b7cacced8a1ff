// Here & Now's board: a ring of any number of squares, around the passports.

import { makeBoard, ringBox, SIZE, squaresAsked, turnHeading } from "../../js/console/boards.js";
import { amount, fill, h, range, seatColour, svg } from "../../js/console/dom.js";
import { outOfGame } from "../../js/console/seats.js";
import { say } from "../../js/say.js";
import { fitted, HEIGHT, passport, WIDTH } from "./passport.js";
import { face, figure, ink, squareName, stampOf, star } from "./stamps.js";

const DEPTH = 128;
const BAND = 26;
const NEAR = DEPTH + 20;

// Line drawings in a box of 24 by 24.
const ICONS = {
  go: "M20 12H5m6-6-6 6 6 6",
  jail: "M5 21V8a7 5 0 0 1 14 0v13zM10 4v17M14 4v17M5 13h14",
  free_parking: "M3 12a9 9 0 0 1 18 0zM12 12v9M8 21h8",
  go_to_jail: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4M12 15v2",
  chance: "M8 8a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3.5M12 19.5v.1",
  here_and_now: "M12 22c-5-6-7-9-7-13a7 7 0 0 1 14 0c0 4-2 7-7 13zM9.5 9a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0z",
  airport:
    "M12 2c1 0 1.5 1.5 1.5 3v4l8.5 5v2l-8.5-2.5V18" +
    "l2.5 2.5V22l-4-1-4 1v-1.5l2.5-2.5v-4.5L2 16v-2l8.5-5V5c0-1.5.5-3 1.5-3z",
  first_class: "M12 2.5l2.9 6.2 6.6.8-4.9 4.6 1.3 6.6-5.9-3.3-5.9 3.3 1.3-6.6L2.5 9.5l6.6-.8z",
};

const place = (index, count) => ringBox(index, count, { depth: DEPTH, round: Math.ceil });
const feeText = (square) => say("fee {n}", { n: figure(square, "fee") });

function locationFace(square, { width, height }) {
  const [nameAt, figureAt] = height > 110 ? [48, 70] : height > 80 ? [41, 59] : [37, 52];
  const middle = width / 2;
  const due = square.owner ? feeText(square) : figure(square, "price");
  return [
    svg("rect.band", { x: 7, y: 7, width: width - 14, height: BAND - 6, rx: 4 }),
    square.owner &&
      svg(
        "g.owner",
        {},
        svg("rect", { x: middle - 17, y: 5, width: 34, height: BAND - 2, rx: 11 }),
        svg("text", { x: middle, y: 17 }, square.owner),
      ),
    fitted(square.name + star(square, "name"), 16.5, width - 12, { x: middle, y: nameAt }),
    fitted(due, 14, width - 12, { x: middle, y: figureAt, class: square.doubled ? "figure doubled" : "figure" }),
  ];
}

function landmark(table, square, { width, height }) {
  const size = height > 110 ? 36 : 27;
  const name = squareName(table, square);
  const cut = height > 80 && name.length * 8.4 > width - 10 ? name.lastIndexOf(" ") : -1;
  const rows = cut > 0 ? [name.slice(0, cut), name.slice(cut + 1)] : [name];
  return [
    svg("path.icon", { d: ICONS[square.kind], transform: `translate(${(width - size) / 2} 10) scale(${size / 24})` }),
    rows.map((row, n) => fitted(row, 14.5, width - 12, { x: width / 2, y: size + 24 + n * 16 })),
  ];
}

function cell(table, square, marked) {
  const { x, y, ...size } = place(square.square, table.view.squares.length);
  const tile = { x: 2, y: 2, width: size.width - 4, height: size.height - 4, rx: 9 };
  const facts = square.name && [
    say("price {n}", { n: figure(square, "price") }),
    feeText(square),
    table.names[square.owner],
  ];
  return svg(
    `g.square.${square.kind}.${ink(square)}`,
    {
      class: `${square.owner ? "owned" : ""} ${marked ? "marked" : ""}`,
      "data-square": square.square,
      transform: `translate(${x} ${y})`,
      style: square.owner && `--seat: ${seatColour(square.owner)}`,
    },
    svg("title", {}, [squareName(table, square), facts].flat().filter(Boolean).join(" · ")),
    svg("rect.tile", tile),
    square.name ? locationFace(square, size) : landmark(table, square, size),
  );
}

// The same elements throughout, so that they glide.
function moveTokens({ players, squares, current }) {
  const playing = players.filter(({ status }) => status === "survivor");
  for (const player of players) {
    const { seat } = player;
    const parts = () => [
      svg("circle", { r: 16 }),
      svg("text", {}, seat),
      svg("path", { d: "M-17-17h34v34h-34zM-8-17v34M8-17v34" }),
    ];
    pawns[seat] ??= tokens.appendChild(svg("g", { style: `--seat: ${seatColour(seat)}` }, parts()));
    const together = playing.filter(({ square }) => square === player.square);
    const { x, y, width, height } = place(player.square, squares.length);
    const gap = Math.min(36, (width - 38) / Math.max(1, together.length - 1));
    // In a low square a lone token stands aside, clear of the figure.
    const shift =
      together.length === 1 && height < 110
        ? width / 2 - 17
        : (together.indexOf(player) - (together.length - 1) / 2) * gap;
    pawns[seat].style.transform = `translate(${x + width / 2 + shift}px, ${y + height - (height < 110 ? 17 : 21)}px)`;
    pawns[seat].setAttribute(
      "class",
      ["pawn", !playing.includes(player) && "gone", seat === current && "current", player.jailed && "jailed"]
        .filter(Boolean)
        .join(" "),
    );
  }
}

function centre(table) {
  const { view } = table;
  const [right, low] = [SIZE - NEAR - WIDTH, SIZE - NEAR - HEIGHT];
  const spots = [
    [NEAR, NEAR],
    [right, NEAR],
    [right, low],
    [NEAR, low],
  ];
  const rows = Math.max(
    1,
    ...view.players.flatMap(({ stamps, in_left_column: split }) => [split, stamps.length - split]),
  );
  const called = view.time_called && (view.ending ? say("Time is up") : say("Last round"));
  const supply = [
    say("First Class left: {n}", { n: view.first_class_left }),
    say("Secret cards left: {n}", { n: view.draw_pile }),
  ];
  return [
    view.players.map((one, n) => passport(table, one, spots[view.players.length === 2 ? 2 * n : n], rows)),
    svg("text.turn", { x: 275, y: called ? 484 : 500 }, turnHeading(view, say("Boarding"))),
    called && svg("text.called", { x: 275, y: 522 }, called),
    view.dice.map((one, n) => face(one, { x: 420 + n * 86, y: 463, width: 74, height: 74 })),
    supply.map((text, n) => svg("text", { x: 730, y: (view.stand_in_order ? 474 : 487) + n * 26 }, text)),
    view.stand_in_order && svg("text.called.small", { x: 730, y: 526 }, say("* Stand-in board and figures")),
  ];
}

const meridians = [110, 225, 330].flatMap((r) => [
  svg("ellipse", { cx: 500, cy: 500, rx: r, ry: 330 }),
  svg("ellipse", { cx: 500, cy: 500, rx: 330, ry: r }),
]);
const [squares, inside, tokens] = [svg("g"), svg("g.centre"), svg("g")];
const pawns = {};

export const board = makeBoard({
  css: "here-and-now",
  label: say("The board and the passports"),
  layers: [
    svg("rect.sea", { width: SIZE, height: SIZE, rx: 12 }),
    svg("g.globe", {}, meridians),
    inside,
    squares,
    tokens,
  ],
  targets: "[data-square], [data-passport]",
  tapped: ({ square, passport: seat }) => (square ? { square: Number(square) } : { seat: Number(seat) }),
  draw(table) {
    const marked = squaresAsked(table);
    fill(
      squares,
      table.view.squares.map((one) => cell(table, one, marked.includes(one.square))),
    );
    fill(inside, centre(table));
    moveTokens(table.view);
  },
});

export function player(seat, table) {
  const {
    status,
    cash,
    stamps,
    stamp_value: value,
    stand_in_value: invented,
    hand,
    jailed,
    jail_cards: kept,
  } = table.view.players[seat - 1];
  if (status !== "survivor") return outOfGame(status);
  const backs = h(
    "span.backs",
    { role: "img", "aria-label": say("Secret cards: {n}", { n: hand }) },
    range(1, hand).map(() => h("i")),
  );
  const marks = stamps.map((stamp) => h(`i.${ink(stampOf(table, stamp))}`));
  return {
    figure: [
      amount(cash),
      jailed && h("span.tag.warn", {}, say("Jail")),
      kept > 0 && h("span.tag", { title: say("Jail card") }, say("Card")),
    ],
    details: [
      h("span.holdings-line", {}, `${say("Value")} ${amount(value)}${invented ? "*" : ""}`, backs),
      h("span.marks", {}, marks),
    ],
    current: seat === table.view.current,
  };
}
