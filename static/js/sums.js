// Shows the total of a sum as it is typed, and gives it the + and − that a phone's keypad lacks.
// The server reads the sum again: this total is only shown.

const isAmount = (target) => target.matches?.("[data-sum]");

function termValue(term, hasDecimals) {
  if (hasDecimals) return /^-?\d*([.,]\d{0,2})?$/.test(term) ? Number(term.replace(",", ".")) : Number.NaN;
  return /^-?(\d*|\d{1,3}([\s.,]\d{3})+)$/.test(term) ? Number(term.replace(/[^\d-]/g, "")) : Number.NaN;
}

function showTotal(box) {
  const terms = box.value.split("+").map((term) => termValue(term.trim(), box.inputMode === "decimal"));
  const total = terms.reduce((sum, term) => sum + term);
  const output =
    box.parentElement.querySelector("output") ??
    box.insertAdjacentElement("afterend", document.createElement("output"));
  const isSum = terms.length > 1 && !Number.isNaN(total);
  output.value = isSum ? `= ${total.toLocaleString(document.documentElement.lang)}` : "";
}

function key(name, sign, edit) {
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: `${name} quiet`,
    textContent: sign,
    tabIndex: -1,
  });
  // The box keeps the focus, so that the keypad stays open.
  button.addEventListener("mousedown", (event) => event.preventDefault());
  button.addEventListener("click", () => {
    const box = button.parentElement.querySelector("[data-sum]");
    box.value = edit(box.value);
    box.focus();
    box.setSelectionRange(box.value.length, box.value.length);
    box.scrollLeft = box.scrollWidth;
    box.dispatchEvent(new Event("input", { bubbles: true }));
  });
  return button;
}

const plus = key("plus", "+", (typed) => (/\d\s*$/.test(typed) ? `${typed}+` : typed));
// It changes the sign of the last amount, before or after its digits are typed.
const minus = key("minus", "−", (typed) =>
  typed.replace(/(^|\+)\s*(-?)([^+]*)$/, (_, start, sign, digits) => start + (sign ? "" : "-") + digits),
);

document.addEventListener("focusin", ({ target }) => {
  if (!isAmount(target) || target.previousElementSibling === plus) return;
  minus.remove();
  target.before(...("signed" in target.dataset ? [minus, plus] : [plus]));
});
document.addEventListener("input", ({ target }) => isAmount(target) && showTotal(target));
