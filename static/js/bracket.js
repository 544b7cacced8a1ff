// Shows a phone one round at a time, and draws each player's way from one table to the next.
// It imports nothing, so that it runs in a static site opened from a disk.

const SVG = "http://www.w3.org/2000/svg";

// The round that the reader chose, by its name. Until then the page stays on the latest.
let chosenRound = null;
const traced = () => location.hash.match(/^#player-(\d+)$/)?.[1] ?? "";
const nameOf = (round) => round.querySelector("h2 span").textContent;

function trace(player) {
  history.replaceState(null, "", player ? `#player-${player}` : location.pathname + location.search);
}

function offerRounds(tools, rounds, current) {
  const tabs = rounds.map((round) => {
    const tab = Object.assign(document.createElement("button"), { type: "button", textContent: nameOf(round) });
    tab.setAttribute("aria-pressed", round === current);
    tab.onclick = () => {
      chosenRound = nameOf(round);
      trace("");
      arrange();
      document.querySelector(".round-tabs [aria-pressed=true]").focus();
    };
    return tab;
  });
  tools.querySelector(".round-tabs").replaceChildren(...tabs);
}

function offerPlayers(tools, bracket) {
  const select = tools.querySelector("select");
  const names = new Map();
  for (const link of bracket.querySelectorAll("a.player")) {
    names.set(link.dataset.number, `${link.querySelector("bdi").textContent} #${link.dataset.number}`);
  }
  const options = [...names].sort((a, b) => a[1].localeCompare(b[1])).map(([number, name]) => new Option(name, number));
  select.replaceChildren(select.options[0], ...options);
  select.value = names.has(traced()) ? traced() : "";
  select.hidden = !names.size;
  select.onchange = () => {
    trace(select.value);
    // The page does not refresh under a field that is in use.
    select.blur();
    arrange();
  };
  return select.value;
}

function arrange() {
  const bracket = document.querySelector(".bracket");
  const tools = document.querySelector(".bracket-tools");
  const rounds = [...bracket.querySelectorAll(".round:not(.title)")];
  const latest = rounds.filter((round) => !round.matches(".ahead")).pop() ?? rounds[0];
  const player = offerPlayers(tools, bracket);
  const current = player ? null : (rounds.find((round) => nameOf(round) === chosenRound) ?? latest);
  offerRounds(tools, rounds, current);
  tools.hidden = rounds.length < 2;
  const holds = (part) => part.querySelector(`a.player[data-number="${player}"]`);
  for (const round of rounds) round.classList.toggle("aside", player ? !holds(round) : round !== current);
  for (const card of bracket.querySelectorAll(".card")) card.classList.toggle("aside", Boolean(player) && !holds(card));
  bracket
    .querySelector(".title")
    ?.classList.toggle("aside", player ? !holds(bracket.querySelector(".title")) : current !== latest);
  for (const seat of bracket.querySelectorAll("li")) seat.classList.toggle("traced", seat.dataset.player === player);
  draw();
}

function draw() {
  const bracket = document.querySelector(".bracket");
  bracket.querySelector("svg")?.remove();
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("aria-hidden", "true");
  const origin = bracket.getBoundingClientRect();
  const marked = traced() || bracket.querySelector(".champion")?.dataset.player;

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
      if (former) join(point(former, "right"), point(seat, "left"), player === marked ? "marked" : "");
    }
  });
  bracket.prepend(svg);
}

new ResizeObserver(draw).observe(document.querySelector("main"));
document.addEventListener("htmx:afterSwap", arrange);
addEventListener("hashchange", arrange);
arrange();
document.fonts.ready.then(draw);
