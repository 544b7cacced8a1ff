// Each line would break in a supported browser. ESLint fails here if it stops seeing one.

"a b".split(/(?<= )/); // eslint-disable-line compat/compat
window.list.toSorted(); // eslint-disable-line es-x/no-array-prototype-tosorted
requestIdleCallback(() => {}); // eslint-disable-line compat/compat
await import("./other.js"); // eslint-disable-line es-x/no-top-level-await
