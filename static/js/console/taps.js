// A tap meant for one question must not land on the next. So the buttons rest for a moment after
// a tap, while its action is on its way, and for a moment after the next question comes.

export const REST_MS = 400;

let resting = null;
let sending = false;
// False at the keyboard, where there is no first tap to repeat.
let tapping = false;

const closed = () => tapping && (sending || resting !== null);
const show = () => document.querySelector("main").setAttribute("aria-disabled", closed());

export function rest() {
  clearTimeout(resting);
  resting = setTimeout(() => {
    resting = null;
    show();
  }, REST_MS);
  show();
}

export function setSending(now) {
  sending = now;
  show();
}

// `refused` is called for each tap that came too soon.
export function guardTaps(refused) {
  const onClick = (event) => {
    const control = event.target.closest("main :is(button, label, #board)");
    // A click made by a key has no detail.
    if (!control || !event.detail) return;
    if (closed()) {
      event.stopPropagation();
      event.preventDefault();
      // With the focus, the button would take the next Enter.
      control.blur();
      return refused();
    }
    if (control.matches("label")) return;
    tapping = true;
    if (!control.matches("[data-repeats]")) return rest();
    clearTimeout(resting);
    resting = null;
  };
  const onKey = () => {
    tapping = false;
    show();
  };
  document.addEventListener("click", onClick, true);
  document.addEventListener("keydown", onKey, true);
}
