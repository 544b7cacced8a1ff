// Without the server nobody knows the question, so every answer is on offer.

import { say } from "../say.js";
import { h } from "./dom.js";

// An answer is [label, does], where `does` is a key to press, an action, or a function that opens a screen.
function answerButton(desk, [label, does], css) {
  const take = () => {
    desk.close();
    if (typeof does === "function") does();
    else if (typeof does === "string") desk.press(does, { label });
    else desk.act(does, label);
  };
  return desk.button(label, take, { css, key: typeof does === "string" ? does : null });
}

// The `rare` ones are a tap further away.
export function gapAnswers(desk, usual, rare = []) {
  const title = say("Other answers");
  const list = () => rare.map((answer) => answerButton(desk, answer, "quiet"));
  const others = [`${title}…`, () => desk.screen({ title, node: h("div.choices", {}, list()) })];
  const answers = rare.length ? [...usual, others] : usual;
  return h(
    "div.row",
    {},
    answers.map((answer) => answerButton(desk, answer, "quiet small")),
  );
}
