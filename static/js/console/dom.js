// Building elements. Text is never read as markup.

const numbers = new Intl.NumberFormat(document.documentElement.lang);

export const amount = (value) => numbers.format(value);
export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
export const seatColour = (seat) => `var(--seat-${seat})`;

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

function build(element, classes, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  if (classes.length) element.classList.add(...classes);
  element.append(...present(children));
  return element;
}

// h("p.note.bad", { role: "alert" }, "text", child). False and null children are left out.
export function h(name, attributes, ...children) {
  const [tag, ...classes] = name.split(".");
  return build(document.createElement(tag), classes, attributes, children);
}

export function svg(name, attributes, ...children) {
  const [tag, ...classes] = name.split(".");
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), classes, attributes, children);
}

// Replaces the children, and keeps the keyboard on the button that had it.
export function fill(element, ...children) {
  const buttons = () => [...element.querySelectorAll("button")];
  const place = buttons().indexOf(document.activeElement);
  const label = document.activeElement?.textContent;
  element.replaceChildren(...present(children));
  if (buttons()[place]?.textContent === label) buttons()[place]?.focus({ preventScroll: true });
}

export const token = (seat) => h("span.token", { style: `--seat: ${seatColour(seat)}` }, seat);

const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

// A die of 1 to 6, or one that shows a short text. `attributes` can place it inside a board.
export function die(face, attributes) {
  const pip = (at) => svg("circle", { cx: 14 + 11 * (at % 3), cy: 14 + 11 * Math.floor(at / 3), r: 4.3 });
  const marks = PIPS[face - 1]?.map(pip) ?? svg("text", { x: 25, y: 25, "font-size": face.length > 1 ? 17 : 27 }, face);
  const body = svg("rect", { x: 1, y: 1, width: 48, height: 48, rx: 10 });
  return svg("svg.die", { viewBox: "0 0 50 50", role: "img", "aria-label": face, ...attributes }, body, marks);
}
