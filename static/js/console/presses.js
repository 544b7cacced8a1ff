// Reading key presses.

// The keys that pick from a list. The letters left out open tools.
export const LETTERS = [..."abcdefgijklmpqrs"];

// Keeps part of an action in `entry`, and gives true: the press is used up.
export function keepPart(entry, part) {
  Object.assign(entry, part);
  return true;
}
