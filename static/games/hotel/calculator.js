// Hotel's net-worth calculator: tap a site, then say what stands on it.

import { startCalculator } from "../../js/console/calculator.js";
import { h } from "../../js/console/dom.js";
import { group, numberOptions, selectField, tickField } from "../../js/console/fields.js";
import { say } from "../../js/say.js";
import { siteColour } from "./sites.js";

const MOST_ENTRANCES = 15;

// `held` maps each owned site to its buildings, base and entrances.
function siteRow({ site, name, most_buildings: most }, held, changed) {
  const { buildings = 0, entrances = 0, base = false } = held[site] ?? {};
  const parts = group({
    buildings: selectField(say("Buildings"), numberOptions(0, most), buildings),
    entrances: selectField(say("Entrances"), numberOptions(0, MOST_ENTRANCES), entrances),
    base: tickField(say("Base"), base),
  });
  const button = h("button.quiet", { type: "button", onclick: () => own(!(site in held)) }, name);
  function show() {
    button.setAttribute("aria-pressed", site in held);
    parts.node.hidden = !(site in held);
  }
  function own(owned) {
    if (owned) held[site] = parts.read();
    else delete held[site];
    show();
    changed();
  }
  parts.node.addEventListener("change", () => own(true));
  show();
  return h("fieldset.holding", { "data-site": site, style: siteColour(site), "aria-label": name }, button, parts.node);
}

startCalculator({
  picker: ({ sites, caveat }, held, changed) => [
    h(
      "div.holdings",
      {},
      sites.map((site) => siteRow(site, held, changed)),
    ),
    caveat && h("small.soft", {}, caveat),
  ],
  holding: (held, cash = 0) => ({
    cash,
    properties: Object.entries(held).map(([site, parts]) => ({ site: Number(site), ...parts })),
  }),
});
