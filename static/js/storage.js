// The browser's storage, which can be full or switched off. Things then last as long as the page does.

function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

// One JSON value. Writing nothing removes it.
export function remembered(name) {
  return {
    read: () => attempt(() => JSON.parse(localStorage.getItem(name))),
    write: (value) =>
      attempt(() => (value ? localStorage.setItem(name, JSON.stringify(value)) : localStorage.removeItem(name))),
  };
}

export const rememberedNames = () => attempt(() => Object.keys(localStorage)) ?? [];
