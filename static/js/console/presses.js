// For a game's `press`, which gives true for a press that is used up.

// Keeps part of an action in `entry`.
export function note(entry, part) {
  Object.assign(entry, part);
  return true;
}
