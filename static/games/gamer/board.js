// Gamer's board, drawn from the view. A box may have any number of squares.

import { makeBoard, ringBox, SIZE, squaresAsked, squeezed, turnHeading } from "../../js/console/boards.js";
import { die, fill, h, seatColour, svg } from "../../js/console/dom.js";
import { outOfGame } from "../../js/console/seats.js";
import { say } from "../../js/say.js";
import { abilities, bonusText, coinsText, deedFigures, icon, powerDie, printed } from "./pieces.js";

const MARGIN = 8;
const DEPTH = 136;
const GAP = 3;
// From a side, numbered clockwise from the bottom, towards the middle.
const INWARD = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

function place(index, count) {
  const box = ringBox(index, count, { depth: DEPTH, margin: MARGIN });
  return { ...box, x: box.x + GAP, y: box.y + GAP, width: box.width - 2 * GAP, height: box.height - 2 * GAP };
}

// Inter's letters average a little over half their size.
const widthOf = (text, size) => text.length * size * 0.54;

function line(text, x, y, size, room, css) {
  const squeeze = squeezed(widthOf(text, size), room);
  return svg("text", { x, y, "font-size": size, class: css, ...squeeze }, text);
}

function paragraph(text, x, top, size, room, most, css) {
  const lines = [];
  for (const word of text.replace(/[ -]/g, "$&\n").split("\n")) {
    if (lines.length && (lines.length === most || widthOf(lines.at(-1) + word.trim(), size) <= room))
      lines[lines.length - 1] += word;
    else lines.push(word);
  }
  return lines.map((words, n) => line(words.trim(), x, top + n * size * 1.12, size, room, css));
}

function deedFace(deed, { x, y, width, height }) {
  const middle = x + width / 2;
  const [price, rent, points] = ["price", "rent", "points"].map((field) => printed(deed, field));
  return [
    svg("path.band", { class: deed.colour, d: `M${x} ${y + 24}v-13q0-11 11-11h${width - 22}q11 0 11 11v13z` }),
    line(say("{n} pts", { n: points }), middle + (deed.owner ? 8 : 0), y + 13, 15, width - 30, `points ${deed.colour}`),
    paragraph(printed(deed, "name"), middle, y + 38, 15, width - 8, height > 110 ? 3 : 2),
    line(say("{price} · rent {rent}", { price, rent }), middle, y + height - 13, 14, width - 10, "faint"),
    deed.owner &&
      svg(
        "g.owner",
        {},
        svg("circle", { cx: x + 9, cy: y + 9, r: 13 }),
        svg("text", { x: x + 9, y: y + 9 }, deed.owner),
      ),
  ];
}

function plainFace(square, { x, y, width, corner }, { kinds }) {
  const size = corner ? 50 : 36;
  const middle = x + width / 2;
  return [
    icon(square.kind, middle, y + 10 + size / 2, size),
    paragraph(kinds[square.kind], middle, y + size + 24, corner ? 17 : 14, width - 8, 2),
    !corner && svg("text.faint", { x: x + width - 13, y: y + 13, "font-size": 12 }, square.square),
  ];
}

// Coins lie just inside the ring, where neither a name nor a character hides them.
function pile({ coins }, { x, y, width, height, side, corner }) {
  const [dx, dy] = INWARD[side].map((own, axis) => own + (corner ? INWARD[(side + 3) % 4][axis] : 0));
  const out = corner ? -22 : 19;
  const at = `translate(${x + width / 2 + dx * (width / 2 + out)} ${y + height / 2 + dy * (height / 2 + out)})`;
  return svg(
    "g.pile",
    { transform: at },
    coins > 1 && svg("circle", { r: 21, cy: 5 }),
    svg("circle", { r: 21 }),
    svg("text", {}, coins),
  );
}

function tile(square, { view, names, extras }, marked) {
  const box = place(square.square, view.squares.length);
  const shape = { x: box.x, y: box.y, width: box.width, height: box.height, rx: 11 };
  const deed = square.kind === "deed";
  const facts = [
    extras.squares[square.square],
    deed && deedFigures(square),
    names[square.owner],
    square.coins && coinsText(square.coins),
  ];
  return svg(
    "g.square",
    {
      class: `${square.kind} ${square.owner ? "owned" : ""} ${marked ? "marked" : ""}`,
      "data-square": square.square,
      style: square.owner && `--seat: ${seatColour(square.owner)}`,
    },
    svg("title", {}, facts.filter(Boolean).join(" · ")),
    svg("rect.ground", shape),
    deed ? deedFace(square, box) : plainFace(square, box, extras),
    marked && svg("rect.ring", shape),
  );
}

// "Donkey Kong" is DK, and "Mario" is Ma.
function initials(name) {
  const words = name.split(" ");
  return words.length > 1 ? words[0][0] + words[1][0] : name.slice(0, 2);
}

function movePawns({ view, extras }) {
  const all = view.players
    .filter(({ status }) => status === "survivor")
    .flatMap(({ seat, characters }) => characters.map((one, n) => ({ ...one, seat, key: `${seat}-${n}` })));
  for (const [key, node] of Object.entries(pawns))
    node.style.display = all.some((one) => one.key === key) ? "" : "none";
  for (const one of all) {
    const sharing = all.filter(({ square }) => square === one.square);
    const { x, y, width, height } = place(one.square, view.squares.length);
    const spread = Math.min(42, (width - 36) / Math.max(sharing.length - 1, 1));
    pawns[one.key] ??= tokens.appendChild(svg("g.pawn", { style: `--seat: ${seatColour(one.seat)}` }));
    const node = pawns[one.key];
    const aside = (sharing.indexOf(one) - (sharing.length - 1) / 2) * spread;
    node.style.transform = `translate(${x + width / 2 + aside}px, ${y + height - 22}px)`;
    node.classList.toggle("current", one.seat === view.current && !one.face_down);
    const bars = one.jailed && svg("path.bars", { d: "M-22-22h44v44h-44zM-11-22v44M11-22v44" });
    fill(
      node,
      svg("circle", { r: 20 }),
      svg("text.seat", { y: -7 }, one.seat),
      svg("text", { y: 8 }, initials(extras.characters[one.character].name)),
      bars,
    );
  }
}

function bossTrack({ view, names }) {
  const left = SIZE / 2 - (view.bosses.length * 72 - 10) / 2;
  return view.bosses.map((boss, n) => {
    const x = left + n * 72;
    const note = { beaten: () => printed(boss, "points"), gone: () => "×" }[boss.status]?.();
    return svg(
      "g.boss",
      { class: boss.status, style: boss.owner && `--seat: ${seatColour(boss.owner)}` },
      svg(
        "title",
        {},
        [boss.status === "waiting" ? say("Boss {n}", { n: boss.boss }) : printed(boss, "name"), names[boss.owner]]
          .filter(Boolean)
          .join(" · "),
      ),
      svg("rect", { x, y: 226, width: 62, height: 84, rx: 9 }),
      boss.owner
        ? svg(
            "g.owner",
            {},
            svg("circle", { cx: x + 31, cy: 254, r: 15 }),
            svg("text", { x: x + 31, y: 254 }, boss.owner),
          )
        : icon("boss", x + 31, 254, 30),
      svg("text", { x: x + 31, y: 291 }, note ?? boss.boss),
    );
  });
}

function bossCard(boss, extras) {
  const figure = (field, x, label, after = "") => [
    line(printed(boss, field) + after, x, 440, 40, 130, "large"),
    line(label, x, 476, 17, 140, "faint"),
  ];
  const bonus = bonusText(boss, extras);
  const onCard = boss.fee_to === "card";
  return svg(
    "g.fight",
    {},
    svg("rect", { x: 260, y: 340, width: 480, height: 240, rx: 18 }),
    line(printed(boss, "name"), 500, 380, 32, 400, "large"),
    figure("fee", 350, onCard ? say("onto the card") : say("to fight")),
    figure("target", 500, say("or more to win")),
    figure("points", 650, say("points")),
    paragraph(say("Bonus: {bonus}", { bonus }), 500, 525, 19, 440, 2),
    boss.coins > 0 &&
      svg("g.pile", { transform: "translate(730 350)" }, svg("circle", { r: 26 }), svg("text", {}, boss.coins)),
  );
}

function centre(table) {
  const { view, extras } = table;
  const boss = view.bosses.find(({ status }) => status === "fighting");
  const [top, size] = boss ? [606, 64] : [470, 104];
  const face = extras.faces.find((one) => one.face === view.power);
  const turn = turnHeading(view);
  const legend = extras.order_invented
    ? say("* Stand-in values, not the publisher’s. So is the order of the squares.")
    : say("* Stand-in values, not the publisher’s.");
  return [
    bossTrack(table),
    boss ? bossCard(boss, extras) : line(turn, 500, face ? 410 : 490, 44, 500, "large"),
    face && [
      die(view.number, { x: 492 - size, y: top, width: size, height: size }),
      powerDie(face.face, face.name, { x: 508, y: top, width: size, height: size }),
    ],
    face && !boss && line(face.name, 500, 610, 21, 400),
    view.time_called && line(view.ending ? say("Time is up") : say("Time: last round"), 500, 715, 27, 500, "called"),
    extras.stand_ins && line(legend, 500, 778, 16, 600),
  ];
}

const squares = svg("g");
const inside = svg("g.centre");
const piles = svg("g");
const tokens = svg("g");
const pawns = {};
const ground = svg("rect.night", { width: SIZE, height: SIZE, rx: 22 });

export const board = makeBoard({
  css: "gamer",
  label: say("The board"),
  layers: [ground, inside, squares, piles, tokens],
  tapped: ({ square }) => Number(square),
  draw(table) {
    const [all, marked] = [table.view.squares, squaresAsked(table)];
    fill(
      squares,
      all.map((square) => tile(square, table, marked.includes(square.square))),
    );
    fill(
      piles,
      all.filter(({ coins }) => coins).map((square) => pile(square, place(square.square, all.length))),
    );
    fill(inside, centre(table));
    movePawns(table);
  },
});

export function player(seat, { view, extras }) {
  const { status, coins, score, deeds, bosses, team, characters } = view.players[seat - 1];
  if (status !== "survivor") return outOfGame(status);
  const member = (key) => {
    const card = extras.characters[key];
    const own = characters.find(({ character }) => character === key);
    return h(
      "span.member",
      { class: (!own || own.face_down) && "resting", title: abilities(card, extras).join("\n") },
      card.name,
      own?.jailed && h("span.tag.warn", {}, say("Jail")),
    );
  };
  const cards = [...deeds.map((square) => view.squares[square]), ...view.bosses.filter(({ owner }) => owner === seat)];
  const points = `${score}${cards.some((card) => card.stand_ins.includes("points")) ? "*" : ""}`;
  const chips = deeds.map((square) =>
    h("i.deed-colour", { class: view.squares[square].colour, title: extras.squares[square] }),
  );
  return {
    figure: [h("i.coin", { role: "img", "aria-label": say("Coins") }), coins],
    details: [
      h("span.team", {}, team.map(member)),
      say("Score {n}", { n: points }),
      bosses.length > 0 && [" · ", say("bosses {n}", { n: bosses.length })],
      h("span.held", {}, chips),
    ],
    current: seat === view.current,
  };
}
