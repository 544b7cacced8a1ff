// Only checks that the scripts run in the oldest browsers of package.json, which Biome cannot do.

import compat from "eslint-plugin-compat";
import esx from "eslint-plugin-es-x";

// Safari 15.4 sets the language: ES2022, with the differences below.
const newer = Object.keys(esx.configs["flat/restrict-to-es2022"].rules);
// Without types, these cannot be told from the methods of an array.
const ambiguous = /^es-x\/no-iterator-prototype-/;

export default [
  { ignores: ["**/*", "!static/", "!static/{js,games}/**", "!tests/", "!tests/data/", "!tests/data/too-new.js"] },
  {
    plugins: { compat, "es-x": esx },
    settings: { lintAllEsApis: true, "es-x": { aggressive: true } },
    // So tests/data/too-new.js fails if one of its lines is no longer caught.
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      ...Object.fromEntries(newer.filter((rule) => !ambiguous.test(rule)).map((rule) => [rule, "error"])),
      "compat/compat": "error",
      "es-x/no-array-prototype-findlast-findlastindex": "off",
      // An action's `with` is a seat.
      "es-x/no-array-prototype-with": ["error", { aggressive: false }],
      "es-x/no-class-static-block": "error",
      "es-x/no-top-level-await": "error",
    },
  },
];
