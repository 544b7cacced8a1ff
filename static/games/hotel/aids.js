// "What does this stay cost?". The engine answers.

import { aidAsker, answerNote, withExtras } from "../../js/console/aids.js";
import { fill, h, range } from "../../js/console/dom.js";
import { dependent, dieField, pickField, selectField } from "../../js/console/fields.js";
import { say } from "../../js/say.js";

function stageField({ most_buildings: most }) {
  const stages = range(1, most).map((buildings) => [{ buildings }, String(buildings)]);
  return pickField(
    say("Buildings"),
    [...stages, [{ buildings: most, base: true }, say("{n} + base", { n: most })]],
    stages[0][0],
  );
}

function billAid({ sites, caveat }) {
  const hotels = selectField(
    say("Hotel"),
    sites.map((site) => [site, site.name]),
  );
  const hotel = dependent(hotels, stageField, ({ site }, stage) => ({ site, ...stage }));
  const nights = dieField(say("Nights"));
  const answer = h("div", { role: "status" });
  const ask = aidAsker((reply) => fill(answer, answerNote(reply)));
  const onchange = () => nights.read() && ask("bill", { property: hotel.read(), nights: nights.read() });
  return h("div.fields", { onchange }, hotel.node, nights.node, answer, caveat && h("small.soft", {}, caveat));
}

const holder = document.getElementById("bill-aid");
withExtras(holder, (extras) => fill(holder, billAid(extras)));
