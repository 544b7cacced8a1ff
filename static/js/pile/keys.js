// Keys typed while the server is answering are kept, and played once the grid is ready for them.

let waiting = null;
let press = () => false;

// What the browser would have done with the key.
function type(key) {
  const input = document.activeElement;
  if (!input.setRangeText || input.readOnly || (key.length > 1 && key !== "Backspace")) return;
  const { selectionStart: start, selectionEnd: end } = input;
  if (key === "Backspace") input.setRangeText("", start === end ? Math.max(0, start - 1) : start, end, "end");
  else input.setRangeText(key, start, end, "end");
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

// A typist looks at the paper, not at the screen.
function beep() {
  const audio = new AudioContext();
  const tone = new OscillatorNode(audio, { frequency: 330 });
  tone.connect(new GainNode(audio, { gain: 0.2 })).connect(audio.destination);
  tone.onended = () => audio.close();
  tone.start();
  tone.stop(audio.currentTime + 0.15);
}

// `work` gives false if the typist must look. What they typed ahead is then dropped, as it was meant for other cells.
export async function holdKeys(work) {
  if (waiting) return;
  waiting = [];
  const goesOn = await work();
  const keys = goesOn ? waiting : [];
  waiting = null;
  if (!goesOn) beep();
  for (const event of keys) {
    if (waiting) waiting.push(event);
    else if (!press(event)) type(event.key);
  }
}

// `handler` gives true for a key that it dealt with.
export function onKeys(form, handler) {
  press = handler;
  // Some keyboards give a letter with no key press.
  document.addEventListener("beforeinput", (event) => {
    if (!waiting || event.inputType !== "insertText") return;
    event.preventDefault();
    waiting.push(...[...event.data].map((key) => ({ key })));
  });
  document.addEventListener("keydown", (event) => {
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey && event.key !== "Enter";
    if (isShortcut || event.isComposing || /^F\d/.test(event.key)) return;
    if (waiting) waiting.push(event);
    if (waiting || (form.contains(event.target) && press(event))) event.preventDefault();
  });
}
