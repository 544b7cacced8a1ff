// Shows the total of a sum as it is typed, and gives it the + that a phone's keypad lacks.
// The server reads the sum again: this total is only shown.

const isAmount = (target) => target.matches?.("[data-sum]");

function showTotal(box) {
  const terms = box.value.split("+").map((term) => term.trim());
  const isSum = terms.length > 1 && terms.every((term) => /^(\d*|\d{1,3}([\s.,]\d{3})+)$/.test(term));
  const total = terms.reduce((sum, term) => sum + Number(term.replace(/\D/g, "")), 0);
  const output =
    box.parentElement.querySelector("output") ??
    box.insertAdjacentElement("afterend", document.createElement("output"));
  output.value = isSum ? `= ${total.toLocaleString(document.documentElement.lang)}` : "";
}

const plus = Object.assign(document.createElement("button"), {
  type: "button",
  className: "plus quiet",
  textContent: "+",
  tabIndex: -1,
});
// The box keeps the focus, so that the keypad stays open.
plus.addEventListener("mousedown", (event) => event.preventDefault());
plus.addEventListener("click", () => {
  const box = plus.nextElementSibling;
  if (/\d\s*$/.test(box.value)) box.value += "+";
  box.focus();
  box.setSelectionRange(box.value.length, box.value.length);
  box.scrollLeft = box.scrollWidth;
  box.dispatchEvent(new Event("input", { bubbles: true }));
});

document.addEventListener("focusin", ({ target }) => isAmount(target) && target.before(plus));
document.addEventListener("input", ({ target }) => isAmount(target) && showTotal(target));
