// The grid's cells: which come next, and what they show.

export const form = document.getElementById("pile");
export const cell = (name) => form.elements[name];
export const textCells = () => [...form.querySelectorAll("input:not([type=checkbox], [type=hidden])")];

export const seatOf = (input) => input.closest("[data-seat]")?.dataset.seat;
export const rowOf = (input) => input.closest("[data-row]")?.dataset.row;
const isOpen = (input) => !input.disabled && !input.readOnly && !input.closest("[hidden]");

// In typing order. A status that is filled in takes the place of its player's first amount.
export function stops() {
  const found = [];
  const begun = new Set();
  for (const input of textCells()) {
    const seat = seatOf(input);
    if (input.matches(".amount") && !input.closest("[hidden]") && !begun.has(seat)) {
      begun.add(seat);
      const status = cell(`${seat}status`);
      if (status.value || status === document.activeElement) found.push(status);
    }
    if (rowOf(input) !== "status") found.push(input);
  }
  return found.filter((input) => isOpen(input) || input === document.activeElement);
}

export function inColumn(input, step) {
  const column = textCells().filter((other) => seatOf(other) === seatOf(input) && isOpen(other));
  return column[column.indexOf(input) + step];
}

export function focus(input) {
  input?.focus();
  input?.select();
}

// Only the cells that apply can be typed in, and only those are sent.
export function enableCells(sheet) {
  const seats = cell("lineup").value.split(" ").filter(Boolean).length;
  for (const input of textCells().filter(seatOf)) {
    const seat = seatOf(input);
    const isPlayer = input === cell(`${seat}player`);
    const hasChair = sheet && (!seats || Number.parseInt(seat.slice(1), 10) <= seats);
    const applies =
      isPlayer || (cell(`${seat}player`).value && !(input.matches(".amount") && cell(`${seat}status`).value));
    const isUnasked = rowOf(input) === "tie" && !input.value && !sheet?.asked.includes(input.name);
    input.disabled = !hasChair || !applies || isUnasked;
    input.readOnly = isPlayer && Boolean(sheet?.is_drawn);
  }
  for (const row of form.querySelectorAll("[data-row=tie]")) row.hidden = !row.querySelector("input:enabled");
  for (const row of form.querySelectorAll("[data-row=subtotal], [data-row=penalty]")) {
    const wanted = document.getElementById(row.dataset.row === "penalty" ? "penalties" : "subtotals")?.checked;
    row.hidden = !wanted && ![...row.querySelectorAll("input")].some((input) => input.value);
  }
  form.querySelector(".reason").hidden = !sheet?.needs_reason;
}

// Until `isFinal`, a cell that is empty or being typed in is not yet a fault.
export function showReply({ echoes = {}, places = {}, newcomers = [], errors = {} }, isFinal) {
  for (const part of form.querySelectorAll("[data-shows]")) {
    const seat = seatOf(part);
    part.textContent = { echo: echoes[seat], ...places[seat] }[part.dataset.shows] ?? "";
  }
  for (const fault of form.querySelectorAll(".fault")) fault.remove();
  const general = [];
  for (const input of textCells()) {
    const isAge = input.name.endsWith("-age");
    if (isAge) input.hidden = !newcomers.includes(seatOf(input));
    const isSettled = isAge || rowOf(input) === "tie" || (input.value && input !== document.activeElement);
    const fault = (isFinal || isSettled) && errors[input.name];
    input.setAttribute("aria-invalid", fault ? "true" : "");
    if (fault && seatOf(input)) {
      input.parentElement.append(
        Object.assign(document.createElement("span"), { className: "fault", textContent: fault }),
      );
    } else if (fault) general.push(fault);
  }
  if (isFinal && errors.__all__) general.push(errors.__all__);
  const notes = general.map((text) =>
    Object.assign(document.createElement("p"), { className: "note bad", textContent: text }),
  );
  document.getElementById("said").replaceChildren(...notes);
}
