// How Gamer's pieces are drawn and named, on the board and in lists. A * marks a stand-in.

import { iconAt } from "../../js/console/boards.js";
import { h, svg } from "../../js/console/dom.js";
import { say, sayPlural } from "../../js/say.js";

// Line drawings in a box of 24 by 24.
const SHELL = "M3 16a9 10 0 0 1 18 0zM1.5 16h21M5 19.5h14M9 16l1-5h4l1 5M10 11 8 7.5M14 11l2-3.5";
const ICONS = {
  go: "M6 21V3m0 1h13l-3 4 3 4H6",
  pipe: "M3 4h18v6H3zM5.5 10v10h13V10M9 13v4",
  coin_block: "M5 3h14a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 8v8M8 12h8",
  thwomp: "M4 3h16v11H4zM7 14l1.7 4 1.6-4M13.7 14l1.6 4 1.7-4M3 21.5h18",
  super_star: "M12 2.5l2.9 6.2 6.6.8-4.9 4.6 1.3 6.7-5.9-3.3-5.9 3.3 1.3-6.7L2.5 9.5l6.6-.8z",
  jail: "M4 21V11a8 8 0 0 1 16 0v10zM9.3 3.6V21M14.7 3.6V21M4 14h16",
  free_parking: "M4 9h13v6a5 5 0 0 1-5 5H9a5 5 0 0 1-5-5zM17 11h2a2.5 2.5 0 0 1 0 5h-2M8 3v3M13 3v3",
  go_to_jail: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4M12 15v2",
  boss: "M3 7l4.5 5L12 4l4.5 8L21 7l-2 13H5z",
  coins: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 8l3 4-3 4-3-4z",
  green_shell: `${SHELL}M8 2.5h8l-2-2m2 2-2 2`,
  red_shell: `${SHELL}M12 0v4M10 2h4`,
  pow_block: "M12 2l2 6 6-3-3 6 5 3-6 1 1 6-5-4-5 4 1-6-6-1 5-3-3-6 6 3z",
  blooper: "M12 2c3 4 6 6 6 10H6c0-4 3-6 6-10zM8 12c0 4-3 4-2 9M12 12v9M16 12c0 4 3 4 2 9",
};

export function icon(name, x, y, size) {
  return svg("path.icon", {
    class: name,
    d: ICONS[name],
    transform: iconAt(x, y, size),
  });
}

export function powerDie(face, label, attributes) {
  const body = svg("rect", { x: 1, y: 1, width: 48, height: 48, rx: 10 });
  return svg(
    "svg.die.power",
    { viewBox: "0 0 50 50", class: face, role: "img", "aria-label": label, ...attributes },
    body,
    icon(face, 25, 26, 34),
  );
}

export const printed = (card, field) => `${card[field]}${card.stand_ins.includes(field) ? "*" : ""}`;
export const coinsText = (n) => sayPlural("{n} coin", "{n} coins", n);
export const deedsOf = ({ squares }) => squares.filter(({ kind }) => kind === "deed");
export const deedName = (deed) => [h("i.deed-colour", { class: deed.colour }), printed(deed, "name")];

export function deedFigures(deed) {
  const [price, rent, points] = ["price", "rent", "points"].map((field) => printed(deed, field));
  return say("price {price} · rent {rent} · {points} points", { price, rent, points });
}

export function bonusText({ bonus, stand_ins: invented }, { effects, targets }) {
  const text = effects[bonus.effect].text.replace("{amount}", bonus.amount).replace("{target}", targets[bonus.target]);
  return invented.includes("bonus") ? `${text}*` : text;
}

export function abilities({ star, boosted, boost }, { kinds }) {
  const line = (name, why) => say("{name}: {why}", { name, why });
  return [line(kinds.super_star, star), boosted && line(boosted, boost)].filter(Boolean);
}
