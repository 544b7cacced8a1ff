// An import's form: choosing a file previews it, even the same file again once it is corrected.

const form = document.getElementById("upload");
const file = document.getElementById("file");
const reading = document.getElementById("reading");
const unsent = document.getElementById("unsent-file");

// What was said of the columns holds for the corrected file. Its encoding may have changed.
function forgetPreview() {
  const choices = document.getElementById("choices");
  document.getElementById("encoding")?.remove();
  if (choices) choices.hidden = true;
  document.getElementById("preview").replaceChildren(choices ?? "");
}

file.addEventListener("click", () => {
  // A browser reports no change when the same path is chosen twice.
  file.value = "";
  forgetPreview();
});
file.addEventListener("change", forgetPreview);
form.addEventListener("htmx:beforeRequest", ({ target }) => {
  // The requests of a progress bar inside the form come through here too.
  if (target !== form) return;
  reading.hidden = false;
  unsent.hidden = true;
});
form.addEventListener("htmx:afterRequest", ({ detail: { xhr, requestConfig } }) => {
  if (requestConfig.elt !== form) return;
  reading.hidden = true;
  unsent.hidden = xhr.status === 200;
});
