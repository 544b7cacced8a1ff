// Draws each player's way from one table to the next. The tables read the same without it.

const SVG = "http://www.w3.org/2000/svg";

function draw() {
  const bracket = document.querySelector(".bracket");
  bracket.querySelector("svg")?.remove();
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("aria-hidden", "true");
  const origin = bracket.getBoundingClientRect();
  const champion = bracket.querySelector(".champion")?.dataset.player;

  function point(element, side) {
    const box = element.getBoundingClientRect();
    const edge = element.closest(".card").getBoundingClientRect()[side];
    return [edge - origin.left, box.top + box.height / 2 - origin.top];
  }
  function join([x1, y1], [x2, y2], kind) {
    const path = svg.appendChild(document.createElementNS(SVG, "path"));
    const middle = (x1 + x2) / 2;
    path.setAttribute("d", `M${x1} ${y1}C${middle} ${y1} ${middle} ${y2} ${x2} ${y2}`);
    path.setAttribute("class", kind);
  }

  const rounds = [...bracket.querySelectorAll(".round")];
  rounds.slice(1).forEach((round, index) => {
    const before = rounds[index];
    if (round.matches(".ahead")) {
      // Nobody knows yet who goes where: every table runs into the draw, and out of it.
      const [left, middle] = point(round.querySelector(".tables > *"), "left");
      const box = round.querySelector(".tables").getBoundingClientRect();
      const hub = [left - 28, box.height ? box.top + box.height / 2 - origin.top : middle];
      for (const card of before.querySelectorAll(".card")) join(point(card, "right"), hub, "undrawn");
      for (const card of round.querySelectorAll(".card")) join(hub, point(card, "left"), "undrawn");
    }
    for (const seat of round.querySelectorAll("[data-player]")) {
      const { player } = seat.dataset;
      const former = before.querySelector(`[data-player="${player}"]`);
      if (former) join(point(former, "right"), point(seat, "left"), player === champion ? "winner" : "");
    }
  });
  bracket.prepend(svg);
}

new ResizeObserver(draw).observe(document.querySelector("main"));
document.addEventListener("htmx:afterSwap", draw);
document.fonts.ready.then(draw);
