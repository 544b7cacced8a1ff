// What every page shares: refreshing, clocks, and saying when the server is lost.

const lost = document.getElementById("lost");
const refused = document.getElementById("refused");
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
  for (const slot of document.querySelectorAll("[data-over]")) {
    slot.classList.toggle("over", slot.dataset.over * 1000 < Date.now() + serverAhead);
  }
}

function isBeingUsed(region) {
  const typing = document.activeElement?.matches("input, select, textarea");
  return (typing && region.contains(document.activeElement)) || region.querySelector("details[open]:not([data-stay])");
}

// A wifi's login page answers for any address, with any status, but does not tell our time.
const isOurs = (xhr) => xhr.getResponseHeader("X-Now") !== null;

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const { xhr, target, requestConfig } = detail;
  const isAnotherPage = xhr.status === 200 && !xhr.responseText.includes(`id="${target.id}"`);
  if (!isOurs(xhr) || isAnotherPage || (target.id === "live" && isBeingUsed(target))) detail.shouldSwap = false;
  if (isOurs(xhr) && requestConfig.verb === "get" && (isAnotherPage || [403, 404].includes(xhr.status))) {
    // What this page showed is gone. Not `reload`, which could send a form again.
    leaving = true;
    location.replace(location.pathname + location.search);
  }
});
document.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
  // Too large, or a full disk: the reply says which.
  refused.hidden = !(isOurs(xhr) && [413, 507].includes(xhr.status));
  if (!refused.hidden) {
    const said = new DOMParser().parseFromString(xhr.responseText, "text/html");
    refused.textContent = `${said.querySelector("h1").textContent}. ${said.querySelector("h1 + p").textContent}`;
  }
  lost.hidden = !refused.hidden || (isOurs(xhr) && xhr.status < 500);
  noteServerTime(xhr.getResponseHeader("X-Now"));
  leaving ||= xhr.getResponseHeader("HX-Redirect") !== null;
});
// While the next page loads, another poll would be sent there again, and start its loading over.
document.addEventListener("htmx:beforeRequest", (event) => leaving && event.preventDefault());
addEventListener("pageshow", () => (leaving = false));
document.addEventListener("htmx:afterSwap", tick);

if (document.querySelector(".clock")) {
  fetch("/healthz")
    .then(
      (reply) => noteServerTime(reply.headers.get("X-Now")),
      () => {},
    )
    .then(() => {
      tick();
      setInterval(tick, 250);
    });
} else {
  setInterval(tick, 250);
}
