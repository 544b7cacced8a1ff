// Messages in the page's language, from the same catalogues as the server's.
// The English must be a literal in double quotes, so that the server finds it.

// The page carries them, so that they need no request of their own.
const messages = new Map(Object.entries(JSON.parse(document.getElementById("script-messages").textContent)));

// In one pass, so that a brace in a player's name stays a brace.
const filled = (text, values) => text.replace(/\{(\w+)\}/g, (field, name) => values[name] ?? field);

export function say(english, values = {}) {
  return filled(messages.get(english) ?? english, values);
}

// `context` tells apart two uses of one English text. gettext joins the two with this character.
export function sayIn(context, english, values = {}) {
  return filled(messages.get(`${context}\x04${english}`) ?? english, values);
}

// `picks` gives the form for each count below 200. Above that, only the last two digits matter.
export function sayPlural(one, many, n, values = {}) {
  const plural = messages.get(one);
  const text = plural ? plural.forms[plural.picks[n < 200 ? n : 100 + (n % 100)]] : n === 1 ? one : many;
  return filled(text, { n, ...values });
}
