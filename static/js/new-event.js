// Shows only the formats of the chosen game.

const { game, preset, league } = document.querySelector("[name=preset]").form.elements;

function showFormats({ target } = {}) {
  const fitting = [...preset].filter((radio) => radio.dataset.games.split(" ").includes(game.value));
  for (const radio of preset) radio.closest("div").hidden = !fitting.includes(radio);
  // A game's own format comes first, and is the likeliest.
  const isOwn = !fitting[0].dataset.games.includes(" ");
  if (!fitting.some((radio) => radio.checked) || (target === game && isOwn)) fitting[0].checked = true;
  const hasQueue = "queue" in fitting.find((radio) => radio.checked).dataset;
  league.closest(".field").hidden = league.disabled = hasQueue;
}

game.form.addEventListener("change", showFormats);
window.addEventListener("pageshow", showFormats);
showFormats();
