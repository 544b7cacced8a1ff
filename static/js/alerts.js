// Calls a player with what a page can do over plain HTTP: a sound, a vibration and its title.

const NOTES = [660, 880, 1100, 660, 880, 1100];
const NOTE_SECONDS = 0.22;

const button = document.getElementById("sound");
const title = document.title;
const Audio = window.AudioContext ?? window.webkitAudioContext;
let audio;

function chime() {
  if (audio?.state !== "running") return;
  NOTES.forEach((pitch, index) => {
    const tone = audio.createOscillator();
    const start = audio.currentTime + index * NOTE_SECONDS;
    tone.frequency.value = pitch;
    tone.connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.8 * NOTE_SECONDS);
  });
}

export function call(words) {
  document.title = `🔔 ${words}`;
  // eslint-disable-next-line compat/compat -- Safari has none, and skips the call.
  navigator.vibrate?.([400, 150, 400, 150, 400]);
  chime();
}

// Browsers keep a page silent until it has been touched.
document.addEventListener("click", async ({ target }) => {
  document.title = title;
  if (!Audio) return;
  audio ??= new Audio();
  await audio.resume();
  if (target === button) chime();
  button.hidden = true;
  audio.onstatechange = () => (button.hidden = audio.state === "running");
});
button.hidden = !Audio;
