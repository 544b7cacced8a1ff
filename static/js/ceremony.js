// One slide a press. The address keeps the place, so a reload neither starts again nor gives anything away.

const slides = [...document.querySelectorAll(".slide")];
// A presenter's remote sends Page Down and Page Up.
const STEPS = { ArrowRight: 1, " ": 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };
let shown = 0;

function show(wanted) {
  shown = Math.max(0, Math.min(slides.length - 1, wanted));
  for (const slide of slides) slide.classList.toggle("shown", slide === slides[shown]);
  history.replaceState(null, "", `#${shown}`);
}

document.addEventListener("keydown", (event) => {
  if (event.key.toLowerCase() === "f") document.documentElement.requestFullscreen();
  if (!(event.key in STEPS)) return;
  event.preventDefault();
  // A key held down would run through to the champion.
  if (!event.repeat) show(shown + STEPS[event.key]);
});
document.querySelector("main").addEventListener("click", (event) => {
  event.preventDefault();
  if (event.detail < 2) show(shown + 1);
});
show(Number.parseInt(location.hash.slice(1), 10) || 0);
