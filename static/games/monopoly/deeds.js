// How deeds are named and coloured, on the board and in lists.

import { h } from "../../js/console/dom.js";
import { say, sayIn, sayPlural } from "../../js/say.js";

export const HOTEL = 5;

const COLOURS = {
  brown: "#8a5a3c",
  light_blue: "#8fcdea",
  pink: "#d9569f",
  orange: "#f0932f",
  red: "#dc3d3d",
  yellow: "#f2d13c",
  green: "#2c9d5c",
  dark_blue: "#2d55b5",
};
const PREFIX =
  /^((?:Avenue|Boulevard|Rue|Place|Faubourg|Gare|Compagnie de distribution)(?: de la | des | de | du | d’| ))(.+)$/;

export const colourOf = ({ colour, kind }) => COLOURS[colour] ?? (kind === "station" ? "#5d6a66" : "#a9b3af");

// "Avenue de la République" is known by its last words.
export function splitName(name) {
  const [, prefix = "", rest = name] = PREFIX.exec(name) ?? [];
  return [prefix.replace(" de distribution", "").trim(), rest];
}

export function shortName({ name, kind }) {
  const rest = kind === "station" ? name : splitName(name)[1];
  return rest[0].toUpperCase() + rest.slice(1);
}

export const swatch = (square) => h("span.swatch", { style: `background: ${colourOf(square)}` });

// The deeds by colour, then the stations, then the utilities.
export function groupsOf(squares) {
  const groups = new Map();
  for (const kind of ["street", "station", "utility"]) {
    for (const square of squares.filter((one) => one.kind === kind)) {
      const key = square.colour ?? kind;
      groups.set(key, [...(groups.get(key) ?? []), square]);
    }
  }
  return [...groups.values()];
}

export function levelName(level) {
  if (level === HOTEL) return say("Hotel");
  if (level === 0) return say("No building");
  return sayPlural("{n} house", "{n} houses", level);
}

export const SYMBOL_FACES = [
  ["mr_monopoly", sayIn("speed die", "Mr")],
  ["bus", sayIn("speed die", "Bus")],
];
export const faceName = (face) => Object.fromEntries(SYMBOL_FACES)[face] ?? face;

export const jailCardName = ({ extras }, deck) => `${sayIn("monopoly", "Jail card")} · ${extras.decks[deck].name}`;
