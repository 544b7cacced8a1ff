// Helps with typing a box. The form works without any of it.

const form = document.getElementById("box");
const FIELDS = "input:not([type]), select";
const PLACE = "fourtop-box-place";

// The marks follow the typing, as the server will count them once it is saved.
function mark(part) {
  for (const field of part.querySelectorAll("[data-stand-in]")) {
    const same = field.closest("tr").querySelector("[name=same]")?.checked;
    field.parentElement.classList.toggle("stand-in", !same && field.value === field.dataset.standIn);
  }
  const left = part.querySelector("[data-left]");
  if (left) left.textContent = part.querySelectorAll(".stand-in").length;
}

function touched({ target }) {
  document.getElementById("unsaved").hidden = false;
  document.getElementById("saved").hidden = true;
  mark(target.closest(".part"));
}

// Down the column, then on to the top of the next one.
function step(field, by) {
  const rows = [...(field.closest("tbody")?.rows ?? [])];
  const cells = [...(rows[0]?.cells ?? [])].flatMap((_, column) => rows.map((row) => row.cells[column]));
  const fields = cells.map((cell) => cell.querySelector(FIELDS)).filter(Boolean);
  const next = fields[fields.indexOf(field) + by];
  next?.focus();
  next?.select?.();
}

function start() {
  const unsaved = document.getElementById("unsaved");
  unsaved.hidden = !("unsaved" in form.dataset);
  form.addEventListener("input", touched);
  for (const button of form.querySelectorAll("[data-all-same]")) {
    button.hidden = false;
    button.addEventListener("click", (event) => {
      const ticks = [...button.closest(".part").querySelectorAll("[name=same]")];
      const all = ticks.every((tick) => tick.checked);
      for (const tick of ticks) tick.checked = !all;
      touched(event);
    });
  }
  document.addEventListener("keydown", (event) => {
    if (event.key?.toLowerCase() === "s" && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      form.requestSubmit();
    } else if (event.key === "Enter" && event.target.closest(".values")) {
      event.preventDefault();
      if (event.target.matches(FIELDS)) step(event.target, event.shiftKey ? -1 : 1);
    }
  });
  form.addEventListener("submit", () => {
    unsaved.hidden = true;
    sessionStorage.setItem(PLACE, JSON.stringify([location.pathname, scrollY, document.activeElement.id]));
    // Without this, the page would come back at the section last jumped to.
    form.action = location.pathname;
  });
  addEventListener("beforeunload", (event) => unsaved.hidden || event.preventDefault());

  // After a clean save, carry on from the same value.
  const [path, top, id] = JSON.parse(sessionStorage.getItem(PLACE) ?? "[]");
  sessionStorage.removeItem(PLACE);
  if (
    path === location.pathname &&
    document.querySelector(".note.success") &&
    !document.querySelector(".note.warning")
  ) {
    document.getElementById("saved").hidden = false;
    scrollTo(0, top);
    document.getElementById(id)?.focus({ preventScroll: true });
  }
}

if (form) start();
