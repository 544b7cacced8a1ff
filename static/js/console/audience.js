// The audience's view: a turn behind while the match goes on, and a replay afterwards.

import { say, sayIn } from "../say.js";
import { chart } from "./chart.js";
import { fill, h } from "./dom.js";
import { fixed, loadBoard, part, showLog, showTable, turns } from "./panels.js";
import { ask } from "./server.js";

const POLL_MS = 2000;
const PLAY_MS = 900;

let latest = null;
let shown = null;
// The step that the replay is at, or null at the end.
let wanted = null;
let fetching = false;
let playing = null;

const plot = h("div.plot");
const caption = say("{worth}, turn by turn", { worth: fixed.worthLabel });
const position = h("output");
const slider = h("input", {
  type: "range",
  min: 0,
  "aria-label": say("Step"),
  oninput: () => go(Number(slider.value)),
});
const control = (sign, label, onclick) =>
  h("button.quiet.small", { type: "button", title: label, "aria-label": label, onclick }, sign);
const play = h("button.small", { type: "button", onclick: () => setPlaying(!playing) });
const here = () => wanted ?? latest.last_step;
const moves = {
  ArrowUp: () => go(latest.turn_ends.findLast((step) => step < here()) ?? 0),
  ArrowLeft: () => go(here() - 1),
  ArrowRight: () => go(here() + 1),
  ArrowDown: () => go(latest.turn_ends.find((step) => step > here()) ?? here()),
};

function drawChart() {
  if (!latest) return;
  const size = { width: plot.clientWidth, height: plot.clientHeight };
  fill(plot, chart(latest.history, { ...size, label: caption, mark: shown.turn }));
}

function show(state) {
  shown = state;
  showTable({ ...fixed, ...state });
  part("replay").hidden = !state.revealed;
  slider.max = state.last_step;
  slider.value = here();
  position.textContent = `${state.steps} / ${state.last_step}`;
  drawChart();
  // Last, because how far it scrolls depends on the room that the rest has left.
  showLog(state.ending && h("li.ending", {}, state.ending), turns(state.lines));
}

async function go(step) {
  wanted = step >= latest.last_step ? null : Math.max(0, step);
  if (wanted === null) setPlaying(false);
  if (fetching) return;
  fetching = true;
  // A dragged slider asks for where it is now, not for everywhere that it passed.
  while (wanted !== null && shown.steps !== wanted) {
    const asked = wanted;
    const { state } = await ask(`?json&step=${asked}`);
    if (state) show(state);
    if (state?.steps !== asked) break;
  }
  if (wanted === null) show(latest);
  fetching = false;
}

function setPlaying(on) {
  clearInterval(playing);
  playing = on ? setInterval(moves.ArrowRight, PLAY_MS) : null;
  play.textContent = on ? say("Pause") : say("Play");
  if (on && wanted === null) go(0);
}

async function poll() {
  const { state, failed } = await ask("?json", { headers: { "X-Stamp": latest?.stamp ?? "" } });
  // The table has started again, perhaps with other seats or another box.
  if (state && state.match !== fixed.match) return location.reload();
  if (state) latest = state;
  if (state && !state.revealed) wanted = null;
  if (state && wanted === null) show(state);
  document.body.dataset.status = failed ? "lost" : "saved";
  const live = latest?.frozen ? say("On hold") : say("One turn behind");
  const running = latest?.revealed ? sayIn("console", "Replay") : live;
  part("status").textContent = failed ? say("No connection") : running;
  setTimeout(poll, POLL_MS);
}

setPlaying(false);
fill(part("chart"), h("figcaption", {}, caption), plot);
fill(
  part("replay"),
  play,
  control("«", say("Previous turn"), moves.ArrowUp),
  control("‹", say("Previous step"), moves.ArrowLeft),
  control("›", sayIn("console", "Next step"), moves.ArrowRight),
  control("»", say("Next turn"), moves.ArrowDown),
  slider,
  position,
);
new ResizeObserver(drawChart).observe(plot);
document.addEventListener("keydown", (event) => {
  if (event.key.toLowerCase() === "f" && !event.ctrlKey && !event.metaKey) document.documentElement.requestFullscreen();
  if (!latest?.revealed || event.target === slider || event.altKey || !moves[event.key]) return;
  event.preventDefault();
  moves[event.key]();
});
loadBoard().then(poll);
