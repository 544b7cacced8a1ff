// Sheets kept on this phone until the server has them, by the address of their page.

import { remembered, rememberedNames } from "./storage.js";

const PREFIX = "fourtop-sheet:";

export const kept = {
  read: (path) => remembered(PREFIX + path).read(),
  write: (path, sheet) => remembered(PREFIX + path).write(sheet),
  forget: (path) => remembered(PREFIX + path).write(null),
  paths: () =>
    rememberedNames()
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length)),
};
