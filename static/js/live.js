// What every page shares: refreshing, clocks, and saying when the server is lost.

const lost = document.getElementById("lost");
let serverAhead = 0;
let leaving = false;

// A phone's own clock may be minutes off, so clocks count from the server's time.
function noteServerTime(stamp) {
  if (stamp) serverAhead = Number(stamp) - Date.now();
}

function tick() {
  for (const clock of document.querySelectorAll(".clock:not([data-ends=''])")) {
    const left = Math.max(0, Math.ceil((clock.dataset.ends - Date.now() - serverAhead) / 1000));
    clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    clock.closest("[data-timed]")?.classList.toggle("time-up", left === 0);
  }
}

function isBeingUsed(region) {
  const typing = document.activeElement?.matches("input, select, textarea");
  return (typing && region.contains(document.activeElement)) || region.querySelector("details[open]:not([data-stay])");
}

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.target.id === "live" && isBeingUsed(detail.target)) detail.shouldSwap = false;
});
document.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
  lost.hidden = xhr.status > 0 && xhr.status < 500;
  noteServerTime(xhr.getResponseHeader("X-Now"));
  leaving ||= xhr.getResponseHeader("HX-Redirect") !== null;
});
// While the next page loads, another poll would be sent there again, and start its loading over.
document.addEventListener("htmx:beforeRequest", (event) => leaving && event.preventDefault());
addEventListener("pageshow", () => (leaving = false));
document.addEventListener("htmx:afterSwap", tick);

if (document.querySelector(".clock")) {
  fetch("/healthz").then((reply) => noteServerTime(reply.headers.get("X-Now")), () => {}).then(() => {
    tick();
    setInterval(tick, 250);
  });
} else {
  setInterval(tick, 250);
}
