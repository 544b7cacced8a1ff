// Searching and sorting in a static site, where a list is whole and there is no server to ask.
// Not a module, so that it runs in a page opened from a disk.

(() => {
  const STEP = 200;
  const PLAIN = { œ: "oe", æ: "ae", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ı: "i", ß: "ss" };

  const list = document.querySelector(".standings tbody, .found");
  if (!list?.querySelector("a.player")) return;
  const form = document.getElementById("search");
  const cut = list.querySelector(".cut");
  const lastIn = cut?.previousElementSibling;
  const more = Object.assign(document.createElement("button"), {
    className: "quiet full",
    textContent: form.dataset.more,
  });
  more.style.marginBlock = "0.875rem";
  list.closest(".card").after(more);

  // As `fold` and `matches` in tournament/rules/names.py.
  function fold(text) {
    const letters = text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/\p{M}/gu, "")
      .replace(/./gu, (c) => PLAIN[c] ?? c);
    return (letters.match(/[\p{L}\p{N}_]+/gu) ?? []).join(" ");
  }
  function matching(query) {
    const wanted = fold(query).replace(/^n[o°º]?\s*(?=\d)/, "");
    if (/^\d+$/.test(wanted)) return (row) => row.number === Number(wanted);
    if (!wanted) return (row) => row.shown.includes(query.trim());
    return (row) => wanted.split(" ").every((word) => row.name.includes(word) || word === String(row.number));
  }

  const ranked = [...list.children]
    .filter((element) => element !== cut)
    .map((element) => {
      const shown = element.querySelector("bdi").textContent;
      return { element, shown, name: fold(shown), number: Number(element.querySelector(".number").textContent) };
    });
  let rows = ranked;
  let limit = STEP;

  function show() {
    const found = rows.filter(matching(form.q.value));
    list.replaceChildren(...found.slice(0, limit).map((row) => row.element));
    if (found.length === ranked.length && rows.every((row, index) => row === ranked[index]) && lastIn?.isConnected)
      lastIn.after(cut);
    more.hidden = found.length <= limit;
    list.closest(".card").hidden = !found.length;
    document.getElementById("nobody").hidden = found.length > 0;
  }

  function sortBy(heading) {
    const figure = (row) => Number(row.element.cells[heading.cellIndex].textContent.replace(/\D/g, ""));
    const byName = !heading.matches(".figure, .rank");
    const was = heading.getAttribute("aria-sort");
    const sign = (was ? was === "ascending" : heading.matches(".figure")) ? -1 : 1;
    for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", sign < 0 ? "descending" : "ascending");
    rows = [...ranked].sort((a, b) => sign * (byName ? a.name.localeCompare(b.name) : figure(a) - figure(b)));
    show();
  }

  for (const heading of document.querySelectorAll(".standings th")) {
    const link = Object.assign(document.createElement("a"), { href: "#", textContent: heading.textContent });
    heading.replaceChildren(link);
    link.addEventListener("click", (event) => {
      event.preventDefault();
      sortBy(heading);
    });
  }
  more.addEventListener("click", () => {
    limit += STEP;
    show();
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", show);
  form.q.value = new URLSearchParams(location.search).get("q") ?? "";
  form.hidden = false;
  show();
})();
