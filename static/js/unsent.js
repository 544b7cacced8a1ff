// A sheet that could not be sent must not be forgotten on the way to the next table.

import { kept } from "./kept.js";

const unsent = document.getElementById("unsent");
// A player's sheet is kept under their link, which no other page may show.
for (const path of kept.paths().filter((path) => path.startsWith(unsent.dataset.under))) {
  const sheet = kept.read(path);
  if (sheet?.step && path !== location.pathname) {
    unsent.append(" ", Object.assign(document.createElement("a"), { href: path, textContent: sheet.title }));
    unsent.hidden = false;
  }
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-discard]")) kept.forget(location.pathname);
});
