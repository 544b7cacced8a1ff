// "What rent is due?" and "What does this roll do?". The engine answers both.

import { aidAsker, answerNote, withExtras } from "../../js/console/aids.js";
import { fill, h, range } from "../../js/console/dom.js";
import { dieField, group, numberOptions, pickField, selectField } from "../../js/console/fields.js";
import { say } from "../../js/say.js";
import { groupsOf, SYMBOL_FACES } from "./deeds.js";
import { deedPicker, holding } from "./holdings.js";

function rentAid(section, { squares }) {
  const deeds = groupsOf(squares).flat();
  const landed = selectField(say("The token is on"), [[null, "…"], ...deeds.map((deed) => [deed, deed.name])], null);
  const [details, answer] = [h("div.fields"), h("div", { role: "status" })];
  const ask = aidAsker((reply) => fill(answer, answerNote(reply)));

  landed.node.addEventListener("change", () => {
    const deed = landed.read();
    ask();
    fill(answer);
    if (!deed) return fill(details);
    const held = { [deed.square]: 0 };
    const times = deed.kind === "station" ? 2 : 10;
    const totals = numberOptions(2, 15);
    const more = group({
      ...(deed.kind === "utility" && {
        dice: selectField(say("Total of the dice"), [[null, "…"], ...totals], null),
      }),
      ...(deed.kind !== "street" && {
        card_times: pickField(
          say("Got there by"),
          [
            [0, say("The dice")],
            [times, say("A card: × {n}", { n: times })],
          ],
          0,
        ),
      }),
    });
    function changed() {
      fill(answer);
      if (more.read().dice === null) return ask();
      ask("rent", { square: deed.square, holding: holding(held), ...more.read() });
    }
    more.node.addEventListener("change", changed);
    const kin = groupsOf(squares).find((one) => one.includes(deed));
    fill(details, h("small", {}, say("Tap what its owner has.")), deedPicker(kin, held, changed), more.node);
    changed();
  });
  fill(section, landed.node, details, answer);
}

function rollAid(section, { speed_die: kind }) {
  const symbols = kind === "stand-in" ? numberOptions(4, 6) : SYMBOL_FACES;
  const faces = [[null, say("None")], ...numberOptions(1, 3), ...symbols];
  const moments = [
    [{}, say("First roll of the turn")],
    [{ doubles: 1 }, say("After one double")],
    [{ doubles: 2 }, say("After two doubles")],
    ...range(1, 3).map((n) => [{ tries: n - 1 }, say("In jail, try {n}", { n })]),
  ];
  const form = group({
    first: dieField(say("First die")),
    second: dieField(say("Second die")),
    ...(kind !== "off" && { speed: pickField(say("Speed die"), faces, null) }),
    moment: selectField(say("When"), moments),
  });
  const answer = h("div", { role: "status" });
  const ask = aidAsker((reply) => fill(answer, answerNote(reply, { figure: false })));
  form.node.addEventListener("change", () => {
    const { first, second, speed, moment } = form.read();
    if (first && second) ask("roll", { dice: [first, second], speed, ...moment });
  });
  fill(section, form.node, answer);
}

const [rent, roll] = ["rent-aid", "roll-aid"].map((id) => document.getElementById(id));
withExtras(rent, (extras) => {
  rentAid(rent, extras);
  rollAid(roll, extras);
});
