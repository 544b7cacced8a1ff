// The projector turns its own pages, and goes at once to anything new: a call, a draw, results.

const SLIDE_SECONDS = 12;
const REVEAL_SECONDS = 3;
const SLOTS_SHOWN = 7;

const seen = new Set(JSON.parse(sessionStorage.getItem(location.pathname) ?? "[]"));
let shown = "";
let age = 0;
let revealed = Infinity;
let held = false;

const slides = () => [...document.querySelectorAll(".slide")];
const current = () => slides().find((slide) => slide.dataset.slide === shown);
const veiled = () => current()?.querySelector(".veiled");
const news = (slide) => (slide.dataset.news ?? "").split(" ").filter((item) => item && !seen.has(item));

function fit(name) {
  const row = name.closest("li");
  const spills = () => name.scrollWidth > name.clientWidth || name.offsetHeight > row.clientHeight;
  name.style.fontSize = "";
  for (let size = 95; size >= 30 && spills(); size -= 5) name.style.fontSize = `${size}%`;
}

function paint() {
  for (const slide of slides()) slide.classList.toggle("shown", slide === current());
  current()
    .querySelectorAll(".table-card")
    .forEach((card, index) => {
      card.classList.toggle("veiled", index >= revealed);
    });
  // The screen has room for the next few lines of the timetable.
  const slots = [...current().querySelectorAll(".slots li")];
  const next = slots.findIndex((slot) => slot.dataset.over * 1000 >= Date.now());
  const first = Math.max(0, Math.min(next < 0 ? Infinity : next, slots.length - SLOTS_SHOWN));
  slots.forEach((slot, index) => {
    slot.hidden = index < first || index >= first + SLOTS_SHOWN;
  });
  for (const name of current().querySelectorAll("li > .grow")) fit(name);
}

function show(slide) {
  const fresh = news(slide);
  for (const item of fresh) seen.add(item);
  sessionStorage.setItem(location.pathname, JSON.stringify([...seen]));
  shown = slide.dataset.slide;
  age = 0;
  revealed = fresh.length && "reveal" in slide.dataset ? 0 : Infinity;
  paint();
}

function turn(step) {
  const all = slides();
  show(all.at((all.indexOf(current()) + step) % all.length));
}

function refresh() {
  const urgent = slides().find((slide) => news(slide).length);
  if (!current()) return show(urgent ?? slides()[0]);
  paint();
  if (urgent && !veiled()) show(urgent);
}

function revealOne() {
  revealed += 1;
  age = 0;
  paint();
}

setInterval(() => {
  if (held) return;
  age += 1;
  if (veiled() && age >= REVEAL_SECONDS) revealOne();
  else if (age >= SLIDE_SECONDS) turn(1);
}, 1000);

document.addEventListener("htmx:afterSwap", refresh);
addEventListener("resize", paint);
document.fonts.ready.then(paint);
document.addEventListener("keydown", ({ key }) => {
  if (key === "ArrowRight") veiled() ? revealOne() : turn(1);
  if (key === "ArrowLeft") turn(-1);
  if (key === " ") {
    held = !held;
    document.getElementById("held").hidden = !held;
  }
  if (key.toLowerCase() === "f") document.documentElement.requestFullscreen();
});
refresh();
