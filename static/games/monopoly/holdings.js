// Tapping in what one player owns.

import { h, range } from "../../js/console/dom.js";
import { say, sayIn } from "../../js/say.js";
import { colourOf, groupsOf, HOTEL, levelName, shortName } from "./deeds.js";

const MORTGAGED = -1;

// `held` maps each owned square to its buildings, or to MORTGAGED. It is changed in place.
export function deedPicker(squares, held, changed) {
  function deed(square) {
    const at = square.square;
    const street = square.kind === "street";
    const levels = street
      ? range(0, HOTEL).map((level) => [level, levelName(level)])
      : [[0, sayIn("monopoly", "Clear")]];
    const options = [levels[0], [MORTGAGED, say("Mortgaged")], ...levels.slice(1)];
    const onchange = () => {
      held[at] = Number(state.value);
      changed();
    };
    const state = h(
      "select",
      { "aria-label": square.name, onchange },
      options.map(([value, text]) => h("option", { value }, text)),
    );
    const onclick = () => {
      if (at in held) delete held[at];
      else held[at] = 0;
      show();
      changed();
    };
    const button = h("button.quiet", { type: "button", title: square.name, onclick }, shortName(square));
    function show() {
      button.setAttribute("aria-pressed", at in held);
      state.hidden = !(at in held);
      state.value = held[at] ?? 0;
    }
    show();
    return h("div.deed", { "data-square": at, style: `--deed: ${colourOf(square)}` }, button, state);
  }
  return h(
    "div.deeds",
    {},
    groupsOf(squares).map((deeds) => h("div", { class: `of-${deeds.length}` }, deeds.map(deed))),
  );
}

// In the shape that the aids take.
export function holding(held, cash = 0) {
  const deeds = Object.keys(held).map(Number);
  const buildings = deeds.flatMap((at) => range(1, Math.max(0, held[at])).map(() => at));
  return { cash, deeds, mortgaged: deeds.filter((at) => held[at] === MORTGAGED), buildings };
}
