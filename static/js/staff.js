// Small behaviours of the staff's pages.

import "./unsent.js";

const SCROLL = "fourtop-scroll";

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-menu]")) target.ariaExpanded = String(target.ariaExpanded === "false");
  const pick = target.closest("[data-pick]");
  const box = pick && [...document.querySelectorAll("[list=players]")].find((input) => !input.value);
  if (box) {
    box.value = pick.dataset.pick;
    pick.disabled = true;
  }
});

// The second half of a double click would press whatever the new page has put under the pointer.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest(".press")) event.preventDefault();
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.matches(".press")) return;
  if (form.ask && !confirm(form.ask.value)) return event.preventDefault();
  // Come back to the same table, not to the top of eight.
  sessionStorage.setItem(SCROLL, JSON.stringify([location.pathname, scrollY]));
});

const [path, top] = JSON.parse(sessionStorage.getItem(SCROLL) ?? "[]");
sessionStorage.removeItem(SCROLL);
if (path === location.pathname && !document.querySelector(".note.error")) scrollTo(0, top);
